//! What a question may spend: time, memory and threads; and what it reports while it runs.

mod account;
mod allowance;
mod camera;
mod ceiling;
mod control;
mod gauge;
mod memory;
mod pools;
mod threads;

#[cfg(test)]
pub(crate) use account::every_level;
pub(crate) use account::{Budget, Pulse};
pub use camera::{Cue, Event, Still};
pub(crate) use camera::{Place, Shot, Spot};
pub use control::{Control, Progress};
pub(crate) use gauge::Gauge;
pub(crate) use memory::{Lease, bytes_in_words};
