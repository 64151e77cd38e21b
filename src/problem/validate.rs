//! Whether a problem makes sense on its board, and what in it may be a slip.

use super::constraint::{Constraint, PerLine};
use super::span::Span;
use super::statement::Problem;
use crate::board::placement;
use crate::error::quote;
use crate::{Cell, Error, Result, Square};
use std::sync::Arc;

impl Problem {
    /// Checks that the constraints make sense on this board, as every question does first. Returns notes
    /// on what may be a slip, such as a quota on a label that the board lacks.
    ///
    /// # Errors
    /// A range is empty, a list of ranges has the wrong length, a cell is off the board, a required cell is
    /// not open, numbers do not fit the board, rasters lie in different places, or it is unclear which labels
    /// a constraint means.
    pub fn validate(&self) -> Result<Vec<String>> {
        for constraint in &self.constraints {
            match constraint {
                Constraint::Size(span)
                | Constraint::Label(_, span)
                | Constraint::EachLabel(span)
                | Constraint::Perimeter(span) => expect_forwards(*span)?,
                Constraint::EachRow(chosen) => expect_lines(chosen, self.board.rows(), "row")?,
                Constraint::EachCol(chosen) => expect_lines(chosen, self.board.cols(), "column")?,
                Constraint::Among(cells, span) => {
                    let is_off =
                        |cell: &&Cell| cell.row >= self.board.rows() || cell.col >= self.board.cols();
                    cells.iter().filter(is_off).try_for_each(|&cell| self.expect_square(cell).map(drop))?;
                    expect_forwards(*span)?;
                }
                Constraint::Required(cells) => cells.iter().try_for_each(|&cell| self.expect_open(cell))?,
                Constraint::Forbidden(cell) => _ = self.expect_square(*cell)?,
                Constraint::Sum(_, interval) if interval.is_backwards() => return Err(backwards()),
                Constraint::Sum(numbers, _) => {
                    numbers.expect_for(&self.board).map_err(|error| error.within("a sum"))?
                }
            }
        }
        if self.weights.is_some() || self.optimal.is_some() {
            self.expect_weights()?.expect_for(&self.board).map_err(|error| error.within("the weights"))?;
        }
        placement::expect_same(self.raster_headers(), (self.board.rows(), self.board.cols()))?;
        self.label_notes()
    }

    /// Those of the board, the weights and the sums that were read from rasters, in that order.
    pub(crate) fn raster_headers(&self) -> impl Iterator<Item = &Arc<str>> {
        let numbers = self.weights.iter().chain(self.summed());
        self.board.header.iter().chain(numbers.filter_map(|numbers| numbers.header.as_ref()))
    }

    fn expect_square(&self, cell: Cell) -> Result<Square<'_>> {
        self.board.square(cell).ok_or_else(|| {
            let (rows, cols) = (self.board.rows(), self.board.cols());
            Error::input(format!("cell {cell} is off the board, which has {rows} rows and {cols} columns"))
                .with_remedy("give the row, then the column, counting from 1")
        })
    }

    fn expect_open(&self, cell: Cell) -> Result<()> {
        let what = match self.expect_square(cell)? {
            Square::Open(_) => return Ok(()),
            Square::Hole => "a hole",
            Square::Wall => "a wall",
        };
        Err(Error::input(format!("the required cell {cell} is {what}, not open")))
    }

    fn label_notes(&self) -> Result<Vec<String>> {
        let board = &self.board;
        let mut notes = Vec::new();
        let has_each_label = self.constraints.iter().any(|it| matches!(it, Constraint::EachLabel(_)));
        let mut named = Vec::new();
        for constraint in &self.constraints {
            if let Constraint::Label(label, _) = constraint {
                named.push(label);
            }
        }
        self.refuse_unclear_labels(has_each_label, &named)?;
        let is_other_digit = |label: &str| label != "1" && label.parse::<u64>().is_ok();
        if board.zero_is_assumed_hole && board.labels().any(is_other_digit) {
            let remedy = "--open 0 makes it a label, and --holes 0 confirms it as a hole";
            if has_each_label {
                return Err(Error::input("0 is ambiguous among the other digits").with_remedy(remedy));
            }
            notes.push(format!("0 was read as a hole among other digits; {remedy}"));
        }
        if board.is_read && named.is_empty() && !has_each_label && board.labels().any(|label| label != "1") {
            let labels = listed(board.labels().filter(|&label| label != "1"));
            notes.push(format!("cells marked {labels} are taken as open; see --walls and --holes"));
        }
        for label in named.iter().filter(|label| board.find_label(label).is_none()) {
            notes.push(format!("the board has no {}; it has {}", quote(label), listed(board.labels())));
        }
        let (cols, side) = (board.cols(), board.cols().isqrt());
        if has_each_label && board.rows() == 1 && side > 1 && side * side == cols {
            notes.push(format!(
                "the board was read as one row of {cols} cells; for {side} x {side}, give each row a line"
            ));
        }
        if has_each_label && board.labels().next().is_none() {
            notes.push("the board has no labels, so --each-label asks for nothing".into());
        }
        Ok(notes)
    }

    /// Refuses constraints on labels whose meaning rests on what the reader assumed.
    fn refuse_unclear_labels(&self, has_each_label: bool, named: &[&String]) -> Result<()> {
        let board = &self.board;
        if board.has_lost_labels && (has_each_label || !named.is_empty()) {
            return Err(Error::input("the raster has too many different numbers for them to be labels")
                .with_remedy("sort its numbers into at most 255 classes, or limit their total with --sum"));
        }
        if let Some((a, b)) = board.merged_cases.as_deref().filter(|_| has_each_label) {
            return Err(Error::input(format!("{} and {} could be one label or two", quote(a), quote(b)))
                .with_remedy("give --case-sensitive for two, or write them alike for one"));
        }
        if board.zero_is_assumed_hole && named.iter().any(|label| *label == "0") {
            return Err(
                Error::input("a quota names 0, which is a hole").with_remedy("--open 0 makes it a label")
            );
        }
        Ok(())
    }
}

fn expect_forwards(span: Span) -> Result<()> {
    if span.is_empty() { Err(backwards()) } else { Ok(()) }
}

fn backwards() -> Error {
    Error::input("a range is written backwards").with_remedy("put the smaller number first")
}

fn expect_lines(chosen: &PerLine, lines: usize, kind: &str) -> Result<()> {
    match chosen {
        PerLine::Alike(span) => expect_forwards(*span),
        PerLine::Listed(spans) if spans.len() == lines => spans.iter().copied().try_for_each(expect_forwards),
        PerLine::Listed(spans) => {
            let cause =
                format!("the list for the {kind}s has length {}, and the board has {lines}", spans.len());
            Err(Error::input(cause).with_remedy(format!("give a range for each {kind}, or one for all")))
        }
    }
}

fn listed<'a>(labels: impl Iterator<Item = &'a str>) -> String {
    let mut labels: Vec<String> = labels.map(quote).collect();
    labels.sort();
    if labels.len() > 6 {
        labels.splice(5.., [format!("{} more", labels.len() - 5)]);
    }
    match labels.pop() {
        None => "no labels".into(),
        Some(last) if labels.is_empty() => last,
        Some(last) => format!("{} and {last}", labels.join(", ")),
    }
}
