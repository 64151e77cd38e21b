//! `gridpick max`

use super::race::{self, Answer};
use super::{Term, each_term};
use crate::args::{Format, MaxArgs};
use crate::failure::{Exit, Failure, Outcome};
use crate::interrupt::Patience;
use crate::render;
use crate::render::json::{self, InRange};
use gridpick::present::MaxAnswer;
use gridpick::{Line, Maximum};
use std::io::Write;

pub fn run(args: &MaxArgs) -> Outcome {
    each_term(&args.question, |term| {
        if term.races() {
            return race::run(term, |options| {
                let most = term.problem.max(options)?;
                let size = most.size().map_or("none".into(), |size| size.to_string());
                most.stopped.map_or(Ok(Answer::new(size, ())), Err)
            });
        }
        let patience = Patience::new();
        let most = term.ask(|options| term.problem.max(&options.certificate(args.certificate)))?;
        drop(patience);
        term.report(&most.stats);
        if args.certificate && most.cover.is_none() {
            term.note(
                "there is no cover: only a finished matching on a flat board with no constraints has one",
            );
        }
        if most.is_proven() || term.n.is_none() {
            write(term, &most, args.certificate)?;
        }
        match (&most.stopped, most.size()) {
            (Some(error), _) => {
                let failure = Failure::from(error.clone());
                let bounds = MaxAnswer::new(&term.problem, &most).bounds();
                Err(Failure { cause: format!("unproven, {bounds}: {}", failure.cause), ..failure })
            }
            (None, Some(_)) => Ok(Exit::Answered),
            (None, None) => {
                let gap = term.n.map_or(String::new(), |n| format!(" at n = {n}, so the sequence has a gap"));
                term.note_no_choice(&gap, &most.stats);
                Ok(Exit::Negative)
            }
        }
    })
}

fn write(term: &Term, most: &Maximum, certificate: bool) -> Outcome<()> {
    let (answer, mut out) = (MaxAnswer::new(&term.problem, most), render::stdout());
    match term.args.format {
        Format::Json => {
            let answer = if certificate { answer.with_cover() } else { answer };
            json::line(&mut out, &InRange { n: term.n, answer })?;
        }
        Format::Svg => answer.write_svg(&mut out)?,
        Format::Text if most.is_proven() && most.size().is_none() => {}
        Format::Text => {
            writeln!(out, "{}{}", term.n.map_or(String::new(), |n| format!("{n} ")), answer.bounds())?;
            out.flush()?;
            if term.draws() && most.size().is_some() {
                term.draw(|| answer.picture())?;
            }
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
