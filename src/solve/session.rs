//! What every question does first and last: check the input, set up the budget, and report what was spent.

use super::{Method, Options};
use crate::budget::Budget;
use crate::engine::{Part, Question};
use crate::model::{Instance, prepare};
use crate::problem::Span;
use crate::{Cell, Error, Problem, Result};
use std::time::Duration;

const MOST_THREADS: usize = 1024;
const MOST_PARTS: usize = 1_000_000_000;

/// How an answer was found. None of it is stable between versions.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// The engine that did most of the work, or `None` if the constraints left nothing to do.
    pub method: Option<Method>,
    /// Why it was chosen, as a sentence.
    pub reason: String,
    /// The steps taken. Each engine has its own kind: nodes, subsets, states.
    pub steps: u64,
    /// The time on the clock.
    pub time: Duration,
    /// The most bytes held in tables at once.
    pub memory: usize,
}

/// The engine that answered, and why.
#[derive(Clone, Default)]
pub struct Credit {
    pub method: Option<Method>,
    pub reason: String,
}

pub struct Session {
    pub instance: Instance,
    /// The required pieces, which the instance leaves out.
    pub placed: Vec<Cell>,
    pub forced: Option<Method>,
    pub part: Option<Part>,
    pub budget: Budget,
    /// With `largest_only`, the size of the choices, if there are any.
    pub largest: Option<usize>,
}

impl Session {
    pub fn new(problem: &Problem, question: Question, options: &Options) -> Result<Self> {
        problem.validate()?;
        if options.threads.is_some_and(|threads| !(1..=MOST_THREADS).contains(&threads)) {
            return Err(Error::input("the number of threads must be from 1 to 1,024"));
        }
        let part = match options.part {
            Some(_) if !matches!(question, Question::Count { .. }) => {
                return Err(Error::input("only a count can be split into parts"));
            }
            Some((index, of)) if index == 0 || index > of || of > MOST_PARTS => {
                let remedy = "parts count from 1, as in 1/8 to 8/8, and there are at most 1,000,000,000";
                return Err(Error::input(format!("there is no part {index} of {of}")).with_remedy(remedy));
            }
            part => part.map(|(index, of)| Part { index: index - 1, of }),
        };
        let budget =
            Budget::new(options.threads, options.time_limit, options.memory_limit, options.control.clone());
        #[cfg(test)]
        let budget = budget.with_vectors(options.vectors);
        let (instance, placed) = prepare(problem);
        let mut session = Self { instance, placed, forced: options.method, part, budget, largest: None };
        if problem.largest_only && question != Question::Max {
            session.keep_largest(problem)?;
        }
        Ok(session)
    }

    fn keep_largest(&mut self, problem: &Problem) -> Result<()> {
        let (best, _) = super::maximise::solve(&self.instance, None, &self.budget.stage(0.0, 0.01))?;
        best.stopped.map_or(Ok(()), Err)?;
        self.budget.forget_bounds();
        self.largest = best.choice.map(|choice| choice.len() + self.placed.len());
        self.instance =
            prepare(&Problem { size: Span::exactly(self.largest.unwrap_or(usize::MAX)), ..problem.clone() })
                .0;
        Ok(())
    }

    /// Whether the empty set is the instance's one choice. Otherwise one without cells has none.
    pub fn takes_nothing(&self) -> bool {
        self.instance.size.lo == 0
    }

    pub fn stats(&self, credit: Credit) -> Stats {
        let (steps, time, memory) = self.budget.spent();
        let reason = if credit.method.is_none() {
            "the constraints leave no cell to decide".into()
        } else {
            credit.reason
        };
        Stats { method: credit.method, reason, steps, time, memory }
    }
}
