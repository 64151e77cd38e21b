//! `gridpick max`

use super::optimum::{self, Ending};
use super::{Term, each_term, race, weight};
use crate::command::args::{Format, MaxArgs};
use crate::command::failure::Outcome;
use crate::command::interrupt::Patience;
use crate::command::render;
use crate::command::render::json::{self, InRange};
use gridpick::present::MaxAnswer;
use gridpick::{Line, Maximum, Problem};
use std::io::Write;

pub fn run(args: &MaxArgs) -> Outcome {
    if args.question.problem.weights.is_some() {
        if args.certificate && !args.question.quiet {
            render::messages::note("there is no cover: it proves a number of pieces, and not a weight");
        }
        return weight::run(&args.question, Problem::heaviest);
    } else if args.question.races() {
        return race::run_sizes(&args.question, |problem, options| {
            problem.max(options).and_then(|most| optimum::answer(most.size(), most.stopped))
        });
    }
    each_term(&args.question, |term| {
        let patience = Patience::new();
        let most = term.ask(|options| term.problem.max(&options.certificate(args.certificate)))?;
        drop(patience);
        term.report(&most.stats);
        if args.certificate && most.cover.is_none() {
            term.note(
                "there is no cover: only a finished matching on a flat board with no constraints has one",
            );
        }
        let bounds = MaxAnswer::new(&term.problem, &most).bounds();
        let ending = Ending {
            has_choice: most.size().is_some(),
            bounds,
            stopped: most.stopped.as_ref(),
            stats: &most.stats,
        };
        if ending.is_shown(term) {
            write(term, &most, &ending, args.certificate)?;
        }
        ending.name_sums(term, || most.each_cell());
        ending.exit(term)
    })
}

fn write(term: &Term, most: &Maximum, ending: &Ending, certificate: bool) -> Outcome<()> {
    let (answer, mut out) = (MaxAnswer::new(&term.problem, most), render::stdout());
    match term.args.format {
        Format::Json => {
            let answer = if certificate { answer.with_cover() } else { answer };
            json::line(&mut out, &InRange { n: term.n, answer })?;
        }
        Format::Svg => answer.write_svg(&mut out)?,
        Format::Asc => ending.write(term, &mut out, || answer.picture())?,
        Format::Text => {
            ending.write(term, &mut out, || answer.picture())?;
            if let Some(cover) = most.cover.as_ref().filter(|_| term.n.is_none()) {
                writeln!(out, "cover: {} lines (row, column, row step, column step, length)", cover.len())?;
                for Line { start, step: (down, right), length } in cover {
                    writeln!(out, "{} {} {down} {right} {length}", start.row + 1, start.col + 1)?;
                }
            }
        }
    }
    Ok(out.flush()?)
}
