//! `gridpick min`

use super::optimum::{self, Ending};
use super::{each_term, race, weight};
use crate::command::args::{Format, QuestionArgs};
use crate::command::failure::Outcome;
use crate::command::interrupt::Patience;
use crate::command::render;
use crate::command::render::json::{self, InRange};
use gridpick::Problem;
use gridpick::present::MinAnswer;
use std::io::Write;

pub fn run(args: &QuestionArgs) -> Outcome {
    if args.problem.weights.is_some() {
        return weight::run(args, Problem::lightest);
    } else if args.races() {
        return race::run_sizes(args, |problem, options| {
            problem.min(options).and_then(|fewest| optimum::answer(fewest.size(), fewest.stopped))
        });
    }
    each_term(args, |term| {
        let patience = Patience::new();
        let fewest = term.ask(|options| term.problem.min(&options))?;
        drop(patience);
        term.report(&fewest.stats);
        let (answer, mut out) = (MinAnswer::new(&term.problem, &fewest), render::stdout());
        let (stopped, stats) = (fewest.stopped.as_ref(), &fewest.stats);
        let ending = Ending { has_choice: fewest.size().is_some(), bounds: answer.bounds(), stopped, stats };
        match args.format {
            _ if !ending.is_shown(term) => {}
            Format::Json => json::line(&mut out, &InRange { n: term.n, answer })?,
            Format::Svg => answer.write_svg(&mut out)?,
            Format::Text | Format::Asc => ending.write(term, &mut out, || answer.picture())?,
        }
        out.flush()?;
        ending.name_sums(term, || fewest.each_cell());
        ending.exit(term)
    })
}
