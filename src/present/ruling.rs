//! Borders on a terminal: a column of characters between cells, and a line between rows.

use super::borders::Borders;
use crate::Cell;
use std::io::{Result, Write};

/// By which of the arms up (1), right (2), down (4) and left (8) are borders.
const JUNCTIONS: [char; 16] =
    ['·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const UPRIGHT: usize = 5;
const LEVEL: usize = 10;

pub(super) struct Ruling<F> {
    pub borders: Borders<F>,
    /// The characters of a cell.
    pub width: usize,
    /// Whether to use box-drawing characters, in place of ASCII.
    pub glyphs: bool,
    /// Whether there are lines between the rows, or only round the board.
    pub is_full: bool,
}

impl<F: Fn(Cell, Cell) -> bool> Ruling<F> {
    /// `cell` writes `width` characters, and `corner` may give one to stand above and left of a cell.
    pub fn draw(
        &self,
        out: &mut dyn Write,
        corner: impl Fn(Cell) -> Option<char>,
        cell: impl Fn(&mut dyn Write, Cell) -> Result<()>,
    ) -> Result<()> {
        let Borders { rows, cols, .. } = self.borders;
        for row in 0..=rows {
            if self.is_full || row == 0 || row == rows {
                writeln!(out, "{}", self.line_above(row, &corner))?;
            }
            for place in (0..=cols).map(|col| Cell { row, col }).filter(|_| row < rows) {
                if self.has_column(place.col) {
                    write!(
                        out,
                        "{}",
                        if self.borders.is_left_of(place) { self.stroke(UPRIGHT) } else { ' ' }
                    )?;
                }
                if place.col < cols { cell(out, place) } else { writeln!(out) }?;
            }
        }
        Ok(())
    }

    fn has_column(&self, col: usize) -> bool {
        self.is_full || col == 0 || col == self.borders.cols
    }

    fn line_above(&self, row: usize, corner: impl Fn(Cell) -> Option<char>) -> String {
        let mut line = String::new();
        for place in (0..=self.borders.cols).map(|col| Cell { row, col }) {
            if self.has_column(place.col) {
                line.push(corner(place).unwrap_or_else(|| self.junction(place)));
            }
            if place.col < self.borders.cols {
                let stroke = if self.borders.is_above(place) { self.stroke(LEVEL) } else { ' ' };
                line.extend(std::iter::repeat_n(stroke, self.width));
            }
        }
        line
    }

    fn junction(&self, place @ Cell { row, col }: Cell) -> char {
        let up = row > 0 && self.borders.is_left_of(Cell::new(row - 1, col));
        let left = col > 0 && self.borders.is_above(Cell::new(row, col - 1));
        let arms = [up, self.borders.is_above(place), self.borders.is_left_of(place), left];
        self.stroke((0..4).filter(|&arm| arms[arm]).map(|arm| 1 << arm).sum())
    }

    fn stroke(&self, arms: usize) -> char {
        match arms {
            _ if self.glyphs => JUNCTIONS[arms],
            0 => '.',
            UPRIGHT => '|',
            LEVEL => '-',
            _ => '+',
        }
    }
}
