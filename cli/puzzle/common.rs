//! What `puzzle` and `make` do alike with their arguments.

use crate::args::CommonArgs;
use crate::render::messages;
use gridpick::Options;
use gridpick::catalogue::{Finding, Puzzle};
use gridpick::present::PuzzleAnswer;
use std::time::Instant;

impl CommonArgs {
    pub fn note(&self, note: &str) {
        if !self.quiet {
            messages::note(note);
        }
    }

    /// The time limit counts from `started`. Nothing is left half done, so a signal may simply end the process.
    pub fn options(&self, started: Instant) -> Options {
        let time_left = self.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
        let options = time_left.into_iter().fold(Options::new(), Options::time_limit);
        let options = self.threads.into_iter().fold(options, Options::threads);
        self.memory_limit.into_iter().fold(options, Options::memory_limit)
    }

    pub fn answer<'a>(&self, puzzle: &'a Puzzle, finding: Option<&'a Finding>) -> PuzzleAnswer<'a> {
        match finding.filter(|_| !self.blank) {
            Some(finding) => PuzzleAnswer::new(puzzle, finding),
            None => PuzzleAnswer::blank(puzzle),
        }
    }
}
