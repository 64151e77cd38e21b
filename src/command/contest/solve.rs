//! `gridpick solve`

use crate::Options;
use crate::command::args::SolveArgs;
use crate::command::failure::{Exit, Failure, Outcome};
use crate::command::source::Source;
use std::io::Write;

pub fn run(args: &SolveArgs) -> Outcome {
    let contest = super::problem::open(&args.problem)?;
    let remedy = format!(
        "name a file or pipe one in; 'gridpick problems {}' shows the format",
        args.problem.display()
    );
    let source = Source::open_or_stdin(args.file.as_deref(), || {
        Failure::usage("no input was given").with_remedy(remedy)
    })?;
    let input = source.parse(args.encoding, |text| contest.parse(text))?;
    let output = input.answer(&Options::new())?;
    let mut out = std::io::stdout().lock();
    out.write_all(output.as_bytes()).and_then(|()| out.flush())?;
    Ok(Exit::Answered)
}
