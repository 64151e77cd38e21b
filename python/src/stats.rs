//! How an answer was found.

use crate::wording::worded;
use gridpick::front::notes;
use pyo3::prelude::*;

#[derive(Clone)]
#[pyclass(frozen, get_all)]
pub struct Stats {
    method: Option<String>,
    reason: String,
    steps: u64,
    seconds: f64,
    memory: usize,
    obstacle: Option<String>,
    /// The note that goes with an obstacle.
    no_choice: Option<String>,
    optimal_weight: Option<String>,
    symmetries: Option<usize>,
}

impl Stats {
    pub fn new(stats: &gridpick::Stats) -> Self {
        Self {
            method: stats.method.map(|method| method.to_string()),
            reason: stats.reason.clone(),
            steps: stats.steps,
            seconds: stats.time.as_secs_f64(),
            memory: stats.memory,
            obstacle: stats.obstacle.as_ref().map(worded),
            no_choice: stats.obstacle.is_some().then(|| worded(&notes::no_choice(stats))),
            optimal_weight: stats.optimal_weight.map(|weight| weight.to_string()),
            symmetries: stats.symmetries,
        }
    }
}
