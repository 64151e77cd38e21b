//! Puzzles. A genre states its rules over the general model, and has no solver.

mod formats;
mod genre;
mod genres;
mod givens;
mod level;
mod make;
mod rooms;
mod statement;
#[cfg(test)]
mod tests;
mod verdict;

#[cfg(feature = "front")]
pub use formats::PuzzleData;
pub use formats::{Link, PuzzleReader};
pub use genre::Genre;
#[cfg(feature = "front")]
pub(crate) use genre::Third;
pub use level::Puzzle;
pub use make::{Difficulty, Maker};
pub use verdict::{Conflict, Culprit, Finding, Verdict};
#[cfg(feature = "present")]
pub(crate) use {
    genre::{Clues, Mark},
    givens::Entry,
};
