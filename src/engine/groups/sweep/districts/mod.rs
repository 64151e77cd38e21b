//! The transitions of districts: frontier-based search for graph partitions.
//!
//! A step decides which of the parts beside a node it joins. The others are then apart from it for good, so a division is
//! one path. The `state` says which part each node of the frontier is in, the `totals` of each part, and which pairs of
//! parts must stay apart. It forgets what can no longer matter: a part that is full is finished at once, and two parts that
//! are too large to join need no rule against that.

mod bits;
mod route;
mod state;
mod totals;

use super::transitions::{Children, Relaxation, Repetition, Shape, Transitions};
use crate::Result;
use crate::board::plane::bits;
use crate::budget::{Budget, Lease};
use crate::engine::Question;
use crate::model::{Districting, Districts, Goal, Total};
use bits::bits_for;
use route::{Move, Route};
use state::{Layout, State, Tally};
use std::sync::Arc;
use totals::Totals;

/// A label has a bit for each link that lies within a district, and then the number of counted districts that end.
const LINK_BITS: u32 = 4;

pub struct DistrictTransitions {
    shape: Shape,
    districts: Arc<Districts>,
    goal: Goal,
    route: Route,
    totals: Totals,
    layout: Layout,
    by_size: bool,
    /// Whether the key counts the finished districts, and the most that it tells apart.
    number_top: Option<usize>,
    _lease: Lease,
}

impl DistrictTransitions {
    /// `None` if the frontier would be too wide.
    pub fn new(view: &Districting, question: Question, budget: &Budget) -> Result<Option<Self>> {
        let (districts, by_size) = (&view.districts, question.is_by_size());
        let Some(route) = Route::new(districts, view.goal.motion, budget)? else { return Ok(None) };
        let _lease = budget.lease(districts.nodes() * (250 + 8 * districts.sums.len()))?;
        let totals = Totals::new(districts, by_size || view.goal.gain_of_a_district() != 0);
        let most = districts.number.hull().hi;
        let number_top = (!districts.is_number_implied).then_some(most);
        let tally_bits = [
            number_top.unwrap_or(0),
            if by_size { most } else { 0 },
            districts.cut.as_ref().map_or(0, |cut| cut.hull().hi),
        ];
        let layout =
            Layout::new(tally_bits.map(|most| bits_for(most as u64)), route.tie_bits, route.width, &totals);
        let amounts = |step: usize| {
            totals.each.iter().map(|it| it.amounts[route.nodes[step] as usize]).collect::<Vec<_>>()
        };
        let are_alike = |a: usize, b: usize| route.moves[a] == route.moves[b] && amounts(a) == amounts(b);
        let steps = route.nodes.len();
        let repetition = match tally_bits == [0; 3] && !question.is_max() {
            true => Repetition::find(steps, &districts.sides, are_alike),
            false => Repetition::default(),
        };
        let nanos_an_arc = 40 + 6 * (route.width + layout.words) as u64;
        let shape = Shape { words: layout.words, steps, width: route.width, nanos_an_arc, repetition };
        let (districts, goal) = (Arc::clone(districts), view.goal.clone());
        Ok(Some(Self { shape, districts, goal, route, totals, layout, by_size, number_top, _lease }))
    }

    /// Adds the key that follows if the node of `step` joins the parts in `joined`, and returns the label. `beside` has all
    /// the parts beside the node.
    #[inline(always)]
    fn follow(
        &self,
        step: usize,
        state: &mut State,
        beside: u32,
        joined: u32,
        keys: &mut Vec<u64>,
    ) -> Option<u32> {
        let own @ Move { links, staying, .. } = &self.route.moves[step];
        state.merge(own.width, self.route.nodes[step], beside, joined, &self.totals)?;
        let (mut tally, mut label) = (state.tally, 0);
        for (at, link) in links.iter().enumerate() {
            let is_within = joined >> state.parts[link.place] & 1;
            label |= is_within << at;
            tally.cut += usize::from(link.length) * (1 - is_within as usize);
            if let Some(tie) = link.tie {
                if !tie.is_first && tally.ties >> tie.bit & 1 != u64::from(is_within) {
                    return None;
                }
                tally.ties =
                    tally.ties & !(1 << tie.bit) | u64::from(is_within & u32::from(!tie.is_last)) << tie.bit;
            }
        }
        let open = state.rename(staying, joined, &self.totals);
        for part in bits(state.ending(joined, open).into()) {
            let totals = state.totals_of(part);
            if !self.totals.are_met(totals) {
                return None;
            }
            tally.finished += 1;
            label += u32::from(self.totals.is_counted(totals)) << LINK_BITS;
        }
        tally.counted += (label >> LINK_BITS) as usize;
        let tally = self.kept(tally, step, state, open)?;
        state.write(&self.layout, tally, staying.len(), &self.totals, keys);
        Some(label)
    }

    /// What the key keeps of `tally`. `None` if no division can follow.
    #[inline(always)]
    fn kept(&self, mut tally: Tally, step: usize, state: &State, open: u32) -> Option<Tally> {
        match &self.districts.cut {
            Some(cut) if tally.cut > cut.hull().hi => return None,
            Some(_) => {}
            None => tally.cut = 0,
        }
        tally.counted = if self.by_size { tally.counted } else { 0 };
        if self.number_top.is_none() {
            return Some(Tally { finished: 0, ..tally });
        }
        let undecided = self.shape.steps - step - 1;
        let mut least = usize::from(open != 0 || undecided > 0) + usize::from(state.has_two_apart(open));
        let mut most = open.count_ones() as usize + undecided;
        let sizes = self.districts.sizes.hull();
        if self.totals.sizes.is_some() && self.totals.each[0].top as usize == sizes.hi {
            let unfinished =
                undecided + bits(open.into()).map(|part| state.totals_of(part)[0] as usize).sum::<usize>();
            least = least.max(unfinished.div_ceil(sizes.hi));
            most = most.min(unfinished / sizes.lo);
        }
        let next = self.districts.number.next_from(tally.finished + least)?;
        (next <= tally.finished + most).then_some(tally)
    }

    /// The edges of a step, each with whether it lies within a district.
    fn edges(&self, step: usize, label: u32) -> impl Iterator<Item = (u32, bool)> {
        self.route.edges[step].iter().zip(0..).map(move |(&edge, at)| (edge, label >> at & 1 == 1))
    }
}

impl Transitions for DistrictTransitions {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn expand(&self, step: usize, keys: &[u64], first: u32, children: &mut Children) {
        let (own, mut state) = (&self.route.moves[step], State::new(&self.totals));
        for (key, parent) in keys.chunks_exact(self.layout.words).zip(first..) {
            state.read(key, &self.layout, own.width, &self.totals);
            let beside = own.links.iter().fold(0u32, |parts, link| parts | 1 << state.parts[link.place]) & !1;
            let subsets =
                std::iter::successors(Some(beside), |&subset| (subset != 0).then(|| (subset - 1) & beside));
            for joined in subsets {
                if let Some(label) = self.follow(step, &mut state, beside, joined, &mut children.keys) {
                    children.add_arc(parent, label);
                }
            }
        }
    }

    fn size(&self, key: &[u64]) -> Option<usize> {
        let Tally { counted, cut, .. } = self.layout.tally_of(key);
        self.districts.cut.as_ref().is_none_or(|allowed| allowed.contains(cut)).then_some(counted)
    }

    fn variables(&self, step: usize, label: u32, variables: &mut Vec<u32>) {
        variables.extend(self.edges(step, label).filter(|&(_, is_within)| is_within).map(|(edge, _)| edge));
    }

    fn gain(&self, step: usize, label: u32) -> i64 {
        let within = self.edges(step, label).filter(|&(_, is_within)| is_within);
        within.map(|(edge, _)| self.goal.gain(edge)).sum::<i64>()
            + self.goal.gain_of_a_district() * i64::from(label >> LINK_BITS)
    }

    /// Every edge has its better value, and the best number of districts is counted.
    fn relax(&mut self, _: u64, _: &Budget) -> Result<Relaxation> {
        let (each, counted) = (Total::from(self.goal.gain_of_a_district()), self.districts.counted_range());
        let of_edges: Total =
            (0..self.districts.edges.len() as u32).map(|edge| Total::from(self.goal.gain(edge).max(0))).sum();
        Ok(Relaxation {
            bound: of_edges + each * if each > 0 { counted.hi } else { counted.lo } as Total,
            unit: 1,
        })
    }

    fn loss(&self, step: usize, label: u32) -> i64 {
        let loss = |(edge, is_within)| (if is_within { -1 } else { 1 } * self.goal.gain(edge)).max(0);
        self.edges(step, label).map(loss).sum()
    }
}
