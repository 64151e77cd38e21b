//! A bound on the most pieces of a long reach, from the engine for weighted rasters.
//!
//! Its LP relaxation is arithmetic on whole rasters, so it converges where that of the attack graph is too large to.

use super::Method;
use super::planner::Request;
use crate::Result;
use crate::budget::Budget;
use crate::engine::{Bounds, Halt, Outlook, Question, Turn};
use crate::model::{Instance, Packing, View};
use crate::policy::relaxation::{LEAST_RASTER_STEPS, RASTER_A_CELL};

/// It does nothing unless `instance` is a plain placement on a whole board that suits that engine.
pub fn tighten(instance: &Instance, bounds: &mut Bounds, budget: &Budget) -> Result<()> {
    let suits =
        |it: Packing| it.is_free() && !it.is_component() && it.terrain.steps().len() >= LEAST_RASTER_STEPS;
    if !Packing::of(instance).is_some_and(suits) {
        return Ok(());
    }
    let weighted = instance.with_unit_gains(budget)?;
    let bid = Request::new(Question::MAX, None).bid(Method::ON_RASTERS, &weighted, budget)?;
    let Some((_, run)) = bid.filter(|(bid, _)| bid.outlook != Outlook::LastResort) else { return Ok(()) };
    let (mut own, mut turn) =
        (bounds.weighed_as(&weighted), Turn::new(RASTER_A_CELL * instance.ground().cells as u64));
    let outcome =
        run.max(budget).map_err(Halt::from).and_then(|mut it| it.resume(&mut own, &mut turn, budget));
    // Those would rule out vertices for the search of this instance, whose components number theirs anew.
    own.candidates = None;
    bounds.merge(own);
    outcome.map(drop).or_else(|_| budget.check())
}
