//! Whose turn it is, among several engines on one question.
//!
//! Idea: engines fail on different boards, and few can be forecast well. So they take turns in rounds, each
//! twice as long as the last. One that cannot pause runs once the others have spent its forecast, or almost at
//! once if that is the best forecast.
//! Invariant: turns are measured in counted work, so no choice depends on the clock or on threads.
//! Cost: a small multiple of the best engine's.
//! Source: Luby, Sinclair and Zuckerman (1993) for growing limits; Gomes and Selman (2001) for portfolios.

use super::Method;
use super::planner::Request;
use super::shortlist::Shortlist;
use crate::budget::Budget;
use crate::engine::{Halt, Outlook, Resumed, Run, Turn};
use crate::model::Instance;
use crate::policy::{rehearsal, turns};
use crate::{Error, ErrorKind, Result};
use std::collections::VecDeque;

/// How the first turns are dealt.
#[derive(Clone, Copy, PartialEq)]
pub enum Shares {
    /// As each engine asks. They know their chances on a maximum under no constraint.
    AsAsked,
    /// No more than a few milliseconds, since any engine may be the one.
    Short,
}

/// An engine, which is an `S` once it has started.
pub struct Entrant<S> {
    pub method: Method,
    stage: Stage<S>,
    /// The length of its next turn; for one that waits, the work of others that it waits for.
    nanos: u64,
    /// The length of a short turn that comes before that one.
    opening: Option<u64>,
    /// It has run out of memory beside others before.
    was_evicted: bool,
}

enum Stage<S> {
    Planned(Box<dyn Run>),
    Started(S),
    /// It must be planned afresh.
    Dropped,
}

pub struct Rota<'a, S> {
    instance: &'a Instance,
    request: Request,
    put_off: Option<Method>,
    unasked: VecDeque<Method>,
    taking_turns: Vec<Entrant<S>>,
    waiting: Vec<Entrant<S>>,
    /// These run when no other is left.
    reserves: VecDeque<Entrant<S>>,
    spent: u64,
    next_rehearsal: u64,
    /// Why the last engine to drop out did so.
    failure: Error,
}

impl<'a, S> Rota<'a, S> {
    /// With no engine yet.
    pub fn empty(instance: &'a Instance, request: Request) -> Self {
        Self {
            instance,
            request,
            put_off: None,
            unasked: VecDeque::new(),
            taking_turns: Vec::new(),
            waiting: Vec::new(),
            reserves: VecDeque::new(),
            spent: 0,
            next_rehearsal: u64::MAX,
            failure: Error::new(ErrorKind::Hopeless, "no engine could finish"),
        }
    }

    pub fn new(instance: &'a Instance, request: Request, shortlist: Shortlist, shares: Shares) -> Self {
        let mut rota = Self {
            put_off: shortlist.put_off,
            unasked: shortlist.unasked.clone(),
            next_rehearsal: if shares == Shares::Short { rehearsal::FIRST } else { u64::MAX },
            ..Self::empty(instance, request)
        };
        for (place, (bid, run)) in shortlist.into_plans().enumerate() {
            let entrant = |nanos| Entrant::new(bid.method, Stage::Planned(run), nanos);
            let (is_lead, forecast) = (place == 0, bid.estimate.in_nanos());
            match bid.outlook {
                Outlook::Forecast if !bid.fits && shares == Shares::Short => {
                    rota.waiting.push(entrant(u64::MAX))
                }
                _ if !bid.fits => rota.reserves.push_back(entrant(0)),
                Outlook::LastResort => rota.reserves.push_back(entrant(0)),
                Outlook::Prelude => rota.waiting.push(entrant(0)),
                Outlook::Forecast if !is_lead => rota.waiting.push(entrant(forecast)),
                Outlook::Forecast if shares == Shares::Short && forecast > turns::SHORT => {
                    rota.waiting.push(entrant(forecast / 2))
                }
                Outlook::Forecast if forecast > turns::LONG_RUN => {
                    rota.waiting.push(entrant(forecast / turns::LUCKY_PARTS))
                }
                Outlook::Forecast => rota.waiting.push(entrant(0)),
                Outlook::Hope { first_turn } if shares == Shares::Short => {
                    rota.taking_turns.push(entrant(first_turn.min(turns::SHORT)))
                }
                Outlook::Hope { first_turn } => {
                    let nanos = if is_lead { first_turn.max(turns::LEAD) } else { first_turn };
                    let opening =
                        nanos / if is_lead { turns::OPENING_PARTS.0 } else { turns::OPENING_PARTS.1 };
                    rota.taking_turns.push(Entrant { opening: Some(opening), ..entrant(nanos) })
                }
            }
        }
        rota
    }

    /// One more engine to take turns, which has started. It cannot be planned afresh.
    pub fn admit(&mut self, method: Method, started: S, nanos: u64) {
        self.taking_turns
            .push(Entrant { was_evicted: true, ..Entrant::new(method, Stage::Started(started), nanos) });
    }

    /// Gives the engines their turns one after another, until one of them ends the question.
    pub fn run_in_sequence<T>(
        &mut self,
        budget: &Budget,
        mut take_turn: impl FnMut(&mut Entrant<S>, &mut Turn) -> Resumed<T>,
    ) -> Result<T> {
        loop {
            for (mut entrant, mut turn) in self.next_round(budget)? {
                match take_turn(&mut entrant, &mut turn) {
                    Ok(answer) => return Ok(answer),
                    Err(halt) => self.after(entrant, &turn, halt, budget)?,
                }
            }
        }
    }

    /// The engines of the next round, each to be given back to [`after`](Self::after). Fails if none is left.
    pub fn next_round(&mut self, budget: &Budget) -> Result<Vec<(Entrant<S>, Turn)>> {
        let is_idle = self.taking_turns.is_empty() && self.waiting.is_empty();
        if (self.spent >= rehearsal::FIRST || is_idle)
            && let Some(method) = self.put_off.take()
        {
            self.ask(method, budget)?;
        }
        while self.taking_turns.is_empty()
            && self.waiting.is_empty()
            && self.reserves.is_empty()
            && let Some(method) = self.unasked.pop_front()
        {
            self.ask(method, budget)?;
        }
        if self.spent >= self.next_rehearsal {
            self.rehearse(budget)?;
        }
        let is_due = |entrant: &Entrant<S>| entrant.nanos <= self.spent || self.taking_turns.is_empty();
        if let Some(at) = self.waiting.iter().position(is_due) {
            return Ok(vec![(self.waiting.remove(at), Turn::new(u64::MAX))]);
        } else if self.taking_turns.is_empty() {
            let reserve = self.reserves.pop_front().ok_or_else(|| self.failure.clone())?;
            return Ok(vec![(reserve, Turn::new(u64::MAX))]);
        }
        let sharers = self.taking_turns.len() as u64;
        let wait = self.waiting.iter().map(|entrant| entrant.nanos).filter(|&nanos| nanos < u64::MAX).min();
        let turn = |entrant: &Entrant<S>| match wait {
            Some(wait) => entrant.next_turn().min(wait / sharers),
            None if sharers == 1 && self.put_off.is_none() => u64::MAX,
            None => entrant.next_turn(),
        };
        let turns: Vec<Turn> = self.taking_turns.iter().map(turn).map(Turn::new).collect();
        Ok(self.taking_turns.drain(..).zip(turns).collect())
    }

    /// Has an engine make its plan, to run without a pause when it is due.
    fn ask(&mut self, method: Method, budget: &Budget) -> Result<()> {
        match self.request.bid(method, self.instance, budget) {
            Ok(Some((bid, run))) => {
                let nanos = if bid.fits { bid.estimate.in_nanos() } else { u64::MAX };
                self.waiting.push(Entrant::new(method, Stage::Planned(run), nanos));
            }
            Err(error) if error.kind() != ErrorKind::MemoryLimit => return Err(error),
            _ => {}
        }
        Ok(())
    }

    fn rehearse(&mut self, budget: &Budget) -> Result<()> {
        self.next_rehearsal = self.spent.saturating_mul(16);
        for entrant in &mut self.waiting {
            let Stage::Planned(run) = &mut entrant.stage else { continue };
            match run.rehearse(self.spent / 4, f64::INFINITY, &budget.uncounted().unreported()) {
                Ok(Some(estimate)) if budget.allows(estimate.bytes) => entrant.nanos = estimate.in_nanos(),
                Err(error) if error.kind() != ErrorKind::MemoryLimit => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }

    /// Takes back an engine that has not come to its end. Fails if the question must stop.
    pub fn after(&mut self, mut entrant: Entrant<S>, turn: &Turn, halt: Halt, budget: &Budget) -> Result<()> {
        self.spent = self.spent.saturating_add(turn.spent);
        let Halt::Stopped(error) = halt else {
            if entrant.opening.is_none() {
                entrant.nanos = entrant.nanos.saturating_mul(2).min(u64::MAX / 2);
            }
            entrant.opening = None;
            self.taking_turns.push(entrant);
            return Ok(());
        };
        budget.check()?;
        let had_company = !turn.is_endless() || !self.taking_turns.is_empty() || !self.waiting.is_empty();
        match error.kind() {
            ErrorKind::MemoryLimit if had_company && !entrant.was_evicted => {
                self.reserves.push_back(Entrant { stage: Stage::Dropped, was_evicted: true, ..entrant });
            }
            ErrorKind::MemoryLimit | ErrorKind::Hopeless => {}
            _ => return Err(error),
        }
        self.failure = error;
        Ok(())
    }

    #[cfg(test)]
    pub fn with_first_turns(mut self, nanos: u64) -> Self {
        for entrant in &mut self.taking_turns {
            entrant.nanos = nanos;
            entrant.opening = None;
        }
        self.waiting.clear();
        self
    }
}

impl<S> Entrant<S> {
    fn new(method: Method, stage: Stage<S>, nanos: u64) -> Self {
        Self { method, stage, nanos, opening: None, was_evicted: false }
    }

    fn next_turn(&self) -> u64 {
        self.opening.unwrap_or(self.nanos)
    }

    /// The engine under way. One that was dropped is planned afresh, and `start` starts a run.
    pub fn started(
        &mut self,
        instance: &Instance,
        request: Request,
        budget: &Budget,
        start: impl FnOnce(Box<dyn Run>) -> Result<S>,
    ) -> Result<&mut S> {
        self.stage = Stage::Started(match std::mem::replace(&mut self.stage, Stage::Dropped) {
            Stage::Started(started) => started,
            Stage::Planned(run) => start(run)?,
            Stage::Dropped => start(request.run_of(self.method, instance, budget)?)?,
        });
        let Stage::Started(started) = &mut self.stage else { unreachable!("it has just been set") };
        Ok(started)
    }
}
