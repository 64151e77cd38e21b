//! Watching and stopping a question from another thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A handle on running questions. Give a clone to [`Options::control`](crate::Options::control).
///
/// ```
/// use gridpick::{Board, Control, ErrorKind, Options, Problem, Rule};
///
/// let control = Control::new();
/// control.cancel();
/// let regions = Problem::new(Board::open(12, 12)?, Rule::Connected);
/// let error = regions.count(&Options::new().control(control)).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Cancelled);
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<(AtomicBool, Mutex<Running>)>);

#[derive(Debug, Default)]
struct Running {
    progress: Progress,
    steps: Arc<AtomicU64>,
}

/// How far a question has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1. It is an estimate.
    pub fraction: f64,
    /// In a search for a maximum, the size of the best choice so far.
    pub best: Option<usize>,
    /// In a search for a maximum, a size that no choice exceeds.
    pub bound: Option<usize>,
    /// The steps so far, as in [`Stats`](crate::Stats).
    pub steps: u64,
}

impl Control {
    /// A handle that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every question that has this handle, now and later.
    pub fn cancel(&self) {
        self.0.0.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.0.load(Relaxed)
    }

    /// The latest report of the running question.
    pub fn progress(&self) -> Progress {
        let running = self.running();
        Progress { steps: running.steps.load(Relaxed), ..running.progress }
    }

    fn running(&self) -> MutexGuard<'_, Running> {
        self.0.1.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts the reports of a new question, and returns its step counter.
    pub(super) fn begin(&self) -> Arc<AtomicU64> {
        let mut running = self.running();
        *running = Running::default();
        Arc::clone(&running.steps)
    }

    pub(super) fn update(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.running().progress);
    }
}
