//! Local search for a region under a size and quotas.
//!
//! Idea: join what the quotas ask for by cheapest paths, where a cell costs more if it uses up a limit. Then
//! grow: take every cell that is under no limit, and pay for the paths that lead to most such cells. Costs are
//! shaken, so each try differs. Once there is a region, a try starts from it with a few limited cells cut out.
//! Invariant: the cells taken are connected, and pass no upper bound.
//! Cost: a shortest-path search for each path. Source: Takahashi and Matsuyama (1980) for the paths.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::draw::Draw;
use crate::engine::support::local_search::LocalSearch;
use crate::engine::{Bounds, Choice};
use crate::model::{Graph, Lists, NONE, Region};
use crate::problem::Span;
use foldhash::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

/// The cost of a cell that uses up a limit, before it is shaken.
const DEAR: u32 = 64;

pub struct RegionSearch {
    graph: Arc<Graph>,
    size: Span,
    spans: Vec<Span>,
    quotas_of: Lists,
    members: Lists,
    /// For a vertex under no limit, how many such are connected to it; else 0.
    gains: Vec<u32>,
    bound: Option<usize>,
    chosen: Vec<u32>,
    is_chosen: Vec<bool>,
    filled: Vec<usize>,
    costs: Vec<u32>,
    /// The region that tries start from.
    base: Vec<u32>,
    tries: usize,
    draw: Draw,
    effort: usize,
    _lease: Lease,
}

impl RegionSearch {
    pub fn new(region: &Region, budget: &Budget) -> Result<Self> {
        let graph = Arc::clone(region.graph(budget)?);
        let (_lease, quotas_of) = (budget.lease(80 * graph.len())?, region.quotas_of(&graph, budget)?);
        let spans: Vec<Span> = region.quotas.iter().map(|quota| quota.span).collect();
        let is_free =
            |vertex: u32| quotas_of.get(vertex).iter().all(|&at| spans[at as usize].hi == usize::MAX);
        let mut gains = vec![0; graph.len()];
        for patch in graph.components(is_free, budget)?.iter() {
            patch.iter().for_each(|&vertex| gains[vertex as usize] = patch.len() as u32);
        }
        let components = graph.components(|_| true, budget)?;
        let rooms = components.iter().map(|component| room(component, &spans, &quotas_of));
        let bound = budget.collect(components.len(), rooms)?.into_iter().max().flatten();
        Ok(Self {
            size: region.size,
            members: quotas_of.inverse(spans.len(), budget)?,
            gains,
            bound: bound.filter(|&bound| bound >= region.size.lo),
            chosen: Vec::new(),
            is_chosen: vec![false; graph.len()],
            filled: vec![0; spans.len()],
            costs: vec![0; graph.len()],
            base: Vec::new(),
            tries: 0,
            draw: Draw::new(0),
            effort: 0,
            spans,
            quotas_of,
            graph,
            _lease,
        })
    }

    fn has_room(&self, vertex: u32) -> bool {
        let is_open = |&at: &u32| self.filled[at as usize] < self.spans[at as usize].hi;
        !self.is_chosen[vertex as usize]
            && self.chosen.len() < self.size.hi
            && self.quotas_of.get(vertex).iter().all(is_open)
    }

    /// Returns false if there is no room for it.
    fn take(&mut self, vertex: u32) -> bool {
        if !self.has_room(vertex) {
            return false;
        }
        self.chosen.push(vertex);
        self.is_chosen[vertex as usize] = true;
        self.quotas_of.get(vertex).iter().for_each(|&at| self.filled[at as usize] += 1);
        true
    }

    /// Takes all that is `wanted` and can be reached through such cells from `chosen[from..]`.
    fn spread(
        &mut self,
        mut from: usize,
        wanted: impl Fn(&Self, u32) -> bool,
        budget: &Budget,
    ) -> Result<()> {
        let graph = Arc::clone(&self.graph);
        while let Some(&vertex) = self.chosen.get(from) {
            from += 1;
            self.effort += 30;
            budget.pace(from)?;
            for &next in graph.near.get(vertex) {
                if wanted(self, next) {
                    self.take(next);
                }
            }
        }
        Ok(())
    }

    /// Takes the path to the vertex with most `worth` for its cost, or as much of it as has room. If they are
    /// `alike`, the nearest of any worth will do. Returns whether it took a cell.
    fn extend(&mut self, worth: impl Fn(&Self, u32) -> u32, alike: bool, budget: &Budget) -> Result<bool> {
        let mut parents = budget.filled(self.graph.len(), NONE)?;
        let mut queue: BinaryHeap<_> = self.chosen.iter().map(|&vertex| Reverse((0, vertex))).collect();
        let (mut best, mut meter) = ((0.0, NONE), budget.meter());
        self.effort += self.graph.len() / 4;
        while let Some(Reverse((cost, vertex))) = queue.pop() {
            self.effort += 70;
            meter.tick(70)?;
            let value = f64::from(worth(self, vertex)) / (cost + 1u64) as f64;
            if value > best.0 && !self.is_chosen[vertex as usize] {
                best = (value, vertex);
                if alike {
                    break;
                }
            }
            for &next in self.graph.near.get(vertex) {
                if parents[next as usize] == NONE && self.has_room(next) {
                    parents[next as usize] = vertex;
                    queue.push(Reverse((cost + u64::from(self.costs[next as usize]), next)));
                }
            }
        }
        let back =
            std::iter::successors(Some(best.1).filter(|&end| end != NONE), |&at| Some(parents[at as usize]));
        let path: Vec<u32> = back.take_while(|&vertex| !self.is_chosen[vertex as usize]).collect();
        let before = self.chosen.len();
        for vertex in path.into_iter().rev() {
            if !self.take(vertex) {
                break;
            }
        }
        Ok(self.chosen.len() > before)
    }

    /// The quota that lacks cells and has fewest members to spare.
    fn neediest(&self) -> Option<u32> {
        let unmet =
            (0..self.spans.len() as u32).filter(|&at| self.filled[at as usize] < self.spans[at as usize].lo);
        unmet.min_by_key(|&at| self.members.get(at).len().saturating_sub(self.spans[at as usize].lo))
    }

    /// Starts from a part of `base`, or from one cell.
    fn sow(&mut self, budget: &Budget) -> Result<()> {
        self.chosen.drain(..).for_each(|vertex| self.is_chosen[vertex as usize] = false);
        self.filled.fill(0);
        // The first try takes the cheapest paths as they are.
        let shake = if self.tries == 0 { 1 } else { 1 << self.draw.below(8) };
        let floor = if self.size.hi < self.graph.len() { DEAR / 2 } else { 1 };
        budget.each(self.costs.iter_mut().zip(&self.gains), |(cost, &gain)| {
            *cost = if gain > 0 { floor } else { floor + DEAR };
            *cost += *cost * self.draw.below(shake) as u32 / 64;
        })?;
        self.effort += 15 * self.graph.len() + self.spans.len();
        let mut is_kept = vec![false; self.graph.len()];
        let cuts = 1 + self.draw.below(6);
        let limited = self.base.iter().filter(|&&vertex| self.gains[vertex as usize] == 0).count();
        for &vertex in &self.base {
            is_kept[vertex as usize] = self.gains[vertex as usize] > 0 || self.draw.below(limited) >= cuts;
        }
        let seeds = self.neediest().map_or(&self.base[..], |quota| self.members.get(quota));
        let seed = match seeds.len() {
            0 => self.draw.below(self.graph.len()) as u32,
            len => seeds[self.draw.below(len)],
        };
        self.take(seed);
        self.spread(0, |_, vertex| is_kept[vertex as usize], budget)
    }

    /// One try. Returns whether it ends in a choice.
    fn grow(&mut self, budget: &Budget) -> Result<bool> {
        self.sow(budget)?;
        while let Some(quota) = self.neediest() {
            let counts = |this: &Self, vertex| this.quotas_of.get(vertex).contains(&quota);
            let from = self.chosen.len().saturating_sub(1);
            self.effort += self.spans.len();
            if !self.extend(|this, vertex| counts(this, vertex).into(), true, budget)? {
                return Ok(false);
            }
            let is_short = |this: &Self| this.filled[quota as usize] < this.spans[quota as usize].lo;
            self.spread(from, |this, vertex| is_short(this) && counts(this, vertex), budget)?;
        }
        // Each path costs a search of the board, so a large one gets few, and the rest as it comes.
        let (mut from, until) = (0, self.effort + 50_000_000);
        loop {
            self.spread(from, |this, vertex| this.gains[vertex as usize] > 0, budget)?;
            from = self.chosen.len();
            if self.effort > until
                || !self.extend(|this, vertex| this.gains[vertex as usize], false, budget)?
            {
                break;
            }
        }
        self.spread(0, |_, _| true, budget)?;
        Ok(self.chosen.len() >= self.size.lo)
    }
}

/// No region within `component` is larger. `None` if it lacks the members for a quota.
fn room(component: &[u32], spans: &[Span], quotas_of: &Lists) -> Option<usize> {
    let (mut members, mut room) = (HashMap::<u32, [usize; 2]>::default(), 0);
    for &vertex in component {
        // Only the first limit of each cell counts, so that the sets are disjoint.
        let limit = quotas_of.get(vertex).iter().find(|&&at| spans[at as usize].hi < usize::MAX);
        room += usize::from(limit.is_none());
        for at in quotas_of.get(vertex) {
            let [all, own] = members.entry(*at).or_default();
            *all += 1;
            *own += usize::from(limit == Some(at));
        }
    }
    let met = members.iter().filter(|&(&at, &[all, _])| (1..=all).contains(&spans[at as usize].lo)).count();
    let limited: usize = members.iter().map(|(&at, &[_, own])| own.min(spans[at as usize].hi)).sum();
    (met == spans.iter().filter(|span| span.lo > 0).count()).then_some(room + limited)
}

impl LocalSearch for RegionSearch {
    fn wander(&mut self, bounds: &mut Bounds, budget: &Budget) -> Result<u64> {
        let Some(bound) = self.bound else {
            bounds.rule_out();
            return Ok(0);
        };
        bounds.lower_bound_to(bound);
        if self.grow(budget)? && self.chosen.len() >= self.base.len() {
            self.base.clone_from(&self.chosen);
            bounds.offer(Choice::List(self.graph.cells_of(&self.chosen)));
        }
        self.tries += 1;
        // A base may be a dead end.
        if self.tries.is_multiple_of(200) {
            self.base.clear();
        }
        budget.spend(1).map(|()| std::mem::take(&mut self.effort) as u64)
    }
}
