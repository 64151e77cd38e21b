//! The board reader. Bytes become lines (`lines`, `list`), lines become cells (`row`), what stands above
//! the rows is settled (`preamble`), and cells become bits (`symbols`, `grid`). Once a row has been read,
//! `packer` takes the following rows that are laid out like it, 64 cells at a time.

mod encoding;
mod grid;
mod lines;
mod list;
mod packer;
mod preamble;
mod row;
mod symbols;
#[cfg(test)]
mod tests;

pub use encoding::decode_text;

use super::{Board, Cell, Square};
use crate::{Error, Result};
use fearless_simd::Level;
use grid::Grid;
use lines::Lines;
use packer::Template;
use preamble::Preamble;
use row::Row;
use std::io::Read;
use symbols::{Meaning, Symbols};

/// Reads boards as people save them: packed or separated rows, CSV, JSON or Python lists, in UTF-8,
/// UTF-16 or CP949, with or without a title, a size line or headings. It streams, so memory goes to the
/// board and not to the text. `docs/boards.md` gives the format.
///
/// ```
/// use gridpick::{Cell, Reader, Square};
///
/// let board = Reader::new().walls("X").read("2\nX .\n. .\n".as_bytes())?;
/// assert_eq!(board.square(Cell::new(0, 0)), Some(Square::Wall));
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    named: Vec<(String, Meaning)>,
    case_sensitive: bool,
    skip_lines: Option<usize>,
}

impl Reader {
    /// A reader for which `0` is a hole, `#` a wall, and `.`, letters and other digits are open.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes `symbol` an open cell. The empty string is the empty cell of a spreadsheet.
    #[must_use]
    pub fn open(self, symbol: &str) -> Self {
        self.name(symbol, Meaning::Open)
    }

    /// Makes `symbol` a hole.
    #[must_use]
    pub fn holes(self, symbol: &str) -> Self {
        self.name(symbol, Meaning::Hole)
    }

    /// Makes `symbol` a wall.
    #[must_use]
    pub fn walls(self, symbol: &str) -> Self {
        self.name(symbol, Meaning::Wall)
    }

    /// Whether `s` and `S` are different symbols. By default they are the same.
    #[must_use]
    pub fn case_sensitive(mut self, yes: bool) -> Self {
        self.case_sensitive = yes;
        self
    }

    /// Drops this many lines and takes all the rest as rows, with no search for a title or size line.
    #[must_use]
    pub fn skip_lines(mut self, lines: usize) -> Self {
        self.skip_lines = Some(lines);
        self
    }

    fn name(mut self, symbol: &str, meaning: Meaning) -> Self {
        self.named.push((super::spelling::normalise(symbol).into_owned(), meaning));
        self
    }

    /// Reads one board, to the end of `source`. See [`Board::notes`] for what was assumed.
    ///
    /// # Errors
    /// The text is malformed or ambiguous, or the board is past a limit. The error has a location.
    pub fn read(&self, source: impl Read) -> Result<Board> {
        self.read_with(&mut { source }, Some(Level::new()))
    }

    /// The general path alone, for the fuzzer to compare with.
    #[cfg(fuzzing)]
    pub fn read_slowly(&self, source: impl Read) -> Result<Board> {
        self.read_with(&mut { source }, None)
    }

    fn read_with(&self, source: &mut dyn Read, vectors: Option<Level>) -> Result<Board> {
        let symbols = Symbols::new(&self.named, self.case_sensitive)?;
        let mut lines = Lines::new(source, symbols.syntax().lists)?;
        lines.skip(self.skip_lines.unwrap_or(0))?;
        let mut head = read_head(&mut lines, &symbols)?;
        let (preamble, layout) = Preamble::take(&mut head, self.skip_lines.is_none())?;
        let mut grid = Grid::new(layout, symbols)?;
        head.iter().try_for_each(|row| grid.push(row))?;
        while let Some(row) = next_row(&mut lines, &grid.symbols)? {
            grid.push(&row)?;
            if let Some(level) = vectors
                && let Some(template) = Template::like(&row, &lines, &grid)
            {
                template.pack_rows(level, &mut lines, &mut grid)?;
            }
        }
        let mut notes = preamble.settle(&mut grid)?;
        let mut board = grid.finish(&mut notes);
        if self.skip_lines.is_none() && first_row_stands_apart(&board) {
            notes.push(
                "the first row shares no symbol with the rest; if it is a title, see --skip-lines".into(),
            );
        }
        board.notes = notes.into();
        board.case_sensitive = self.case_sensitive;
        Ok(board)
    }
}

fn next_row(lines: &mut Lines, symbols: &Symbols) -> Result<Option<Row>> {
    let mut after_blank = false;
    while let Some(line) = lines.next()? {
        let row = Row::split(line, symbols.syntax(), after_blank)?;
        if row.fields() > 0 {
            return Ok(Some(row));
        }
        after_blank = true;
    }
    Ok(None)
}

/// Enough rows to tell how the board is written, and to outvote the lines above it.
fn read_head(lines: &mut Lines, symbols: &Symbols) -> Result<Vec<Row>> {
    let (mut head, mut bytes) = (Vec::new(), 0);
    while (head.len() < 4 || (head.len() < 16 && bytes < 1 << 15))
        && let Some(row) = next_row(lines, symbols)?
    {
        bytes += row.line.text.len();
        head.push(row);
    }
    if head.is_empty() {
        return Err(Error::input("there is no board in the input")
            .with_remedy("give rows of cells, such as 1 for open and 0 for a hole"));
    }
    Ok(head)
}

fn first_row_stands_apart(board: &Board) -> bool {
    let row = |row| (0..board.cols).filter_map(move |col| board.square(Cell { row, col }));
    let mut first: Vec<Square> = Vec::new();
    for square in row(0) {
        if !first.contains(&square) {
            first.push(square);
        }
    }
    board.rows > 1 && first.len() >= 3 && !(1..board.rows).flat_map(row).any(|square| first.contains(&square))
}
