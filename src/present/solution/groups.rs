//! Tiles or districts as they are written: a raster of their numbers, or a drawing of their letters.

use crate::message::quote;
use crate::{Board, Cell, Error, Problem, Reader, Result, message};
use std::collections::BTreeMap;
use std::io::Read;

/// The cells with one number are a group, and 0 or no data is none.
pub(super) fn read_raster(source: impl Read, board: &Board) -> Result<Vec<Vec<Cell>>> {
    let numbers = Reader::new().read_numbers(source, None)?;
    numbers.expect_shape_of(board)?;
    let mut groups = BTreeMap::<i128, Vec<Cell>>::new();
    for cell in numbers.board().open_plane().cells() {
        let number = numbers.get(cell).unwrap_or_default();
        match number.in_units(0) {
            [0, 0] => {}
            [whole, above] if whole > 0 && whole == above => groups.entry(whole).or_default().push(cell),
            _ => return Err(Error::input(message!("raster-not-groups", cell, number))),
        }
    }
    Ok(groups.into_values().collect())
}

/// The cells with one letter that are joined through edges are a group.
pub(super) fn parse_drawing(text: &str, problem: &Problem) -> Result<Vec<Vec<Cell>>> {
    let (rows, cols) = (problem.board().rows(), problem.board().cols());
    let symbols = |line: &str| Vec::from_iter(line.chars().filter(|symbol| !symbol.is_whitespace()));
    let mut lines = Vec::from_iter(text.lines().map(symbols).filter(|line| !line.is_empty()));
    // `max` and `min` write their value above the drawing.
    if lines.len() == rows + 1
        && lines[0].iter().all(|&symbol| symbol.is_ascii_digit() || "-.".contains(symbol))
    {
        lines.remove(0);
    }
    let refusal = |cause| Err(Error::input(cause).with_remedy(message!("write-groups")));
    if lines.len() != rows || lines.iter().any(|line| line.len() != cols) {
        return refusal(message!("groups-of-other-size", rows, cols));
    } else if let Some(symbol) =
        lines.iter().flatten().find(|&&it| !it.is_ascii_alphabetic() && !".0#".contains(it))
    {
        return refusal(message!("not-group-symbol", symbol = quote(&symbol.to_string())));
    } else if problem.tiles().any(|tile| !tile.is_connected()) {
        return refusal(message!("letters-cannot-join"));
    }
    let mut groups = Vec::new();
    for first in problem.board().cells() {
        let letter = lines[first.row][first.col];
        let mut take = |cell: &Cell| {
            lines[cell.row][cell.col] == letter
                && std::mem::replace(&mut lines[cell.row][cell.col], '.') == letter
        };
        if letter.is_ascii_alphabetic() && take(&first) {
            let (mut group, mut done) = (vec![first], 0);
            while let Some(&cell) = group.get(done) {
                group.extend(problem.beside(cell).filter(&mut take));
                done += 1;
            }
            groups.push(group);
        }
    }
    Ok(groups)
}
