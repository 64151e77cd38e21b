//! What one drawing of a puzzle shows, whichever form it takes.

use crate::Cell;
use crate::catalogue::puzzle::{Clues, Entry, Mark};
use crate::catalogue::{Finding, Puzzle};
use crate::present::borders::Borders;
use crate::present::marks::Marks;

pub(super) struct Panel<'a> {
    pub puzzle: &'a Puzzle,
    /// `None` if it is blank.
    chosen: Option<Marks>,
    /// Where two solutions differ, or the culprits of a conflict.
    flagged: Marks,
}

impl<'a> Panel<'a> {
    /// One for each solution, or else a blank one.
    pub fn all(puzzle: &'a Puzzle, finding: Option<&Finding>) -> Vec<Self> {
        let set = |cells: &[Cell]| Marks::within(puzzle.rows(), puzzle.cols(), cells.iter().copied());
        let panel = |chosen: Option<&[Cell]>, flagged: &[Cell]| Self {
            puzzle,
            chosen: chosen.map(set),
            flagged: set(flagged),
        };
        let Some(finding) = finding else { return vec![panel(None, &[])] };
        if let Some(conflict) = &finding.conflict {
            let blamed: Vec<Cell> =
                conflict.culprits.iter().flat_map(|culprit| &culprit.cells).copied().collect();
            return vec![panel(None, &blamed)];
        }
        let differences = finding.differences();
        finding.solutions.iter().map(|solution| panel(Some(solution), &differences)).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn is_chosen(&self, cell: Cell) -> bool {
        self.chosen.as_ref().is_some_and(|chosen| chosen.contains(cell))
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.flagged.contains(cell)
    }

    /// What stands in a cell, which is nothing where the clues are at corners.
    pub fn entry(&self, cell: Cell) -> Entry {
        if self.puzzle.genre().clues == Clues::AtCorners {
            Entry::Empty
        } else {
            self.puzzle.givens.entry(cell)
        }
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.puzzle.genre().clues == Clues::OnWalls && self.entry(cell) != Entry::Empty
    }

    pub fn is_shaded(&self, cell: Cell) -> bool {
        self.puzzle.genre().mark == Mark::Shade && self.is_chosen(cell)
    }

    pub fn borders(&self) -> Borders<impl Fn(Cell, Cell) -> bool> {
        let givens = &self.puzzle.givens;
        Borders {
            rows: givens.rows,
            cols: givens.cols,
            is_parted: |first, second| givens.is_parted(first, second),
        }
    }
}
