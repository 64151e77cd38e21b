//! Fractional diving: round the largest fractional values up, solve the LP again, and repeat until none is left.
//!
//! A rounding that fails is tried again with fewer columns, and a single one is rounded down instead.
//! Source: Achterberg (2007), chapter 9.

use super::branching::WHOLE;
use super::lp::{Ending, Lp, Scratch};
use super::presolve::Added;
use super::programme::Solution;
use super::tree::rebuilt;
use crate::Result;
use crate::budget::Budget;
use crate::model::Total;
use crate::sort::SortIndirect;

/// At first, one in so many of the fractional columns is rounded at a time.
const BATCH_PARTS: usize = 10;

/// `None` if it comes to a dead end, or falls below the `least` weight.
pub fn dive(mut lp: Lp, least: Total, scratch: &mut Scratch, budget: &Budget) -> Result<Option<Solution>> {
    let pivots = lp.most_pivots();
    if lp.solve(Some(least), pivots, scratch, budget)? != Ending::Optimal {
        return Ok(None);
    }
    let mut parts = BATCH_PARTS;
    loop {
        let is_fractional = |&(_, value): &(usize, f64)| (WHOLE..1.0 - WHOLE).contains(&value);
        let mut fractional = Vec::from_iter(lp.basic_columns().filter(is_fractional));
        fractional.sort_indirect_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let Some(&(first, _)) = fractional.first() else {
            let found = lp.matrix.programme.solution(&lp.rounded(), budget)?;
            return Ok(found.filter(|found| found.weight >= least));
        };
        let likely = fractional.partition_point(|&(_, value)| value > 0.5);
        let (batch, mut rounded) = (likely.min(fractional.len() / parts).max(1), lp.clone());
        budget.charge(lp.bytes() as u64 / 8);
        fractional[..batch].iter().for_each(|&(column, _)| rounded.fix(column, true));
        if rounded.solve(Some(least), pivots, scratch, budget)? == Ending::Optimal {
            lp = rounded;
        } else if batch > 1 {
            parts *= 2;
        } else {
            lp.fix(first, false);
            if lp.solve(Some(least), pivots, scratch, budget)? != Ending::Optimal {
                return Ok(None);
            }
        }
        if 2 * lp.free_columns() < lp.fixed.len() {
            let Some(smaller) = rebuilt(&lp, &Added::default(), budget)? else { return Ok(None) };
            return dive(smaller, least, scratch, budget);
        }
    }
}
