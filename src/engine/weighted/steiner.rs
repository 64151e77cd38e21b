//! The node-weighted Steiner tree, by the Dreyfus-Wagner algorithm.
//! The cheapest region through a few sites, where no other cell gains anything.
//!
//! Idea: for each set of sites and each cell, find the cheapest tree that joins them. It is two smaller trees that meet
//! at that cell, or such a tree with a path from there. With two sites that is one shortest path.
//! Invariant: a tree's cost counts its cell once, and no required cell.
//! Cost: 3^sites x cells + 2^sites x cells x log. Source: Dreyfus and Wagner (1971), in the form of Erickson, Monma and
//! Veinott (1987).

use crate::budget::Budget;
use crate::engine::{Bounds, Choice, Engine, Estimate, Plan, Question, Run, Solver, in_one_turn};
use crate::model::{Graph, NONE, WeightedRegion};
use crate::{Error, ErrorKind, Result, message};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_SITES: usize = 16;
const UNREACHED: u64 = u64::MAX;

pub struct Corridor;

impl Engine for Corridor {
    type View = WeightedRegion;

    fn plan(&self, region: WeightedRegion, question: Question, budget: &Budget) -> Result<Option<Plan>> {
        let (gains, required) = (&region.weighted.gains, &region.required);
        let of_required =
            gains.total(required.iter().copied().filter(|&vertex| gains.of[vertex as usize] > 0));
        if !question.is_max() || region.is_limited() || required.is_empty() || gains.highest > of_required {
            return Ok(None);
        }
        let graph = region.weighted.graph(budget)?;
        let mut is_required = budget.filled(graph.len(), false)?;
        required.iter().for_each(|&vertex| is_required[vertex as usize] = true);
        let patches = graph.components(|vertex| is_required[vertex as usize], budget)?;
        if patches.len() > MOST_SITES {
            return Ok(None);
        }
        let sites = Vec::from_iter(patches.iter().map(|patch| patch[0]));
        let (cells, others) = (graph.len() as f64, sites.len() as i32 - 1);
        let nanos = cells * (0.5 * 3f64.powi(others) + 80.0 * (2f64.powi(others) - 1.0));
        Ok(Some(Plan::new(Estimate::nanos(nanos, 12.0 * cells * 2f64.powi(others)), Sites { region, sites })))
    }
}

/// One required vertex for each patch of them.
struct Sites {
    region: WeightedRegion,
    sites: Vec<u32>,
}

/// For one set of sites, by vertex.
#[derive(Default)]
struct Trees {
    costs: Vec<u64>,
    /// The vertex before it on its path, or `NONE` where two trees meet.
    before: Vec<u32>,
}

impl Run for Sites {
    fn max(self: Box<Self>, _: &Budget) -> Result<Box<dyn Solver>> {
        Ok(in_one_turn(move |bounds, budget| self.solve(bounds, budget)))
    }
}

impl Sites {
    fn solve(&self, bounds: &mut Bounds, budget: &Budget) -> Result<()> {
        let (graph, gains) = (self.region.weighted.graph(budget)?, &self.region.weighted.gains);
        let mut costs = budget.collect(graph.len(), gains.of.iter().map(|gain| gain.unsigned_abs()))?;
        self.region.required.iter().for_each(|&vertex| costs[vertex as usize] = 0);
        let (root, all) = (self.sites[self.sites.len() - 1], (1usize << (self.sites.len() - 1)) - 1);
        let _lease = budget.lease((all + 3).saturating_mul(12 * graph.len()))?;
        let mut trees = vec![Trees::default()];
        for set in 1..=all {
            let mut own = budget.filled(graph.len(), UNREACHED)?;
            if set.is_power_of_two() {
                own[self.sites[set.ilog2() as usize] as usize] = 0;
            }
            for [a, b] in halves(set) {
                let pairs = trees[a].costs.iter().zip(&trees[b].costs).zip(&costs);
                own.iter_mut()
                    .zip(pairs)
                    .for_each(|(own, ((&a, &b), &cost))| *own = met(a, b, cost).min(*own));
                budget.spend(graph.len())?;
            }
            trees.push(spread(graph, &costs, own, if set == all { root } else { NONE }, budget)?);
            budget.report(set, all);
        }
        if all > 0 && trees[all].costs[root as usize] == UNREACHED {
            if !gains.fit_a_word() {
                return Err(Error::new(ErrorKind::Hopeless, message!("corridor-too-costly")));
            }
            bounds.rule_out();
            return Ok(());
        }
        let mut chosen = [self.region.required.clone(), trace(&trees, &costs, root)].concat();
        chosen.sort_unstable();
        chosen.dedup();
        bounds.offer(Choice::List(graph.cells_of(&chosen)));
        bounds.close();
        Ok(())
    }
}

/// The cost of two trees that share a vertex of this cost.
#[inline]
fn met(a: u64, b: u64, shared: u64) -> u64 {
    if a == UNREACHED { a } else { (a - shared).saturating_add(b) }
}

/// The ways to part a set in two.
fn halves(set: usize) -> impl Iterator<Item = [usize; 2]> {
    let rest = set & (set - 1);
    let subsets = std::iter::successors(Some(rest), move |&subset| Some(subset.checked_sub(1)? & rest));
    subsets.filter(|&subset| subset != 0).map(move |subset| [subset, set ^ subset])
}

/// Dijkstra's search from every vertex that has a cost, until it comes to `last`.
fn spread(graph: &Graph, costs: &[u64], starts: Vec<u64>, last: u32, budget: &Budget) -> Result<Trees> {
    let mut trees = Trees { costs: starts, before: budget.filled(graph.len(), NONE)? };
    // A vertex that a neighbour betters will be queued by that one.
    let is_source = |&vertex: &u32| {
        let (own, cost) = (trees.costs[vertex as usize], costs[vertex as usize]);
        own != UNREACHED
            && graph.near.get(vertex).iter().all(|&it| trees.costs[it as usize].saturating_add(cost) >= own)
    };
    let sources =
        graph.vertices().filter(is_source).map(|vertex| Reverse((trees.costs[vertex as usize], vertex)));
    let (mut queue, mut meter) = (BinaryHeap::from(budget.collect(0, sources)?), budget.meter());
    while let Some(Reverse((so_far, vertex))) = queue.pop().filter(|&Reverse((_, vertex))| vertex != last) {
        if so_far > trees.costs[vertex as usize] {
            continue;
        }
        meter.step(80)?;
        for &next in graph.near.get(vertex) {
            let further = so_far.saturating_add(costs[next as usize]);
            if further < trees.costs[next as usize] {
                trees.costs[next as usize] = further;
                trees.before[next as usize] = vertex;
                queue.push(Reverse((further, next)));
            }
        }
    }
    Ok(trees)
}

/// The vertices of the tree that joins all the sites to `root`, some more than once.
fn trace(trees: &[Trees], costs: &[u64], root: u32) -> Vec<u32> {
    let (mut vertices, mut stack) =
        (Vec::new(), Vec::from_iter((trees.len() > 1).then_some((trees.len() - 1, root))));
    while let Some((set, vertex)) = stack.pop() {
        vertices.push(vertex);
        let at = vertex as usize;
        let adds_up = |&[a, b]: &[usize; 2]| {
            met(trees[a].costs[at], trees[b].costs[at], costs[at]) == trees[set].costs[at]
        };
        match trees[set].before[at] {
            NONE => stack.extend(halves(set).find(adds_up).into_iter().flatten().map(|half| (half, vertex))),
            before => stack.push((set, before)),
        }
    }
    vertices
}
