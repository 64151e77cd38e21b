//! Local search by strategic oscillation. It makes a region meet its limits, and then makes it heavier.
//!
//! Idea: a region that is too large for its limits is first cut down. Horn's rule orders the cells of a spanning tree
//! by their ratio of gain to Lagrangian charge, with each parent before its children. Every prefix is then connected,
//! and one that reaches the limits is kept. Then the search oscillates across the limits: it adds the most profitable
//! cells beside the region, and drops the least profitable ones whose loss leaves it connected.
//! Invariant: the region is connected, and holds the required cells.
//! Cost: O(n log n) for each oscillation on n cells, and a connectivity test for each cell that it tries to drop.
//! Source: Horn (1972) for the order; Glover (1977) for the oscillation.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::draw::Draw;
use crate::engine::support::and_or::Pick;
use crate::engine::support::detour::Detour;
use crate::engine::weighted::multipliers::Multipliers;
use crate::model::UnionFind;
use crate::model::{Amounts, Graph, Limits, NONE, Total, WeightedRegion};
use std::collections::BinaryHeap;
use std::sync::Arc;

/// Each breath adds one cell in so many.
const BREATHS: [usize; 6] = [4, 6, 10, 16, 30, 60];

pub struct Reshaper {
    graph: Arc<Graph>,
    gains: Arc<Amounts>,
    limits: Arc<Limits>,
    is_required: Vec<bool>,
    is_chosen: Vec<bool>,
    /// The chosen vertices, and some that were.
    chosen: Vec<u32>,
    totals: Vec<Total>,
    /// For each vertex, its place in a tree; `NONE` between calls.
    places: Vec<u32>,
    detour: Detour,
    draw: Draw,
    _lease: Lease,
}

/// Vertices of a tree that are to be added one after another.
#[derive(Clone, Copy)]
struct Stretch {
    gain: f64,
    charge: f64,
    last: u32,
}

impl Reshaper {
    pub fn new(region: &WeightedRegion, limits: &Arc<Limits>, budget: &Budget) -> Result<Self> {
        let graph = Arc::clone(region.weighted.graph(budget)?);
        let mut is_required = vec![false; graph.len()];
        region.required.iter().for_each(|&vertex| is_required[vertex as usize] = true);
        Ok(Self {
            _lease: budget.lease(80 * graph.len())?,
            gains: Arc::clone(&region.weighted.gains),
            limits: Arc::clone(limits),
            is_required,
            is_chosen: vec![false; graph.len()],
            chosen: Vec::new(),
            totals: limits.totals([]),
            places: vec![NONE; graph.len()],
            detour: Detour::new(graph.len()),
            draw: Draw::new(0),
            graph,
        })
    }

    /// A choice made from these vertices, which are a region with the required ones.
    pub fn fit(
        &mut self,
        vertices: &[u32],
        multipliers: &Multipliers,
        budget: &Budget,
    ) -> Result<Option<Pick>> {
        self.set(vertices);
        if vertices.iter().any(|&vertex| self.limits.are_helped(vertex, -1, &self.totals)) {
            let order = self.paying_order(multipliers, budget)?;
            let required = order.iter().rposition(|&vertex| self.is_required[vertex as usize]).unwrap_or(0);
            self.set(&order[..=required]);
            for &vertex in &order[required + 1..] {
                let is_last = !self.limits.have_room(vertex, 1, &self.totals);
                self.change(vertex);
                if is_last {
                    break;
                }
            }
        }
        let mut best: Option<Pick> = None;
        for part in [usize::MAX].into_iter().chain(BREATHS) {
            let extra = if part == usize::MAX { 0 } else { self.chosen.len() / part + 2 };
            self.grow(Some(extra), multipliers, budget)?;
            self.shrink(multipliers, budget)?;
            self.grow(None, multipliers, budget)?;
            let weight = self.gains.total(self.chosen.iter().copied());
            if self.limits.are_met(&self.totals) && best.as_ref().is_none_or(|best| weight >= best.weight) {
                best = Some(Pick { weight, vertices: self.chosen.clone() });
            } else if let Some(best) = &best {
                self.set(&best.vertices);
            }
        }
        Ok(best)
    }

    fn set(&mut self, vertices: &[u32]) {
        self.chosen.drain(..).for_each(|vertex| self.is_chosen[vertex as usize] = false);
        self.totals.fill(0);
        vertices.iter().for_each(|&vertex| self.change(vertex));
    }

    fn change(&mut self, vertex: u32) {
        self.is_chosen[vertex as usize] ^= true;
        let is_chosen = self.is_chosen[vertex as usize];
        self.limits.add(vertex, if is_chosen { 1 } else { -1 }, &mut self.totals);
        self.chosen.extend(is_chosen.then_some(vertex));
    }

    /// With a little noise, so that no two breaths are alike.
    fn profit(&mut self, vertex: u32, multipliers: &Multipliers) -> i64 {
        let gain = self.gains.of[vertex as usize];
        let noisy = gain + (gain >> 10) * (self.draw.below(33) as i64 - 16);
        multipliers.profit(vertex, noisy, &self.limits)
    }

    /// Adds so many cells whatever the limits say, or else all that fit and are of use.
    fn grow(&mut self, mut extra: Option<usize>, multipliers: &Multipliers, budget: &Budget) -> Result<()> {
        let (graph, mut fringe, mut meter) = (Arc::clone(&self.graph), BinaryHeap::new(), budget.meter());
        let mut fringed = 0;
        while extra != Some(0) {
            for at in std::mem::replace(&mut fringed, self.chosen.len())..self.chosen.len() {
                meter.tick(60)?;
                for &next in graph.near.get(self.chosen[at]) {
                    if !self.is_chosen[next as usize] {
                        fringe.push((self.profit(next, multipliers), next));
                    }
                }
            }
            let Some((_, vertex)) = fringe.pop() else { break };
            meter.tick(40)?;
            let is_of_use =
                self.gains.of[vertex as usize] > 0 || self.limits.are_helped(vertex, 1, &self.totals);
            let fits = is_of_use && self.limits.have_room(vertex, 1, &self.totals);
            if !self.is_chosen[vertex as usize] && (extra.is_some() || fits) {
                self.change(vertex);
                extra = extra.map(|extra| extra - 1);
            }
        }
        Ok(())
    }

    /// Drops cells while that helps a limit, and any that lose.
    fn shrink(&mut self, multipliers: &Multipliers, budget: &Budget) -> Result<()> {
        let (graph, chosen, mut meter) = (Arc::clone(&self.graph), self.chosen.clone(), budget.meter());
        let mut queue =
            BinaryHeap::from_iter(chosen.iter().map(|&vertex| (-self.profit(vertex, multipliers), vertex)));
        let mut left = chosen.len();
        while let Some((_, vertex)) = queue.pop().filter(|_| left > 1) {
            meter.tick(50)?;
            let loses = self.gains.of[vertex as usize] < 0 && self.limits.have_room(vertex, -1, &self.totals);
            let may_go = self.is_chosen[vertex as usize] && !self.is_required[vertex as usize];
            if !may_go || !(loses || self.limits.are_helped(vertex, -1, &self.totals)) {
                continue;
            }
            let can_spare =
                self.detour.can_spare(vertex, &graph.near, |other| self.is_chosen[other as usize]);
            meter.tick(self.detour.effort())?;
            if can_spare {
                self.change(vertex);
                left -= 1;
                for &next in graph.near.get(vertex) {
                    if self.is_chosen[next as usize] {
                        queue.push((-self.profit(next, multipliers), next));
                    }
                }
            }
        }
        self.chosen.retain(|&vertex| self.is_chosen[vertex as usize]);
        Ok(())
    }

    /// A tree over the region that takes in the most profitable cells first: each vertex, and its parent's place.
    fn spanning_tree(&mut self, multipliers: &Multipliers, budget: &Budget) -> Result<Vec<(u32, u32)>> {
        let profit = |vertex: u32| multipliers.profit(vertex, self.gains.of[vertex as usize], &self.limits);
        let root = self
            .chosen
            .iter()
            .copied()
            .max_by_key(|&vertex| (self.is_required[vertex as usize], profit(vertex)));
        let (mut tree, mut queue) = (Vec::new(), BinaryHeap::from_iter(root.map(|root| (0, root, NONE))));
        root.into_iter().for_each(|root| self.places[root as usize] = 0);
        let mut meter = budget.meter();
        while let Some((_, vertex, parent)) = queue.pop() {
            meter.tick(100)?;
            for &next in self.graph.near.get(vertex).iter().filter(|&&next| self.is_chosen[next as usize]) {
                if std::mem::replace(&mut self.places[next as usize], 0) == NONE {
                    queue.push((profit(next), next, tree.len() as u32));
                }
            }
            tree.push((vertex, parent));
        }
        tree.iter().for_each(|&(vertex, _)| self.places[vertex as usize] = NONE);
        Ok(tree)
    }

    /// The chosen vertices, each beside an earlier one. The stretch that gains most for its charge joins its parent's,
    /// until there is one.
    fn paying_order(&mut self, multipliers: &Multipliers, budget: &Budget) -> Result<Vec<u32>> {
        let tree = self.spanning_tree(multipliers, budget)?;
        let stretch = |(&(vertex, _), place): (&(u32, u32), u32)| Stretch {
            gain: if self.is_required[vertex as usize] {
                1e30
            } else {
                self.gains.of[vertex as usize] as f64
            },
            charge: multipliers.charge(vertex, &self.limits).max(1e-9),
            last: place,
        };
        let (mut stretches, mut next) =
            (Vec::from_iter(tree.iter().zip(0..).map(stretch)), vec![NONE; tree.len()]);
        let rate = |stretch: &Stretch| ordered(stretch.gain / stretch.charge);
        let (mut queue, mut meter) =
            (BinaryHeap::from_iter(stretches.iter().map(rate).zip(0u32..).skip(1)), budget.meter());
        let mut union_find = UnionFind::new(tree.len());
        while let Some((own_rate, place)) = queue.pop() {
            meter.tick(120)?;
            let own = stretches[place as usize];
            if union_find.of(place) != place || rate(&own) != own_rate {
                continue;
            }
            union_find.join(tree[place as usize].1, place);
            let leader = union_find.of(place);
            let joined = &mut stretches[leader as usize];
            next[joined.last as usize] = place;
            *joined =
                Stretch { gain: joined.gain + own.gain, charge: joined.charge + own.charge, last: own.last };
            queue.extend((leader != 0).then(|| (rate(joined), leader)));
        }
        let places =
            std::iter::successors(Some(0), |&place| Some(next[place as usize]).filter(|&next| next != NONE));
        Ok(places.map(|place| tree[place as usize].0).collect())
    }
}

/// A key in the order of the floats.
fn ordered(value: f64) -> i64 {
    let bits = value.to_bits().cast_signed();
    if bits < 0 { bits ^ i64::MAX } else { bits }
}
