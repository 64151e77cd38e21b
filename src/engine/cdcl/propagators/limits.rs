//! Cardinality constraints.
//! At most so many literals of each set are true. A quota is two such limits, on its cells and on their negations.

use super::Propagator;
use crate::Result;
use crate::budget::Budget;
use crate::engine::cdcl::trail::{Forced, Trail};
use crate::model::{Lists, Literal};
use std::ops::Range;

pub struct Limits {
    sets: Vec<Set>,
    /// By literal.
    sets_of: Lists,
}

struct Set {
    members: Vec<Literal>,
    most: usize,
    /// The members that are true, in the order of the trail. The first `most` are the reason for the rest.
    counted: Vec<Literal>,
}

impl Limits {
    /// Each limit is at least 1.
    pub fn new(limits: Vec<(Vec<Literal>, usize)>, variables: usize, budget: &Budget) -> Result<Self> {
        let numbered = limits.iter().zip(0..);
        let pairs =
            numbered.flat_map(|((members, _), set)| members.iter().map(move |member| (member.0, set)));
        let sets_of = Lists::group(2 * variables, pairs, budget)?;
        let sets = limits.into_iter().map(|(members, most)| Set { members, most, counted: Vec::new() });
        Ok(Self { sets: sets.collect(), sets_of })
    }
}

impl Propagator for Limits {
    fn propagate(&mut self, fresh: Range<usize>, trail: &mut Trail) -> Forced {
        for place in fresh {
            let literal = trail.literals[place];
            if literal.index() >= self.sets_of.len() {
                continue;
            }
            for &at in self.sets_of.get(literal.0) {
                let set = &mut self.sets[at as usize];
                set.counted.push(literal);
                trail.effort += 8;
                if set.counted.len() > set.most {
                    return trail.promise(!literal, at);
                } else if set.counted.len() < set.most {
                    continue;
                }
                trail.effort += 2 * set.members.len();
                for &member in &set.members {
                    if !trail.holds(member) {
                        trail.promise(!member, at)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn undo(&mut self, literals: &[Literal]) {
        for literal in literals.iter().rev().filter(|literal| literal.index() < self.sets_of.len()) {
            for &at in self.sets_of.get(literal.0) {
                self.sets[at as usize].counted.pop_if(|last| last == literal);
            }
        }
    }

    fn explain(&mut self, _: Literal, hint: u32, _: &Trail, clause: &mut Vec<Literal>) {
        let set = &self.sets[hint as usize];
        clause.extend(set.counted[..set.most].iter().map(|&member| !member));
    }
}
