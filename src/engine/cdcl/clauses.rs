//! Clauses in one arena, each watched at two literals (Moskewicz and others, 2001).

use super::trail::{Conflict, Forced, Reason, Trail};
use super::watches::{Watch, Watches};
use crate::model::{Literal, NONE};
use crate::sort::SortIndirect;

/// Before the literals of a clause stand its length, its glue, and whether it has lately been of use.
const HEADER: usize = 3;
/// The glue of a clause that is never dropped.
pub const PERMANENT: u32 = 0;
/// A learnt clause over so few levels is kept too (Audemard and Simon, 2009).
pub const TIGHT: u32 = 2;

#[derive(Default)]
pub struct Clauses {
    arena: Vec<Literal>,
    watches: Watches,
    /// How much of the trail has been looked at.
    pub seen: usize,
}

impl Clauses {
    pub fn add_variable(&mut self) {
        self.watches.add_variable();
    }

    pub fn bytes(&self) -> usize {
        12 * self.arena.len() + self.watches.bytes()
    }

    /// Stores two literals or more, of which the first two are the last to become false. Returns the reason
    /// that it is for the first.
    pub fn add(&mut self, literals: &[Literal], glue: u32) -> Reason {
        let clause = if literals.len() == 2 { NONE } else { self.arena.len() as u32 };
        self.watches.push(literals[0], Watch { clause, blocker: literals[1] });
        self.watches.push(literals[1], Watch { clause, blocker: literals[0] });
        if clause == NONE {
            return Reason::Pair(literals[1]);
        }
        self.arena.extend([literals.len() as u32, glue, 1].map(Literal));
        self.arena.extend_from_slice(literals);
        Reason::Clause(clause)
    }

    /// The literal that it has forced, if any, comes first.
    #[inline]
    pub fn literals(&self, clause: u32) -> &[Literal] {
        &self.arena[clause as usize + HEADER..][..self.arena[clause as usize].index()]
    }

    pub fn glue(&self, clause: u32) -> u32 {
        self.arena[clause as usize + 1].0
    }

    /// Notes that the clause took part in a conflict, in which it spanned at most `glue` levels.
    pub fn renew(&mut self, clause: u32, glue: u32) {
        self.arena[clause as usize + 1].0 = self.glue(clause).min(glue);
        self.arena[clause as usize + 2].0 = 1;
    }

    fn was_used(&self, clause: u32) -> bool {
        self.arena[clause as usize + 2].0 == 1
    }

    /// Sets all that the clauses force.
    pub fn propagate(&mut self, trail: &mut Trail) -> Forced {
        while let Some(&literal) = trail.literals.get(self.seen) {
            self.seen += 1;
            self.wake(!literal, trail)?;
        }
        Ok(())
    }

    /// Finds another literal to watch for each clause that watched `failed`.
    #[inline]
    fn wake(&mut self, failed: Literal, trail: &mut Trail) -> Forced {
        let watches = &mut self.watches;
        let places = watches.places(failed);
        trail.effort += 20 + 6 * places.len();
        let mut kept = places.start;
        for at in places.clone() {
            let Watch { clause, blocker } = watches[at];
            watches[kept] = watches[at];
            kept += 1;
            if trail.holds(blocker) {
                continue;
            }
            let (mut literal, mut reason) = (blocker, Reason::Pair(failed));
            if clause != NONE {
                let len = self.arena[clause as usize].index();
                let literals = &mut self.arena[clause as usize + HEADER..][..len];
                literal = Literal(literals[0].0 ^ literals[1].0 ^ failed.0);
                watches[kept - 1].blocker = literal;
                trail.effort += 12;
                if trail.holds(literal) {
                    continue;
                }
                literals[0] = literal;
                if let Some(found) = literals[2..].iter().position(|&other| !trail.holds(!other)) {
                    literals[1] = std::mem::replace(&mut literals[found + 2], failed);
                    watches.push(literals[1], Watch { clause, blocker: literal });
                    trail.effort += found;
                    kept -= 1;
                    continue;
                }
                literals[1] = failed;
                reason = Reason::Clause(clause);
            }
            if trail.holds(!literal) {
                watches.remove(failed, kept..at + 1);
                return Err(Conflict { literal, reason });
            }
            trail.set(literal, reason);
        }
        watches.remove(failed, kept..places.end);
        Ok(())
    }

    /// Drops the less useful half of the learnt clauses, and all that `trail` has settled. That is at level 0,
    /// whose reasons are never read, and forces nothing more.
    pub fn thin(&mut self, trail: &Trail) {
        let (mut clause, mut kept, mut doubtful) = (0, Vec::new(), Vec::new());
        while (clause as usize) < self.arena.len() {
            if self.glue(clause) <= TIGHT {
                kept.push(clause)
            } else {
                doubtful.push(clause)
            }
            clause += (HEADER + self.literals(clause).len()) as u32;
        }
        doubtful.sort_indirect_by_key(|&clause| (!self.was_used(clause), self.glue(clause), !clause));
        kept.extend(&doubtful[..doubtful.len() / 2]);
        kept.sort_unstable();

        self.watches.keep_pairs();
        let old = Self { arena: std::mem::take(&mut self.arena), ..Self::default() };
        let mut open = Vec::new();
        for clause in kept {
            let literals = old.literals(clause);
            if literals.iter().any(|&literal| trail.holds(literal)) {
                continue;
            }
            open.clear();
            open.extend(literals.iter().filter(|&&literal| !trail.holds(!literal)));
            if let Reason::Clause(clause) = self.add(&open, old.glue(clause)) {
                self.arena[clause as usize + 2].0 = 0;
            }
        }
    }
}
