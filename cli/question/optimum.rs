//! What `max` and `min` do alike.

use super::Term;
use super::race::Answer;
use crate::command::args::Format;
use crate::command::failure::{Exit, Failure, Outcome};
use gridpick::present::{Picture, Totals};
use gridpick::{Cell, Error, Stats};
use std::io::Write;

/// How the search for a best choice ended.
pub struct Ending<'a> {
    pub has_choice: bool,
    /// The optimum, or the range that it lies in.
    pub bounds: String,
    pub stopped: Option<&'a Error>,
    pub stats: &'a Stats,
}

/// For a race.
pub fn answer(best: Option<impl ToString>, stopped: Option<Error>) -> gridpick::Result<Answer> {
    let best = best.map_or("none".into(), |best| best.to_string());
    stopped.map_or(Ok(Answer::new(best, ())), Err)
}

impl Ending<'_> {
    /// A sequence has no room for an unproven term.
    pub fn is_shown(&self, term: &Term) -> bool {
        self.stopped.is_none() || term.n.is_none()
    }

    /// As text or as a raster.
    pub fn write<'p>(
        &self,
        term: &Term,
        out: &mut impl Write,
        picture: impl FnOnce() -> Picture<'p>,
    ) -> Outcome<()> {
        if term.args.format == Format::Asc {
            return Ok(if self.has_choice { picture().write_raster(out) } else { Ok(()) }?);
        } else if self.stopped.is_some() || self.has_choice {
            writeln!(out, "{}{}", term.n.map_or(String::new(), |n| format!("{n} ")), self.bounds)?;
            out.flush()?;
        }
        if term.draws() && self.has_choice { term.draw(picture) } else { Ok(()) }
    }

    /// Gives as notes the totals that the format has no place for.
    pub fn name_sums<I: Iterator<Item = Cell>>(&self, term: &Term, cells: impl Fn() -> I) {
        if !self.has_choice || !matches!(term.args.format, Format::Text | Format::Asc) {
            return;
        } else if term.args.format == Format::Asc && self.stopped.is_none() {
            term.note(&format!("the optimum is {}", self.bounds));
        }
        term.sums(&Totals::new(&term.problem, cells)).iter().for_each(|sum| term.note(sum));
    }

    pub fn exit(&self, term: &Term) -> Outcome {
        match (self.stopped, self.has_choice) {
            (Some(error), _) => {
                let failure = Failure::from(error.clone());
                Err(Failure { cause: format!("unproven, {}: {}", self.bounds, failure.cause), ..failure })
            }
            (None, true) => Ok(Exit::Answered),
            (None, false) => {
                let gap = term.n.map_or(String::new(), |n| format!(" at n = {n}, so the sequence has a gap"));
                term.note_no_choice(&gap, self.stats);
                Ok(Exit::Negative)
            }
        }
    }
}
