//! The memory limit. Engines take a lease before each large allocation, so that they stop and do not abort.

use crate::{Error, ErrorKind, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use sysinfo::{MemoryRefreshKind, Process, ProcessesToUpdate, System};

/// Any machine has this much, so small questions need not ask the system.
const SURELY_AVAILABLE: usize = 8 << 20;

#[derive(Debug, Default)]
pub(super) struct Memory {
    pub limit: Option<usize>,
    used: AtomicUsize,
    pub peak: AtomicUsize,
}

impl Memory {
    pub fn new(limit: Option<usize>) -> Self {
        Self { limit, ..Self::default() }
    }

    pub fn limit(&self) -> usize {
        static AVAILABLE: OnceLock<usize> = OnceLock::new();
        self.limit.unwrap_or_else(|| *AVAILABLE.get_or_init(most_of_available))
    }

    pub fn allows(&self, bytes: usize) -> bool {
        (self.limit.is_none() && bytes <= SURELY_AVAILABLE) || bytes <= self.limit()
    }

    pub fn lease(self: &Arc<Self>, bytes: usize) -> Result<Lease> {
        let grow = |used: usize| used.checked_add(bytes).filter(|&total| self.allows(total));
        let Ok(before) = self.used.fetch_update(Relaxed, Relaxed, grow) else {
            let cause = format!(
                "the work needs more than the memory limit of {}",
                bytes_in_words(self.limit() as f64)
            );
            return Err(Error::new(ErrorKind::MemoryLimit, cause).with_remedy("see --memory-limit"));
        };
        self.peak.fetch_max(before + bytes, Relaxed);
        Ok(Lease { memory: Arc::clone(self), bytes })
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

/// Four fifths of the least that the machine, the control group and the address space allow.
fn most_of_available() -> usize {
    const ASSUMED: u64 = 2 << 30;
    let Ok(mut system) = System::new() else { return (ASSUMED / 2) as usize };
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let mut available = Some(system.available_memory()).filter(|&bytes| bytes > 0).unwrap_or(ASSUMED);
    if let Some(group) = system.cgroup_limits() {
        available = available.min(group.total_memory.saturating_sub(group.rss));
    }
    if let Some(limit) = address_space() {
        let pid = sysinfo::get_current_pid().ok();
        system.refresh_processes(ProcessesToUpdate::Some(pid.as_slice()), false);
        let mapped = pid.and_then(|pid| system.process(pid)).map_or(0, Process::virtual_memory);
        // The allocator reserves address space for each thread, which no lease sees.
        available = available.min(limit.saturating_sub(mapped) / 5 * 3);
    }
    usize::try_from(available / 5 * 4).unwrap_or(usize::MAX / 2).max(SURELY_AVAILABLE)
}

#[cfg(all(unix, not(any(target_os = "openbsd", target_os = "netbsd"))))]
fn address_space() -> Option<u64> {
    rlimit::Resource::AS.get_soft().ok().filter(|&limit| limit != rlimit::INFINITY)
}

#[cfg(not(all(unix, not(any(target_os = "openbsd", target_os = "netbsd")))))]
fn address_space() -> Option<u64> {
    None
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
