//! The `gridpick` command. It is a hidden module of the library so that a Python wheel can hold it too, and
//! is no part of the API.

mod args;
mod contest;
mod draft;
mod failure;
mod interrupt;
mod join;
mod piped;
mod puzzle;
mod question;
mod render;
mod seed;
mod source;

use crate::problem::Extreme;
pub use args::values::bytes as parse_bytes;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use failure::{Exit, Outcome};
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

/// `inputs` are the files that its flags came from.
fn run(command: Command, mut inputs: Vec<PathBuf>) -> Outcome {
    let question = match &command {
        Command::Max(args) => &args.optimum.question,
        Command::Min(args) => &args.question,
        Command::Count(args) => &args.question,
        Command::List(args) => &args.question,
        Command::Sample(args) => &args.question,
        Command::Heatmap(args) => args,
        Command::Check(args) => {
            inputs.push(args.solution.clone());
            &args.question
        }
        _ => return dispatch(&command),
    };
    question::deliver(question, &inputs, || dispatch(&command))
}

fn dispatch(command: &Command) -> Outcome {
    match command {
        Command::Max(args) => question::optimum::run(&args.optimum, Extreme::Largest, args.certificate),
        Command::Min(args) => question::optimum::run(args, Extreme::Smallest, false),
        Command::Count(args) => question::count::run(args),
        Command::Join(args) => join::run(args),
        Command::List(args) => question::choices::list(args),
        Command::Sample(args) => question::choices::sample(args),
        Command::Heatmap(args) => question::heatmap::run(args),
        Command::Check(args) => question::check::run(args),
        Command::Puzzle(args) => puzzle::solve::run(args),
        Command::Make(args) => puzzle::make::run(args),
        Command::Problems(args) => contest::describe::run(args),
        Command::Solve(args) => contest::solve::run(args),
        Command::Judge(args) => contest::judge::run(args),
        Command::Cases(args) => contest::export::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "gridpick", &mut script);
            std::io::stdout().write_all(&script)?;
            std::io::stdout().flush()?;
            Ok(Exit::Answered)
        }
        Command::Manual => {
            render::manual::write(&mut std::io::stdout().lock()).map(|()| Exit::Answered).map_err(Into::into)
        }
    }
}

/// Prints the help, the version or a slip in the arguments.
fn explain(text: &clap::Error) -> Outcome {
    if text.use_stderr() {
        let _ = text.print();
        return Ok(Exit::BadInput);
    }
    text.print()?;
    std::io::stdout().flush()?;
    Ok(Exit::Answered)
}

/// Runs a command line, whose first word is the program. Returns the exit code.
pub fn main(words: Vec<OsString>) -> u8 {
    #[cfg(unix)]
    interrupt::exit_when_memory_runs_out();
    let outcome = args::with_flags_from_files(words, Cli::command).and_then(|(words, files)| {
        Cli::try_parse_from(words).map_or_else(|text| explain(&text), |cli| run(cli.command, files))
    });
    let exit = outcome.unwrap_or_else(|failure| {
        render::messages::report(&failure);
        failure.exit
    });
    // Under Python no Rust runtime ends the process, so nothing else would do this.
    let _ = std::io::stdout().flush();
    exit as u8
}
