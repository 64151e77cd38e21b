//! The memory limit. Engines take a lease before each large allocation, so that they stop and do not abort.

use super::ceiling::{self, Ulimits};
use crate::message::option;
use crate::{Error, ErrorKind, Result, message};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// Any machine has this much, so small questions need not ask the system.
const SURELY_AVAILABLE: usize = 8 << 20;
/// Under a ulimit, the allocator is tried again whenever this much more has been leased.
const TRIED_EVERY: usize = 1 << 20;

#[derive(Debug, Default)]
pub(super) struct Memory {
    limit: Option<usize>,
    /// Measured once a question, if it is needed: a long-lived process sees the machine fill and empty.
    default_limit: OnceLock<usize>,
    pub ulimits: Ulimits,
    used: AtomicUsize,
    pub peak: AtomicUsize,
    untried: AtomicUsize,
}

impl Memory {
    pub fn new(limit: Option<usize>) -> Self {
        Self { limit, ulimits: Ulimits::current(), ..Self::default() }
    }

    pub fn limit(&self) -> usize {
        let measure = || {
            let addressable = usize::MAX as u64 / 2;
            (ceiling::available(self.ulimits).min(addressable) as usize).max(SURELY_AVAILABLE)
        };
        self.limit.unwrap_or_else(|| *self.default_limit.get_or_init(measure))
    }

    pub fn allows(&self, bytes: usize) -> bool {
        (self.limit.is_none() && bytes <= SURELY_AVAILABLE) || bytes <= self.limit()
    }

    pub fn lease(self: &Arc<Self>, bytes: usize) -> Result<Lease> {
        let grow = |used: usize| used.checked_add(bytes).filter(|&total| self.allows(total));
        let Ok(before) = self.used.fetch_update(Relaxed, Relaxed, grow) else {
            let limit = bytes_in_words(self.limit() as f64);
            let cause = message!("memory-limit", limit);
            return Err(Error::new(ErrorKind::MemoryLimit, cause)
                .with_remedy(message!("see", options = option("memory_limit"))));
        };
        let lease = Lease { memory: Arc::clone(self), bytes };
        self.try_allocator(bytes, before + bytes)?;
        self.peak.fetch_max(before + bytes, Relaxed);
        Ok(lease)
    }

    /// A ulimit also counts all that has no lease, so the allocator is asked whether `bytes` and a margin
    /// can still be had. The pages are never touched.
    fn try_allocator(&self, bytes: usize, used: usize) -> Result<()> {
        let is_near = self.ulimits.least().is_some_and(|least| used as u64 > least / 64);
        if !is_near || self.untried.fetch_add(bytes, Relaxed).saturating_add(bytes) < TRIED_EVERY {
            return Ok(());
        }
        self.untried.store(0, Relaxed);
        let mut trial = Vec::<u8>::new();
        trial.try_reserve_exact(bytes.saturating_add(used / 8 + 2 * TRIED_EVERY))?;
        std::hint::black_box(trial);
        Ok(())
    }
}

/// Memory that counts against the limit until this is dropped.
#[derive(Debug)]
pub(crate) struct Lease {
    memory: Arc<Memory>,
    bytes: usize,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.memory.used.fetch_sub(self.bytes, Relaxed);
    }
}

pub(crate) fn bytes_in_words(bytes: f64) -> String {
    let units = [("TiB", 40), ("GiB", 30), ("MiB", 20), ("KiB", 10)]
        .map(|(unit, bits)| (unit, (1u64 << bits) as f64));
    match units.into_iter().find(|&(_, size)| bytes >= size) {
        _ if bytes > 1e16 => format!("{:.0e} bytes", bytes.min(1e300)),
        Some((unit, size)) => format!("{:.1} {unit}", bytes / size),
        None => format!("{bytes:.0} bytes"),
    }
}
