//! Rook polynomials. Counting the placements of a piece with two slides, such as the bishop or the rook.
//!
//! Idea: call one family of lines the rows and the other the columns; a placement is then a set of rooks.
//! Go through the rows, short ones first. If each row's columns include those of the one before, only the
//! number of columns in use matters (`nested`); otherwise their set does (`subsets`).
//! Invariant: after a row, each entry counts the placements on the rows so far that use those columns.
//! Cost: rows x columns if they nest, else rows x columns x 2^columns.
//! Source: the rook polynomials of Kaplansky and Riordan (1946); Bellman's subset recurrence (1962).

mod nested;
mod rooks;
mod subsets;
mod table;

use crate::Result;
use crate::budget::Budget;
use crate::engine::{Engine, Heat, Index, Part, Plan, Question, Run};
use crate::model::Packing;
use num_bigint::BigUint;
use rooks::Rooks;

pub struct Lines;

impl Engine for Lines {
    type View = Packing;

    fn plan(&self, packing: Packing, question: Question, budget: &Budget) -> Result<Option<Plan>> {
        let rooks = if question.is_max() { None } else { Rooks::new(&packing, budget)? };
        let Some(rooks) = rooks else { return Ok(None) };
        let estimate = if rooks.nests() {
            Some(nested::estimate(&rooks, question))
        } else {
            subsets::estimate(&rooks, question)
        };
        Ok(estimate.map(|estimate| Plan::new(estimate, rooks)))
    }
}

impl Run for Rooks {
    fn count(self: Box<Self>, _: Part, budget: &Budget) -> Result<Vec<BigUint>> {
        let mut by_size =
            if self.nests() { nested::count(&self, budget) } else { subsets::count(&self, budget) }?;
        by_size.truncate(self.size.hi + 1);
        by_size.iter_mut().take(self.size.lo).for_each(|count| *count = BigUint::ZERO);
        Ok(by_size)
    }

    fn heat(self: Box<Self>, budget: &Budget) -> Result<Heat> {
        if self.nests() { nested::heat(&self, budget) } else { subsets::heat(&self, budget) }
    }

    fn index(self: Box<Self>, budget: &Budget) -> Result<Box<dyn Index>> {
        if self.nests() { nested::index(*self, budget) } else { subsets::index(*self, budget) }
    }
}
