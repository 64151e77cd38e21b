//! Primal heuristics for the Steiner tree. Good trees of a network.
//!
//! Idea: join the rich nodes to the tree one by one, the nearest first, and then cut off each branch that loses.
//! Invariant: the nodes taken are connected.
//! Cost: about arcs x log. Source: Takahashi and Matsuyama (1980); the strong pruning of Johnson, Minkoff and
//! Phillips (2000).

use super::dual::Dual;
use super::network::Network;
use crate::Result;
use crate::budget::Budget;
use crate::model::{NONE, Total};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Tree {
    /// Each after the one before it, so the root comes first.
    pub nodes: Vec<u32>,
    /// For each node, the one before it, or `NONE`.
    pub before: Vec<u32>,
    pub weight: Total,
}

impl Tree {
    /// By the arcs that `cost` gives one, which it gets as head and entry. `None` if it misses a required node.
    fn grow(
        network: &Network,
        root: u32,
        cost: impl Fn(u32, usize) -> Option<i64>,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let (mut distances, mut before) = (vec![i64::MAX; network.len()], vec![NONE; network.len()]);
        let (mut nodes, mut is_in) = (vec![root], vec![false; network.len()]);
        let (mut queue, mut meter) = (BinaryHeap::new(), budget.meter());
        is_in[root as usize] = true;
        distances[root as usize] = 0;
        let mut level = vec![(0, root)];
        while let Some((distance, node)) = level.pop().or_else(|| queue.pop().map(|Reverse(next)| next)) {
            if distance > distances[node as usize] {
                continue;
            } else if !is_in[node as usize] && network.is_wanted(node) {
                let (joined, mut on_path) = (nodes.len(), node);
                while !std::mem::replace(&mut is_in[on_path as usize], true) {
                    nodes.push(on_path);
                    distances[on_path as usize] = 0;
                    level.push((0, on_path));
                    on_path = before[on_path as usize];
                }
                nodes[joined..].reverse();
                continue;
            }
            meter.tick(30 + 6 * network.degree(node))?;
            for (head, entry) in network.arcs_from(node) {
                let Some(further) = cost(head, entry).map(|cost| distance + cost) else { continue };
                if further < distances[head as usize] {
                    distances[head as usize] = further;
                    before[head as usize] = node;
                    if further == distance {
                        level.push((further, head))
                    } else {
                        queue.push(Reverse((further, head)))
                    }
                }
            }
        }
        let is_whole =
            network.is_required.iter().zip(&is_in).all(|(&is_required, &is_in)| is_in || !is_required);
        Ok(is_whole.then(|| Self { nodes, before, weight: 0 }.pruned(network)))
    }

    /// By what each node loses, through the arcs that are `usable`.
    fn cheapest(
        network: &Network,
        root: u32,
        usable: impl Fn(u32, usize) -> bool,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let cost = |head: u32| if network.is_wanted(head) { 0 } else { -network.gains[head as usize] };
        Self::grow(network, root, |head, entry| usable(head, entry).then(|| cost(head)), budget)
    }

    /// By the arcs that `dual` has made free, if they will do. With no root, it starts from the richest node.
    pub fn beside(network: &Network, dual: &Dual, budget: &Budget) -> Result<Option<Self>> {
        let richest = || network.nodes().max_by_key(|&node| network.gains[node as usize]);
        let Some(start) = network.root.or_else(richest) else { return Ok(None) };
        let is_guided = network.root.is_some() && dual.is_finished;
        let guided =
            is_guided.then(|| Self::cheapest(network, start, |_, entry| dual.slack[entry] == 0, budget));
        match guided.transpose()?.flatten() {
            Some(tree) => tree.improved(network, budget).map(Some),
            None => Self::cheapest(network, start, |_, _| true, budget),
        }
    }

    /// Another tree, to which this one's nodes come at half their cost; or this one, if that is no better.
    fn improved(self, network: &Network, budget: &Budget) -> Result<Self> {
        let cost = |head: u32, _| {
            let loss = if network.is_wanted(head) { 0 } else { -network.gains[head as usize] };
            Some(if self.holds(head) { loss } else { 2 * loss })
        };
        let other = Self::grow(network, self.nodes[0], cost, budget)?;
        Ok(other.filter(|other| other.weight > self.weight).unwrap_or(self))
    }

    pub fn holds(&self, node: u32) -> bool {
        self.before[node as usize] != NONE || node == self.nodes[0]
    }

    fn pruned(self, network: &Network) -> Self {
        let (mut worth, mut is_needed) = (network.gains.clone(), network.is_required.clone());
        for &node in self.nodes[1..].iter().rev() {
            let (at, parent) = (node as usize, self.before[node as usize] as usize);
            if worth[at] >= 0 || is_needed[at] {
                worth[parent] += worth[at];
                is_needed[parent] |= is_needed[at];
            }
        }
        let root = self.nodes[0];
        let mut tree = Self {
            nodes: vec![root],
            before: vec![NONE; network.len()],
            weight: worth[root as usize].into(),
        };
        for &node in &self.nodes[1..] {
            let (at, parent) = (node as usize, self.before[node as usize]);
            if (worth[at] >= 0 || is_needed[at]) && tree.holds(parent) {
                tree.nodes.push(node);
                tree.before[at] = parent;
            }
        }
        tree
    }
}
