//! The literals that are true, in the order in which they were set, each with its reason.

use crate::model::Literal;

/// Why a literal is true: every other literal of some clause is false.
#[derive(Clone, Copy)]
pub enum Reason {
    Decided,
    /// The other literal of a clause of two.
    Pair(Literal),
    Clause(u32),
    /// A propagator will give the clause, if it is ever wanted.
    Promised {
        by: u16,
        hint: u32,
    },
}

/// A literal that is forced, and false.
pub struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}

pub type Forced = Result<(), Conflict>;

#[derive(Clone, Copy)]
pub struct Origin {
    pub level: u32,
    /// On the trail.
    pub place: u32,
    pub reason: Reason,
}

#[derive(Default)]
pub struct Trail {
    pub literals: Vec<Literal>,
    /// Where each level from 1 starts.
    starts: Vec<usize>,
    /// By literal.
    is_true: Vec<bool>,
    /// By variable.
    origins: Vec<Origin>,
    /// The propagator at work.
    pub(super) speaker: u16,
    /// Nominal nanoseconds since this was last cleared.
    pub effort: usize,
}

impl Trail {
    pub(super) fn add_variable(&mut self) -> Literal {
        self.is_true.extend([false; 2]);
        self.origins.push(Origin { level: 0, place: 0, reason: Reason::Decided });
        Literal::of(self.origins.len() as u32 - 1)
    }

    pub fn variables(&self) -> usize {
        self.origins.len()
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    #[inline]
    pub fn is_free(&self, variable: u32) -> bool {
        self.is_true[2 * variable as usize..][..2] == [false; 2]
    }

    /// Stale unless the literal's variable has a value.
    #[inline]
    pub fn origin(&self, literal: Literal) -> &Origin {
        &self.origins[literal.variable() as usize]
    }

    /// The place of `literal` if it is true, and else the end of the trail.
    pub fn place_or_end(&self, literal: Literal) -> u32 {
        if self.holds(literal) { self.origin(literal).place } else { self.literals.len() as u32 }
    }

    pub fn level(&self) -> u32 {
        self.starts.len() as u32
    }

    pub(super) fn open_level(&mut self) {
        self.starts.push(self.literals.len());
    }

    /// The first literal of each level.
    pub(super) fn decisions(&self) -> impl Iterator<Item = Literal> {
        self.starts.iter().map(|&start| self.literals[start])
    }

    /// How many literals the levels up to `level` hold.
    pub(super) fn end_of(&self, level: u32) -> usize {
        self.starts.get(level as usize).copied().unwrap_or(self.literals.len())
    }

    /// Its variable must be free.
    #[inline]
    pub(super) fn set(&mut self, literal: Literal, reason: Reason) {
        let origin = Origin { level: self.level(), place: self.literals.len() as u32, reason };
        self.is_true[literal.index()] = true;
        self.origins[literal.variable() as usize] = origin;
        self.literals.push(literal);
    }

    #[inline]
    pub fn force(&mut self, literal: Literal, reason: Reason) -> Forced {
        if self.holds(!literal) {
            return Err(Conflict { literal, reason });
        } else if !self.holds(literal) {
            self.set(literal, reason);
        }
        Ok(())
    }

    /// Forces `literal` for the propagator at work, which gets `hint` back if it is asked why.
    #[inline]
    pub fn promise(&mut self, literal: Literal, hint: u32) -> Forced {
        self.force(literal, Reason::Promised { by: self.speaker, hint })
    }

    /// Whether the propagator at work has promised this true literal.
    #[inline]
    pub fn is_own(&self, literal: Literal) -> bool {
        matches!(self.origin(literal).reason, Reason::Promised { by, .. } if by == self.speaker)
    }

    /// Clears every level above `level`.
    pub(super) fn undo(&mut self, level: u32) {
        for literal in self.literals.drain(self.end_of(level)..) {
            self.is_true[literal.index()] = false;
        }
        self.starts.truncate(level as usize);
    }
}
