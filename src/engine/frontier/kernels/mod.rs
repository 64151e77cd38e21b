//! Sweeps that are tuned to one rule. They number their states by arithmetic, and hash few or none.

pub mod brackets;
mod fused;
pub mod planar;

pub use fused::Fused;
