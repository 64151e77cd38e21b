//! Places on a board, and what lies at them.

use crate::message::{Argument, ToArgument};

/// A position on a board. The library counts from 0; messages and the command count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    /// The cell in this row and column, both from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Every cell of a board of this size, in row-major order.
    pub(crate) fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Self { row, col }))
    }

    #[inline]
    pub(crate) fn from_index(index: u32, cols: usize) -> Self {
        Self::new((index / cols as u32) as usize, (index % cols as u32) as usize)
    }

    /// The row-major number, which fits because of `MAX_CELLS`.
    #[inline]
    pub(crate) fn index(self, cols: usize) -> u32 {
        (self.row * cols + self.col) as u32
    }
}

/// Prints `row,col` from 1, as the command takes it.
impl ToArgument for Cell {
    fn to_argument(&self) -> Argument {
        Argument::Cell(self.row, self.col)
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{},{}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

/// What lies at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Square<'a> {
    /// It can be chosen. It may have a label, which quotas refer to.
    Open(Option<&'a str>),
    /// It cannot be chosen, and attacks pass over it.
    Hole,
    /// It cannot be chosen, and riders stop at it.
    Wall,
}
