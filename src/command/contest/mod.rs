//! The contest commands, and the judge.

pub mod describe;
pub mod export;
pub mod judge;
pub mod solve;

mod files;
mod problem;
mod program;
