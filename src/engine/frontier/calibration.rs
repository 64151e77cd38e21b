//! Calibration of the forecast. Measures the routes of a sweep, where `cost` can only guess.
//!
//! Idea: make the real layers of keys, with no tally. The route that would be cheapest if it grew no wider goes
//! next, so one that explodes is left after a few steps. A route is judged by its widest layer so far, and by how
//! fast that was still growing.
//! Invariant: the work is counted and not timed, so the verdict depends on the instance alone.
//! Cost: a share of the cheapest route's. Source: best-first search.

use super::cost::{LAYER_NANOS, Profile};
use super::keyed::Keys;
use super::program::Program;
use crate::Result;
use crate::budget::Budget;
use crate::engine::Estimate;

/// It ends when it has cost this share of the best estimate.
const SHARE: f64 = 0.15;
/// A route is followed only while it might be this much cheaper than the best.
const GAIN: f64 = 1.5;

struct Trial<'a> {
    program: &'a Program,
    profile: &'a Profile,
    keys: Keys,
    /// For each step made, the most states in any layer up to it.
    peaks: Vec<f64>,
    states: f64,
    sum: f64,
    /// Fewer steps say nothing, since the frontier has not filled.
    least_steps: usize,
    /// The greatest width of the frontier so far, and of all.
    widths: [usize; 2],
    estimate: Estimate,
}

/// An estimate for each route, after at most `nanos` of work. Those that take over `rival` seconds are rough.
pub fn calibrate(
    routes: &[(&Program, &Profile)],
    nanos: u64,
    rival: f64,
    budget: &Budget,
) -> Result<Vec<Estimate>> {
    let trials = routes.iter().map(|&(program, profile)| Trial::new(program, profile, budget));
    let (mut trials, mut spent) = (trials.collect::<Result<Vec<_>>>()?, 0.0);
    loop {
        let best = trials.iter().map(|trial| trial.estimate.seconds).fold(rival, f64::min);
        // The best route may have been guessed too low, so it is followed too.
        let is_open = |trial: &&mut Trial| {
            let is_unchecked = trial.estimate.seconds <= best && !trial.has_filled();
            trial.peaks.len() < trial.program.steps && (is_unchecked || GAIN * trial.hope().seconds < best)
        };
        let next =
            trials.iter_mut().filter(is_open).min_by(|a, b| a.hope().seconds.total_cmp(&b.hope().seconds));
        let Some(trial) = next.filter(|_| spent < (nanos as f64).min(1e9 * SHARE * best)) else { break };
        // A burst of steps keeps the choosing cheap.
        let until = spent + 20_000.0;
        while spent < until && trial.peaks.len() < trial.program.steps {
            spent += trial.advance(budget)?;
        }
        trial.estimate = trial.judge();
    }
    Ok(trials.into_iter().map(|trial| trial.estimate).collect())
}

/// An estimate within `limit`, or `None` once the real layers show that there is none.
pub fn measure(
    program: &Program,
    profile: &Profile,
    limit: Estimate,
    budget: &Budget,
) -> Result<Option<Estimate>> {
    let mut trial = Trial::new(program, profile, budget)?;
    loop {
        trial.advance(budget)?;
        if !trial.hope().is_within(limit) {
            return Ok(None);
        }
        let estimate = trial.judge();
        if estimate.is_within(limit) {
            return Ok(Some(estimate));
        }
    }
}

impl<'a> Trial<'a> {
    fn new(program: &'a Program, profile: &'a Profile, budget: &Budget) -> Result<Self> {
        // One of the samples is the widest step.
        let widest = profile.samples.iter().map(|sample| program.width(sample.step)).max().unwrap_or(0);
        let (keys, estimate) = (Keys::start(program, budget)?, profile.estimate());
        let least_steps = (2 * widest).max(program.steps / 32).max(8).min(program.steps);
        Ok(Self {
            program,
            profile,
            keys,
            peaks: Vec::new(),
            states: 1.0,
            sum: 0.0,
            least_steps,
            widths: [1, widest],
            estimate,
        })
    }

    /// Returns the nanoseconds.
    fn advance(&mut self, budget: &Budget) -> Result<f64> {
        let (table, keys) = self.keys.advance(self.program, self.peaks.len(), budget)?;
        self.keys = keys;
        self.widths[0] = self.widths[0].max(self.program.width(self.peaks.len()));
        self.states = table.targets as f64;
        self.sum += self.states;
        self.peaks.push(self.peak().max(self.states));
        Ok(2.0 * LAYER_NANOS + self.states * self.program.nanos_a_state() as f64)
    }

    fn peak(&self) -> f64 {
        self.peaks.last().copied().unwrap_or(1.0)
    }

    fn has_filled(&self) -> bool {
        self.peaks.len() >= self.least_steps
    }

    /// The estimate if every layer to come has `states`.
    fn with(&self, states: f64) -> Estimate {
        let Profile { samples, steps } = self.profile;
        let nanos = samples.iter().map(|sample| sample.nanos).sum::<f64>() / samples.len() as f64;
        let bytes = samples.iter().map(|sample| sample.bytes).fold(0.0, f64::max);
        let all = self.sum + states * (steps - self.peaks.len()) as f64;
        Estimate::nanos(all * nanos + LAYER_NANOS * *steps as f64, bytes * states.max(self.peak()))
    }

    /// The estimate if it grows no more.
    fn hope(&self) -> Estimate {
        self.with((self.states * self.peak()).sqrt())
    }

    fn judge(&self) -> Estimate {
        let (done, steps) = (self.peaks.len(), self.program.steps);
        let (guess, least) = (self.profile.estimate(), self.hope());
        if least.seconds > guess.seconds || done == steps {
            return least;
        } else if !self.has_filled() {
            return guess;
        }
        // The growth over the last third goes on for half of what is left.
        let growth = self.peak() / self.peaks[2 * done / 3];
        let onward = growth.powf(1.5 * (steps - done) as f64 / done as f64);
        // The guess still knows where the board is widest.
        let widest = |passed: usize| {
            let samples = self.profile.samples.iter().filter(|sample| sample.step <= passed);
            samples.map(|sample| sample.states).fold(1.0, f64::max)
        };
        let widening = (widest(steps) / widest(done.max(self.profile.samples[1].step))).sqrt();
        let by_width = self.peak().powf(self.widths[1] as f64 / self.widths[0] as f64);
        let most = self.with((by_width.max(self.peak() * widening) * onward).min(1e200));
        if most.seconds < guess.seconds { most } else { guess }
    }
}
