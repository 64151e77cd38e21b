//! A limit on counted work, for an attempt that may have to give way to another.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// In nominal nanoseconds. On one thread, an attempt always runs out at the same step.
#[derive(Debug)]
pub(crate) struct Allowance {
    allowed: u64,
    used: AtomicU64,
    is_revoked: AtomicBool,
    /// The allowance of the attempt that this is part of.
    outer: Option<Arc<Self>>,
}

impl Allowance {
    pub(super) fn new(allowed: u64, outer: Option<Arc<Self>>) -> Self {
        Self { allowed, used: AtomicU64::new(0), is_revoked: AtomicBool::new(false), outer }
    }

    pub(super) fn charge(&self, nanos: u64) {
        self.used.fetch_add(nanos, Relaxed);
        self.outer.iter().for_each(|outer| outer.charge(nanos));
    }

    pub(super) fn stops_work(&self) -> bool {
        self.is_spent() || self.outer.as_ref().is_some_and(|outer| outer.stops_work())
    }

    pub fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }

    pub fn is_spent(&self) -> bool {
        self.used() > self.allowed || self.is_revoked.load(Relaxed)
    }

    pub fn revoke(&self) {
        self.is_revoked.store(true, Relaxed);
    }
}
