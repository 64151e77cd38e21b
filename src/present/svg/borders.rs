//! Thick lines round rooms and labels.

use super::canvas::{INK, block};
use crate::present::borders::{Borders, of_board};
use crate::{Board, Cell};
use std::io::{Result, Write};

/// Smaller squares, in pixels, would be hidden by their borders.
const LEAST_UNIT: f64 = 8.0;

pub(in crate::present) fn write_borders(
    out: &mut dyn Write,
    borders: &Borders<impl Fn(Cell, Cell) -> bool>,
    stroke: &str,
    width: usize,
) -> Result<()> {
    write!(out, r#"<path fill="none" stroke="{stroke}" stroke-width="{width}" stroke-linecap="square" d=""#)?;
    for row in 0..=borders.rows {
        for (col, length) in runs(borders.cols, |col| borders.is_above(Cell { row, col })) {
            write!(out, "M{} {}h{}", 100 * col, 100 * row, 100 * length)?;
        }
    }
    for col in 0..=borders.cols {
        for (row, length) in runs(borders.rows, |row| borders.is_left_of(Cell { row, col })) {
            write!(out, "M{} {}v{}", 100 * col, 100 * row, 100 * length)?;
        }
    }
    writeln!(out, r#""/>"#)
}

/// The start and the length of each stretch of a line that has a border.
fn runs(len: usize, has_border: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
    let bordered: Vec<usize> = (0..len).filter(|&at| has_border(at)).collect();
    bordered.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run.len())).collect()
}

/// Over colours that may be dark, they get a white edge.
pub(super) fn write_label_borders(
    out: &mut dyn Write,
    board: &Board,
    unit: f64,
    is_on_dark: bool,
) -> Result<()> {
    let Some(borders) = of_board(board, None).filter(|_| block(board) == 1 && unit >= LEAST_UNIT) else {
        return Ok(());
    };
    if is_on_dark {
        write_borders(out, &borders, "white", 13)?;
    }
    write_borders(out, &borders, INK, 7)
}
