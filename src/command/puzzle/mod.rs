//! The commands for puzzles.

mod common;
pub mod make;
pub mod read;
pub mod solve;
