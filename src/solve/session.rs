//! What every question does first and last: check the input, set up the budget, and report what was spent.

use super::credit::{Credit, Stats};
use super::optimum::optimum;
use super::planner::Request;
use super::{Method, Options};
use crate::budget::Budget;
use crate::engine::{Part, Question};
use crate::error::Spent;
use crate::model::{Instance, Objective, Prepared, prepare};
use crate::problem::Extreme;
use crate::{Cell, Error, ErrorKind, Problem, Result};

const MOST_THREADS: usize = 1024;
const MOST_PARTS: usize = 1_000_000_000;

pub struct Session {
    pub instance: Instance,
    /// The required pieces, which the instance leaves out.
    pub placed: Vec<Cell>,
    pub forced: Option<Method>,
    /// Why there is no choice, if that is plain.
    obstacle: Option<String>,
    pub part: Option<Part>,
    pub budget: Budget,
    /// If only the largest or the smallest choices are kept, their size, if there are any.
    pub only_size: Option<usize>,
    /// Set as soon as an engine is chosen, so that a question that is stopped can name it too.
    pub credit: Credit,
}

impl Session {
    /// Prepares `problem`, and has `answer` work on it.
    pub fn run<T>(
        problem: &Problem,
        question: Question,
        options: &Options,
        answer: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        problem.validate()?;
        let (part, budget) = (part(question, options)?, budget(options)?);
        let stopped = |error: Error, credit: Credit| {
            if matches!(error.kind(), ErrorKind::Input | ErrorKind::Unsupported) {
                return error;
            }
            let (steps, time, memory) = budget.spent();
            let method = credit.method.map(|method| method.to_string());
            let reason = if method.is_some() { credit.reason } else { "no engine was started".into() };
            error.after(Spent { method, reason, steps, time, memory })
        };
        let Prepared { instance, placed, obstacle } =
            prepare(problem, &budget).map_err(|error| stopped(error, Credit::default()))?;
        let (forced, credit) = (options.method, Credit::default());
        let mut session = Self {
            instance,
            placed,
            forced,
            obstacle,
            part,
            budget: budget.clone(),
            only_size: None,
            credit,
        };
        let prepared = problem.only.map_or(Ok(()), |extreme| session.keep_only(extreme, problem));
        prepared.and_then(|()| answer(&mut session)).map_err(|error| stopped(error, session.credit))
    }

    fn keep_only(&mut self, extreme: Extreme, problem: &Problem) -> Result<()> {
        let budget = self.budget.stage(0.0, 0.01);
        let (objective, budget) = match extreme {
            Extreme::Largest => (Objective::Size, budget.with_value_beside(self.placed.len())),
            Extreme::Smallest => {
                (Objective::Unchosen, budget.leaving_out_of(self.instance.ground().cells + self.placed.len()))
            }
        };
        let request = Request::new(Question::Max { wants_cover: false }, None);
        let best = optimum(&self.instance.with_objective(objective), request, &budget)?;
        if let Some(error) = best.stopped {
            self.credit = best.credit;
            return Err(error);
        }
        self.budget.forget_bounds();
        self.only_size = best.choice.map(|choice| choice.len() + self.placed.len());
        let size = self.only_size.unwrap_or(usize::MAX);
        self.instance = prepare(&problem.clone().cells(size..=size), &self.budget)?.instance;
        Ok(())
    }

    /// Whether the constraints leave no cell to decide. Then the one choice, if any, is the empty set.
    pub fn is_decided(&self) -> bool {
        self.instance.ground().cells == 0
    }

    pub fn request(&self, question: Question) -> Request {
        Request { question, forced: self.forced, parts: self.part.map(|part| part.of) }
    }

    pub fn stats(&self) -> Stats {
        let (steps, time, memory) = self.budget.spent();
        let Credit { method, reason } = self.credit.clone();
        let reason = match method {
            Some(_) => reason,
            None if self.is_decided() => "the constraints leave no cell to decide".into(),
            None => "no engine was started".into(),
        };
        Stats { method, reason, steps, time, memory, obstacle: self.obstacle.clone() }
    }
}

fn part(question: Question, options: &Options) -> Result<Option<Part>> {
    match options.part {
        Some(_) if !question.is_count() => Err(Error::input("only a count can be split into parts")),
        Some((index, of)) if index == 0 || index > of || of > MOST_PARTS => {
            let remedy = "parts count from 1, as in 1/8 to 8/8, and there are at most 1,000,000,000";
            Err(Error::input(format!("there is no part {index} of {of}")).with_remedy(remedy))
        }
        part => Ok(part.map(|(index, of)| Part { index: index - 1, of })),
    }
}

fn budget(options: &Options) -> Result<Budget> {
    if options.threads.is_some_and(|threads| !(1..=MOST_THREADS).contains(&threads)) {
        return Err(Error::input("the number of threads must be from 1 to 1,024"));
    }
    let budget =
        Budget::new(options.threads, options.time_limit, options.memory_limit, options.control.clone());
    #[cfg(test)]
    let budget = budget.with_vectors(options.vectors);
    Ok(budget)
}
