//! What `max` and `min` do alike.

use super::Term;
use super::race::Answer;
use crate::failure::{Exit, Failure, Outcome};
use gridpick::present::Picture;
use gridpick::{Error, Stats};
use std::io::Write;

/// How the search for a best choice ended.
pub struct Ending<'a> {
    pub size: Option<usize>,
    /// The size, or the range that it lies in.
    pub bounds: String,
    pub stopped: Option<&'a Error>,
    pub stats: &'a Stats,
}

/// For a race.
pub fn answer(size: Option<usize>, stopped: Option<Error>) -> gridpick::Result<Answer> {
    let size = size.map_or("none".into(), |size| size.to_string());
    stopped.map_or(Ok(Answer::new(size, ())), Err)
}

impl Ending<'_> {
    /// A sequence has no room for an unproven term.
    pub fn is_shown(&self, term: &Term) -> bool {
        self.stopped.is_none() || term.n.is_none()
    }

    pub fn write_text<'p>(
        &self,
        term: &Term,
        out: &mut impl Write,
        picture: impl FnOnce() -> Picture<'p>,
    ) -> Outcome<()> {
        if self.stopped.is_some() || self.size.is_some() {
            writeln!(out, "{}{}", term.n.map_or(String::new(), |n| format!("{n} ")), self.bounds)?;
            out.flush()?;
        }
        if term.draws() && self.size.is_some() { term.draw(picture) } else { Ok(()) }
    }

    pub fn exit(&self, term: &Term) -> Outcome {
        match (self.stopped, self.size) {
            (Some(error), _) => {
                let failure = Failure::from(error.clone());
                Err(Failure { cause: format!("unproven, {}: {}", self.bounds, failure.cause), ..failure })
            }
            (None, Some(_)) => Ok(Exit::Answered),
            (None, None) => {
                let gap = term.n.map_or(String::new(), |n| format!(" at n = {n}, so the sequence has a gap"));
                term.note_no_choice(&gap, self.stats);
                Ok(Exit::Negative)
            }
        }
    }
}
