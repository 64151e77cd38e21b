//! Dual ascent: a bound on the heaviest tree of a network, and what is left of each cost.
//!
//! Idea: take a rich node, and all the nodes that reach it at no cost. Unless the root is among them, a tree either
//! enters that set or goes without the node's prize. So take the same amount off the prize, off every arc into the
//! set, and off the bound. Small sets go first, and those that a good tree enters only once.
//! Invariant: a tree weighs at most the bound, less the slack of its arcs, less what is left of the prizes that it
//! misses. With no root, add what was taken for the sets round the tree's own root.
//! Cost: at worst rich nodes x arcs, so it stops after a given effort.
//! Source: Wong (1984); Pajor, Uchoa and Werneck (2018) for a fast implementation.

use super::network::Network;
use crate::Result;
use crate::budget::{Budget, Meter};
use crate::model::{NONE, Total};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// More than any cost or prize, and safe to add to one.
pub const ENDLESS: i64 = i64::MAX / 4;

pub struct Dual {
    /// By entry.
    pub slack: Vec<i64>,
    pub prizes: Vec<i64>,
    /// For each node, the bound if it is the root; `-ENDLESS` for one that cannot be.
    pub as_root: Vec<i64>,
    /// The greatest of those.
    pub bound: i64,
    pub is_finished: bool,
}

struct Ascent<'a> {
    network: &'a Network,
    /// For each node, the one before it in a good tree. It may be empty.
    guide: &'a [u32],
    dual: Dual,
    /// Whether a node's set is still to grow, and does not wait for another's.
    is_active: Vec<bool>,
    /// For an active node, the first of those that wait for it; for one that waits, the next.
    waiting: Vec<[u32; 2]>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    is_inside: Vec<bool>,
    /// The set that is growing, each node with what had been taken when it came in.
    inside: Vec<(u32, i64)>,
    /// The arcs into it, each as its entry, its tail, and whether the guide has it.
    cut: Vec<(u32, u32, bool)>,
    taken: i64,
    effort: usize,
}

impl Dual {
    /// It is cut short after about `effort` nanoseconds.
    pub fn new(network: &Network, guide: &[u32], effort: usize, budget: &Budget) -> Result<Self> {
        let mut ascent = Ascent::new(network, guide);
        let mut meter = budget.meter();
        meter.tick(3 * network.near.items.len())?;
        while ascent.effort < effort
            && ascent.taken < ENDLESS / 2
            && let Some(Reverse((_, node))) = ascent.queue.pop()
            // With no root, the last set holds the likeliest one, and its growth would lower no bound that matters.
            && (network.root.is_some() || !ascent.queue.is_empty())
        {
            ascent.grow(node, effort, &mut meter)?;
        }
        let (mut dual, base) = (ascent.dual, -ascent.taken);
        let prizes: i64 = network.gains.iter().map(|&gain| gain.max(0)).sum();
        for (node, as_root) in network.nodes().zip(&mut dual.as_root) {
            *as_root += base + prizes + network.gains[node as usize].min(0);
            if network.root.is_some_and(|root| root != node) {
                *as_root = -ENDLESS;
            }
        }
        dual.bound = dual.as_root.iter().copied().max().unwrap_or(-ENDLESS);
        dual.is_finished = ascent.effort < effort;
        Ok(dual)
    }

    /// For each node, a bound on the trees that hold it. Bounds under `needed` may be lower than they should.
    pub fn bounds_with(&self, network: &Network, needed: Total, budget: &Budget) -> Result<Vec<i64>> {
        // With no root, a tree may be seen as rooted at any of its nodes.
        if network.root.is_none() {
            return Ok(self.as_root.clone());
        }
        let floor = needed.clamp((-ENDLESS / 2).into(), ENDLESS.into()) as i64;
        let step = |node| network.arcs_from(node).map(|(head, entry)| (head, self.slack[entry]));
        best_paths(self.as_root.clone(), floor, step, budget)
    }

    /// For each node, minus the least slack on the way from it to one at which a tree may end, down to `floor`.
    pub fn ways_on(&self, network: &Network, floor: i64, budget: &Budget) -> Result<Vec<i64>> {
        let is_end = |node| network.is_wanted(node) && Some(node) != network.root;
        let ends = network.nodes().map(|node| if is_end(node) { 0 } else { -ENDLESS }).collect();
        let step =
            |node| network.near.entries(node).map(|entry| (network.near.items[entry], self.slack[entry]));
        best_paths(ends, floor, step, budget)
    }
}

/// Dijkstra's search, for values that fall along the way. It goes no lower than `floor`.
pub fn best_paths<I: Iterator<Item = (u32, i64)>>(
    mut values: Vec<i64>,
    floor: i64,
    step: impl Fn(u32) -> I,
    budget: &Budget,
) -> Result<Vec<i64>> {
    let mut queue =
        BinaryHeap::from_iter(values.iter().copied().zip(0u32..).filter(|&(value, _)| value >= floor));
    // Most steps cost nothing, and those need no heap.
    let (mut level, mut meter) = (Vec::new(), budget.meter());
    while let Some((value, node)) = level.pop().or_else(|| queue.pop()) {
        if value < values[node as usize] {
            continue;
        }
        meter.tick(50)?;
        for (next, cost) in step(node) {
            if value - cost >= floor && value - cost > values[next as usize] {
                values[next as usize] = value - cost;
                if cost == 0 { level.push((value, next)) } else { queue.push((value - cost, next)) }
            }
        }
    }
    Ok(values)
}

impl<'a> Ascent<'a> {
    fn new(network: &'a Network, guide: &'a [u32]) -> Self {
        let mut slack = Vec::with_capacity(network.is_open.len());
        for node in network.nodes() {
            let (cost, is_root) = ((-network.gains[node as usize]).max(0), Some(node) == network.root);
            let is_open = &network.is_open[network.near.entries(node)];
            slack.extend(is_open.iter().map(|&is_open| if is_open && !is_root { cost } else { ENDLESS }));
        }
        let prize = |(&gain, &is_required): (&i64, &bool)| if is_required { ENDLESS } else { gain.max(0) };
        let prizes = Vec::from_iter(network.gains.iter().zip(&network.is_required).map(prize));
        let is_active = Vec::from_iter(
            network.nodes().map(|node| prizes[node as usize] > 0 && Some(node) != network.root),
        );
        let active = network.nodes().filter(|&node| is_active[node as usize]);
        Self {
            queue: active.map(|node| Reverse((network.degree(node) as u32, node))).collect(),
            network,
            guide,
            dual: Dual { slack, prizes, as_root: vec![0; network.len()], bound: 0, is_finished: false },
            is_active,
            waiting: vec![[NONE; 2]; network.len()],
            is_inside: vec![false; network.len()],
            inside: Vec::new(),
            cut: Vec::new(),
            taken: 0,
            effort: 0,
        }
    }

    /// Grows the set of `node` for as long as it is among the smallest.
    fn grow(&mut self, node: u32, effort: usize, meter: &mut Meter) -> Result<()> {
        let (mut ticked, mut searched) = (self.effort, 0);
        self.enter(node);
        while self.effort < effort {
            meter.tick(self.effort - std::mem::replace(&mut ticked, self.effort))?;
            if let Some(met) = self.search(&mut searched) {
                self.is_active[node as usize] = false;
                self.waiting[node as usize][1] = std::mem::replace(&mut self.waiting[met as usize][0], node);
                break;
            }
            let (least, score) = self.measure_cut();
            if self.queue.peek().is_some_and(|&Reverse((next, _))| score > next + next / 4) {
                self.queue.push(Reverse((score, node)));
                break;
            }
            let amount = least.min(self.dual.prizes[node as usize]);
            self.take(amount);
            self.dual.prizes[node as usize] -= amount;
            if self.dual.prizes[node as usize] == 0 || self.taken >= ENDLESS / 2 {
                self.retire(node);
                break;
            }
        }
        for (node, taken) in self.inside.drain(..) {
            self.is_inside[node as usize] = false;
            self.dual.as_root[node as usize] += self.taken - taken;
        }
        self.cut.clear();
        self.effort += 40;
        meter.tick(self.effort - ticked)
    }

    fn enter(&mut self, node: u32) {
        self.is_inside[node as usize] = true;
        self.inside.push((node, self.taken));
    }

    /// Lets in all that reach the set at no cost. Stops at the root or another active node, and returns that.
    fn search(&mut self, searched: &mut usize) -> Option<u32> {
        let ends = |node: u32| self.is_active[node as usize] || Some(node) == self.network.root;
        let mut entered = self.inside[(*searched).max(1)..].iter().map(|&(node, _)| node);
        if let Some(met) = entered.find(|&node| ends(node)) {
            return Some(met);
        }
        while let Some(&(node, _)) = self.inside.get(*searched) {
            *searched += 1;
            let before = self.guide.get(node as usize).copied().unwrap_or(NONE);
            self.effort += 5 + 3 * self.network.degree(node);
            for entry in self.network.near.entries(node) {
                let (tail, slack) = (self.network.near.items[entry], self.dual.slack[entry]);
                if self.is_inside[tail as usize] || slack == ENDLESS {
                    continue;
                } else if slack > 0 {
                    self.cut.push((entry as u32, tail, tail == before));
                } else if self.is_active[tail as usize] || Some(tail) == self.network.root {
                    return Some(tail);
                } else {
                    self.enter(tail);
                }
            }
        }
        None
    }

    /// Drops the arcs that are inside by now. Returns the least slack of the others, and the set's place in the order.
    fn measure_cut(&mut self) -> (i64, u32) {
        self.effort += 4 * self.cut.len();
        self.cut.retain(|&(_, tail, _)| !self.is_inside[tail as usize]);
        let least =
            self.cut.iter().map(|&(entry, ..)| self.dual.slack[entry as usize]).min().unwrap_or(ENDLESS);
        let guided = self.cut.iter().filter(|&&(.., is_guided)| is_guided).count();
        let score = self.cut.len() + guided.saturating_sub(1) * self.network.len();
        (least, score.min(1 << 30) as u32)
    }

    fn take(&mut self, amount: i64) {
        self.taken += amount;
        for at in 0..self.cut.len() {
            let (entry, tail, _) = self.cut[at];
            self.dual.slack[entry as usize] -= amount;
            if self.dual.slack[entry as usize] == 0 && !self.is_inside[tail as usize] {
                self.enter(tail);
            }
        }
    }

    /// Its prize is spent, so those that waited for it go on.
    fn retire(&mut self, node: u32) {
        self.is_active[node as usize] = false;
        let mut next = std::mem::replace(&mut self.waiting[node as usize][0], NONE);
        while next != NONE {
            self.is_active[next as usize] = true;
            self.queue.push(Reverse((self.cut.len() as u32, next)));
            next = self.waiting[next as usize][1];
        }
    }
}
