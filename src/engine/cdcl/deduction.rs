//! Unit propagation. The trail with all that extends it: the clauses and the propagators.

use super::clauses::Clauses;
use super::propagators::Propagator;
use super::trail::{Forced, Reason, Trail};
use crate::Result;
use crate::budget::Meter;
use crate::model::Literal;

#[derive(Default)]
pub struct Deduction {
    pub trail: Trail,
    pub clauses: Clauses,
    /// The cheapest first, each with how much of the trail it has seen.
    pub propagators: Vec<(Box<dyn Propagator>, usize)>,
}

impl Deduction {
    /// Sets all that is forced. A propagator works only when the cheaper ones have nothing to add.
    pub fn propagate(&mut self, meter: &mut Meter) -> Result<Forced> {
        loop {
            let before = self.trail.effort;
            let outcome = self.clauses.propagate(&mut self.trail).and_then(|()| self.ask_propagators());
            meter.tick(self.trail.effort - before)?;
            if outcome.is_err() || self.clauses.seen == self.trail.literals.len() {
                return Ok(outcome);
            }
        }
    }

    /// Stops after the first that adds to the trail.
    fn ask_propagators(&mut self) -> Forced {
        let end = self.trail.literals.len();
        for ((propagator, seen), number) in self.propagators.iter_mut().zip(0..) {
            self.trail.speaker = number;
            propagator.propagate(std::mem::replace(seen, end)..end, &mut self.trail)?;
            if self.trail.literals.len() > end {
                break;
            }
        }
        Ok(())
    }

    /// Adds the false literals that forced `literal`.
    #[inline]
    pub fn explain(&mut self, literal: Literal, reason: Reason, clause: &mut Vec<Literal>) {
        match reason {
            Reason::Decided => {}
            Reason::Pair(other) => clause.push(other),
            Reason::Clause(stored) => clause.extend_from_slice(&self.clauses.literals(stored)[1..]),
            Reason::Promised { by, hint } => {
                self.propagators[usize::from(by)].0.explain(literal, hint, &self.trail, clause)
            }
        }
    }

    /// Clears every level above `level`.
    pub fn undo(&mut self, level: u32) {
        let end = self.trail.end_of(level);
        for (propagator, seen) in self.propagators.iter_mut().filter(|(_, seen)| *seen > end) {
            propagator.undo(&self.trail.literals[end..*seen]);
            *seen = end;
        }
        self.clauses.seen = self.clauses.seen.min(end);
        self.trail.undo(level);
    }
}
