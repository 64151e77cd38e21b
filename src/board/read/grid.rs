//! Collects rows of cells as bit planes.

use super::headings;
use super::layout::{Layout, Side};
use super::row::Row;
use super::symbols::{Code, LABEL_SHIFT, OPEN, Symbols, WALL};
use crate::board::plane::{Plane, bits};
use crate::board::{Board, Cell, check_size};
use crate::message::{option, option_with, quote};
use crate::{Error, Location, Message, Result, message};
use std::sync::Arc;

pub(super) struct Grid {
    pub layout: Layout,
    pub symbols: Symbols,
    pub rows: usize,
    /// One for each bit of a `Code`; empty until a cell sets that bit.
    planes: [Vec<u64>; LABEL_SHIFT + 8],
    pub used: Code,
    next_heading: Option<u64>,
    /// Whether some two rows in succession have no blank line between them, and whether some have one.
    pub gaps: [bool; 2],
    pub has_size_line: bool,
    /// Where the top row starts, and what cuts it.
    pub top: Option<Location>,
    pub separator: Option<char>,
    /// The tabs before the first row, and whether any row has one after its first cell.
    tabs: (Option<usize>, bool),
}

impl Grid {
    pub fn new(layout: Layout, symbols: Symbols) -> Result<Self> {
        check_size(1, layout.cols)?;
        let planes = Default::default();
        Ok(Self {
            layout,
            symbols,
            rows: 0,
            planes,
            used: 1,
            next_heading: None,
            gaps: [false; 2],
            has_size_line: false,
            top: None,
            separator: None,
            tabs: (None, false),
        })
    }

    fn stride(&self) -> usize {
        self.layout.cols.div_ceil(64)
    }

    /// Appends a row of holes.
    #[inline]
    pub fn add_row(&mut self) -> Result<()> {
        check_size(self.rows + 1, self.layout.cols)?;
        self.rows += 1;
        self.extend_planes()
    }

    #[inline]
    fn extend_planes(&mut self) -> Result<()> {
        let words = self.rows * self.stride();
        for bit in bits(self.used.into()) {
            let plane = &mut self.planes[bit];
            if plane.capacity() < words {
                plane.try_reserve_exact(words - plane.len() + words / 4 + 64)?;
            }
            plane.resize(words, 0);
        }
        Ok(())
    }

    #[inline]
    pub fn last_row(&mut self, bit: usize) -> &mut [u64] {
        let start = (self.rows - 1) * self.stride();
        &mut self.planes[bit][start..]
    }

    /// Whether `row` has as many cells as the others.
    pub fn fits(&self, row: &Row) -> bool {
        row.width() == self.layout.cols + usize::from(self.layout.has_side())
            && !(row.is_packed() && self.layout.words)
    }

    pub fn push(&mut self, row: &Row) -> Result<()> {
        if !self.fits(row) {
            return Err(self.ragged(row));
        }
        self.check_tabs(row)?;
        if self.rows > 0 {
            self.gaps[usize::from(row.after_blank)] = true;
        } else {
            (self.top, self.separator) = (Some(row.line.location(0)), row.separator());
        }
        self.add_row()?;
        let mut cells = row.cells();
        if self.layout.has_side()
            && let Some((offset, heading)) = cells.next()
            && self.layout.side == Side::Consecutive
        {
            let value =
                headings::place(heading).filter(|&value| self.next_heading.is_none_or(|next| next == value));
            let broken = || Error::input(message!("heading-out-of-sequence", heading = quote(heading)));
            self.next_heading = Some(value.ok_or_else(|| broken().at(row.line.location(offset)))? + 1);
        }
        for (col, (offset, symbol)) in cells.enumerate() {
            let code = self.symbols.code(symbol).map_err(|error| error.at(row.line.location(offset)))?;
            self.set(Cell::new(self.rows - 1, col), code)?;
        }
        Ok(())
    }

    /// Makes the planes that cells of this code need.
    #[inline]
    pub fn admit(&mut self, code: Code) -> Result<()> {
        if code & !self.used != 0 {
            self.used |= code;
            self.extend_planes()?;
        }
        Ok(())
    }

    /// Fills a cell that is still a hole, in one of the rows so far or in the next.
    #[inline]
    pub fn set(&mut self, cell: Cell, code: Code) -> Result<()> {
        if cell.row == self.rows {
            self.add_row()?;
        }
        self.admit(code)?;
        let word = cell.row * self.stride() + cell.col / 64;
        bits(code.into()).for_each(|bit| self.planes[bit][word] |= 1 << (cell.col % 64));
        Ok(())
    }

    /// Leaves every open cell without a label. No more cells may follow.
    pub fn forget_labels(&mut self) {
        self.used &= OPEN | WALL;
        self.symbols.labels = vec![None];
    }

    /// Where tabs separate cells, a tab before only some rows is an empty cell and not indentation.
    fn check_tabs(&mut self, row: &Row) -> Result<()> {
        let (lead, rest) = row.line.text.split_at(row.field(0).0);
        let tabs = lead.matches('\t').count();
        self.tabs.1 |= rest.contains('\t');
        if *self.tabs.0.get_or_insert(tabs) == tabs || !self.tabs.1 {
            return Ok(());
        }
        Err(Error::input(message!("uneven-tabs"))
            .at(row.line.location(0))
            .with_remedy(message!("name-empty-cell", holes = option_with("holes", quote("")))))
    }

    /// Inserts a row above all the others.
    pub fn push_top(&mut self, row: &Row) -> Result<()> {
        let (gaps, stride) = (self.gaps, self.stride());
        self.push(row)?;
        self.gaps = gaps;
        self.top = Some(row.line.location(0));
        bits(self.used.into()).for_each(|bit| self.planes[bit].rotate_right(stride));
        Ok(())
    }

    pub fn ragged(&self, row: &Row) -> Error {
        let expected = self.layout.cols + usize::from(self.layout.has_side());
        let width = if self.layout.words { row.fields() } else { row.width() };
        let offset = row.cells().nth(expected).map_or(row.line.text.trim_end().len(), |(offset, _)| offset);
        let cells = message!("cells", count = width);
        let remedy = if self.symbols.syntax().empty_cells || !row.line.text.contains([',', ';', '\t']) {
            message!("drop-lines-above", skip_lines = option("skip_lines"))
        } else {
            message!("name-empty-cells", holes = option_with("holes", quote("")))
        };
        Error::input(message!("ragged-row", line = row.line.number, cells, expected))
            .at(row.line.location(offset))
            .with_remedy(message!("even-the-rows"))
            .and_remedy(remedy)
    }

    pub fn finish(mut self, notes: &mut Vec<Message>) -> Result<Board> {
        let (rows, cols) = (self.rows, self.layout.cols);
        if self.gaps == [true; 2] && !self.has_size_line {
            notes.push(message!("uneven-blank-lines", rows));
        }
        if let Some((a, b)) = &self.symbols.merged_cases {
            notes.push(
                message!("cases-merged", a = quote(a), b = quote(b))
                    .advising([message!("see", options = option("case_sensitive"))]),
            );
        }
        for word in self.symbols.unused_words() {
            if word.chars().all(|c| !c.is_ascii_digit() && self.symbols.has_seen(c.encode_utf8(&mut [0; 4])))
            {
                return Err(Error::input(message!("symbols-run-together", word = quote(word)))
                    .with_remedy(message!("name-each-symbol")));
            }
            notes
                .push(message!("symbol-unused", word = quote(word)).advising([message!("name-each-symbol")]));
        }
        let mut plane = |bit: usize| {
            let words = std::mem::take(&mut self.planes[bit]);
            (self.used >> bit & 1 == 1).then(|| Plane::from_words(cols, words))
        };
        let (open, walls) = (plane(0).unwrap_or_else(|| Plane::empty(rows, cols)), plane(1));
        let label_bits = (LABEL_SHIFT..LABEL_SHIFT + 8).map_while(plane).collect();
        let mut board = Board::from_planes(rows, cols, open, walls, label_bits, self.symbols.labels);
        board.zero_is_assumed_hole = self.symbols.zero_is_assumed_hole;
        board.is_read = true;
        board.merged_cases = self.symbols.merged_cases.map(Arc::new);
        Ok(board)
    }
}
