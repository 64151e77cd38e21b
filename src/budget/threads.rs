//! Sharing work among threads. With none to be had, all of it is done on the caller's.

use super::account::Budget;
use super::control::POLL_EVERY;
use super::pools;
use crate::Result;
use rayon::ThreadPool;
use rayon::prelude::*;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};

/// Items of an array between two checks of the budget.
const STRETCH: usize = 1 << 22;

impl Budget {
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(pools::cores).min(self.memory.ulimits.most_threads())
    }

    /// `None` for one thread, or where the system gives no more.
    fn pool(&self) -> Option<Arc<ThreadPool>> {
        Some(self.threads()).filter(|&threads| threads > 1).and_then(pools::pool)
    }

    /// Waits while the pool does `work`. The thread that asked goes on calling its callback meanwhile.
    fn inside(&self, pool: &ThreadPool, work: &mut (dyn FnMut() + Send)) {
        if !self.polls_here() || pool.current_thread_index().is_some() {
            return pool.install(work);
        }
        let (working, ended) = channel::<()>();
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| {
                work();
                drop(working);
            });
            while ended.recv_timeout(POLL_EVERY) == Err(RecvTimeoutError::Timeout) {
                // The workers find a cancellation for themselves.
                let _ = self.check();
            }
        });
    }

    /// Does `work` on each item, and gives the results in order. It checks the budget between items.
    pub fn map<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        let slots: Vec<_> = items.into_iter().map(|item| Mutex::new((Some(item), None))).collect();
        self.share(slots.len(), &|at| {
            let (item, result) = &mut *slots[at].lock().unwrap_or_else(PoisonError::into_inner);
            *result = item.take().map(&work).transpose()?;
            Ok(())
        })?;
        Ok(slots.into_iter().filter_map(|slot| slot.into_inner().ok()?.1).collect())
    }

    /// All sharing comes through here, behind `dyn`: a copy of rayon for each caller doubles the build's time.
    fn share(&self, jobs: usize, job: &(dyn Fn(usize) -> Result<()> + Sync)) -> Result<()> {
        let checked = |at: usize| if at == 0 { job(at) } else { self.check().and_then(|()| job(at)) };
        let Some(pool) = (jobs > 1).then(|| self.pool()).flatten() else {
            return (0..jobs).try_for_each(checked);
        };
        let mut outcome = Ok(());
        self.inside(&pool, &mut || outcome = (0..jobs).into_par_iter().with_max_len(1).try_for_each(checked));
        outcome.and_then(|()| if self.polls_here() { self.check() } else { Ok(()) })
    }

    /// Does `work` on pieces of `items`, each a multiple of `size` long and given with its offset.
    pub fn chunks<T: Send>(
        &self,
        items: &mut [T],
        size: usize,
        work: impl Fn(usize, &mut [T]) + Sync,
    ) -> Result<()> {
        let length = match self.threads() {
            1 => STRETCH,
            threads => (items.len() / (16 * threads)).clamp(1, STRETCH),
        };
        let length = length.next_multiple_of(size);
        let pieces = items.chunks_mut(length).enumerate();
        self.map(pieces, |(at, piece)| {
            work(at * length, piece);
            Ok(())
        })?;
        Ok(())
    }

    /// `len` copies of `value`.
    pub fn filled<T: Copy>(&self, len: usize, value: T) -> Result<Vec<T>> {
        let mut items = Vec::new();
        items.try_reserve_exact(len)?;
        while len - items.len() > STRETCH {
            items.resize(items.len() + STRETCH, value);
            self.check()?;
        }
        items.resize(len, value);
        Ok(items)
    }

    /// Lengthens `items`. Fresh pages are slow to touch, so the threads share that.
    pub fn grow<T: Copy + Send + Sync>(&self, items: &mut Vec<T>, len: usize, value: T) -> Result<()> {
        let more = len - items.len();
        items.try_reserve_exact(more)?;
        let pool = (more > 1 << 15).then(|| self.pool()).flatten();
        while items.len() < len {
            let more = (len - items.len()).min(STRETCH);
            match &pool {
                Some(pool) => pool.install(|| items.par_extend(rayon::iter::repeat_n(value, more))),
                None => items.resize(items.len() + more, value),
            }
            self.check()?;
        }
        Ok(())
    }

    /// Runs one copy of `work` on each thread.
    pub fn workers<U: Send>(&self, work: impl Fn() -> Result<U> + Sync) -> Result<Vec<U>> {
        self.map(0..self.threads(), |_| work())
    }
}
