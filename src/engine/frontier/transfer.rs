//! The transfer matrix of a strip: the step of a sweep from one line to the next, where every line is alike.
//!
//! Idea: sweep a short strip. Under local rules, the last few lines settle what may follow. So a state before one line and a
//! state after it are the same if the same lines lead to both, whatever their keys are. The line is then a square matrix.
//! Invariant: `first` x `matrix`^n x `last` counts the strip that is n lines longer.
//! Cost: the square of the states, for each cell of a few lines. Source: Calkin and Wilf (1998).

use super::automaton::CellAutomaton;
use crate::Result;
use crate::budget::Budget;
use crate::model::Model;
use num_bigint::BigUint;
use num_traits::Zero;
use std::ops::Range;

pub struct TransferMatrix {
    pub first: Vec<BigUint>,
    /// By rows.
    pub matrix: Vec<Vec<BigUint>>,
    pub last: Vec<BigUint>,
}

struct Strip<'a> {
    automaton: CellAutomaton,
    /// Before each cell, and after the last.
    states: Vec<usize>,
    width: usize,
    budget: &'a Budget,
}

impl TransferMatrix {
    /// The lines of the short strip, if the cells of a constraint lie at most `span` lines apart.
    pub fn lines_for(span: usize) -> usize {
        4 * span + 4
    }

    /// `order` has the vertices of that strip, a line at a time. `None` if a layer has over `most` states, or if the
    /// middle line leads to a state that it does not start from.
    pub fn new(
        model: Model,
        order: &[u32],
        span: usize,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let Some(mut automaton) = CellAutomaton::new(model, order.iter().map(|&it| vec![it]), budget)? else {
            return Ok(None);
        };
        let mut states = vec![1];
        for step in 0..order.len() {
            automaton.prepare(step, budget)?;
            states.push(automaton.states());
            if automaton.states() > most {
                return Ok(None);
            }
        }
        let (lines, middle) = (Self::lines_for(span), 3 * span + 2);
        let strip = Strip { automaton, states, width: order.len() / lines, budget };
        let Some(same) = strip.same_states(middle, span)? else { return Ok(None) };
        let order = strip.states[middle * strip.width];
        let _lease = budget.lease(64 * order * order)?;
        let mut all = Self { first: strip.ways(0, 0..middle)?, matrix: Vec::new(), last: Vec::new() };
        for state in 0..order {
            let mut row = vec![BigUint::ZERO; order];
            strip
                .ways(state, middle..middle + 1)?
                .into_iter()
                .zip(&same)
                .for_each(|(ways, &to)| row[to] += ways);
            all.matrix.push(row);
            let ends = strip.ways(state, middle..lines)?.into_iter().zip(0..);
            all.last.push(ends.filter(|&(_, end)| strip.automaton.accepts(end)).map(|(ways, _)| ways).sum());
        }
        Ok(Some(all))
    }
}

impl Strip<'_> {
    /// The ways from a state before these lines to each state after them.
    fn ways(&self, from: usize, lines: Range<usize>) -> Result<Vec<BigUint>> {
        let mut ways = vec![BigUint::ZERO; self.states[lines.start * self.width]];
        ways[from] = 1u32.into();
        for step in lines.start * self.width..lines.end * self.width {
            self.budget.spend(ways.len())?;
            let mut next = vec![BigUint::ZERO; self.states[step + 1]];
            for (state, count) in (0..).zip(&ways).filter(|(_, count)| !count.is_zero()) {
                let children = [false, true].map(|way| self.automaton.next(step, state, way));
                children.into_iter().flatten().for_each(|child| next[child as usize] += count);
            }
            ways = next;
        }
        Ok(ways)
    }

    /// For each state after `line`, one before it that the same `span` lines lead to.
    fn same_states(&self, line: usize, span: usize) -> Result<Option<Vec<usize>>> {
        let steps = (line - span) * self.width..line * self.width;
        let sides = |step: usize| [self.states[step], self.states[step + self.width]];
        let mut are_paired = vec![true; sides(steps.start).iter().product()];
        for step in steps.clone() {
            self.budget.spend(are_paired.len())?;
            let ([before, _], [earlier, later]) = (sides(step), sides(step + 1));
            let mut next = vec![false; earlier * later];
            for pair in (0..are_paired.len()).filter(|&pair| are_paired[pair]) {
                for way in [false, true] {
                    let first = self.automaton.next(step, (pair % before) as u32, way);
                    let second = self.automaton.next(step + self.width, (pair / before) as u32, way);
                    first
                        .zip(second)
                        .into_iter()
                        .for_each(|(a, b)| next[b as usize * earlier + a as usize] = true);
                }
            }
            are_paired = next;
        }
        let [earlier, later] = sides(steps.end);
        Ok((0..later)
            .map(|state| are_paired[state * earlier..][..earlier].iter().position(|&it| it))
            .collect())
    }
}
