//! One run of the annealing: a Metropolis chain that moves a cell to a district beside it, and keeps the best that it meets.
//!
//! The energy is the length of the borders times a tension, and the penalties. A higher tension is a lower temperature.

use super::penalties::{Penalties, distance};
use crate::Result;
use crate::budget::Budget;
use crate::draw::Draw;
use crate::engine::support::detour::Detour;
use crate::engine::support::subset::Subset;
use crate::model::Districting;

/// The tension at the start of a run and at its end, where the perimeter has a cost. A gentle run starts from the third.
const COOLING: [f64; 3] = [0.9, 4.0, 1.8];
/// Where it has none. Borders must wind to win districts, and otherwise they stay short.
const WINDING: f64 = 0.2;
const COMPACT: f64 = 1.0;
/// Districts that are off get moves of their own while they are under one in so many.
const FEW_OFF: usize = 4;

#[derive(Clone, Copy)]
pub struct Schedule {
    /// In each, about one move is tried for each end of each edge of a border.
    pub passes: usize,
    /// Whether it starts cool, and so keeps the layout of its districts.
    pub is_gentle: bool,
}

pub struct Chain {
    view: Districting,
    labels: Vec<u32>,
    penalties: Penalties,
    has_allowed_number: bool,
    /// The edges that are cut.
    borders: Subset,
    /// By district: one of its nodes, which was lately on a border.
    latest: Vec<u32>,
    /// Whether the sizes and the sums have been met in this pass.
    were_met: bool,
    cut: usize,
    /// That of the penalty on the length of the borders.
    cut_weight: f64,
    /// The gains of the edges that are not cut.
    of_edges: i64,
    tensions: [f64; 2],
    /// Whether one more district is aimed at whenever every limit is met.
    is_greedy: bool,
    has_aim: bool,
    /// The passes that are done, and all of them.
    passes: [usize; 2],
    best: Best,
    detour: Detour,
}

/// The best division of the run.
struct Best {
    weight: Option<i64>,
    labels: Vec<u32>,
    /// The nodes that have moved since then, each once.
    moved: Vec<u32>,
    has_moved: Vec<bool>,
    is_new: bool,
}

impl Chain {
    pub fn new(
        view: &Districting,
        labels: Vec<u32>,
        number: usize,
        schedule: Schedule,
        draw: &mut Draw,
        budget: &Budget,
    ) -> Result<Self> {
        let (districts, nodes, edges) =
            (&view.districts, view.districts.nodes(), 0..view.districts.edges.len() as u32);
        let (has_perimeter, has_votes) = (has_perimeter(view), has_votes(view));
        let tensions = match (has_perimeter, has_votes) {
            (true, _) => [COOLING[if schedule.is_gentle { 2 } else { 0 }], COOLING[1]],
            (false, true) => [WINDING; 2],
            (false, false) => [COMPACT; 2],
        };
        let mut chain = Self {
            view: view.clone(),
            penalties: Penalties::new(districts, &labels, number),
            has_allowed_number: districts.number.contains(number),
            borders: Subset::new(edges.len()),
            latest: vec![0; number],
            were_met: false,
            cut: 0,
            cut_weight: 1.0,
            of_edges: edges.clone().map(|edge| view.goal.gain(edge)).sum(),
            tensions,
            is_greedy: has_votes && !has_perimeter,
            has_aim: has_aim(view),
            passes: [0, schedule.passes],
            best: Best {
                weight: None,
                labels: labels.clone(),
                moved: Vec::new(),
                has_moved: vec![false; nodes],
                is_new: false,
            },
            detour: Detour::new(nodes),
            labels,
        };
        budget.each(edges, |edge| chain.update(edge))?;
        chain.labels.iter().zip(0..).for_each(|(&label, node)| chain.latest[label as usize] = node);
        budget.charge(500 + 60 * nodes as u64);
        if has_votes {
            let more = if chain.is_greedy {
                1
            } else {
                draw.below(if schedule.is_gentle { 2 } else { number / 3 + 2 })
            };
            chain.penalties.aim(view.goal.gain_of_a_district() > 0, more);
        }
        chain.record();
        Ok(chain)
    }

    pub fn is_over(&self) -> bool {
        self.passes[0] >= self.passes[1]
            || self.borders.is_empty()
            || (self.best.weight.is_some() && !self.has_aim)
    }

    /// The labels of the best division, if they have not been taken yet. They are held back while they still improve quickly.
    pub fn take_best(&mut self) -> Option<&[u32]> {
        let is_due = self.passes[0].is_power_of_two() || self.passes[0].is_multiple_of(64) || self.is_over();
        (is_due && std::mem::take(&mut self.best.is_new)).then_some(&self.best.labels)
    }

    pub fn pass(&mut self, draw: &mut Draw, budget: &Budget) -> Result<()> {
        let [first, last] = self.tensions;
        let tension = first + (last - first) * (self.passes[0] as f64 / self.passes[1] as f64).powi(2);
        let mut meter = budget.meter();
        self.were_met = self.penalties.faulty.is_empty();
        for _ in 0..2 * self.borders.len() {
            let end = draw.below(2 * self.borders.len());
            let ends = self.view.districts.edges[self.borders[end / 2] as usize];
            let effort = self.try_move(ends[end % 2], ends[1 - end % 2], tension, draw);
            meter.step(60 + effort + self.try_repair(tension, draw))?;
        }
        self.passes[0] += 1;
        self.penalties.reweigh(self.were_met);
        self.cut_weight =
            (self.cut_weight * if self.miss_of(self.cut) > 0 { 1.06 } else { 0.98 }).clamp(0.5, 30.0);
        Ok(())
    }

    /// Among many districts, few moves would touch the last ones that are off. So this tries one more at such a district.
    fn try_repair(&mut self, tension: f64, draw: &mut Draw) -> usize {
        let Penalties { faulty, off_aim, .. } = &self.penalties;
        let off = if faulty.is_empty() { off_aim } else { faulty };
        let Some(district) = (FEW_OFF * off.len() < self.latest.len()).then(|| draw.pick(off)).flatten()
        else {
            return 0;
        };
        let node = self.latest[district as usize];
        let Some(other) = draw.pick(self.view.districts.near.get(node)) else { return 20 };
        if self.labels[other as usize] == district {
            self.latest[district as usize] = other;
            return 20;
        }
        let (from, to) = if draw.chance(0.5) { (node, other) } else { (other, node) };
        60 + self.try_move(from, to, tension, draw)
    }

    fn miss_of(&self, cut: usize) -> usize {
        self.view.districts.cut.as_ref().map_or(0, |allowed| distance(allowed, cut))
    }

    /// Moves `node` to the district of its neighbour, perhaps. Returns the nanoseconds beyond those of weighing that.
    fn try_move(&mut self, node: u32, neighbour: u32, tension: f64, draw: &mut Draw) -> usize {
        let (districts, [from, to]) =
            (&self.view.districts, [node, neighbour].map(|it| self.labels[it as usize]));
        self.latest[to as usize] = neighbour;
        let mut cut = self.cut;
        for entry in districts.near.entries(node) {
            let label = self.labels[districts.near.items[entry] as usize];
            let length = usize::from(districts.lengths[districts.edges_at[entry] as usize]);
            cut = cut + length * usize::from(label == from) - length * usize::from(label == to);
        }
        let of_limits = self.penalties.change(node, from, -1) + self.penalties.change(node, to, 1);
        let of_cut = self.cut_weight * (self.miss_of(cut) as f64 - self.miss_of(self.cut) as f64);
        let rise = tension * (cut as f64 - self.cut as f64) + (0.4 + 0.4 * tension) * of_limits + of_cut;
        if self.penalties.size(from) == 1 || (rise > 0.0 && !draw.chance(decay(rise))) {
            return 0;
        } else if self.detour.can_spare(node, &districts.near, |other| self.labels[other as usize] == from) {
            self.make_move(node, to);
        }
        60 + self.detour.effort()
    }

    fn make_move(&mut self, node: u32, to: u32) {
        let from = std::mem::replace(&mut self.labels[node as usize], to);
        self.penalties.apply(node, from, -1);
        self.penalties.apply(node, to, 1);
        for entry in self.view.districts.near.entries(node) {
            self.update(self.view.districts.edges_at[entry]);
            let other = self.view.districts.near.items[entry];
            self.latest[self.labels[other as usize] as usize] = other;
        }
        if !std::mem::replace(&mut self.best.has_moved[node as usize], true) {
            self.best.moved.push(node);
        }
        self.record();
    }

    /// Puts an edge among the borders, or takes it out, as the labels of its ends now are.
    fn update(&mut self, edge: u32) {
        let [a, b] = self.view.districts.edges[edge as usize].map(|node| self.labels[node as usize]);
        if (a != b) != self.borders.contains(edge) {
            let (sign, length) = (if a != b { 1 } else { -1 }, self.view.districts.lengths[edge as usize]);
            self.borders.set(edge, a != b);
            self.cut = self.cut.wrapping_add_signed(sign * isize::from(length));
            self.of_edges -= sign as i64 * self.view.goal.gain(edge);
        }
    }

    fn record(&mut self) {
        self.were_met |= self.penalties.faulty.is_empty();
        if !self.penalties.faulty.is_empty() || self.miss_of(self.cut) > 0 || !self.has_allowed_number {
            return;
        }
        let each = self.view.goal.gain_of_a_district();
        let weight = Some(self.of_edges + each * self.penalties.won as i64);
        if weight <= self.best.weight {
            return;
        }
        (self.best.weight, self.best.is_new) = (weight, true);
        for node in self.best.moved.drain(..) {
            self.best.labels[node as usize] = self.labels[node as usize];
            self.best.has_moved[node as usize] = false;
        }
        if self.is_greedy && self.penalties.off_aim.is_empty() {
            self.penalties.aim(each > 0, 1);
            self.passes[1] += self.passes[0] / 4;
        }
    }
}

fn has_perimeter(view: &Districting) -> bool {
    view.goal.gains.as_ref().is_some_and(|gains| gains.of.iter().any(|&gain| gain > 0))
}

fn has_votes(view: &Districting) -> bool {
    view.districts.votes.is_some() && view.goal.gain_of_a_district() != 0
}

/// Whether a run can better a division, which keeps its number of districts.
pub fn has_aim(view: &Districting) -> bool {
    has_votes(view) || has_perimeter(view)
}

/// About e to the power `-rise`. The library's own differs between machines, and so would the divisions.
#[inline]
fn decay(rise: f64) -> f64 {
    (0..5).fold((1.0 - rise / 32.0).max(0.0), |power, _| power * power)
}
