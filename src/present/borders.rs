//! Where the thick lines of a drawing run.

use super::groups::Groups;
use super::labels::Labels;
use crate::{Board, Cell, Square};

/// Between the cells of a board, and round it.
#[derive(Clone, Copy)]
pub(super) struct Borders<F> {
    pub rows: usize,
    pub cols: usize,
    /// For two cells that share an edge, the earlier first.
    pub is_parted: F,
}

impl<F: Fn(Cell, Cell) -> bool> Borders<F> {
    /// Whether a border runs along the top of a cell, which may be just below the board.
    pub fn is_above(&self, Cell { row, col }: Cell) -> bool {
        let is_inner = 0 < row && row < self.rows;
        col < self.cols && (!is_inner || (self.is_parted)(Cell::new(row - 1, col), Cell { row, col }))
    }

    /// Whether one runs along the left of a cell, which may be just right of the board.
    pub fn is_left_of(&self, Cell { row, col }: Cell) -> bool {
        let is_inner = 0 < col && col < self.cols;
        row < self.rows && (!is_inner || (self.is_parted)(Cell::new(row, col - 1), Cell { row, col }))
    }
}

/// Round each of the `groups`, or with none round the cells of each label. `None` if there is no label worth showing.
pub(super) fn of_board(
    board: &Board,
    groups: Option<&Groups>,
) -> Option<Borders<impl Fn(Cell, Cell) -> bool>> {
    let label = |cell| if let Some(Square::Open(label)) = board.square(cell) { label } else { None };
    let is_parted = move |first, second| match groups {
        Some(groups) => groups.number(first) != groups.number(second),
        None => label(first) != label(second),
    };
    let has_any = groups.is_some() || !Labels::of(board).0.is_empty();
    has_any.then_some(Borders { rows: board.rows(), cols: board.cols(), is_parted })
}
