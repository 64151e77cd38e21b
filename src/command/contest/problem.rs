//! The problem that a command names, and its right outputs.

use crate::Options;
use crate::catalogue::{Contest, ContestInput};
use crate::command::failure::{Exit, Failure, Outcome};
use crate::command::interrupt;
use crate::present::inert;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

/// A teacher may ask for sizes that nothing can answer.
const ANSWER_TIME: Duration = Duration::from_secs(60);

pub fn open(name: &Path) -> Outcome<Contest> {
    if !name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        let file = name.with_extension("toml");
        return Contest::find(&name.to_string_lossy()).map_err(|error| match Failure::from(error) {
            failure if file.is_file() => failure.with_remedy(format!("did you mean {}?", file.display())),
            failure if name.exists() => {
                failure.with_remedy("name the problem first; a problem file ends in .toml")
            }
            failure => failure,
        });
    }
    let stem = inert(&name.file_stem().unwrap_or_default().to_string_lossy());
    let bytes = std::fs::read(name).map_err(|error| Failure::file("read", name, &error))?;
    // This heeds a byte-order mark, which PowerShell writes.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let contest = match is_malformed {
        true => Err(Failure::usage("this is not UTF-8 text").with_remedy("save it as UTF-8")),
        false => Contest::from_toml(&text, &stem).map_err(Failure::from),
    };
    contest.map_err(|failure| failure.in_file(&name.display().to_string()))
}

pub fn options() -> Options {
    Options::new().time_limit(ANSWER_TIME).control(interrupt::control().clone())
}

/// Of an input within the problem's limits.
pub fn right_output(input: &ContestInput, options: &Options) -> Outcome<String> {
    input.answer(options).map_err(|error| match Failure::from(error) {
        failure if failure.exit == Exit::Stopped => {
            let cause = format!("a case of size {} is too hard to answer: {}", input.side(), failure.cause);
            Failure::new(Exit::Stopped, cause).with_remedy("lower the size in the problem file")
        }
        failure => failure,
    })
}

/// A note, if these right outputs would let a program pass by printing one of them.
pub fn sameness<'a>(outputs: impl ExactSizeIterator<Item = &'a str>) -> Option<String> {
    let (cases, different) = (outputs.len(), BTreeSet::from_iter(outputs.flat_map(str::lines)));
    let only = different.first().filter(|_| cases > 1 && different.len() == 1)?;
    Some(format!("every case has the answer {only}; check the rules and the size in the problem file"))
}
