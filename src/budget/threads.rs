//! Sharing work among threads. A pool is made only when there is work to share, and then kept.

use super::Budget;
use crate::Result;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

impl Budget {
    pub fn threads(&self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        self.threads.unwrap_or_else(|| {
            *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
        })
    }

    /// The same budget on one thread, for work too small to share.
    pub fn alone_if(&self, small: bool) -> Self {
        Self { threads: if small { Some(1) } else { self.threads }, ..self.clone() }
    }

    /// `None` for one thread, or where the system gives no more.
    fn pool(&self) -> Option<Arc<ThreadPool>> {
        static POOLS: Mutex<Vec<(usize, Option<Arc<ThreadPool>>)>> = Mutex::new(Vec::new());
        let threads = Some(self.threads()).filter(|&threads| threads > 1)?;
        let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, pool)) = pools.iter().find(|(size, _)| *size == threads) {
            return pool.clone();
        }
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().ok().map(Arc::new);
        pools.push((threads, pool.clone()));
        pool
    }

    /// Does `work` on each item, and gives the results in order.
    pub fn map<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        let items: Vec<T> = items.into_iter().collect();
        match (items.len() > 1).then(|| self.pool()).flatten() {
            Some(pool) => pool.install(|| items.into_par_iter().with_max_len(1).map(&work).collect()),
            None => items.into_iter().map(work).collect(),
        }
    }

    /// Does `work` on pieces of `items`, each with its offset. One thread takes them as one piece.
    pub fn chunks<T: Send>(&self, items: &mut [T], size: usize, work: impl Fn(usize, &mut [T]) + Sync) {
        match (items.len() > size).then(|| self.pool()).flatten() {
            Some(pool) => pool.install(|| {
                items.par_chunks_mut(size).enumerate().for_each(|(at, piece)| work(at * size, piece))
            }),
            None => work(0, items),
        }
    }

    /// Does two jobs, side by side if there are threads.
    pub fn both<A: Send, B: Send>(
        &self,
        a: impl FnOnce() -> A + Send,
        b: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        match self.pool() {
            Some(pool) => pool.join(a, b),
            None => (a(), b()),
        }
    }

    /// Lengthens `items`. Fresh pages are slow to touch, so the threads share that.
    pub fn grow<T: Copy + Send + Sync>(&self, items: &mut Vec<T>, len: usize, value: T) -> Result<()> {
        let more = len - items.len();
        items.try_reserve_exact(more)?;
        match (more > 1 << 15).then(|| self.pool()).flatten() {
            Some(pool) => pool.install(|| items.par_extend(rayon::iter::repeat_n(value, more))),
            None => items.resize(len, value),
        }
        Ok(())
    }

    /// Runs one copy of `work` on each thread.
    pub fn workers<U: Send>(&self, work: impl Fn() -> Result<U> + Sync) -> Result<Vec<U>> {
        self.map(0..self.threads(), |_| work())
    }
}
