//! Refuses a board whose first row or column could as well be headings or a title.

use super::headings::Headings;
use super::remarks::{unclear_headings, unclear_line};
use crate::board::{Board, Cell, Square};
use crate::{Location, Result, message};

/// Headings or a title have at least so many symbols of their own.
const LEAST_SYMBOLS: usize = 3;

/// `top` is where the first row starts.
pub(super) fn refuse_unclear(board: &Board, is_packed: bool, top: Location) -> Result<()> {
    let (rows, cols) = (board.rows(), board.cols());
    let row = |row| (0..cols).map(move |col| Cell { row, col });
    let col = |col| (0..rows).map(move |row| Cell { row, col });
    let is_top_unclear = rows > 1 && stands_apart(board, row(0)) && !stands_apart(board, row(1));
    if is_packed {
        return if is_top_unclear {
            Err(unclear_line(top, message!("title-or-row"), (rows - 1, cols)))
        } else {
            Ok(())
        };
    }
    let is_side_apart = || stands_apart(board, col(0)) && !stands_apart(board, col(1));
    let is_side_unclear = cols > 1 && (counts_from_zero(board, col(0)) || is_side_apart());
    let fits = |it: &Headings| (is_top_unclear || !it.has_top()) && (is_side_unclear || !it.has_side());
    let readings: Vec<_> = Headings::ALL.into_iter().filter(fits).collect();
    if readings.len() > 1 { Err(unclear_headings(&readings, (rows, cols))) } else { Ok(()) }
}

fn label(board: &Board, cell: Cell) -> Option<&str> {
    match board.square(cell)? {
        Square::Open(label) => label,
        Square::Hole | Square::Wall => None,
    }
}

fn counts_from_zero(board: &Board, line: impl ExactSizeIterator<Item = Cell>) -> bool {
    let is = |(number, cell): (usize, Cell)| label(board, cell).unwrap_or("0") == number.to_string();
    line.len() >= LEAST_SYMBOLS && line.enumerate().all(is)
}

/// Whether most cells of the line each bring a label that no other line has.
fn stands_apart(board: &Board, line: impl ExactSizeIterator<Item = Cell> + Clone) -> bool {
    let length = line.len();
    if length > 2 * board.labels().count() {
        return false;
    }
    let is_own = |&(id, name): &(usize, &str)| {
        let here = line.clone().filter(|&cell| label(board, cell) == Some(name)).count();
        here > 0 && here == board.label_plane(id, board.open_plane()).count()
    };
    let own: Vec<&str> = board.label_ids().filter(is_own).map(|(_, name)| name).collect();
    // Headings 1, 2, 3 share their first with the usual open cell.
    let shares_one =
        line.clone().take(2).map(|cell| label(board, cell)).eq([Some("1"), Some("2")]) && !own.contains(&"1");
    let symbols = own.len() + usize::from(shares_one);
    symbols >= LEAST_SYMBOLS && 2 * symbols > length
}
