//! The rows of a text, out of whatever wraps them: a list, a Markdown fence, Excel's `sep=` line.

use super::lines::{Form, LineReader, SourceLine};
use super::list::{self, List};
use super::quotes::Quoting;
use super::row::Row;
use super::splitter::{Splitter, Syntax};
use crate::{Error, Result, message};
use std::collections::VecDeque;

/// A quote that is open for more lines is taken for a stray one.
const LONGEST_QUOTE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Fence {
    None,
    Open,
    Closed,
}

pub(super) struct Rows<'a> {
    pub lines: LineReader<'a>,
    splitter: Splitter,
    list: Option<List>,
    fence: Fence,
    /// Lines that were read in search of a closing quote, and are to be given again.
    unread: VecDeque<SourceLine>,
    given: usize,
}

impl<'a> Rows<'a> {
    pub fn new(lines: LineReader<'a>, syntax: Syntax) -> Self {
        let splitter = Splitter::new(syntax);
        Self { lines, splitter, list: None, fence: Fence::None, unread: VecDeque::new(), given: 0 }
    }

    /// Whether the bytes ahead in `lines` are the next row's.
    pub fn is_at_next_row(&self) -> bool {
        self.unread.is_empty()
    }

    /// The next row that is not blank.
    pub fn next(&mut self) -> Result<Option<Row>> {
        let mut after_blank = false;
        while let Some(line) = self.next_line()? {
            if let Some(separator) = declared_separator(&line).filter(|_| self.given == 0) {
                self.splitter.declare(separator);
                continue;
            }
            let mut row = self.split(line)?;
            if row.fields() > 0 {
                row.after_blank = after_blank;
                self.given += 1;
                return Ok(Some(row));
            }
            after_blank = true;
        }
        Ok(None)
    }

    /// The lines of `head`, which are the rows given so far, and then all the others.
    pub fn lines_after(&mut self, head: Vec<Row>) -> impl Iterator<Item = Result<SourceLine>> {
        let rest = std::iter::from_fn(|| self.next_line().transpose());
        head.into_iter().map(|row| Ok(row.line)).chain(rest)
    }

    /// The next line or element of a list, inside the fence if there is one.
    fn next_line(&mut self) -> Result<Option<SourceLine>> {
        loop {
            let may_open = self.list.is_none() && self.fence != Fence::Closed && self.unread.is_empty();
            if may_open && self.splitter.syntax.lists {
                self.list = List::opening(&mut self.lines)?;
            }
            if let Some(list) = self.list.as_mut().filter(|_| self.fence != Fence::Closed)
                && let Some(element) = list.next(&mut self.lines)?
            {
                return Ok(Some(element));
            }
            let Some(line) = self.next_in_file()? else { return Ok(None) };
            match self.fence {
                Fence::Closed if line.text.trim().is_empty() => {}
                Fence::Closed => return Err(after_fence(&line)),
                Fence::None if self.is_fence(&line) => self.fence = Fence::Open,
                Fence::Open if self.is_fence(&line) => self.fence = Fence::Closed,
                _ if self.list.is_some() => list::check_after(&line)?,
                _ => return Ok(Some(line)),
            }
        }
    }

    fn next_in_file(&mut self) -> Result<Option<SourceLine>> {
        self.unread.pop_front().map_or_else(|| self.lines.next(), |line| Ok(Some(line)))
    }

    /// Tildes further down may underline a title, or be water.
    fn is_fence(&self, line: &SourceLine) -> bool {
        let text = line.text.trim();
        let is_made_of = |&mark: &char| {
            let language = text.trim_start_matches(mark);
            let is_in_place = mark == '`' || self.fence == Fence::Open || self.given == 0;
            text.len() - language.len() >= 3 && !language.contains(mark) && is_in_place
        };
        self.splitter.syntax.fences.iter().any(is_made_of)
    }

    /// Splits `first`, with the lines after it if a quoted cell goes on over them.
    fn split(&mut self, first: SourceLine) -> Result<Row> {
        let (alone, mut quoting) = self.splitter.split(first)?;
        let mut later = Vec::new();
        while quoting == Quoting::Open
            && self.list.is_none()
            && later.len() < LONGEST_QUOTE
            && (!self.unread.is_empty() || List::opening(&mut self.lines)?.is_none())
            && let Some(line) = self.next_in_file()?
        {
            later.push(line);
            let texts: Vec<&str> = [&alone.line].into_iter().chain(&later).map(|line| &*line.text).collect();
            let form = Form::Line { plain_ending: None };
            let joined;
            (joined, quoting) =
                self.splitter.split(SourceLine { text: texts.join("\n"), form, ..alone.line })?;
            if quoting == Quoting::Sound {
                return Ok(joined);
            }
        }
        later.into_iter().rev().for_each(|line| self.unread.push_front(line));
        Ok(alone)
    }
}

/// The separator of a line such as `sep=;`, with which a CSV file may start.
fn declared_separator(line: &SourceLine) -> Option<char> {
    let text = line.text.trim_matches([' ', '"']);
    let (key, rest) = text.split_at_checked(4)?;
    let separator = rest.chars().next().filter(|&c| c.is_ascii_punctuation() || c == '\t')?;
    (key.eq_ignore_ascii_case("sep=") && rest.len() == 1).then_some(separator)
}

fn after_fence(line: &SourceLine) -> Error {
    Error::input(message!("text-after-fence")).at(line.location(0)).with_remedy(message!("give-one-board"))
}
