//! The board as the page keeps it: packed rows where every symbol is one ASCII character, and otherwise a JSON list
//! of rows. `0` is a hole, `#` a wall and `.` an open cell. Every other symbol is a label, exactly as it is written.

use crate::fault::{Fault, Outcome};
use gridpick::{Board, Cell, Square};

pub fn read(text: &str) -> Outcome<Board> {
    if text.starts_with('[') {
        let rows: Vec<Vec<String>> = serde_json::from_str(text)?;
        return board_of(rows.iter().map(Vec::len), |cell| &rows[cell.row][cell.col]);
    } else if !text.is_ascii() {
        return Err(Fault::malformed());
    }
    let rows: Vec<&str> = text.lines().collect();
    board_of(rows.iter().map(|row| row.len()), |cell| &rows[cell.row][cell.col..=cell.col])
}

fn board_of<'a>(widths: impl Iterator<Item = usize>, symbol: impl Fn(Cell) -> &'a str) -> Outcome<Board> {
    let widths: Vec<usize> = widths.collect();
    let cols = widths.first().copied().unwrap_or(0);
    if widths.iter().any(|&width| width != cols) {
        return Err(Fault::malformed());
    }
    let square = |cell| match symbol(cell) {
        "0" => Square::Hole,
        "#" => Square::Wall,
        "." => Square::Open(None),
        label => Square::Open(Some(label)),
    };
    Ok(Board::from_fn(widths.len(), cols, square)?)
}
