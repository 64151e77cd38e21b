//! A pseudo-Boolean constraint: the true literals weigh no more than a capacity. A sum is two of these.
//!
//! Idea: a literal that weighs more than the room that is left must be false. The reason is the earlier ones, less
//! those that it can do without.
//! Invariant: the room is the capacity, less the true literals that have been seen.
//! Cost: a step for each literal that no longer fits.
//! Source: pseudo-Boolean propagation, as in Chai and Kuehlmann (2005).

use super::Propagator;
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::cdcl::trail::{Forced, Trail};
use crate::model::{Literal, Total};
use crate::sort::SortIndirect;
use std::cmp::Reverse;
use std::ops::Range;

pub struct PseudoBoolean {
    /// By variable. The literal that weighs is the negative one where this is negative.
    amounts: Vec<i64>,
    /// The variables, the heaviest first.
    order: Vec<u32>,
    capacity: Total,
    room: Total,
    /// The true literals in the order of the trail, each with `settled` as it was before.
    counted: Vec<(Literal, usize)>,
    /// So many of `order` have been seen not to fit.
    settled: usize,
    _lease: Lease,
}

impl PseudoBoolean {
    /// The total of `amounts` over the true variables is at most `most`. Also the literals that follow at once, or
    /// `None` if that cannot be.
    pub fn new(amounts: Vec<i64>, most: Total, budget: &Budget) -> Result<(Self, Option<Vec<Literal>>)> {
        let _lease = budget.lease(40 * amounts.len())?;
        let capacity = most - amounts.iter().map(|&amount| Total::from(amount.min(0))).sum::<Total>();
        let mut order = Vec::from_iter((0..amounts.len() as u32).filter(|&at| amounts[at as usize] != 0));
        order.sort_indirect_by_key(|&at| (Reverse(amounts[at as usize].abs()), at));
        let mut constraint =
            Self { amounts, order, capacity, room: capacity, counted: Vec::new(), settled: 0, _lease };
        constraint.settled =
            constraint.order.partition_point(|&variable| constraint.weight(variable) > capacity);
        let units = constraint.order[..constraint.settled]
            .iter()
            .map(|&variable| !constraint.member(variable))
            .collect();
        budget.check().map(|()| (constraint, (capacity >= 0).then_some(units)))
    }

    fn weight(&self, variable: u32) -> Total {
        self.amounts[variable as usize].abs().into()
    }

    fn member(&self, variable: u32) -> Literal {
        Literal::with(variable, self.amounts[variable as usize] > 0)
    }
}

impl Propagator for PseudoBoolean {
    fn propagate(&mut self, fresh: Range<usize>, trail: &mut Trail) -> Forced {
        for place in fresh {
            let (literal, variable) = (trail.literals[place], trail.literals[place].variable());
            if self.amounts.get(variable as usize).is_none_or(|&amount| amount == 0)
                || literal != self.member(variable)
            {
                continue;
            } else if self.weight(variable) > self.room {
                return trail.promise(!literal, 0);
            }
            self.counted.push((literal, self.settled));
            self.room -= self.weight(variable);
            debug_assert!((0..=self.capacity).contains(&self.room));
            while let Some(&next) =
                self.order.get(self.settled).filter(|&&next| self.weight(next) > self.room)
            {
                self.settled += 1;
                trail.effort += 4;
                if trail.is_free(next) {
                    trail.promise(!self.member(next), 0)?;
                }
            }
            trail.effort += 10;
        }
        Ok(())
    }

    fn undo(&mut self, literals: &[Literal]) {
        for literal in literals.iter().rev() {
            if let Some((_, settled)) = self.counted.pop_if(|(last, _)| last == literal) {
                self.room += self.weight(literal.variable());
                self.settled = settled;
            }
        }
    }

    fn explain(&mut self, literal: Literal, _: u32, trail: &Trail, clause: &mut Vec<Literal>) {
        let then = trail.place_or_end(literal);
        let earlier = &self.counted[..self.counted.partition_point(|&(it, _)| trail.origin(it).place < then)];
        let weight: Total = earlier.iter().map(|(it, _)| self.weight(it.variable())).sum();
        let mut excess = weight + self.weight(literal.variable()) - self.capacity;
        debug_assert!(excess > 0, "the reason does not force the literal");
        for &(member, _) in earlier.iter().rev() {
            match self.weight(member.variable()) {
                weight if weight < excess => excess -= weight,
                _ => clause.push(!member),
            }
        }
    }
}
