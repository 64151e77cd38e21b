//! Counts of cells that obey no rule, but only a size and quotas. Cells that lie in the same quotas are interchangeable.
//!
//! Quotas that share no cell give a product of binomial coefficients (`free_cells`). Those on both rows and columns give
//! the matrices of 0s and 1s with given `margins`.

mod free_cells;
mod margins;

use crate::Result;
use crate::budget::Budget;
use crate::engine::{Engine, Plan, Question};
use crate::model::{Folded, Packing};

pub struct Binomial;

impl Engine for Binomial {
    type View = Folded<Packing>;

    fn plan(
        &self,
        Folded { view, ties }: Folded<Packing>,
        question: Question,
        budget: &Budget,
    ) -> Result<Option<Plan>> {
        if !question.is_count() || view.terrain.directions() > 0 {
            return Ok(None);
        }
        match free_cells::plan(&view, ties.as_deref(), question, budget)? {
            None if ties.is_none() => margins::plan(&view, question, budget),
            plan => Ok(plan),
        }
    }
}
