//! A constraint on the connected components of one side: their number, and the size of each.

use crate::Result;
use crate::budget::Budget;
use crate::model::{Contracted, Lists, NONE};
use crate::problem::{Set, Span};

/// The members are the patches of its graph, and the vertices of one side.
#[derive(Debug, Hash)]
pub(crate) struct Regions {
    pub graph: Contracted,
    /// Whether that side is the chosen one.
    pub are_chosen: bool,
    pub number: Set,
    /// From 1.
    pub sizes: Set,
}

impl Regions {
    /// `values` are by variable.
    pub fn hold(&self, values: &[bool]) -> bool {
        let Contracted { near, vertices, .. } = &self.graph;
        let is_member = |node: usize| node >= *vertices || values[node] == self.are_chosen;
        let mut is_unseen = Vec::from_iter((0..near.len()).map(is_member));
        let (mut number, mut stack) = (0, Vec::new());
        for first in 0..near.len() {
            if !std::mem::take(&mut is_unseen[first]) {
                continue;
            }
            let mut size = 0;
            stack.push(first as u32);
            while let Some(node) = stack.pop() {
                size += self.graph.cells_in(node);
                stack.extend(
                    near.get(node).iter().filter(|&&next| std::mem::take(&mut is_unseen[next as usize])),
                );
            }
            if !self.sizes.contains(size) {
                return false;
            }
            number += 1;
        }
        self.number.contains(number)
    }

    /// The same on the `free` vertices alone, in their order. The others keep their `values`, which meet it.
    pub fn restricted_to(&self, free: &[u32], values: &[bool], budget: &Budget) -> Result<Self> {
        let Contracted { near, vertices, .. } = &self.graph;
        budget.charge(20 * near.len() as u64);
        let _lease = budget.lease(8 * near.len())?;
        let mut node_of = vec![NONE; near.len()];
        free.iter().zip(0..).for_each(|(&vertex, own)| node_of[vertex as usize] = own);
        let is_member = |node: u32| node as usize >= *vertices || values[node as usize] == self.are_chosen;
        // The fixed members beside the window come first, and are its patches. The other regions are only counted.
        let beside = Vec::from_iter(free.iter().flat_map(|&vertex| near.get(vertex)).copied());
        let (mut patch_sizes, mut apart, mut stack) = (Vec::new(), 0, Vec::new());
        for (at, first) in beside.iter().copied().chain(0..near.len() as u32).enumerate() {
            budget.pace(at)?;
            let (patch, mut size) = ((free.len() + patch_sizes.len()) as u32, 0);
            stack.push(first);
            while let Some(node) = stack.pop() {
                if node_of[node as usize] == NONE && is_member(node) {
                    node_of[node as usize] = patch;
                    size += self.graph.cells_in(node) as u32;
                    stack.extend(near.get(node));
                }
            }
            match size {
                0 => {}
                _ if at < beside.len() => patch_sizes.push(size),
                _ => apart += 1,
            }
        }
        let (mut own, mut list) = (Lists::default(), Vec::new());
        for &vertex in free {
            list.extend(
                near.get(vertex).iter().map(|&next| node_of[next as usize]).filter(|&node| node != NONE),
            );
            list.sort_unstable();
            list.dedup();
            own.push(list.drain(..));
        }
        let of_patches = own.inverse(free.len() + patch_sizes.len(), budget)?;
        of_patches.iter().skip(free.len()).for_each(|patch| own.push(patch.iter().copied()));
        let (graph, number) = (Contracted::of(&own, patch_sizes, budget)?, self.number.less(apart));
        Ok(Self { graph, are_chosen: self.are_chosen, number, sizes: self.sizes.clone() })
    }

    /// No choice has another number of vertices.
    pub(super) fn chosen_vertices(&self) -> Span {
        let (number, sizes, vertices) = (self.number.hull(), self.sizes.hull(), self.graph.vertices);
        let members = Span { lo: number.lo.saturating_mul(sizes.lo), hi: number.hi.saturating_mul(sizes.hi) };
        let in_patches = self.graph.patches().map(|patch| self.graph.cells_in(patch)).sum();
        let members = Set::from(members).less(in_patches);
        match self.are_chosen {
            true => members.hull(),
            false => members.taken_from(vertices).hull(),
        }
    }
}
