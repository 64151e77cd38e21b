//! Where the numbers lie in a table: below titles, a size line and headings, and beside headings.

use super::entry::no_numbers;
use super::headings::{self, Headings};
use super::preamble::stated_size;
use super::remarks::{skipped_headings, unclear_headings, unclear_line, wrong_size};
use super::row::Row;
use super::table::{Span, Table};
use super::table_headings::Body;
use super::{foreign, table_titles};
use crate::message::{Argument, option_with, quote};
use crate::{Error, Message, Result, message};

/// A column of longer numbers could not be added exactly, so it is packed digits.
const LONGEST_NUMBER: usize = 12;

/// What is known of a table from outside it.
#[derive(Clone, Copy)]
pub(super) struct Given {
    pub shape: Option<(usize, usize)>,
    pub headings: Option<Headings>,
    /// The lines that were dropped. Then no title or size line is looked for.
    pub skip_lines: Option<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Frame {
    pub top: usize,
    /// 1 if there are headings down the side.
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
    /// Each digit is a number.
    pub is_packed: bool,
    pub notes: Vec<Message>,
}

impl Frame {
    /// A shape that is not the given one is left for the caller to refuse.
    pub fn find(table: &Table, given: Given) -> Result<Self> {
        let top = if given.skip_lines.is_none() { table_titles::count(table) } else { 0 };
        if table.spans[top..].iter().all(|span| span.filled == 0) {
            return Err(no_numbers());
        }
        let body = Body { table, top, names: names_above(table, top) };
        let below_titles = Self { top, notes: title_notes(&table.head[..top]), ..Self::default() };
        if let Some(frame) = given.shape.and_then(|shape| below_titles.fitted(&body, given, shape)) {
            return Ok(frame);
        }
        if given.skip_lines.is_none()
            && let Some(frame) = below_titles.below_size_line(table, given)?
        {
            return Ok(frame);
        }
        let readings = match (given.headings, given.skip_lines) {
            (Some(headings), _) => vec![headings],
            (None, Some(0)) => vec![Headings::None],
            (None, Some(_)) => body.side_readings(),
            (None, None) => {
                refuse_records(&body)?;
                body.readings()
            }
        };
        let mut frame = below_titles.without(readings[0], &body);
        if table.spans[frame.top..].iter().all(|span| span.filled <= frame.left) {
            return Err(no_numbers());
        }
        frame.take_the_rest(&table.spans);
        if readings.len() > 1 && given.shape.is_none() {
            let sides = (frame.rows + frame.top - top, frame.cols + frame.left);
            return Err(frame.unclear(&readings, sides, &body));
        } else if frame.is_packed && given.shape.is_none() {
            frame.refuse_unclear_digits(&table.spans)?;
        }
        Ok(frame)
    }

    /// The first reading that has this shape, of those that were asked for or that the table allows.
    fn fitted(&self, body: &Body, given: Given, shape: (usize, usize)) -> Option<Self> {
        let mut readings = Vec::from_iter(given.headings);
        readings.push(Headings::None);
        readings.extend(body.readings());
        if let Some(first) = body.table.head.get(self.top) {
            let has_corner = first.field(0).1.is_empty() || body.table.spans[self.top].first_word.is_some();
            let counts = (0..2).any(|start| headings::count_from(start, first.words()));
            readings.extend(has_corner.then_some(Headings::Both));
            readings.extend(counts.then_some(Headings::Top));
        }
        readings.extend((self.top > 0 || body.side_is_numbered()).then_some(Headings::Side));
        readings
            .into_iter()
            .find_map(|headings| self.without(headings, body).shaped(shape, &body.table.spans))
    }

    /// Steps past `headings`. A line of names that was skipped with the titles is the one along the top.
    fn without(&self, headings: Headings, body: &Body) -> Self {
        let is_wide = body.names.is_some() && table_titles::is_as_wide_as_the_rows(body.table, self.top - 1);
        let has_corner = body.table.head.get(self.top).is_some_and(|row| row.field(0).1.is_empty());
        let is_top_skipped = is_wide || (body.names.is_some() && headings.has_side() && !has_corner);
        let skipped = Headings::new(headings.has_top() && !is_top_skipped, headings.has_side());
        let mut frame = self.clone();
        frame.notes.extend(skipped_headings(skipped, body.table.spans[self.top].line));
        frame.top += usize::from(skipped.has_top());
        frame.left = usize::from(skipped.has_side());
        frame
    }

    fn unclear(&self, readings: &[Headings], (rows, cols): (usize, usize), body: &Body) -> Error {
        if body.names.is_none() {
            return unclear_headings(readings, (rows, cols));
        }
        let with_names: Vec<_> = readings.iter().map(|it| Headings::new(true, it.has_side())).collect();
        let is_wide = table_titles::is_as_wide_as_the_rows(body.table, body.top - 1);
        if is_wide {
            unclear_headings(&with_names, (rows + 1, cols))
        } else {
            unclear_headings(readings, (rows, cols))
        }
    }

    /// The rows below the first line, if that states their size.
    fn below_size_line(&self, table: &Table, given: Given) -> Result<Option<Self>> {
        let (Some(row), [own, next, ..]) = (table.head.get(self.top), &table.spans[self.top..]) else {
            return Ok(None);
        };
        let is_headings = given.headings.is_some_and(Headings::has_top)
            || headings::frame_the_rows(&table.head[self.top..]);
        let Some(size) = stated_size(row).filter(|_| !is_headings) else { return Ok(None) };
        let mut below = Self { top: self.top + 1, ..self.clone() };
        let could_be_row = own.filled == next.filled && run_length(own) == run_length(next);
        // Two rows such as `1 2` and `3 4` are likelier than one row under its size.
        let is_wanted = given.shape.map_or(!could_be_row || size.0 > 1, |shape| shape == size);
        if let Some(frame) = below.shaped(size, &table.spans).filter(|_| is_wanted) {
            let is_settled = given.shape.is_some() || table.has_only_decimals(below.top, 0);
            return match could_be_row && !is_settled {
                true => Err(unclear_line(row.line.location(0), message!("size-or-row"), size)),
                false => Ok(Some(frame)),
            };
        } else if could_be_row || own.width == next.width {
            return Ok(None);
        }
        below.take_the_rest(&table.spans);
        if size == (below.rows, below.cols) {
            return Ok(Some(below));
        }
        Err(wrong_size(row, size, (below.rows, below.cols)).with_remedy(message!("mend-size")))
    }

    /// What lies from `top` and `left`, if it has this shape but for empty cells round it.
    fn shaped(&self, (rows, cols): (usize, usize), spans: &[Span]) -> Option<Self> {
        let rest = &spans[self.top..];
        let empty = rest.iter().take_while(|span| span.filled == 0).count();
        let first = empty.min(rest.len().saturating_sub(rows));
        let (inside, after) = rest[first..].split_at_checked(rows)?;
        let is_plain = |span: &Span| (span.filled..=span.width).contains(&(self.left + cols));
        let is_packed = !inside.iter().all(is_plain);
        let is_run = |span: &Span| run_length(span) == cols;
        let fits = after.iter().all(|span| span.filled == 0) && (!is_packed || inside.iter().all(is_run));
        fits.then(|| Self { top: self.top + first, rows, cols, is_packed, ..self.clone() })
    }

    fn take_the_rest(&mut self, spans: &[Span]) {
        self.rows = spans.len() - self.top;
        self.cols = spans[self.top].width.saturating_sub(self.left);
        self.trim_separators(spans);
        let rest = &spans[self.top..][..self.rows];
        let length = run_length(&rest[0]);
        self.is_packed = length > 1 && rest.len() > 1 && rest.iter().all(|span| run_length(span) == length);
        if self.is_packed {
            self.cols = length;
        }
    }

    /// Empty rows and columns after a full block of numbers are stray separators. Before it, or beside other empty
    /// cells, they are a margin with no numbers, so that every cell keeps its row and column.
    fn trim_separators(&mut self, spans: &[Span]) {
        let rest = &spans[self.top..];
        let is_filled = |span: &Span| span.filled > self.left;
        let (Some(first), Some(last)) = (rest.iter().position(is_filled), rest.iter().rposition(is_filled))
        else {
            return;
        };
        let filled = rest[first].filled;
        if rest[first..=last].iter().any(|span| span.has_gap || span.filled != filled) {
            return;
        }
        let below_title = if self.top > 0 && rest[0].filled == 0 { first } else { 0 };
        self.top += below_title;
        self.rows = last + 1 - below_title;
        self.cols = filled - self.left;
    }

    fn refuse_unclear_digits(&self, spans: &[Span]) -> Result<()> {
        let (rows, cols) = (self.rows, self.cols);
        let starts_with_zero = |span: &Span| span.digits.as_ref().is_some_and(|run| run[0] == 0);
        if cols > LONGEST_NUMBER || spans[self.top..][..rows].iter().any(starts_with_zero) {
            return Ok(());
        }
        Err(Error::input(message!("number-or-digits")).settled_by(
            "size",
            message!(
                "settle-digits",
                column = option_with("size", Argument::Sides(rows, 1)),
                digits = option_with("size", Argument::Sides(rows, cols))
            ),
        ))
    }
}

fn run_length(span: &Span) -> usize {
    span.digits.as_ref().map_or(0, |run| run.len())
}

/// See [`Body::names`].
fn names_above(table: &Table, top: usize) -> Option<&Row> {
    let at = top.checked_sub(1)?;
    let row = &table.head[at];
    let is_one_short =
        row.fields() + 1 == table_titles::sample(table).width && !table_titles::is_cut_otherwise(table, at);
    let fits = is_one_short || table_titles::is_as_wide_as_the_rows(table, at);
    (fits && table_titles::is_names(row)).then_some(row)
}

fn title_notes(titles: &[Row]) -> Vec<Message> {
    let note =
        |row: &Row| message!("line-skipped", line = row.line.number, text = quote(row.line.text.trim()));
    titles.iter().filter(|row| row.words().any(|word| !word.is_empty())).map(note).collect()
}

/// Refuses a table that has a row for each cell.
fn refuse_records(body: &Body) -> Result<()> {
    body.names.map_or(Ok(()), foreign::refuse_records)?;
    let rows = &body.table.spans[body.top..];
    let number = |at: usize| body.table.entries.float(at);
    let pair = |span: &Span| {
        Some(span)
            .filter(|span| span.width == 3)
            .and_then(|span| Some([number(span.start)?, number(span.start + 1)?]))
    };
    let pairs: Option<Vec<_>> = rows.iter().map(pair).collect();
    if pairs.is_some_and(|pairs| foreign::is_lattice(&pairs)) {
        return Err(foreign::records());
    }
    Ok(())
}
