//! Covers, which prove that no placement is larger, and their checker.

use super::{Fault, FaultKind, Offset, Piece, Problem, Rule};
use crate::board::plane::Plane;
use crate::{Cell, Square, message};

/// Evenly spaced cells, of which the open ones all attack each other, so that they hold at most one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The first cell.
    pub start: Cell,
    /// Rows down and columns right from each cell to the next.
    pub step: (isize, isize),
    /// The number of cells.
    pub length: usize,
}

impl Line {
    /// The cells in order. They end early where the line leaves the top or the left of the board.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (down, right) = self.step;
        let next = move |cell: &Cell| {
            Some(Cell::new(cell.row.checked_add_signed(down)?, cell.col.checked_add_signed(right)?))
        };
        std::iter::successors(Some(self.start), next).take(self.length)
    }
}

impl Problem {
    /// The faults of `cover` as proof that no placement has more than `pieces` pieces: none if there are
    /// that many lines, each holds at most one piece, and every open cell is on one.
    pub fn check_cover(&self, cover: &[Line], pieces: usize) -> Vec<Fault> {
        let fault = |cells, message| Fault::new(FaultKind::Cover, cells, message);
        let apart =
            self.rules.iter().find_map(|rule| if let Rule::Apart(piece) = rule { Some(piece) } else { None });
        let Some(piece) = apart else {
            let is_region = matches!(&self.rules()[0], Rule::Connected | Rule::ConnectedByCorners);
            let message =
                if is_region { message!("cover-of-regions") } else { message!("cover-of-free-cells") };
            return vec![fault(Vec::new(), message)];
        };
        let mut faults = Vec::new();
        if cover.len() != pieces {
            faults.push(fault(Vec::new(), message!("cover-size", lines = cover.len(), pieces)));
        }
        let mut uncovered = Plane::clone(self.board.open_plane());
        for (number, line) in (1usize..).zip(cover) {
            let on_board = line.cells().take_while(|&cell| self.board.square(cell).is_some());
            if line.length == 0 || (line.step == (0, 0) && line.length > 1) || on_board.count() < line.length
            {
                faults.push(fault(vec![line.start], message!("cover-line-off-board", number)));
                continue;
            }
            line.cells().for_each(|cell| uncovered.set(cell, false));
            if let Some((a, b)) = self.peaceful_pair(piece, line) {
                let message = message!("cover-line-peaceful", a, b, number);
                faults.push(fault(vec![a, b], message));
            }
        }
        let missed: Vec<Cell> = uncovered.cells().take(1000).collect();
        if let Some(&first) = missed.first() {
            let message = message!("cover-misses-cells", count = uncovered.count(), first);
            faults.push(fault(missed, message));
        }
        faults
    }

    fn peaceful_pair(&self, piece: &Piece, line: &Line) -> Option<(Cell, Cell)> {
        let along = |&(down, right): &Offset| line.step == (down, right) || line.step == (-down, -right);
        if piece.slides.iter().any(along)
            && line.cells().all(|cell| self.board.square(cell) != Some(Square::Wall))
        {
            return None;
        }
        let open: Vec<Cell> = line.cells().filter(|&cell| self.board.open_plane().get(cell)).collect();
        let reaches = |from: Cell, to: Cell| {
            self.leaps(piece, from).any(|cell| cell == to)
                || piece.slides.iter().any(|&slide| self.ray(from, slide).any(|cell| cell == to))
        };
        let mut pairs =
            open.iter().enumerate().flat_map(|(at, &a)| open[at + 1..].iter().map(move |&b| (a, b)));
        pairs.find(|&(a, b)| !reaches(a, b) && !reaches(b, a))
    }
}
