//! The budget of one question, and the checks that stop it.

use super::allowance::Allowance;
use super::control::{Control, Poller, Progress};
use super::memory::{Lease, Memory};
use super::scale::Scale;
use super::tracer::{Place, Spot, TraceEvent};
use crate::{Error, ErrorKind, Result, message};
use fearless_simd::Level;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use web_time::{Duration, Instant};

const PACE: usize = 1 << 12;
const WINDING_UP: Duration = Duration::from_millis(150);

/// Clones draw on the same time and memory.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub vectors: Level,
    pub(super) threads: Option<usize>,
    started: Instant,
    deadline: Option<Instant>,
    control: Control,
    pub(super) memory: Arc<Memory>,
    steps: Arc<AtomicU64>,
    /// The start and width of this work's stretch of the progress bar.
    window: (f64, f64),
    scale: Scale,
    /// Set if the control has a callback.
    poller: Option<Arc<Poller>>,
    allowance: Option<Arc<Allowance>>,
    /// The limit on the counted work of the whole question. Every other allowance is part of it.
    work_limit: Option<Arc<Allowance>>,
    /// A bit for each engine that the planner must not ask.
    pub excluded_engines: u64,
}

impl Budget {
    pub fn new(
        threads: Option<usize>,
        time: Option<Duration>,
        memory: Option<usize>,
        control: Control,
    ) -> Self {
        let (started, steps) = (Instant::now(), control.begin());
        let poller = control.has_callback().then(|| Arc::new(Poller::new()));
        Self {
            vectors: Level::new(),
            threads,
            started,
            deadline: time.and_then(|time| started.checked_add(time)),
            control,
            memory: Arc::new(Memory::new(memory)),
            steps,
            window: (0.0, 1.0),
            scale: Scale::SIZE,
            poller,
            allowance: None,
            work_limit: None,
            excluded_engines: 0,
        }
    }

    /// It has no time limit, and cannot be cancelled.
    #[cfg(feature = "catalogue")]
    pub fn unlimited() -> Self {
        Self::new(None, None, None, Control::new())
    }

    /// Records work done, and fails if it is time to stop.
    pub fn spend(&self, steps: usize) -> Result<()> {
        self.steps.fetch_add(steps as u64, Relaxed);
        self.check()
    }

    /// Fails if it is time to stop. No loop that grows with the board goes long without this.
    pub fn check(&self) -> Result<()> {
        if self.poller.as_ref().is_some_and(|poller| poller.is_due()) {
            self.control.poll();
        }
        if self.control.is_cancelled() {
            Err(Error::new(ErrorKind::Cancelled, message!("interrupted")))
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Error::new(ErrorKind::TimeLimit, message!("time-limit")))
        } else if self.work_limit.as_ref().is_some_and(|limit| limit.is_spent()) {
            Err(Error::new(ErrorKind::TimeLimit, message!("work-limit")))
        } else if self.allowance.as_ref().is_some_and(|allowance| allowance.stops_work()) {
            Err(Error::new(ErrorKind::Hopeless, message!("engine-gave-way")))
        } else {
            Ok(())
        }
    }

    /// The budget of an attempt that fails once it has done this much counted work.
    pub fn allowing(&self, nanos: u64) -> (Self, Arc<Allowance>) {
        let allowance = Arc::new(Allowance::new(nanos, self.allowance.clone()));
        (Self { allowance: Some(Arc::clone(&allowance)), ..self.clone() }, allowance)
    }

    /// The budget of a question that stops, as at a time limit, once it has done this much counted work.
    pub fn with_work_limit(&self, nanos: u64) -> Self {
        let (limited, allowance) = self.allowing(nanos);
        Self { work_limit: Some(allowance), ..limited }
    }

    /// Counts work that no [`Meter`] has seen.
    pub fn charge(&self, nanos: u64) {
        self.allowance.iter().for_each(|allowance| allowance.charge(nanos));
    }

    /// Whether this thread must go on checking while others work, for the sake of the callback.
    pub(super) fn polls_here(&self) -> bool {
        self.poller.as_ref().is_some_and(|poller| poller.is_here())
    }

    /// A [`check`](Self::check) now and then, for round number `round` of a loop whose rounds are short.
    #[inline]
    pub fn pace(&self, round: usize) -> Result<()> {
        if round % PACE == PACE - 1 { self.check() } else { Ok(()) }
    }

    /// Visits `items` at that pace.
    #[inline]
    pub fn each<T>(&self, items: impl IntoIterator<Item = T>, mut visit: impl FnMut(T)) -> Result<()> {
        let mut round = 0;
        items.into_iter().try_for_each(|item| {
            visit(item);
            round += 1;
            self.pace(round)
        })
    }

    /// Collects `len` items at that pace.
    #[inline]
    pub fn collect<T>(&self, len: usize, items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
        let mut collected = Vec::new();
        collected.try_reserve_exact(len)?;
        self.each(items, |item| collected.push(item))?;
        Ok(collected)
    }

    /// The budget for gathering what a search has found. If the search was stopped, that gets a moment more.
    pub fn winding_up(&self) -> Self {
        match self.check() {
            Ok(()) => self.clone(),
            Err(_) => {
                let deadline = Some(Instant::now() + WINDING_UP);
                Self { deadline, control: Control::new(), allowance: None, work_limit: None, ..self.clone() }
            }
        }
    }

    /// The budget for a single pass that turns what has been found into the answer, which a limit must not lose.
    pub fn unstoppable(&self) -> Self {
        Self { vectors: self.vectors, ..Self::new(self.threads, None, Some(usize::MAX), Control::new()) }
    }

    /// Shows a move to the tracer, if there is one.
    #[inline]
    pub fn trace(&self, event: impl FnOnce() -> TraceEvent) {
        if self.control.is_tracing() {
            self.show(event());
        }
    }

    #[cold]
    fn show(&self, event: TraceEvent) {
        if self.control.tracer().is_some_and(|mut tracer| tracer.take(event).is_break()) {
            self.control.cancel();
        }
    }

    /// Tells the tracer, if there is one, which cell each place is.
    pub fn name_places(&self, cells: impl FnOnce() -> Vec<(Place, Spot)>) {
        if let Some(mut tracer) = self.control.tracer() {
            tracer.name(cells());
        }
    }

    /// A cheap way to [`spend`](Self::spend) from an inner loop.
    pub fn meter(&self) -> Meter<'_> {
        Meter { budget: self, steps: 0, effort: 0 }
    }

    pub fn lease(&self, bytes: usize) -> Result<Lease> {
        self.memory.lease(bytes)
    }

    pub fn allows(&self, bytes: f64) -> bool {
        self.memory.allows(bytes as usize)
    }

    pub fn has_time_limit(&self) -> bool {
        self.deadline.is_some()
    }

    pub fn memory_limit(&self) -> usize {
        self.memory.limit()
    }

    /// The same budget on one thread, for work too small to share.
    pub fn alone_if(&self, small: bool) -> Self {
        Self { threads: if small { Some(1) } else { self.threads }, ..self.clone() }
    }

    /// The budget of the part of the work from `from` to `to`, as shares of the whole.
    pub fn stage(&self, from: f64, to: f64) -> Self {
        let (start, width) = self.window;
        Self { window: (start + from * width, (to - from) * width), ..self.clone() }
    }

    /// The budget of work that reports no progress.
    pub fn unreported(&self) -> Self {
        self.stage(0.0, 0.0)
    }

    /// The budget of work whose steps stay out of the statistics, such as planning.
    pub fn uncounted(&self) -> Self {
        Self { steps: Arc::default(), ..self.clone() }
    }

    pub fn report(&self, done: usize, total: usize) {
        let (start, width) = self.window;
        if width > 0.0 {
            self.control
                .update(|progress| progress.fraction = start + width * done as f64 / total.max(1) as f64);
        }
    }

    pub fn report_bounds(&self, best: Option<i128>, bound: i128) {
        if self.window.1 > 0.0 {
            self.control.update(|progress| self.scale.show(best, bound, progress));
        }
    }

    pub fn forget_bounds(&self) {
        self.control
            .update(|progress| *progress = Progress { fraction: progress.fraction, ..Progress::default() });
    }

    /// The budget of a search on part of a board, whose rest has this value.
    pub fn with_value_beside(&self, value: usize) -> Self {
        self.weighing(self.scale.beside(value))
    }

    /// The budget of a search whose values are read by `scale`.
    pub fn weighing(&self, scale: Scale) -> Self {
        Self { scale, ..self.clone() }
    }

    #[cfg(test)]
    pub fn with_vectors(self, vectors: Option<Level>) -> Self {
        Self { vectors: vectors.unwrap_or(self.vectors), ..self }
    }

    /// The steps, time and peak of leased memory so far.
    pub fn spent(&self) -> (u64, Duration, usize) {
        (self.steps.load(Relaxed), self.started.elapsed(), self.memory.peak.load(Relaxed))
    }
}

/// The vector back ends that this processor can run.
#[cfg(test)]
pub(crate) fn every_level() -> Vec<Level> {
    let mut levels = vec![Level::new(), Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        Level::new()
            .as_avx2()
            .map(Level::Avx2)
            .into_iter()
            .chain(Level::new().as_sse4_2().map(Level::Sse4_2)),
    );
    levels.push(Level::baseline());
    levels
}

/// Counts steps locally, and settles with the budget now and then.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    steps: usize,
    effort: usize,
}

impl<'a> Meter<'a> {
    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    /// One step that took about `effort` nanoseconds.
    #[inline]
    pub fn step(&mut self, effort: usize) -> Result<()> {
        self.steps(1, effort)
    }

    /// Work of about `effort` nanoseconds that is no step.
    #[inline]
    pub fn tick(&mut self, effort: usize) -> Result<()> {
        self.steps(0, effort)
    }

    /// Several steps that took about `effort` nanoseconds in all.
    #[inline]
    pub fn steps(&mut self, steps: usize, effort: usize) -> Result<()> {
        self.steps += steps;
        self.effort = self.effort.saturating_add(effort);
        if self.effort < 1 << 16 {
            return Ok(());
        }
        self.budget.charge(std::mem::take(&mut self.effort) as u64);
        self.budget.spend(std::mem::take(&mut self.steps))
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.steps.fetch_add(self.steps as u64, Relaxed);
        self.budget.charge(self.effort as u64);
    }
}
