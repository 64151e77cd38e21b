//! The list of a sweep, which can pause both while its diagram grows and between its choices.

use super::diagram::{Counted, Diagram};
use crate::budget::Budget;
use crate::engine::{Index, Lister, Resumed, Turn, Visit};
use crate::model::Total;
use num_bigint::BigUint;

/// So many choices are decoded at once, if they have no more variables in all than the second number.
const BATCH: (usize, usize) = (1024, 1 << 22);

pub struct Listing {
    /// Until it is whole.
    growing: Option<Diagram>,
    counted: Option<Counted>,
    optimum: Option<Total>,
    next_rank: BigUint,
}

impl Listing {
    pub fn new(diagram: Diagram, optimum: Option<Total>) -> Self {
        Self { growing: Some(diagram), counted: None, optimum, next_rank: BigUint::ZERO }
    }
}

impl Lister for Listing {
    fn resume(&mut self, visit: Visit, turn: &mut Turn, budget: &Budget) -> Resumed<()> {
        let budget = &budget.unreported();
        while let Some(diagram) = self.growing.as_mut().filter(|diagram| !diagram.is_whole()) {
            turn.check()?;
            turn.charge(diagram.advance(budget)?);
        }
        if let Some(mut diagram) = self.growing.take() {
            diagram.complete(self.optimum, budget)?;
            self.counted = Some(diagram.counted(budget)?);
        }
        let Some(counted) = &self.counted else { return Ok(()) };
        let (total, batch) = (counted.total(), (BATCH.1 / (counted.most_cells() + 1)).clamp(1, BATCH.0));
        while self.next_rank < total {
            let ranks =
                Vec::from_iter((0..batch).map(|at| &self.next_rank + at).take_while(|rank| *rank < total));
            self.next_rank += batch;
            if counted.decode(&ranks, budget)?.iter().try_for_each(|choice| visit(choice)).is_break() {
                break;
            }
            turn.charge((10 * batch * counted.most_cells()) as u64);
            turn.check()?;
        }
        Ok(())
    }
}
