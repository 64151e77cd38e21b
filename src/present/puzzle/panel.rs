//! What one drawing of a puzzle shows, whichever form it takes.

use crate::Cell;
use crate::catalogue::{Finding, Puzzle};
use crate::present::borders::Borders;
use fixedbitset::FixedBitSet;

pub(super) struct Panel<'a> {
    pub puzzle: &'a Puzzle,
    /// `None` if it is blank.
    chosen: Option<FixedBitSet>,
    /// Where two solutions differ, or the culprits of a conflict.
    flagged: FixedBitSet,
}

impl<'a> Panel<'a> {
    /// One for each solution, or else a blank one.
    pub fn all(puzzle: &'a Puzzle, finding: Option<&Finding>) -> Vec<Self> {
        let set = |cells: &[Cell]| cells.iter().map(|cell| cell.index(puzzle.cols()) as usize).collect();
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
        self.chosen.as_ref().is_some_and(|chosen| chosen.contains(self.index(cell)))
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.flagged.contains(self.index(cell))
    }

    fn index(&self, cell: Cell) -> usize {
        cell.index(self.puzzle.cols()) as usize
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
