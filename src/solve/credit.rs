//! Which engine answered, and at what cost.

use super::Method;
use crate::error::Spent;
use crate::{Decimal, Error, Message};
use std::time::Duration;

/// How an answer was found. None of it is stable between versions.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// The engine that answered, or `None` if the constraints left nothing to do. For a maximum, that is the
    /// one that finished the proof, or else the one that found the choice.
    pub method: Option<Method>,
    /// Why it was chosen, as a sentence.
    pub reason: String,
    /// The steps taken. Each engine has its own kind: nodes, subsets, states.
    pub steps: u64,
    /// The time on the clock.
    pub time: Duration,
    /// The most bytes held in tables at once.
    pub memory: usize,
    /// Why there is no choice, as a sentence, where a simple argument shows that.
    pub obstacle: Option<Message>,
    /// Where only the heaviest or the lightest choices are kept, their weight, if there are any.
    pub optimal_weight: Option<Decimal>,
    /// For a count, a list or a sample [up to symmetry](crate::Problem::up_to_symmetry), how many symmetries there are.
    pub symmetries: Option<usize>,
}

/// The engine that answered, and why.
#[derive(Clone, Default)]
pub struct Credit {
    pub method: Option<Method>,
    pub reason: String,
}

impl Credit {
    pub fn new(method: Method, reason: impl Into<String>) -> Self {
        Self { method: Some(method), reason: reason.into() }
    }
}

impl Error {
    /// What the question had spent, if a limit or a cancellation stopped it.
    pub fn stats(&self) -> Option<Stats> {
        let Spent { method, reason, steps, time, memory } = self.spent()?.clone();
        Some(Stats {
            method: method.and_then(|name| name.parse().ok()),
            reason,
            steps,
            time,
            memory,
            obstacle: None,
            optimal_weight: None,
            symmetries: None,
        })
    }
}
