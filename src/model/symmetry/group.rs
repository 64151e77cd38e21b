//! All the symmetries of a problem, and which of them fix equally many choices.
//!
//! Idea: try each motion that the symmetries found so far do not already give. Two symmetries fix equally many
//! choices if one is the other seen through a third, or if each is a power of the other.
//! Invariant: the motions found are closed under composition.
//! Cost: a pass over the board for each of a few generators, and a few steps for each motion.

use super::Motion;
use super::likeness::Likeness;
use crate::budget::{Budget, Lease};
use crate::{Problem, Result};
use foldhash::HashSet;
use num_integer::Integer;

/// For each motion, in a list and in a set.
const BYTES: usize = 96;

pub(crate) struct Group {
    /// The identity comes first.
    pub motions: Vec<Motion>,
    generators: Vec<Motion>,
    leases: Vec<Lease>,
}

impl Group {
    pub fn of(problem: &Problem, budget: &Budget) -> Result<Self> {
        let (mut likeness, board, topology) =
            (Likeness::new(problem, budget)?, &problem.board, problem.topology);
        let turns = Motion::turns(board.rows(), board.cols(), topology);
        let turns = Vec::from_iter(turns.filter(|&turn| likeness.keeps_pieces(turn)));
        let mut group = Self { motions: vec![turns[0]], generators: Vec::new(), leases: Vec::new() };
        let mut known = HashSet::from_iter([turns[0]]);
        for (round, motion) in turns.iter().flat_map(|turn| turn.shifted(topology)).enumerate() {
            budget.pace(round)?;
            if !known.contains(&motion) && likeness.keeps_the_rest(motion, budget)? {
                group.generators.push(motion);
                group.close(&mut known, budget)?;
            }
        }
        Ok(group)
    }

    fn close(&mut self, known: &mut HashSet<Motion>, budget: &Budget) -> Result<()> {
        const LEASED_AT_ONCE: usize = 1 << 10;
        let mut next = 0;
        while let Some(&motion) = self.motions.get(next) {
            let products = self.generators.iter().map(|&generator| motion.then(generator));
            self.motions.extend(products.filter(|&product| known.insert(product)));
            if self.motions.len() > (self.leases.len() + 1) * LEASED_AT_ONCE {
                self.leases.push(budget.lease(BYTES * LEASED_AT_ONCE)?);
            }
            next += 1;
            budget.pace(next)?;
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.motions.len()
    }

    /// One of each kind that fix equally many choices, with how many are of that kind. The identity comes first.
    pub fn kinds(&self, budget: &Budget) -> Result<Vec<(Motion, usize)>> {
        let views = Vec::from_iter(self.generators.iter().map(|&generator| (generator.inverse(), generator)));
        let (mut seen, mut kinds, mut meter) = (HashSet::default(), Vec::new(), budget.meter());
        for &motion in &self.motions {
            meter.tick(20)?;
            if seen.contains(&motion) {
                continue;
            }
            let (before, order) = (seen.len(), motion.powers().count());
            let equals = motion.powers().zip(1usize..).filter(|(_, exponent)| exponent.gcd(&order) == 1);
            let mut alike = Vec::from_iter(equals.map(|(power, _)| power));
            while let Some(next) = alike.pop() {
                meter.tick(50)?;
                if seen.insert(next) {
                    alike.extend(views.iter().map(|&(back, forth)| back.then(next).then(forth)));
                }
            }
            kinds.push((motion, seen.len() - before));
        }
        Ok(kinds)
    }
}
