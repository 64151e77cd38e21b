//! Reads a file of numbers, in any spelling of a board.

use super::encoding::Decoder;
use super::entry::{entry, no_number, no_numbers};
use super::frame::{Frame, Given};
use super::lines::{LineReader, SourceLine};
use super::no_data::{self, Marks};
use super::rows::Rows;
use super::symbols::Symbols;
use super::table::Table;
use super::{Reader, foreign, npy, raster, read_head, table_decimals};
use crate::board::entries::{Entries, Entry};
use crate::board::numbers::{expect_shape, no_number_for};
use crate::board::{Board, Cell, Numbers, check_size, placement};
use crate::{Error, Message, Result, message};
use std::io::Read;
use std::sync::Arc;

/// The cells of a file in row-major order, before the options' marks are applied.
#[derive(Default)]
struct Parsed {
    entries: Entries,
    cols: usize,
    /// The line of each row of a table.
    lines: Vec<usize>,
    header: Option<Arc<str>>,
    declares_mark: bool,
    is_binary: bool,
    notes: Vec<Message>,
}

impl Reader {
    /// Reads a grid of numbers, to the end of `source`. If it is for a `board`, that one's shape settles what
    /// stands above and beside the numbers. A symbol that is named a hole or a wall has no number, and
    /// nor has a cell that is closed on `board`.
    ///
    /// # Errors
    /// The text is malformed or can be read in two ways, or does not give a number for each open cell of `board`.
    pub fn read_numbers(&self, mut source: impl Read, board: Option<&Board>) -> Result<Numbers> {
        self.read_numbers_for(&mut source, board, board.map(|board| (board.rows(), board.cols())))
    }

    /// The same for no board, where `other` is of the same cells and so settles the shape.
    #[cfg(feature = "front")]
    pub(crate) fn read_numbers_like(&self, mut source: impl Read, other: &Numbers) -> Result<Numbers> {
        self.read_numbers_for(&mut source, None, Some((other.rows(), other.cols())))
    }

    fn read_numbers_for(
        &self,
        source: &mut dyn Read,
        board: Option<&Board>,
        shape: Option<(usize, usize)>,
    ) -> Result<Numbers> {
        let symbols = Symbols::new(&self.named, self.case_sensitive)?;
        let mut marks = Marks::new(&symbols, &self.no_data);
        let mut parsed = self.parse_numbers(source, &symbols, &mut marks, shape)?;
        marks.apply(&mut parsed.entries);
        if let Some(board) = board {
            parsed.fit_to(board)?;
        }
        if !parsed.declares_mark && !marks.are_all_named {
            no_data::refuse_undeclared(&parsed.entries)?;
        }
        if !parsed.is_binary {
            parsed.entries.shorten_single_floats();
        }
        let mut numbers = Numbers::new(parsed.entries, parsed.cols)?;
        numbers.notes.splice(..0, parsed.notes);
        numbers.header = parsed.header;
        Ok(numbers)
    }

    fn parse_numbers(
        &self,
        source: &mut dyn Read,
        symbols: &Symbols,
        marks: &mut Marks,
        shape: Option<(usize, usize)>,
    ) -> Result<Parsed> {
        let (is_array, mut source) = npy::sniff(source)?;
        if is_array {
            return parse_array(&mut source, marks);
        }
        let lines = LineReader::new(Decoder::new(source, self.encoding)?);
        let mut rows = Rows::new(lines, symbols.syntax().for_numbers(self.decimal));
        rows.lines.skip(self.skip_lines.unwrap_or(0))?;
        let head = read_head(&mut rows, no_numbers)?;
        foreign::refuse_grass(&head)?;
        if raster::starts(&head) {
            return parse_raster(rows.lines_after(head), marks);
        }
        let mut table = Table::read(head, &mut rows, marks)?;
        let frame =
            Frame::find(&table, Given { shape, headings: self.headings, skip_lines: self.skip_lines })?;
        table.check_words(frame.top, frame.left)?;
        if !frame.is_packed {
            table.check_widths(frame.top..frame.top + frame.rows, frame.left + frame.cols)?;
        }
        check_size(frame.rows, frame.cols)?;
        table_decimals::settle(&mut table, &frame, self.decimal)?;
        cut_out(table, frame)
    }
}

impl Parsed {
    fn fit_to(&mut self, board: &Board) -> Result<()> {
        let shape = (self.entries.len() / self.cols, self.cols);
        expect_shape(shape, board)?;
        placement::expect_same([&board.header, &self.header].into_iter().flatten(), shape)?;
        let has_no_number = |cell: &Cell| !self.entries.has_number(cell.row * self.cols + cell.col);
        if let Some(cell) = board.open_plane().cells().find(has_no_number) {
            let line = self.lines.get(cell.row).map(|line| message!("on-line", line));
            return Err(line.into_iter().fold(no_number_for(cell), Error::within));
        }
        self.entries.clear_closed_cells(board);
        Ok(())
    }
}

/// Reads with the defaults of [`Reader::read_numbers`], for no board.
impl std::str::FromStr for Numbers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new().read_numbers(text.as_bytes(), None)
    }
}

fn cut_out(table: Table, frame: Frame) -> Result<Parsed> {
    let rows = &table.spans[frame.top..][..frame.rows];
    let mut entries = table.entries;
    if frame.is_packed {
        entries = Entries::default();
        for &digit in rows.iter().flat_map(|span| span.digits.iter().flatten()) {
            entries.push(Entry::whole(digit.into()))?;
        }
    } else {
        entries.keep(rows.iter().map(|span| span.start + frame.left).map(|at| at..at + frame.cols));
    }
    let lines = rows.iter().map(|span| span.line).collect();
    Ok(Parsed { entries, cols: frame.cols, lines, notes: frame.notes, ..Parsed::default() })
}

fn parse_array(source: &mut dyn Read, marks: &mut Marks) -> Result<Parsed> {
    let (array, mut entries) = (npy::Array::open(source)?, Entries::default());
    if array.has_single_floats() {
        marks.shorten_to_single_floats();
    }
    let npy::Shape { rows, cols, by_columns } = array.shape;
    array.each_element(|cell, element| {
        let word = element.print()?;
        entries.push(entry(&word, marks).ok_or_else(|| no_number(&word).within(message!("at-cell", cell)))?.0)
    })?;
    if by_columns {
        entries = entries.transposed(rows, cols);
    }
    Ok(Parsed { entries, cols, is_binary: true, ..Parsed::default() })
}

fn parse_raster(lines: impl Iterator<Item = Result<SourceLine>>, marks: &Marks) -> Result<Parsed> {
    let (mut lines, mut entries) = (lines.peekable(), Entries::default());
    let header = raster::Header::read(&mut lines, marks)?;
    header.each_number(lines, |_, word, value| match value {
        Some(_) => entries.push(entry(word, marks).ok_or_else(|| no_number(word))?.0),
        None => entries.push(Entry::Missing),
    })?;
    let (cols, declares_mark) = (header.cols, header.declares_mark);
    Ok(Parsed { entries, cols, header: Some(header.text.into()), declares_mark, ..Parsed::default() })
}
