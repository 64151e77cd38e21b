//! The whole sweep as a decision diagram, for the questions that need more than one pass.
//!
//! The counts of the paths from each state number the choices, which gives lists and uniform samples. With those of the
//! paths to each state they give a heatmap. The best weights from each state show which arcs lie on a best path.

use super::layer::Arcs;
use super::path_counts::{Direction, PathCounts};
use super::transitions::Transitions;
use super::unfolding::{Step, Unfolding};
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::limbs::{self, Products};
use crate::engine::{Heat, HeatCounts, Index};
use crate::model::Total;
use num_bigint::BigUint;

/// The weight from a state that no choice passes through.
const NO_PATH: i64 = i64::MIN;

pub struct Diagram {
    transitions: Box<dyn Transitions>,
    unfolding: Unfolding,
    steps: Vec<Step>,
}

/// A diagram that is whole, with the paths from each state.
pub struct Counted {
    diagram: Diagram,
    /// By layer.
    onward: Vec<PathCounts>,
}

impl Diagram {
    /// It has no step yet.
    pub fn new(transitions: Box<dyn Transitions>, budget: &Budget) -> Result<Self> {
        Ok(Self { unfolding: Unfolding::new(&*transitions, true, budget)?, transitions, steps: Vec::new() })
    }

    pub fn is_whole(&self) -> bool {
        self.steps.len() == self.transitions.shape().steps
    }

    /// Adds a step, and returns its counted work.
    pub fn advance(&mut self, budget: &Budget) -> Result<u64> {
        let before = self.unfolding.nanos;
        self.steps.push(self.unfolding.advance(&mut *self.transitions, budget)?);
        budget.report(self.steps.len(), self.transitions.shape().steps);
        Ok(self.unfolding.nanos - before)
    }

    /// Adds the other steps. With an `optimum`, only the paths of that weight are left.
    pub fn complete(&mut self, optimum: Option<Total>, budget: &Budget) -> Result<()> {
        while !self.is_whole() {
            self.advance(budget)?;
        }
        optimum.map_or(Ok(()), |optimum| self.keep_best(optimum, budget))
    }

    /// The ends and the labels.
    fn arcs(&self, step: usize) -> (&[[u32; 2]], &[u32]) {
        let Step { table, arcs, .. } = self.steps[step];
        let Arcs { ends, labels, .. } = &self.unfolding.tables[table];
        (&ends[..arcs], &labels[..arcs])
    }

    /// For each state of the last layer, the size of the choices that end there.
    pub fn sizes(&self) -> impl Iterator<Item = Option<usize>> {
        let keys = self.unfolding.layer().keys.chunks(self.transitions.shape().words);
        keys.map(|key| self.transitions.size(key))
    }

    fn keep_best(&mut self, optimum: Total, budget: &Budget) -> Result<()> {
        let mut later = Vec::from_iter(self.sizes().map(|size| size.map_or(NO_PATH, |_| 0)));
        for step in (0..self.steps.len()).rev() {
            let ((ends, labels), states) = (self.arcs(step), self.steps[step].states[0]);
            let _lease = budget.lease(8 * (states + later.len()) + 12 * ends.len())?;
            let weights = || {
                let live = ends.iter().zip(labels).filter(|([_, to], _)| later[*to as usize] != NO_PATH);
                live.map(|(&arc, &label)| {
                    (arc, label, self.transitions.gain(step, label) + later[arc[1] as usize])
                })
            };
            let (mut best, mut kept) = (budget.filled(states, NO_PATH)?, Arcs::default());
            budget.each(weights(), |([from, _], _, weight)| {
                best[from as usize] = best[from as usize].max(weight)
            })?;
            let falls_short = step == 0 && best.first().is_some_and(|&best| Total::from(best) < optimum);
            budget.each(
                weights().filter(|&([from, _], _, weight)| weight == best[from as usize] && !falls_short),
                |(arc, label, _)| {
                    kept.ends.push(arc);
                    kept.labels.push(label);
                },
            )?;
            kept.lease = Some(budget.lease(12 * kept.ends.len())?);
            self.steps[step] =
                Step { table: self.unfolding.tables.len(), arcs: kept.ends.len(), ..self.steps[step] };
            self.unfolding.tables.push(kept);
            later = best;
        }
        Ok(())
    }

    /// Gives `visit` each step with the paths to the states before it. Returns those to the last.
    pub fn forwards(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(usize, &PathCounts) -> Result<()>,
    ) -> Result<PathCounts> {
        let (mut counts, mut spare) = (PathCounts::of([true].into_iter(), None), PathCounts::default());
        for (step, Step { states, .. }) in self.steps.iter().enumerate() {
            visit(step, &counts)?;
            counts.carry(self.arcs(step).0, Direction::Forwards, states[1], &mut spare, budget)?;
            std::mem::swap(&mut counts, &mut spare);
        }
        Ok(counts)
    }

    /// It is whole.
    pub fn counted(self, budget: &Budget) -> Result<Counted> {
        let mut onward = vec![PathCounts::of(self.sizes().map(|size| size.is_some()), None)];
        for (step, Step { states, .. }) in self.steps.iter().enumerate().rev() {
            let mut earlier = PathCounts::default();
            onward[onward.len() - 1].carry(
                self.arcs(step).0,
                Direction::Backwards,
                states[0],
                &mut earlier,
                budget,
            )?;
            onward.push(earlier);
        }
        onward.reverse();
        Ok(Counted { diagram: self, onward })
    }
}

impl Counted {
    /// For so many `variables`.
    pub fn heat(&self, variables: usize, budget: &Budget) -> Result<Heat> {
        let _lease = budget.lease(variables.saturating_mul(32 + 8 * self.onward[0].limbs))?;
        let (mut heat, mut own) = (vec![BigUint::ZERO; variables], Vec::new());
        self.diagram.forwards(budget, |step, before| {
            let ((ends, labels), after) = (self.diagram.arcs(step), &self.onward[step + 1]);
            let mut by_label = Vec::new();
            budget.each(ends.iter().zip(labels), |(&[from, to], &label)| {
                by_label.resize_with(by_label.len().max(label as usize + 1), || {
                    Products::new(before.limbs, after.limbs)
                });
                by_label[label as usize].add(before.get(from), after.get(to));
            })?;
            for (label, paths) in (0..).zip(by_label.iter().map(Products::total)) {
                self.diagram.transitions.variables(step, label, &mut own);
                own.drain(..).for_each(|variable| heat[variable as usize] += &paths);
            }
            Ok(())
        })?;
        Ok(Heat { total: self.total(), vertices: HeatCounts::Big(heat) })
    }
}

impl Index for Counted {
    fn total(&self) -> BigUint {
        limbs::to_big(self.onward[0].get(0))
    }

    fn most_cells(&self) -> usize {
        2 * self.diagram.steps.len()
    }

    fn decode(&self, ranks: &[BigUint], budget: &Budget) -> Result<Vec<Vec<u32>>> {
        // Each has its state, what is left of its rank, and its variables so far.
        let mut walkers = Vec::from_iter(ranks.iter().map(|rank| (0, rank.to_u64_digits(), Vec::new())));
        for (step, later) in self.onward[1..].iter().enumerate() {
            let ((ends, labels), mut latest) = (self.diagram.arcs(step), (u32::MAX, 0));
            budget.each(&mut walkers, |(state, rank, variables)| {
                if latest.0 != *state {
                    latest = (*state, ends.partition_point(|&[from, _]| from < *state));
                }
                let mut arc = latest.1;
                while limbs::try_subtract(rank, later.get(ends[arc][1])) {
                    arc += 1;
                }
                *state = ends[arc][1];
                self.diagram.transitions.variables(step, labels[arc], variables);
            })?;
            budget.check()?;
        }
        Ok(walkers.into_iter().map(|(.., variables)| variables).collect())
    }
}
