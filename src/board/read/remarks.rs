//! What the readers of boards and of numbers both say of the lines round a grid.

use super::headings::Headings;
use super::row::Row;
use crate::message::{joined, option_with};
use crate::{Error, Location, Message, message};

pub(super) fn skipped_headings(headings: Headings, line: usize) -> Option<Message> {
    match headings {
        Headings::None => None,
        Headings::Top => Some(message!("top-headings-skipped", line)),
        Headings::Side => Some(message!("side-headings-skipped")),
        Headings::Both => Some(message!("both-headings-skipped", line)),
    }
}

/// For a table of `rows` by `cols`, headings included, that can be read in each of these ways.
pub(super) fn unclear_headings(readings: &[Headings], (rows, cols): (usize, usize)) -> Error {
    let differ = |has: fn(Headings) -> bool| readings.iter().any(|&it| has(it) != has(readings[0]));
    let cause = match (differ(Headings::has_top), differ(Headings::has_side)) {
        (true, true) => message!("edges-unclear"),
        (true, false) => message!("first-row-unclear"),
        _ => message!("first-column-unclear"),
    };
    let shown = readings.iter().map(|headings| {
        let (rows, cols) = (rows - usize::from(headings.has_top()), cols - usize::from(headings.has_side()));
        message!("reading", setting = option_with("headings", headings.name()), rows, cols)
    });
    Error::input(cause).settled_by("headings", give_one_of(shown))
}

/// The line at `place` could be a row, or else what `cause` says. Below it are `rows` by `cols` cells.
pub(super) fn unclear_line(place: Location, cause: Message, (rows, cols): (usize, usize)) -> Error {
    let line = place.line;
    let reading =
        |skipped, rows| message!("reading", setting = option_with("skip_lines", skipped), rows, cols);
    let readings = [reading(line, rows), reading(line - 1, rows + 1)];
    Error::input(cause).at(place).settled_by("skip_lines", give_one_of(readings))
}

/// `row` is the size line.
pub(super) fn wrong_size(row: &Row, stated: (usize, usize), (rows, cols): (usize, usize)) -> Error {
    let cause = message!("wrong-size-line", stated_rows = stated.0, stated_cols = stated.1, rows, cols);
    Error::input(cause).at(row.line.location(row.field(0).0))
}

/// There is at least one reading.
fn give_one_of(readings: impl IntoIterator<Item = Message>) -> Message {
    let readings = readings.into_iter().reduce(|first, second| message!("either-reading", first, second));
    message!("give-reading", readings = joined(readings, ""))
}
