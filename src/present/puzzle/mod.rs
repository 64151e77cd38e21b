//! Puzzles, blank and solved.

mod answer;
mod marks;
mod panel;
mod svg;
mod terminal;

pub use answer::PuzzleAnswer;
