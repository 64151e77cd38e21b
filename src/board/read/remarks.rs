//! What the readers of boards and of numbers both say of the lines round a grid.

use super::headings::Headings;
use super::row::Row;
use crate::{Error, Location};

pub(super) fn skipped_headings(headings: Headings, line: usize) -> Option<String> {
    match headings {
        Headings::None => None,
        Headings::Top => Some(format!("headings on line {line} were skipped")),
        Headings::Side => Some("headings down the side were skipped".into()),
        Headings::Both => Some(format!("headings on line {line} and down the side were skipped")),
    }
}

/// For a table of `rows` by `cols`, headings included, that can be read in each of these ways.
pub(super) fn unclear_headings(readings: &[Headings], (rows, cols): (usize, usize)) -> Error {
    let differ = |has: fn(Headings) -> bool| readings.iter().any(|&it| has(it) != has(readings[0]));
    let what = match (differ(Headings::has_top), differ(Headings::has_side)) {
        (true, true) => "the first row and the first column",
        (true, false) => "the first row",
        _ => "the first column",
    };
    let shown = readings.iter().map(|headings| {
        let (rows, cols) = (rows - usize::from(headings.has_top()), cols - usize::from(headings.has_side()));
        format!("--headings {} for {rows} x {cols} cells", headings.name())
    });
    Error::input(format!("{what} could be headings or data"))
        .settled_by("headings", format!("give {}", shown.collect::<Vec<_>>().join(", or ")))
}

/// The line at `place` could be a row, or else `what`. Below it are `rows` by `cols` cells.
pub(super) fn unclear_line(place: Location, what: &str, (rows, cols): (usize, usize)) -> Error {
    let line = place.line;
    Error::input(format!("this line could be {what} or a row")).at(place).settled_by(
        "skip-lines",
        format!(
            "give --skip-lines {line} for {rows} x {cols} cells, or --skip-lines {} for {} x {cols} cells",
            line - 1,
            rows + 1
        ),
    )
}

/// `row` is the size line.
pub(super) fn wrong_size(row: &Row, stated: (usize, usize), (rows, cols): (usize, usize)) -> Error {
    let says = format!("the size line says {} rows of {} cells", stated.0, stated.1);
    Error::input(format!("{says}, and there are {rows} rows of {cols}")).at(row.line.location(row.field(0).0))
}
