//! The transitions of districts: frontier-based search for graph partitions.
//!
//! A step decides which of the parts beside a node it joins. The others are then apart from it for good, so a division is
//! one path. The `partition` says which part each node of the frontier is in, the `totals` of each part, and which pairs of
//! parts must stay apart. It forgets what can no longer matter: a part that is full is finished at once, and two parts that
//! are too large to join need no rule against that.

mod partition;
mod route;
mod totals;

use super::fields::{Field, Layout};
use super::transitions::{Children, Relaxation, Repetition, Shape, Transitions};
use crate::Result;

use crate::budget::{Budget, Lease};
use crate::engine::Question;
use crate::model::{Districting, Districts, Goal, Total};
use partition::{Outcome, Partition};
use route::{Link, Route, Tie};
use std::sync::Arc;
use totals::Totals;

/// A label has a bit for each link that lies within a district, and then the number of counted districts that end.
const LINK_BITS: u32 = 4;

pub struct DistrictTransitions {
    shape: Shape,
    districts: Arc<Districts>,
    goal: Goal,
    route: Route,
    partition: Partition,
    /// Where they matter: the finished districts, the counted ones among them, the length of the cut, and the bits of the ties.
    finished: Option<Field>,
    counted: Option<Field>,
    cut: Option<Field>,
    ties: Option<Field>,
    _lease: Lease,
}

impl DistrictTransitions {
    /// `None` if the frontier would be too wide.
    pub fn new(view: &Districting, question: Question, budget: &Budget) -> Result<Option<Self>> {
        let (districts, by_size) = (&view.districts, question.is_by_size());
        let Some(route) = Route::new(districts, view.goal.motion, budget)? else { return Ok(None) };
        let _lease = budget.lease(districts.nodes() * (250 + 8 * districts.sums.len()))?;
        let mut layout = Layout { used: 0 };
        let totals =
            Totals::new(districts, by_size || view.goal.gain_of_a_district() != 0, route.width, &mut layout);
        let partition = Partition::new(route.width, totals, &mut layout);
        let most = districts.number.hull().hi as u64;
        let finished = (!districts.is_number_implied).then(|| layout.field(most));
        let counted = by_size.then(|| layout.field(most));
        let cut = districts.cut.as_ref().map(|cut| layout.field(cut.hull().hi as u64));
        let ties = (route.tie_bits > 0).then(|| layout.field((1 << route.tie_bits) - 1));

        let amounts = |step: usize| {
            let node = route.nodes[step] as usize;
            partition.totals.each.iter().map(move |total| total.amounts[node])
        };
        let are_alike = |a: usize, b: usize| route.moves[a] == route.moves[b] && amounts(a).eq(amounts(b));
        let (steps, words, width) = (route.nodes.len(), layout.words(), route.width);
        let repetition = match finished.or(counted).or(cut) {
            None if !question.is_max() => Repetition::find(steps, &districts.sides, are_alike),
            _ => Repetition::default(),
        };
        let nanos_an_arc = 50 + 4 * (width + words) as u64;
        let shape = Shape { words, steps, width, growing: 3 * width, nanos_an_arc, repetition };
        let (districts, goal) = (Arc::clone(districts), view.goal.clone());
        Ok(Some(Self { shape, districts, goal, route, partition, finished, counted, cut, ties, _lease }))
    }

    /// Adds what a step has done to the fields of `key`, and returns its label. `None` if no division can follow.
    #[inline(always)]
    fn count(&self, key: &mut [u64], step: usize, outcome: &Outcome) -> Option<u32> {
        let links = &self.route.moves[step].links;
        let within = links.iter().rev().fold(0, |bits, link| bits << 1 | outcome.joined >> link.place & 1);
        if let Some(field) = self.ties {
            field.set(key, tied(field.get(key), links, within)?);
        }
        if let Some((field, allowed)) = self.cut.zip(self.districts.cut.as_ref()) {
            let cut = links
                .iter()
                .zip(0..)
                .filter(|(_, at)| within >> at & 1 == 0)
                .map(|(link, _)| u64::from(link.length));
            field.set(
                key,
                Some(field.get(key) + cut.sum::<u64>()).filter(|&cut| cut <= allowed.hull().hi as u64)?,
            );
        }
        if let Some(field) = self.finished {
            let finished = field.get(key) + u64::from(outcome.finished);
            field.set(key, self.can_reach_number(key, step, finished as usize).then_some(finished)?);
        }
        if let Some(field) = self.counted {
            let counted = field.get(key) + u64::from(outcome.counted);
            field.set(key, (counted <= self.districts.number.hull().hi as u64).then_some(counted)?);
        }
        Some(within | outcome.counted << LINK_BITS)
    }

    /// Whether the parts and the undecided nodes may make as many more districts as are wanted.
    fn can_reach_number(&self, key: &[u64], step: usize, finished: usize) -> bool {
        let (Partition { totals, .. }, sizes) = (&self.partition, self.districts.sizes.hull());
        let size = totals.each.first().filter(|size| totals.sizes.is_some() && size.top == size.most);
        let undecided = self.shape.steps - step - 1;
        let (mut most, mut nodes) = (undecided, undecided);
        for first in self.partition.firsts(key, self.shape.width) {
            most += 1;
            nodes += size.map_or(1, |size| size.at(key, first) as usize);
        }
        let mut least = usize::from(most > 0) + usize::from(self.partition.has_two_apart(key));
        if size.is_some() {
            least = least.max(nodes.div_ceil(sizes.hi));
            most = most.min(nodes / sizes.lo);
        }
        self.districts.number.next_from(finished + least).is_some_and(|number| number <= finished + most)
    }

    /// The edges of a step, each with whether it lies within a district.
    fn edges(&self, step: usize, label: u32) -> impl Iterator<Item = (u32, bool)> {
        self.route.edges[step].iter().zip(0..).map(move |(&edge, at)| (edge, label >> at & 1 == 1))
    }
}

/// The bits of the ties after a step, in which those `links` are `within` a district. `None` if one differs from its orbit.
fn tied(mut bits: u64, links: &[Link], within: u32) -> Option<u64> {
    for (link, at) in links.iter().zip(0..) {
        let (Some(Tie { bit, is_first, is_last }), own) = (link.tie, u64::from(within >> at & 1)) else {
            continue;
        };
        if !is_first && bits >> bit & 1 != own {
            return None;
        }
        bits = bits & !(1 << bit) | (own & u64::from(!is_last)) << bit;
    }
    Some(bits)
}

impl Transitions for DistrictTransitions {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn expand(&self, step: usize, keys: &[u64], first: u32, children: &mut Children) {
        let (node, own) = (self.route.nodes[step], &self.route.moves[step]);
        let (mut child, mut merged) = (vec![0; self.shape.words], vec![0; self.partition.totals.each.len()]);
        for (key, parent) in keys.chunks_exact(self.shape.words).zip(first..) {
            let beside = self.partition.beside(key, own);
            for subset in (0..1 << beside.count).rev() {
                child.copy_from_slice(key);
                let outcome = self.partition.join(&mut child, (node, own), &beside, subset, &mut merged);
                if let Some(label) = outcome.and_then(|outcome| self.count(&mut child, step, &outcome)) {
                    child.iter().for_each(|&word| children.keys.push(word));
                    children.add_arc(parent, label);
                }
            }
        }
    }

    fn size(&self, key: &[u64]) -> Option<usize> {
        let [counted, cut] =
            [self.counted, self.cut].map(|field| field.map_or(0, |field| field.get(key) as usize));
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
