//! All that the judge has learnt of one program.

use super::verdict::{Trial, Verdict};
use crate::command::contest::program::Language;
use std::path::PathBuf;
use std::time::Duration;

pub struct Findings {
    pub language: Option<&'static Language>,
    pub limit: Duration,
    /// For each case up to the first failure, its longest side and the program's time.
    pub times: Vec<(usize, Duration)>,
    pub failure: Option<Trial>,
    /// Why it was never run: what the compiler said, or what it lacks here.
    pub refusal: Option<(Verdict, String)>,
    pub hints: Vec<String>,
    /// The most telling hint, in a few words.
    pub gist: Option<&'static str>,
    /// How it was built or run, where that is not as usual.
    pub notes: Vec<String>,
    pub saved: Option<PathBuf>,
}

impl Findings {
    pub fn new(language: Option<&'static Language>, limit: Duration) -> Self {
        let (times, hints, notes) = (Vec::new(), Vec::new(), Vec::new());
        Self { language, limit, times, failure: None, refusal: None, hints, gist: None, notes, saved: None }
    }

    pub fn add(&mut self, trial: Trial) {
        self.times.push((trial.input.side(), trial.run.time));
        self.failure = Some(trial).filter(|trial| trial.verdict() != Verdict::Accepted);
    }

    pub fn verdict(&self) -> Verdict {
        let unrun = self.refusal.as_ref().map(|(verdict, _)| *verdict);
        self.failure.as_ref().map(Trial::verdict).or(unrun).unwrap_or(Verdict::Accepted)
    }

    /// The number of the slowest case, its side and its time.
    pub fn slowest(&self) -> Option<(usize, usize, Duration)> {
        let numbered = (1..).zip(&self.times).map(|(number, &(side, time))| (number, side, time));
        numbered.max_by_key(|&(.., time)| time)
    }

    /// The line of the source that a sanitizer blames.
    pub fn line(&self) -> Option<usize> {
        self.failure.as_ref()?.finding.as_ref()?.line
    }
}
