//! Cells and lines of a cover, written as numbers.

use crate::message::quote;
use crate::{Cell, Error, Line, Result, message};

/// A line that holds anything, after its number.
pub(super) type TextLine<'a> = (usize, &'a str);

pub(super) fn on_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| error.within(message!("on-line", line = number))
}

pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;()[]\"'".contains(c)).filter(|field| !field.is_empty())
}

fn numbers(line: &str) -> Result<Vec<i64>> {
    let number = |field: &str| {
        let digits = field.strip_suffix(".0").unwrap_or(field);
        digits.parse().map_err(|_| Error::input(message!("not-whole", word = quote(field))))
    };
    fields(line).map(number).collect()
}

pub(super) fn cell(numbers: &[i64]) -> Result<Cell> {
    let from_zero = |number: i64| {
        usize::try_from(number.saturating_sub(1))
            .map_err(|_| Error::input(message!("cell-number-too-small", number)))
    };
    match *numbers {
        [row, col] => Ok(Cell::new(from_zero(row)?, from_zero(col)?)),
        _ => Err(Error::input(message!("cell-not-pair", count = numbers.len()))),
    }
}

pub(super) fn is_pair(line: &str) -> bool {
    numbers(line).and_then(|numbers| cell(&numbers)).is_ok()
}

pub(super) fn cover_line(numbers: &[i64]) -> Result<Line> {
    let &[row, col, down, right, length] = numbers else {
        return Err(Error::input(message!("cover-line-not-five")));
    };
    match (isize::try_from(down), isize::try_from(right), usize::try_from(length)) {
        (Ok(down), Ok(right), Ok(length)) => {
            Ok(Line { start: cell(&[row, col])?, step: (down, right), length })
        }
        _ => Err(Error::input(message!("cover-line-range"))),
    }
}

pub(super) fn parse_cover(lines: &[TextLine]) -> Result<Vec<Line>> {
    let parse = |line| cover_line(&numbers(line)?);
    lines.iter().map(|&(number, line)| parse(line).map_err(on_line(number))).collect()
}

pub(super) fn parse_pairs(lines: &[TextLine]) -> Result<Vec<Cell>> {
    let is_heading = |(_, line): &TextLine| {
        matches!(fields(&line.to_lowercase()).collect::<Vec<_>>()[..], ["row" | "r", "col" | "column" | "c"])
    };
    let headings = usize::from(lines.first().is_some_and(is_heading));
    let mut cells = Vec::new();
    for &(number, line) in &lines[headings..] {
        // A list literal ends each pair with a bracket, however it is spread over lines.
        for pair in line.split([']', ')']).filter(|pair| fields(pair).next().is_some()) {
            let parsed = numbers(pair).and_then(|numbers| cell(&numbers));
            cells.push(parsed.map_err(on_line(number))?);
        }
    }
    Ok(cells)
}
