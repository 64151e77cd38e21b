//! The tiles or districts of a drawing: the number of each, and a letter and a colour that its neighbours do not have.

use super::labels::Rgb;
use crate::{Cell, Problem, Square};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Black can be read on each, and in grey each is darker than a bare cell.
const COLOURS: [Rgb; 8] = [
    (135, 175, 215),
    (255, 175, 95),
    (135, 215, 135),
    (255, 135, 135),
    (175, 135, 215),
    (215, 215, 95),
    (95, 215, 215),
    (255, 175, 215),
];

#[derive(Clone, Debug)]
pub(super) struct Groups {
    cols: usize,
    /// By cell, from 1. It is 0 for a cell that is in none.
    numbers: Vec<u32>,
    /// By group: the places of its letter and of its colour.
    looks: Vec<[u8; 2]>,
}

impl Groups {
    /// Leaves out the cells that are off the board.
    pub fn new(problem: &Problem, groups: &[Vec<Cell>]) -> Self {
        let board = problem.board();
        let mut drawn =
            Self { cols: board.cols(), numbers: vec![0; board.rows() * board.cols()], looks: Vec::new() };
        for (group, number) in groups.iter().zip(1..) {
            let cells = || group.iter().copied().filter(|&cell| board.square(cell).is_some());
            let mut taken = [0u64; 2];
            for [letter, colour] in
                cells().flat_map(|cell| problem.beside(cell)).filter_map(|cell| drawn.look(cell))
            {
                taken = [taken[0] | 1 << letter, taken[1] | 1 << colour];
            }
            let first_free = |taken: u64, kinds: usize| {
                let in_turn = (0..kinds).map(|at| (number as usize - 1 + at) % kinds);
                in_turn.into_iter().find(|kind| taken >> kind & 1 == 0).unwrap_or(0) as u8
            };
            drawn.looks.push([first_free(taken[0], LETTERS.len()), first_free(taken[1], COLOURS.len())]);
            cells().for_each(|cell| drawn.numbers[cell.row * board.cols() + cell.col] = number);
        }
        drawn
    }

    pub fn number(&self, cell: Cell) -> u32 {
        self.numbers[cell.row * self.cols + cell.col]
    }

    fn look(&self, cell: Cell) -> Option<[u8; 2]> {
        Some(self.looks[(self.number(cell) as usize).checked_sub(1)?])
    }

    pub fn colour(&self, cell: Cell) -> Option<Rgb> {
        self.look(cell).map(|[_, colour]| COLOURS[usize::from(colour)])
    }

    /// The letter of its group. A label could be taken for one, so any other cell shows only what kind it is.
    pub fn symbol(&self, cell: Cell, square: Square) -> &'static str {
        match (self.look(cell), square) {
            (Some([letter, _]), _) => &LETTERS[usize::from(letter)..][..1],
            (None, Square::Open(_)) => ".",
            (None, Square::Hole) => "0",
            (None, Square::Wall) => "#",
        }
    }
}
