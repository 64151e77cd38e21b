//! A grid of rooms in any spelling of a board.

use super::cursor::LONGEST_SIDE;
use crate::catalogue::puzzle::genre::Genre;
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::level::Puzzle;
use crate::catalogue::puzzle::rooms::Rooms;
use crate::{Cell, Error, Reader, Result, Square};
use std::io::Read;

pub(super) fn read(genre: &'static Genre, source: impl Read, skip_lines: Option<usize>) -> Result<Puzzle> {
    let reader = Reader::new().case_sensitive(true).open("0").holes("#").holes("@");
    let reader = skip_lines.into_iter().fold(reader, Reader::skip_lines);
    let remedy = "name each room with letters or digits, or start with a line of ROWS COLS";
    let board = reader.read(source).map_err(|error| error.with_remedy(remedy))?;
    let (rows, cols, mut names) = (board.rows(), board.cols(), Vec::new());
    if rows.max(cols) > LONGEST_SIDE {
        return Err(Error::input("a puzzle has at most 1,000 rows and columns"));
    }
    for cell in (0..rows).flat_map(|row| (0..cols).map(move |col| Cell { row, col })) {
        names.push(match board.square(cell) {
            Some(Square::Open(Some(name))) => Some(name),
            Some(Square::Hole) if genre.has_holes => None,
            _ => return Err(Error::input(format!("the cell {cell} has no room")).with_remedy(remedy)),
        });
    }
    let givens = Givens::of_rooms(Rooms::named(rows, cols, names.into_iter()), None);
    Ok(Puzzle { genre, givens, assumed: board.notes().to_vec() })
}
