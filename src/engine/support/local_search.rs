//! A local search as a solver that takes turns.

use crate::budget::Budget;
use crate::engine::{Division, Resumed, Solver, Standing, Turn};
use crate::{Error, ErrorKind, Result};

/// With no other engine to take over, it gives up after so many nanoseconds without a gain.
const PATIENCE: u64 = 2_000_000;

pub trait Wander: Send {
    /// Searches for a short while, and adds to `standing` what it finds. Returns the nanoseconds spent.
    fn wander(&mut self, standing: &mut Standing, budget: &Budget) -> Result<u64>;
}

pub struct Wandering<W>(pub W);

impl<W: Wander> Solver for Wandering<W> {
    fn resume(
        &mut self,
        standing: &mut Standing,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Resumed<Option<Division>> {
        let mut fruitless = 0;
        while !standing.is_settled() {
            turn.check()?;
            if turn.is_endless() && fruitless > PATIENCE {
                return Err(no_proof().into());
            }
            let weight = standing.weight();
            let nanos = self.0.wander(standing, budget)?;
            turn.charge(nanos);
            fruitless = if standing.weight() > weight { 0 } else { fruitless + nanos };
            standing.report(budget);
        }
        Ok(None)
    }
}

fn no_proof() -> Error {
    Error::new(ErrorKind::Hopeless, "a local search can go no further")
        .with_remedy("without --method, other engines finish the proof")
}
