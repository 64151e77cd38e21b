//! The contest problems: their catalogue and formats, and the judge.

pub mod catalogue;
pub mod describe;
pub mod export;
pub mod judge;
pub mod solve;

mod case;
mod files;
mod generate;
mod parse;
mod program;
mod report;
mod runner;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;
