//! The first two choices of a problem that is meant to have exactly one.
//!
//! Idea: what the CDCL solver learns on the way to one choice is most of the proof that there is no other, so it works
//! alone, and no other engine is even planned. While it has found nothing, the means of a maximum get a share of
//! each round: they are better where choices abound, and where a bound shows that there are none.
//! Invariant: rounds are counted work, so the choices do not depend on the clock or on threads.
//! Cost: little more than the CDCL solver's.

use super::choices::choose;
use super::credit::Credit;
use super::planner::Request;
use super::scheduler::Scheduler;
use super::seeking::{Sought, seek_or_give_up};
use super::session::Session;
use super::{Method, Options, Stats};
use crate::budget::Budget;
use crate::engine::{Halt, Lister, Question, Resumed, Turn};
use crate::model::{Instance, prepare};
use crate::policy::first_turn;
use crate::{Cell, Error, ErrorKind, Problem, Result, message};
use std::ops::ControlFlow::{self, Break, Continue};

impl Problem {
    /// Fewer only if there are no more. Each is in row-major order.
    pub(crate) fn first_two(&self, options: &Options) -> Result<(Vec<Vec<Cell>>, Stats)> {
        let mut found = Vec::new();
        let mut keep = |choice: &[Cell]| keep_two(&mut found, choice);
        let stats = match options.method {
            Some(_) => self.list(options, keep)?,
            None => choose(
                self,
                Question::List,
                1,
                options,
                |cells, _| keep(cells),
                |session, credit, visit| {
                    let choices = search(session, credit)?;
                    let _ = choices.iter().try_for_each(|choice| visit(choice));
                    Ok(())
                },
            )?,
        };
        Ok((found, stats))
    }

    /// Some choice, which shares many cells with `near`.
    pub(crate) fn choice_near(&self, near: &[Cell], budget: &Budget) -> Result<Option<Vec<Cell>>> {
        let prepared = prepare(self, budget)?;
        let cols = self.board.cols();
        let near: Vec<u32> = near.iter().map(|cell| cell.index(cols)).collect();
        let mut found = None;
        let mut keep = |choice: &[u32]| {
            found = Some(
                choice
                    .iter()
                    .map(|&index| Cell::from_index(index, cols))
                    .chain(prepared.placed.clone())
                    .collect(),
            );
            Break(())
        };
        cdcl(&prepared.instance, Some(&near), budget)?.finish(&mut keep, budget)?;
        Ok(found)
    }
}

fn keep_two<T: Clone + PartialEq>(found: &mut Vec<Vec<T>>, choice: &[T]) -> ControlFlow<()> {
    if !found.iter().any(|known| known == choice) {
        found.push(choice.to_vec());
    }
    if found.len() < 2 { Continue(()) } else { Break(()) }
}

/// It starts from the `known` cells, which are in rising order.
pub(super) fn cdcl(instance: &Instance, known: Option<&[u32]>, budget: &Budget) -> Result<Box<dyn Lister>> {
    Request::new(Question::List, None).run_of(Method::CDCL, instance, budget)?.lister(known, budget)
}

fn search(session: &Session, credit: &mut Credit) -> Result<Vec<Vec<u32>>> {
    let (instance, budget) = (&session.instance, &session.budget);
    *credit = Credit::new(Method::CDCL, "it goes first on a puzzle");
    let (mut lister, mut found) = (cdcl(instance, None, budget)?, Vec::new());
    let mut scheduler = Scheduler::empty(instance, Request::new(Question::List, None));
    scheduler.admit(Method::CDCL, (), first_turn::PUZZLE_CDCL);
    scheduler.admit(Method::SEEKER, (), first_turn::PUZZLE_SEEKING);
    let mut take_turn = |method: Method, turn: &mut Turn| -> Resumed<Result<()>> {
        if method == Method::CDCL {
            return match lister.resume(&mut |choice| keep_two(&mut found, choice), turn, budget) {
                Err(Halt::Stopped(error)) => Ok(Err(error)),
                outcome => outcome.map(Ok),
            };
        } else if !found.is_empty() {
            return Err(Error::new(ErrorKind::Hopeless, message!("first-choice-known")).into());
        }
        match seek_or_give_up(instance, turn.left(), credit, budget)? {
            Sought::Found(mut choice) => {
                choice.sort_unstable();
                lister = cdcl(instance, Some(&choice), budget)?;
                found.push(choice);
                Err(Halt::Paused)
            }
            Sought::Nothing => Ok(Ok(())),
            Sought::GaveUp => Err(Halt::Paused),
        }
    };
    scheduler.run_in_sequence(budget, |task, turn| take_turn(task.method, turn))??;
    Ok(found)
}
