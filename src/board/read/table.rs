//! Rows of text as entries, before it is known which of them are titles or headings.

use super::decimal_mark::Notation;
use super::entry::{entry, no_number};
use super::lines::Form;
use super::no_data::Marks;
use super::row::Row;
use super::rows::Rows;
use crate::board::check_size;
use crate::board::entries::{Entries, Entry};
use crate::message::option;
use crate::{Error, Location, Result, message};

/// What is kept of a row once its entries are stored.
pub(super) struct Span {
    pub line: usize,
    /// The place of its first entry.
    pub start: usize,
    pub width: usize,
    /// Its width less the empty cells at its end.
    pub filled: usize,
    /// Whether an empty cell stands before a filled one.
    pub has_gap: bool,
    /// How many of its cells are no number, nor stand for none.
    pub words: usize,
    /// Its first cell, if that is such a word.
    pub first_word: Option<Box<str>>,
    /// Whether its first cell is quoted, and its last is not.
    pub quotes_first_only: bool,
    /// If it is one run of digits.
    pub digits: Option<Box<[u8]>>,
}

impl Span {
    /// With no words.
    fn of(row: &Row, start: usize) -> Self {
        let filled = row.fields() - row.words().rev().take_while(|word| word.is_empty()).count();
        let is_run = filled == 1 && row.line.form != Form::Bracketed;
        let run =
            Some(row.field(0).1).filter(|word| is_run && word.bytes().all(|byte| byte.is_ascii_digit()));
        Self {
            line: row.line.number,
            start,
            width: row.fields(),
            filled,
            has_gap: row.words().take(filled).any(str::is_empty),
            words: 0,
            first_word: None,
            quotes_first_only: row.is_quoted(0) && !row.is_quoted(row.fields() - 1),
            digits: run.map(|run| run.bytes().map(|byte| byte - b'0').collect()),
        }
    }
}

#[derive(Default)]
pub(super) struct Table {
    /// The first rows, which may hold any words.
    pub head: Vec<Row>,
    /// One for each row, those of `head` too.
    pub spans: Vec<Span>,
    pub entries: Entries,
    /// One for each entry.
    pub notations: Vec<Notation>,
    /// For each row, its first word that is no number in the first column, and in the others.
    strays: Vec<(usize, [Option<Error>; 2])>,
    /// The end of each row that is not as wide as the one before it.
    ends: Vec<(usize, Location)>,
}

impl Table {
    pub fn read(head: Vec<Row>, rows: &mut Rows, marks: &Marks) -> Result<Self> {
        let mut table = Self::default();
        head.iter().try_for_each(|row| table.push(row, marks))?;
        table.head = head;
        while let Some(row) = rows.next()? {
            table.push(&row, marks)?;
            if let Some((at, [_, Some(stray)])) = table.strays.last()
                && *at >= table.head.len()
            {
                return Err(stray.clone());
            }
        }
        Ok(table)
    }

    fn push(&mut self, row: &Row, marks: &Marks) -> Result<()> {
        let (at, mut strays) = (self.spans.len(), [None, None]);
        let mut span = Span::of(row, self.entries.len());
        self.notations.try_reserve(row.fields())?;
        for col in 0..row.fields() {
            let (offset, word) = row.field(col);
            let (entry, notation) = entry(word, marks).unwrap_or_else(|| {
                strays[col.min(1)].get_or_insert_with(|| no_number(word).at(row.line.location(offset)));
                span.words += 1;
                (Entry::Missing, Notation::NoNumber)
            });
            self.entries.push(entry)?;
            self.notations.push(notation);
        }
        span.first_word = strays[0].is_some().then(|| row.field(0).1.into());
        if self.spans.last().is_none_or(|last| last.width != span.width) {
            self.ends.push((at, row.line.location(row.line.text.trim_end().len())));
        }
        self.strays.extend((span.words > 0).then_some((at, strays)));
        check_size(at.saturating_sub(self.head.len()).max(1), span.width.saturating_sub(1).max(1))?;
        self.spans.push(span);
        Ok(())
    }

    /// Whether the numbers from row `top` and column `left` all have a decimal mark, and there are some.
    pub fn has_only_decimals(&self, top: usize, left: usize) -> bool {
        let cells = self.spans[top..].iter().flat_map(|span| span.start + left..span.start + span.width);
        let mut numbers =
            cells.map(|at| self.notations[at]).filter(|&it| it != Notation::NoNumber).peekable();
        numbers.peek().is_some() && numbers.all(Notation::has_mark)
    }

    /// Refuses a word that is no number, from row `top` and column `left`.
    pub fn check_words(&self, top: usize, left: usize) -> Result<()> {
        for (at, strays) in self.strays.iter().filter(|(at, _)| *at >= top) {
            if let Some((col, stray)) = (left..2).find_map(|col| Some((col, strays[col].clone()?))) {
                let may_be_heading = *at == top || col == 0;
                let hint = may_be_heading.then(|| message!("may-be-heading", headings = option("headings")));
                return Err(hint.into_iter().fold(stray, Error::and_remedy));
            }
        }
        Ok(())
    }

    /// Refuses one of `rows` that has not `width` cells, but for empty ones after them.
    pub fn check_widths(&self, mut rows: std::ops::Range<usize>, width: usize) -> Result<()> {
        let first = &self.spans[rows.start];
        let Some(at) = rows.find(|&at| self.spans[at].width < width || self.spans[at].filled > width) else {
            return Ok(());
        };
        let Span { line, width: own, .. } = self.spans[at];
        let cells = message!("cells", count = own);
        let cause = message!("ragged-numbers", line, cells, other = first.line, width = first.width);
        let error = Error::input(cause).with_remedy(message!("even-the-numbers"));
        let end = self.ends.iter().filter(|(row, _)| *row == at);
        Err(end.fold(error, |error, (_, end)| error.at(end.clone())))
    }
}
