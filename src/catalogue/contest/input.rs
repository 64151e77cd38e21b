//! What a program reads in one run: one case, or a batch of them.

use super::case::Case;
use super::declaration::Contest;
use super::format::{Batch, Format};
use crate::{Options, Problem, Result};

/// One input of a [`Contest`]. It prints in the contest's format.
#[derive(Clone, Debug, PartialEq)]
pub struct ContestInput {
    pub(super) contest: Contest,
    pub(super) cases: Vec<Case>,
}

impl Contest {
    /// Reads an input, with any spacing. Sizes past the contest's limits are allowed.
    ///
    /// # Errors
    /// The text is not in the contest's format.
    pub fn parse(&self, text: &str) -> Result<ContestInput> {
        Ok(self.input(super::parse::cases(self.format(), text)?))
    }

    /// The input that its description shows.
    pub fn sample(&self) -> ContestInput {
        self.input(self.0.sample.clone())
    }

    pub(super) fn input(&self, cases: Vec<Case>) -> ContestInput {
        ContestInput { contest: self.clone(), cases }
    }
}

impl ContestInput {
    /// The longest side of any of its boards.
    pub fn side(&self) -> usize {
        self.cases.iter().map(|case| case.rows.max(case.cols)).max().unwrap_or(0)
    }

    /// The problem that each case states. A board may be too large for the memory.
    pub fn problems(&self) -> impl Iterator<Item = Result<Problem>> {
        self.cases.iter().map(|case| self.contest.0.rules.problem(case, self.contest.format()))
    }

    /// The right output.
    ///
    /// # Errors
    /// A limit stops the solver, as may happen far past the contest's sizes.
    pub fn answer(&self, options: &Options) -> Result<String> {
        let line = |(number, problem): (usize, Result<Problem>)| {
            let answer = self.contest.answer(&problem?, options)?;
            let line = self.contest.0.output.replace("{case}", &number.to_string());
            Ok(line.replace("{answer}", &answer) + "\n")
        };
        (1..).zip(self.problems()).map(line).collect()
    }

    pub(super) fn is_within_limits(&self) -> bool {
        are_within_limits(&self.cases, self.contest.format())
    }
}

pub(super) fn are_within_limits(cases: &[Case], format: &Format) -> bool {
    (1..=format.batch.longest()).contains(&cases.len()) && cases.iter().all(|case| case.is_allowed_by(format))
}

impl std::fmt::Display for ContestInput {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let format = self.contest.format();
        if let Batch::Counted(_) = format.batch {
            writeln!(f, "{}", self.cases.len())?;
        }
        self.cases.iter().try_for_each(|case| f.write_str(&case.text(format)))?;
        if let Batch::EndedBy(end) = &format.batch {
            writeln!(f, "{end}")?;
        }
        Ok(())
    }
}
