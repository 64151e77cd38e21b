//! Bounds and incumbents for the largest choice, where the problem is NP-hard.

mod branch;
mod cores;
mod diagram;
mod local;
mod reduce;
mod repair;
mod sprout;
mod swaps;
mod wander;

pub use branch::Branch;
pub use cores::Cores;
pub use diagram::Diagram;
pub use local::Local;
