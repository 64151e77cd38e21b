//! What one run amounts to.

use crate::catalogue::ContestInput;
use crate::command::contest::program::{Ending, Execution, Finding};
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// `extra_text`: the right answer is there, after something else.
    WrongAnswer {
        extra_text: bool,
    },
    TimeLimit,
    RuntimeError(ExitStatus),
    OutputLimit,
    CompileError,
    /// A submission among others, whose language has no tools here or whose file cannot be read.
    NotJudged,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer { .. } => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::RuntimeError(_) => "runtime-error",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
            Self::NotJudged => "not-judged",
        }
    }

    pub fn in_words(self) -> String {
        self.name().replace('-', " ")
    }
}

/// A program's run on one input.
#[derive(Clone)]
pub struct Trial {
    pub input: ContestInput,
    pub text: String,
    pub expected: String,
    pub run: Execution,
    /// From a build with sanitizers.
    pub finding: Option<Finding>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let [got, expected] =
            [&self.run.stdout, &self.expected].map(|output| output.split_whitespace().collect::<Vec<_>>());
        match self.run.ending {
            _ if self.finding.is_some() => Verdict::RuntimeError(ExitStatus::default()),
            Ending::OutOfTime | Ending::Abandoned => Verdict::TimeLimit,
            Ending::Flooded => Verdict::OutputLimit,
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError(status),
            Ending::Exited(_) if got == expected => Verdict::Accepted,
            Ending::Exited(_) => Verdict::WrongAnswer { extra_text: got.ends_with(&expected) },
        }
    }

    /// The first line of the right output that the program did not give, from 0.
    pub fn wrong_line(&self) -> Option<usize> {
        let mut got = self.run.stdout.lines();
        let differs =
            |line: &str| got.next().is_none_or(|got| !got.split_whitespace().eq(line.split_whitespace()));
        self.expected.lines().position(differs)
    }
}
