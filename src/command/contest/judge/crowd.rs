//! Runs cases side by side, with the outcome of running them in order.

use super::verdict::Trial;
use crate::command::failure::Outcome;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The trials of these `cases`, in order, up to the first that `stops`. `trial` is also told whether it is still wanted.
pub fn run_until(
    cases: Range<usize>,
    threads: usize,
    trial: impl Fn(usize, &dyn Fn() -> bool) -> Outcome<Trial> + Sync,
    stops: impl Fn(&Trial) -> bool + Sync,
) -> Outcome<Vec<Trial>> {
    let (next, end) = (AtomicUsize::new(cases.start), AtomicUsize::new(cases.end));
    let is_wanted = |at: usize| at < end.load(Relaxed);
    let work = || {
        let mut trials = Vec::new();
        for at in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&at| is_wanted(at)) {
            let trial = trial(at, &|| is_wanted(at));
            if trial.as_ref().map_or(true, &stops) {
                end.fetch_min(at + 1, Relaxed);
            }
            trials.push((at, trial));
        }
        trials
    };
    let mut trials = std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..threads.min(cases.len())).filter_map(spawn).collect();
        let mut trials = work();
        for helper in helpers {
            trials.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        trials
    });
    trials.sort_by_key(|(at, _)| *at);
    trials.into_iter().take_while(|(at, _)| is_wanted(*at)).map(|(_, trial)| trial).collect()
}
