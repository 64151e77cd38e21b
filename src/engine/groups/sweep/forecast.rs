//! The forecast of a sweep, from its first steps.
//!
//! The states multiply at each step while the frontier fills, which takes as many steps as it is wide. They go on growing,
//! more slowly, for a few rows. So the latest rate of growth is carried on that far, and no further. That errs on
//! the low side, and a sweep is refused only if it is plainly out of reach.

use super::transitions::{Shape, Transitions};
use super::unfolding::{NANOS_A_STEP, Unfolding};
use crate::Result;
use crate::budget::Budget;
use crate::engine::Estimate;

/// Once the frontier is full, the states grow at this share of the rate.
const LATER_GROWTH: f64 = 0.4;
/// The rate is the mean of so many steps.
const RECENT: usize = 4;
/// What an arc costs in a step that repeats, as a share of making it.
const REPEATED_SHARE: f64 = 0.1;

/// A trial goes on until it has done this share of its own forecast, or so many nanoseconds.
const TRIAL: (f64, u64) = (0.01, 100_000_000);

/// It does at least `nanos` of the real work.
pub fn forecast(transitions: &mut dyn Transitions, nanos: u64, budget: &Budget) -> Result<Estimate> {
    let (mut unfolding, mut states) = (Unfolding::new(transitions, false, budget)?, vec![1.0]);
    let budget = budget.alone_if(true);
    loop {
        let step = unfolding.advance(transitions, &budget)?;
        states.push(step.states[1].max(1) as f64);
        if unfolding.nanos < nanos && unfolding.steps < transitions.shape().steps {
            continue;
        }
        let estimate = extrapolated(transitions.shape(), &unfolding, &states, step.arcs);
        if unfolding.nanos >= TRIAL.1.min((TRIAL.0 * estimate.in_nanos() as f64) as u64) {
            return Ok(estimate);
        }
    }
}

/// `states` are those of each layer so far, and `arcs` those of the latest step.
fn extrapolated(shape: &Shape, unfolding: &Unfolding, states: &[f64], arcs: usize) -> Estimate {
    let Shape { words, steps, width, growing, nanos_an_arc, repetition } = shape;
    let (done, recent) = (unfolding.steps, unfolding.steps.min(RECENT));
    let growth = (states[done] / states[done - recent]).max(1.0).powf(1.0 / recent.max(1) as f64);
    let filled = |step: usize| {
        step.min(*width) as f64 + LATER_GROWTH * step.saturating_sub(*width).min(*growing) as f64
    };
    let widest = arcs as f64 * growth.powf(filled(*steps) - filled(done));
    let repeated = repetition.steps.len().saturating_sub(done.max(3 * repetition.period)) as f64;
    let left = (steps - done) as f64 - (1.0 - REPEATED_SHARE) * repeated;
    let nanos = unfolding.nanos as f64 + left * (widest * *nanos_an_arc as f64 + NANOS_A_STEP as f64);
    Estimate::nanos(nanos, widest * (24 + 16 * words) as f64)
}
