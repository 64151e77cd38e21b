//! Making Queens and Star Battle levels. The stars are placed first. `seeds` gives them the least rooms that
//! hold them, and `growth` adds cells for as long as the `ladder` of deductions still solves the level.

mod cells;
mod deductions;
mod difficulty;
mod draft;
mod growth;
mod ladder;
mod maker;
mod position;
mod rival;
mod seeds;
#[cfg(test)]
mod tests;

pub use difficulty::Difficulty;
pub use maker::Maker;
