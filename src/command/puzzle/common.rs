//! What `puzzle` and `make` do alike with their arguments.

use crate::Options;
use crate::catalogue::{Finding, Puzzle};
use crate::command::args::CommonArgs;
use crate::command::render::messages;
use crate::present::PuzzleAnswer;
use std::time::Instant;

impl CommonArgs {
    pub fn note(&self, note: &str) {
        if !self.quiet {
            messages::note(note);
        }
    }

    /// The time limit counts from `started`. Nothing is left half done, so a signal may simply end the process.
    pub fn options(&self, started: Instant) -> Options {
        self.limits.time_left(started).into_iter().fold(self.limits.resources(), Options::time_limit)
    }

    pub fn answer<'a>(&self, puzzle: &'a Puzzle, finding: Option<&'a Finding>) -> PuzzleAnswer<'a> {
        match finding.filter(|_| !self.blank) {
            Some(finding) => PuzzleAnswer::new(puzzle, finding),
            None => PuzzleAnswer::blank(puzzle),
        }
    }
}
