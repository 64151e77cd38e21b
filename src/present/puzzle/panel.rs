//! What one drawing of a puzzle shows, whichever form it takes.

use crate::Cell;
use crate::catalogue::puzzle::{Clues, Entry, Hull, Mark, SIDES};
use crate::catalogue::{Attempt, Finding, Puzzle};
use crate::present::borders::Borders;
use crate::present::marks::Marks;

pub(super) struct Panel<'a> {
    pub puzzle: &'a Puzzle,
    /// `None` if it is blank.
    chosen: Option<Marks>,
    /// Only for an attempt, in which a cell may be neither.
    ruled_out: Option<Marks>,
    /// Where two solutions differ, or the culprits of a conflict.
    flagged: Marks,
    /// By cell, in row-major order: the number of its rectangle from 1, or else 0. Empty if there are none.
    rectangles: Vec<usize>,
}

impl<'a> Panel<'a> {
    /// One for each solution, or else a blank one.
    pub fn all(puzzle: &'a Puzzle, finding: Option<&Finding>) -> Vec<Self> {
        let set = |cells: &[Cell]| Marks::within(puzzle.rows(), puzzle.cols(), cells.iter().copied());
        let panel = |chosen: Option<&[Cell]>, flagged: &[Cell]| Self {
            puzzle,
            chosen: chosen.map(set),
            ruled_out: None,
            flagged: set(flagged),
            rectangles: Vec::new(),
        };
        let Some(finding) = finding else { return vec![panel(None, &[])] };
        if let Some(conflict) = &finding.conflict {
            let blamed: Vec<Cell> =
                conflict.culprits.iter().flat_map(|culprit| &culprit.cells).copied().collect();
            return vec![panel(None, &blamed)];
        }
        let differences = finding.differences();
        let mut panels =
            Vec::from_iter(finding.solutions.iter().map(|solution| panel(Some(solution), &differences)));
        for (panel, groups) in panels.iter_mut().zip(&finding.groups) {
            panel.rectangles = numbered(puzzle, groups);
        }
        panels
    }

    /// A player's marks. Those that are off the board are left out.
    pub fn of_attempt(puzzle: &'a Puzzle, attempt: &Attempt) -> Self {
        let set = |cells: &[Cell]| Marks::within(puzzle.rows(), puzzle.cols(), cells.iter().copied());
        Self {
            puzzle,
            chosen: Some(set(&attempt.chosen)),
            ruled_out: Some(set(&attempt.not_chosen)),
            flagged: set(&[]),
            rectangles: numbered(puzzle, &attempt.groups),
        }
    }

    /// Whether it is known if `cell` is chosen.
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.ruled_out.as_ref().map_or(self.is_solved(), |out| out.contains(cell) || self.is_chosen(cell))
    }

    /// Whether a player's mark needs a dot, because the genre draws nothing for it.
    pub fn has_dot(&self, cell: Cell) -> bool {
        let Some(ruled_out) = &self.ruled_out else { return false };
        match self.puzzle.genre().mark {
            Mark::Stone | Mark::Sun | Mark::Rectangles => false,
            Mark::Cave => self.is_chosen(cell),
            _ => ruled_out.contains(cell),
        }
    }

    /// Whether a lamp shines on `cell`, or a player has put it inside the loop or a rectangle.
    pub fn is_lit(&self, cell: Cell) -> bool {
        let givens = &self.puzzle.givens;
        match self.puzzle.genre().mark {
            Mark::Lamp if self.ruled_out.is_none() => self.is_solved(),
            Mark::Lamp => {
                let rays = SIDES.map(|step| givens.ray(cell, step).take_while(|&next| !self.is_wall(next)));
                rays.into_iter().flatten().chain([cell]).any(|seen| self.is_chosen(seen))
            }
            _ if self.ruled_out.is_none() => false,
            Mark::Loop => self.is_chosen(cell),
            _ => self.rectangles[cell.index(givens.cols) as usize] > 0,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.chosen.is_some()
    }

    /// It may be off the board.
    pub fn is_chosen(&self, cell: Cell) -> bool {
        cell.row < self.puzzle.rows()
            && cell.col < self.puzzle.cols()
            && self.chosen.as_ref().is_some_and(|chosen| chosen.contains(cell))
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
        match self.puzzle.genre().mark {
            Mark::Shade => self.is_chosen(cell),
            Mark::Cave => self.is_settled(cell) && !self.is_chosen(cell),
            _ => false,
        }
    }

    /// The part of a ship that the solution has in `cell`.
    pub fn hull(&self, cell: Cell) -> Option<Hull> {
        (self.puzzle.genre().mark == Mark::Ship && self.is_chosen(cell))
            .then(|| Hull::at(cell, |next| self.is_chosen(next)))
    }

    /// Whether a loop runs above `place`, or else to its left. That may be just off the board.
    pub fn has_loop(&self, place @ Cell { row, col }: Cell, is_above: bool) -> bool {
        let before =
            if is_above { Cell::new(row.wrapping_sub(1), col) } else { Cell::new(row, col.wrapping_sub(1)) };
        self.is_chosen(before) != self.is_chosen(place)
    }

    pub fn borders(&self) -> Borders<impl Fn(Cell, Cell) -> bool> {
        let givens = &self.puzzle.givens;
        let rectangle = |cell: Cell| self.rectangles.get(cell.index(givens.cols) as usize);
        Borders {
            rows: givens.rows,
            cols: givens.cols,
            is_parted: move |first, second| {
                givens.is_parted(first, second) || rectangle(first) != rectangle(second)
            },
        }
    }
}

fn numbered(puzzle: &Puzzle, groups: &[Vec<Cell>]) -> Vec<usize> {
    let mut numbers = vec![0; puzzle.rows() * puzzle.cols()];
    for (group, number) in groups.iter().zip(1..) {
        let on_board = group.iter().filter(|&&cell| puzzle.givens.has(cell));
        on_board.for_each(|cell| numbers[cell.index(puzzle.cols()) as usize] = number);
    }
    numbers
}
