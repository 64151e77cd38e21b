//! `--method all`: every engine on the same question.

use super::Term;
use crate::args::Format;
use crate::failure::{Exit, Failure, Outcome};
use crate::render::{self, json, words};
use gridpick::{ErrorKind, Method, Options};
use serde::Serialize;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Write;
use std::time::{Duration, Instant};

const TIME_EACH: Duration = Duration::from_secs(5);

/// What one engine says.
pub struct Answer {
    /// In a few words.
    shown: String,
    /// A hash of all that every engine must say alike; `None` if they may differ.
    digest: Option<u64>,
}

impl Answer {
    pub fn new(shown: impl ToString, detail: impl Hash) -> Self {
        let shown = shown.to_string();
        Self { digest: Some(digest((&shown, detail))), shown }
    }

    pub fn comparable_if(self, is_comparable: bool) -> Self {
        Self { digest: self.digest.filter(|_| is_comparable), ..self }
    }
}

/// One engine's row of the table.
#[derive(Serialize)]
struct Lap {
    method: String,
    answer: Option<String>,
    stopped: Option<&'static str>,
    steps: u64,
    seconds: f64,
}

pub fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

pub fn run(term: &Term, ask: impl Fn(&Options) -> gridpick::Result<Answer>) -> Outcome {
    if matches!(term.args.format, Format::Svg | Format::Asc) {
        return Err(Failure::usage("--method all makes a table, not a picture")
            .with_remedy("use --format text or json"));
    }
    let (mut out, mut exit, mut has_heading) = (render::stdout(), Exit::Stopped, false);
    let mut digests = Vec::new();
    for method in Method::all() {
        let (options, started) = (
            term.resources().method(method).time_limit(term.args.limits.time_limit.unwrap_or(TIME_EACH)),
            Instant::now(),
        );
        let answer = match term.watched(|| ask(&options)) {
            Ok(answer) => {
                digests.extend(answer.digest.map(|digest| (method, digest)));
                Ok(answer.shown)
            }
            // An engine that can find a choice but not prove it has no answer to compare.
            Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Hopeless) => continue,
            Err(error) if error.kind() == ErrorKind::TimeLimit => Err("time limit"),
            Err(error) if error.kind() == ErrorKind::MemoryLimit => Err("memory limit"),

            Err(error) => return Err(error.into()),
        };
        let (time, steps) = (started.elapsed(), crate::interrupt::control().progress().steps);
        exit = if answer.is_ok() { Exit::Answered } else { exit };
        if term.args.format == Format::Json {
            let (method, stopped) = (method.to_string(), answer.as_ref().err().copied());
            json::line(
                &mut out,
                &Lap { method, answer: answer.ok(), stopped, steps, seconds: time.as_secs_f64() },
            )?;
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
    agree(&digests).map(|()| exit)
}

fn agree(digests: &[(Method, u64)]) -> Outcome<()> {
    let Some([(one, _), (other, _)]) = digests.array_windows().find(|[a, b]| a.1 != b.1) else {
        return Ok(());
    };
    let cause = format!("the methods {one} and {other} disagree, which is a bug in gridpick");
    Err(Failure::new(Exit::Disagreed, cause).with_remedy("please report the command and the board"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::args::{Cli, Command};
    use clap::Parser;
    use std::cell::Cell;

    /// The exit of a race in which the third engine's answer is `odd`.
    fn exit(odd: fn() -> Answer) -> Exit {
        let cli = Cli::parse_from("gridpick heatmap --piece rook --size 1 --method all -q".split(' '));
        let Command::Heatmap(args) = cli.command else { unreachable!() };
        let asked = Cell::new(0);
        let ask = |_: &Options| {
            asked.set(asked.get() + 1);
            Ok(if asked.get() == 3 { odd() } else { Answer::new(1, "detail") })
        };
        crate::question::one_term(&args, |term| run(term, ask)).unwrap_or_else(|failure| failure.exit)
    }

    #[test]
    fn engines_that_disagree_fail_the_race() {
        assert_eq!(exit(|| Answer::new(1, "detail")), Exit::Answered);
        assert_eq!(exit(|| Answer::new(0, "detail")), Exit::Disagreed);
        assert_eq!(exit(|| Answer::new(1, "another detail")), Exit::Disagreed);
        assert_eq!(exit(|| Answer::new(0, "a part").comparable_if(false)), Exit::Answered);
    }
}
