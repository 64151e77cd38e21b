//! `gridpick max` and `gridpick min`, with `--weights`

use super::optimum::{self, Ending};
use super::{Term, each_term, race};
use crate::command::args::{Format, QuestionArgs};
use crate::command::failure::Outcome;
use crate::command::interrupt::Patience;
use crate::command::render;
use crate::command::render::json::{self, InRange};
use gridpick::present::WeightAnswer;
use gridpick::{BestWeight, Options, Problem};
use std::io::Write;

type Ask = fn(&Problem, &Options) -> gridpick::Result<BestWeight>;

pub fn run(args: &QuestionArgs, ask: Ask) -> Outcome {
    if args.races() {
        return race::run_sizes(args, |problem, options| {
            ask(problem, options).and_then(|best| optimum::answer(best.weight(), best.stopped))
        });
    }
    each_term(args, |term| answer(term, ask))
}

fn answer(term: &Term, ask: Ask) -> Outcome {
    let patience = Patience::new();
    let best = term.ask(|options| ask(&term.problem, &options))?;
    drop(patience);
    term.report(&best.stats);
    let (answer, mut out) = (WeightAnswer::new(&term.problem, &best), render::stdout());
    let (stopped, stats) = (best.stopped.as_ref(), &best.stats);
    let ending = Ending { has_choice: best.weight().is_some(), bounds: answer.bounds(), stopped, stats };
    match term.args.format {
        _ if !ending.is_shown(term) => {}
        Format::Json => json::line(&mut out, &InRange { n: term.n, answer })?,
        Format::Svg => answer.write_svg(&mut out)?,
        Format::Text | Format::Asc => ending.write(term, &mut out, || answer.picture())?,
    }
    out.flush()?;
    ending.name_sums(term, || best.cells());
    ending.exit(term)
}
