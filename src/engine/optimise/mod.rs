//! Bounds and incumbents for the best choice, where the problem is NP-hard.

mod annealing;
mod branch;
mod cores;
mod diagram;
mod hitting;
mod local;
mod reduce;
mod region_search;
mod repair;
mod rows;
mod set_cover_reductions;
mod simplifying;
mod swaps;
mod weighting;

pub use branch::Branch;
pub use cores::Cores;
pub use diagram::Diagram;
pub use local::Local;
