//! A board too large to draw cell by cell, as the mean of some value over each block of cells.

use super::canvas::{block, hex};
use super::tiles::Tiles;
use crate::present::shades::colours;
use crate::{Board, Cell};
use std::io::{Result, Write};

pub(super) struct Overview<'a> {
    board: &'a Board,
    side: usize,
    across: usize,
    sums: Vec<f64>,
}

impl<'a> Overview<'a> {
    pub fn new(board: &'a Board) -> Self {
        let side = block(board);
        let across = board.cols().div_ceil(side);
        Self { board, side, across, sums: vec![0.0; across * board.rows().div_ceil(side)] }
    }

    pub fn add(&mut self, cell: Cell, value: f64) {
        self.sums[cell.row / self.side * self.across + cell.col / self.side] += value;
    }

    /// Paints each block by its mean. Returns the greatest mean, which is the brightest.
    pub fn paint(&self, out: &mut dyn Write) -> Result<f64> {
        let place = |at: usize| Cell::new(at / self.across, at % self.across);
        let mean = |at: usize| {
            let height = self.side.min(self.board.rows() - place(at).row * self.side);
            let width = self.side.min(self.board.cols() - place(at).col * self.side);
            self.sums[at] / (height * width) as f64
        };
        let means: Vec<f64> = (0..self.sums.len()).map(mean).collect();
        let top = means.iter().copied().fold(1e-12, f64::max);
        let (mut tiles, mut at) = (Tiles::default(), 0);
        for run in means.chunks(self.across).flat_map(|row| row.chunk_by(|a, b| a == b)) {
            tiles.squares(place(at), run.len(), &hex(colours(run[0] / top)[0]));
            at += run.len();
        }
        tiles.finish(out).map(|()| top)
    }
}
