//! What the improvers share.

use crate::Result;
use crate::budget::Budget;
use crate::engine::Bounds;
use crate::model::Instance;

/// Planning and starting the engines of a small instance, which no meter sees: in all, and for each cell.
const NANOS_TO_START: (u64, u64) = (100_000, 2000);

/// Searches a small instance with the engines alone.
pub type Solve = fn(&Instance, &mut Bounds, &Budget) -> Result<()>;

pub trait Improver {
    /// Works for about `nanos`, and adds to `bounds` what it finds. Returns whether it has more to do.
    fn advance(&mut self, bounds: &mut Bounds, nanos: u64, budget: &Budget) -> Result<bool>;
}

/// Searches until `bounds` is settled or `nanos` are spent, and returns its work. Only a stop of the whole question is an error.
pub fn attempt(
    solve: Solve,
    instance: &Instance,
    bounds: &mut Bounds,
    nanos: u64,
    budget: &Budget,
) -> Result<u64> {
    // Only on one thread does an allowance always end at the same step.
    let (limited, allowance) = budget.alone_if(true).unreported().allowing(nanos);
    solve(instance, bounds, &limited).or_else(|_| budget.check())?;
    let start = NANOS_TO_START.0 + NANOS_TO_START.1 * instance.ground().cells as u64;
    budget.charge(start);
    Ok(allowance.used() + start)
}
