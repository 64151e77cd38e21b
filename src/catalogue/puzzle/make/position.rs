//! A level that is partly solved.

use super::cells::{Cells, LONGEST_SIDE};
use super::draft::Draft;

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub draft: &'a Draft,
    /// The cells that are neither stars nor ruled out. A unit with all its stars has none.
    pub open: Cells,
    /// By unit: the stars that it lacks.
    lacks: [u8; 3 * LONGEST_SIDE],
}

/// One way to give a unit the stars that it lacks.
pub struct Filling {
    pub stars: Cells,
    /// Some of the cells that could still be stars beside those.
    pub spared: Cells,
}

impl<'a> Position<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        Self { draft, open: draft.housed, lacks: [draft.stars as u8; _] }
    }

    #[inline]
    pub fn lacks(&self, unit: usize) -> usize {
        self.lacks[unit].into()
    }

    pub fn is_solved(&self) -> bool {
        (0..self.draft.side).all(|row| self.lacks(row) == 0)
    }

    #[inline]
    pub fn open_in(&self, unit: usize) -> Cells {
        self.open & self.draft.units[unit]
    }

    /// With a star on an open cell.
    #[inline]
    pub fn with(mut self, cell: usize) -> Self {
        self.open = self.open - self.draft.blocks[cell];
        for unit in self.draft.units_of(cell) {
            self.lacks[unit] -= 1;
            if self.lacks[unit] == 0 {
                self.open = self.open - self.draft.units[unit];
            }
        }
        self
    }

    #[inline]
    pub fn without(mut self, cell: usize) -> Self {
        self.open.remove(cell);
        self
    }

    /// `None` if the unit has no room for its stars. It recurses once for each of those.
    pub fn fill(mut self, unit: usize) -> Option<Filling> {
        if self.lacks(unit) == 0 {
            return Some(Filling { stars: Cells::default(), spared: self.open });
        }
        loop {
            let cell = self.open_in(unit).first()?;
            if let Some(mut filling) = self.with(cell).fill(unit) {
                filling.stars.insert(cell);
                return Some(filling);
            }
            self.open.remove(cell);
        }
    }
}
