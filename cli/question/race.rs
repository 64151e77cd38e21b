//! `--method all`: every engine on the same question.

use super::Term;
use crate::args::Format;
use crate::failure::{Exit, Failure, Outcome};
use crate::render::{self, json::Object, words};
use gridpick::{ErrorKind, Method, Options};
use std::io::Write;
use std::time::{Duration, Instant};

const TIME_EACH: Duration = Duration::from_secs(5);

/// `ask` gives an answer in a few words.
pub fn run(term: &Term, ask: impl Fn(&Options) -> gridpick::Result<String>) -> Outcome {
    if term.args.format == Format::Svg {
        return Err(Failure::usage("--method all makes a table, not a picture")
            .with_remedy("use --format text or json"));
    }
    let (mut out, mut exit, mut has_heading) = (render::stdout(), Exit::Stopped, false);
    for method in Method::all() {
        let (options, started) = (
            term.resources().method(method).time_limit(term.args.time_limit.unwrap_or(TIME_EACH)),
            Instant::now(),
        );
        let answer = match term.watched(|| ask(&options)) {
            Ok(answer) => Ok(answer),
            Err(error) if error.kind() == ErrorKind::Unsupported => continue,
            Err(error) if error.kind() == ErrorKind::TimeLimit => Err("time limit"),
            Err(error) if error.kind() == ErrorKind::MemoryLimit => Err("memory limit"),
            Err(error) => return Err(error.into()),
        };
        let (time, steps) = (started.elapsed(), crate::interrupt::control().progress().steps);
        exit = if answer.is_ok() { Exit::Answered } else { exit };
        if term.args.format == Format::Json {
            let object = Object::new(&mut out)
                .field("method", method.to_string())
                .field("answer", answer.clone().ok());
            object
                .field("stopped", answer.err())
                .field("steps", steps)
                .field("seconds", time.as_secs_f64())
                .finish()?;
        } else {
            if !std::mem::replace(&mut has_heading, true) {
                writeln!(out, "{:<13} {:>14} {:>15} {:>9}", "method", "answer", "steps", "time")?;
            }
            let answer = answer.unwrap_or_else(|limit| format!("({limit})"));
            writeln!(
                out,
                "{method:<13} {answer:>14} {:>15} {:>9}",
                words::grouped(steps),
                words::time(time)
            )?;
        }
        out.flush()?;
    }
    Ok(exit)
}
