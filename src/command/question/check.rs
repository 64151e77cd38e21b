//! `gridpick check`

use super::{Term, ask_one_term, refuse_unread_board};
use crate::Decimal;
use crate::command::args::{CheckArgs, Format};
use crate::command::failure::{Exit, Failure, Outcome};
use crate::command::render::{self, json, layers};
use crate::command::source::{Source, is_stdin, takes_stdin};
use crate::front::notes;
use crate::present::{CheckAnswer, Solution, inert};
use crate::spec::EncodingName;
use std::io::Write;

/// The text names this many faults.
const SHOWN: usize = 20;
const OWN_ENCODING: &str =
    "it was read in the board's encoding; for what gridpick wrote, add --solution-encoding utf-8";

pub fn run(args: &CheckArgs) -> Outcome {
    let stated = &args.question.problem;
    if is_stdin(Some(&args.solution)) && stated.readers_of_stdin() > 0 {
        return Err(Failure::usage("the board and the solution cannot both be standard input")
            .with_remedy("name a file for one of them"));
    }
    if !takes_stdin(&args.solution) {
        refuse_unread_board(&args.question)?;
    }
    ask_one_term(&args.question, |term| {
        let named = Vec::from_iter(term.spec().symbols());
        let source = Source::open(&args.solution)?;
        let of_board = term.spec().encoding.as_ref().map(EncodingName::get).transpose()?;
        let encoding = args.solution_encoding.or(of_board);
        let solution = Solution::read_for(source.reader, encoding, &term.problem, &named)
            .map_err(|error| Failure::from(error).in_file(&source.name));
        let solution = solution.map_err(|failure| match of_board {
            Some(_) if args.solution_encoding.is_none() => failure.with_remedy(OWN_ENCODING),
            _ => failure,
        })?;
        if let Some(mark) = solution.assumed_mark {
            term.note(&notes::assumed_mark(mark));
        }
        let answer = term.ask(|options| CheckAnswer::new(&term.problem, &solution, &options))?;
        write(term, &answer)?;
        Ok(if answer.faults().is_empty() { Exit::Answered } else { Exit::Negative })
    })
}

fn write(term: &Term, answer: &CheckAnswer) -> Outcome<()> {
    let (faults, mut out) = (answer.faults(), render::out());
    match term.args.format() {
        Format::Json => json::line(&mut out, answer)?,
        Format::Svg => answer.write_svg(&mut out)?,
        Format::Asc | Format::Tif => term.write_raster(&answer.picture(), &mut out)?,
        Format::Text => {
            writeln!(out, "{}", answer.verdict())?;
            for fault in faults.iter().take(SHOWN) {
                writeln!(out, "{}", inert(&fault.to_string()))?;
            }
            if faults.len() > SHOWN {
                writeln!(out, "and {} more faults; --format json lists them all", faults.len() - SHOWN)?;
            }
            let totals = answer.totals();
            let named = [
                ("weight", totals.weight()),
                ("coverage", totals.covered()),
                ("shortfall", totals.shortfall()),
                ("perimeter", totals.perimeter().map(Decimal::whole)),
            ];
            let named =
                named.into_iter().filter_map(|(name, total)| Some(format!("the {name} is {}", total?)));
            for total in named.chain(layers::sentences(&answer.layers())) {
                writeln!(out, "{}", inert(&total))?;
            }
            out.flush()?;
            if term.draws() || !faults.is_empty() {
                term.draw(|| answer.picture())?;
            }
        }
    }
    Ok(out.flush()?)
}
