//! Presolve for the Steiner tree. Reductions that keep the weight of the heaviest region, where it is under no limit.
//!
//! Idea: neighbours that lose nothing go together, as do those of a losing chain, and a gaining dead end with its
//! neighbour. A losing node can go if it is a dead end, if another can always stand in for it, or if it joins just
//! two nodes that a path no dearer joins too.
//! Invariant: a heaviest region of two nodes or more is one of what is left. Single nodes are offered first.
//! Cost: a few passes over the arcs. Source: Rehfeldt and Koch (2019).

use super::network::Network;
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::and_or::Aim;
use crate::model::NONE;
use smallvec::SmallVec;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A node with more neighbours is not tried, and no detour goes on from one with more than the second.
const CROWDED: usize = 8;
const HUB: usize = 64;
/// The nodes that the search for a detour may pass.
const DETOUR: usize = 24;
/// Another pass follows one that removes one node in so many.
const WORTHWHILE: usize = 20;

/// What the root comes to hold is taken through `aim`.
pub fn reduce(mut network: Network, aim: &mut Aim, budget: &Budget) -> Result<Network> {
    loop {
        if network.root.is_none()
            && let Some(best) = network.nodes().max_by_key(|&node| network.gains[node as usize])
        {
            aim.offer(network.weight(&[best]), network.members_of(&[best]));
        }
        let before = network.len();
        let mut pass = Pass::new(&network);
        pass.drop_nodes(budget)?;
        let Pass { is_left, degrees, .. } = pass;
        let joins = |a, b| go_together(&network, &degrees, a, b);
        let union_find = network.union_find(|node| is_left[node as usize], joins, budget)?;
        let is_unchanged = network.nodes().eq(union_find.iter().copied());
        if !is_unchanged {
            network = network.led_by(&union_find, budget)?;
        }
        if (before - network.len()) * WORTHWHILE <= before && (network.root.is_some() || is_unchanged) {
            let (weight, members) = network.empty_root();
            aim.take(weight, members);
            return Ok(network);
        }
    }
}

/// `degrees` count the neighbours that are left.
fn go_together(network: &Network, degrees: &[u32], a: u32, b: u32) -> bool {
    let is_dead_end = |node: u32| degrees[node as usize] == 1 && Some(node) != network.root;
    let is_link = |node: u32| degrees[node as usize] == 2;
    match (network.is_wanted(a), network.is_wanted(b)) {
        (true, true) => true,
        (false, false) => is_link(a) && is_link(b),
        (true, false) => is_dead_end(a),
        (false, true) => is_dead_end(b),
    }
}

struct Pass<'a> {
    network: &'a Network,
    is_left: Vec<bool>,
    degrees: Vec<u32>,
    /// The node whose detour last came this way.
    visitors: Vec<u32>,
    queue: BinaryHeap<Reverse<(i64, u32)>>,
}

impl<'a> Pass<'a> {
    fn new(network: &'a Network) -> Self {
        let degrees = network.nodes().map(|node| network.degree(node) as u32).collect();
        let (is_left, visitors) = (vec![true; network.len()], vec![NONE; network.len()]);
        Self { network, is_left, degrees, visitors, queue: BinaryHeap::new() }
    }

    fn drop_nodes(&mut self, budget: &Budget) -> Result<()> {
        let (network, mut meter) = (self.network, budget.meter());
        let mut stack = Vec::from_iter(network.nodes().rev());
        while let Some(node) = stack.pop() {
            if network.is_wanted(node)
                || !self.is_left[node as usize]
                || self.degrees[node as usize] as usize > CROWDED
            {
                continue;
            }
            meter.tick(120)?;
            let near: SmallVec<[u32; CROWDED]> = network
                .near
                .get(node)
                .iter()
                .copied()
                .filter(|&other| self.is_left[other as usize])
                .collect();
            let can_go = match near[..] {
                [] | [_] => true,
                [a, b] => self.has_detour(node, a, b),
                _ => self.has_stand_in(node, &near),
            };
            if can_go {
                self.is_left[node as usize] = false;
                near.iter().for_each(|&other| self.degrees[other as usize] -= 1);
                stack.extend(near.into_iter().filter(|&other| self.degrees[other as usize] <= 2));
            }
        }
        Ok(())
    }

    fn is_beside(&self, a: u32, b: u32) -> bool {
        self.network.near.get(a).binary_search(&b).is_ok()
    }

    /// What it costs to add a node. That is negative for a gain, and nothing for one that is chosen anyway.
    fn cost(&self, node: u32) -> i64 {
        if self.network.is_required[node as usize] { 0 } else { -self.network.gains[node as usize] }
    }

    /// Whether a node that is no dearer is beside all of `near`.
    fn has_stand_in(&self, node: u32, near: &[u32]) -> bool {
        let Some(&quietest) = near.iter().min_by_key(|&&other| self.network.degree(other)) else {
            return false;
        };
        let stands_in = |&other: &u32| {
            other != node
                && self.is_left[other as usize]
                && self.cost(other) <= self.cost(node)
                && near.iter().all(|&beside| beside == other || self.is_beside(beside, other))
        };
        self.network.near.get(quietest).iter().take(HUB).chain([&quietest]).any(stands_in)
    }

    /// Whether a path joins `a` and `b` without `node`, on which no stretch costs more than that does.
    fn has_detour(&mut self, node: u32, a: u32, b: u32) -> bool {
        let (from, to) = if self.network.degree(a) <= self.network.degree(b) { (a, b) } else { (b, a) };
        self.queue.clear();
        self.queue.push(Reverse((0, from)));
        self.visitors[node as usize] = node;
        self.visitors[from as usize] = node;
        for _ in 0..DETOUR {
            let Some(Reverse((stretch, here))) = self.queue.pop() else { return false };
            if self.is_beside(here, to) {
                return true;
            }
            for &next in self.network.near.get(here).iter().take(HUB) {
                let further = (stretch + self.cost(next)).max(0);
                if further <= self.cost(node)
                    && self.is_left[next as usize]
                    && std::mem::replace(&mut self.visitors[next as usize], node) != node
                {
                    self.queue.push(Reverse((further, next)));
                }
            }
        }
        false
    }
}
