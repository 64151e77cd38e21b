//! The densest lattice on which no two pieces attack each other. Where weights vary little, it beats any greed.

use crate::Result;
use crate::budget::Budget;
use crate::model::{Lattice, Terrain};

/// Among those with from `least` cells for each piece to twice that. `None` if there is none.
pub fn densest(terrain: &Terrain, least: usize, budget: &Budget) -> Result<Option<Lattice>> {
    let reach = |axis: fn(&(isize, isize)) -> isize| terrain.steps().iter().map(axis).max().unwrap_or(0);
    let (down, right, mut meter) =
        (reach(|step| step.0) as usize, reach(|step| step.1.abs()), budget.meter());
    for area in least..=2 * least {
        for rows in (1..=area.isqrt() + 1).filter(|rows| area.is_multiple_of(*rows)) {
            let cols = area / rows;
            meter.tick(30 * cols)?;
            let attacks = |skew: usize, shifts: usize| {
                let first = -right + ((skew * shifts) as isize + right).rem_euclid(cols as isize);
                let mut leaps = (first..=right).step_by(cols).map(|right| ((rows * shifts) as isize, right));
                leaps.any(|leap| terrain.steps().binary_search(&leap).is_ok())
            };
            let is_peaceful =
                |&skew: &usize| !(0..=(down / rows).min(area)).any(|shifts| attacks(skew, shifts));
            if let Some(skew) = (0..cols).find(is_peaceful) {
                return Ok(Some(Lattice { rows, cols, skew }));
            }
        }
    }
    Ok(None)
}
