//! Several engines on one maximum, in the rounds of a `Rota`.
//!
//! The engines of a round run side by side, each from the incumbent and the bound at its start. What they find
//! is merged in their order, up to the first that settles it. So the choice is the same on any number of threads.

use super::Method;
use super::credit::Credit;
use super::planner::Request;
use super::rota::{Entrant, Rota, Shares};
use super::shortlist::Shortlist;
use crate::Result;
use crate::budget::Budget;
use crate::engine::{Division, Halt, Resumed, Solver, Standing, Turn};
use crate::model::Instance;

pub struct Portfolio<'a> {
    instance: &'a Instance,
    request: Request,
    rota: Rota<'a, Box<dyn Solver>>,
    turns: usize,
    first: Credit,
    latest: Method,
    /// Who found the incumbent.
    finder: Option<Method>,
}

/// One engine's part in a round.
struct Attempt {
    entrant: Entrant<Box<dyn Solver>>,
    turn: Turn,
    budget: Budget,
    /// `None` if it never began.
    end: Option<(Standing, Resumed<Option<Division>>)>,
}

impl<'a> Portfolio<'a> {
    /// `finder` has found the incumbent that the search starts with.
    pub fn new(
        instance: &'a Instance,
        request: Request,
        shortlist: Shortlist,
        shares: Shares,
        finder: Option<Method>,
    ) -> Self {
        let (first, latest) = (shortlist.credit(), shortlist.lead.method);
        Self {
            instance,
            request,
            rota: Rota::new(instance, request, shortlist, shares),
            turns: 0,
            first,
            latest,
            finder,
        }
    }

    /// Goes on until `standing` is settled, or an engine hands back the rest of the work.
    pub fn run(&mut self, standing: &mut Standing, budget: &Budget) -> Result<Option<Division>> {
        loop {
            let mut unfinished = Vec::new();
            for Attempt { entrant, turn, end, .. } in self.round(standing, budget)? {
                let Some((found, outcome)) = end else { break };
                self.turns += 1;
                self.latest = entrant.method;
                if found.weight() > standing.weight() {
                    self.finder = Some(entrant.method);
                }
                standing.merge(found);
                match outcome {
                    Ok(division) => return Ok(division),
                    Err(_) if standing.is_settled() => return Ok(None),
                    Err(halt) => unfinished.push((entrant, turn, halt)),
                }
            }
            standing.report(budget);
            for (entrant, turn, halt) in unfinished {
                self.rota.after(entrant, &turn, halt, budget)?;
            }
            budget.check()?;
        }
    }

    fn round(&mut self, standing: &Standing, budget: &Budget) -> Result<Vec<Attempt>> {
        let (mut attempts, mut allowances) = (Vec::new(), Vec::new());
        for (entrant, turn) in self.rota.next_round(budget)? {
            let (own, allowance) = budget.allowing(u64::MAX);
            let budget = if attempts.is_empty() { own } else { own.unreported() };
            attempts.push(Attempt { entrant, turn, budget, end: None });
            allowances.push(allowance);
        }
        let (instance, request) = (self.instance, self.request);
        // A stop shows in each attempt, or else in the next check of the budget.
        let _ = budget.map(attempts.iter_mut().enumerate(), |(place, attempt)| {
            if !allowances[place].is_spent() && attempt.make(instance, request, standing.clone()) {
                allowances[place + 1..].iter().for_each(|later| later.revoke());
            }
            Ok(())
        });
        Ok(attempts)
    }

    /// The engine that settled it, or else the one that found the incumbent.
    pub fn credit(&self, standing: &Standing) -> Credit {
        let Self { turns, latest, .. } = *self;
        let finder = self.finder.filter(|&finder| finder != latest);
        if let Some(finder) = finder.filter(|_| !standing.is_settled()) {
            return Credit::new(
                finder,
                format!("it found the choice, and {latest} was stopped in the proof"),
            );
        }
        let mut reason = match turns {
            0 | 1 if self.first.method == Some(latest) => self.first.reason.clone(),
            0 | 1 => "it had a short turn before the engine with the best estimate".into(),
            _ => format!("engines took {turns} turns, and it had the last"),
        };
        if let Some(finder) = finder {
            reason += &format!("; it proved a choice that {finder} had found");
        }
        Credit::new(latest, reason)
    }

    #[cfg(test)]
    pub fn with_first_turns(mut self, nanos: u64) -> Self {
        self.rota = self.rota.with_first_turns(nanos);
        self
    }
}

impl Attempt {
    /// Returns whether it has ended the search.
    fn make(&mut self, instance: &Instance, request: Request, mut standing: Standing) -> bool {
        let Self { entrant, turn, budget, end } = self;
        let solver = entrant.started(instance, request, budget, |run| run.max(budget));
        let outcome =
            solver.map_err(Halt::from).and_then(|solver| solver.resume(&mut standing, turn, budget));
        let is_over = outcome.is_ok() || standing.is_settled();
        *end = Some((standing, outcome));
        is_over
    }
}
