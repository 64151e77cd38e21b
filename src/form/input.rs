//! A board, a puzzle or a grid of numbers that a form names, and how it is spelt.

use super::Slip;
use crate::catalogue::{Genre, Puzzle, PuzzleReader};
use crate::{Board, Error, Numbers, Reader, Result, message};
use serde::Deserialize;

/// One of the files that come with a form.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    /// The field to blame for its faults.
    pub(super) name: String,
    /// Its place among the files.
    file: usize,
    /// The rows and columns, if the file is a mask of packed bits.
    mask: Option<[usize; 2]>,
    open: Vec<String>,
    holes: Vec<String>,
    walls: Vec<String>,
    case_sensitive: bool,
    skip_lines: Option<usize>,
    encoding: Option<String>,
    headings: Option<String>,
    decimal: Option<String>,
    no_data: Vec<String>,
}

impl Input {
    fn content<'a>(&self, files: &[&'a [u8]]) -> Result<&'a [u8]> {
        files.get(self.file).copied().ok_or_else(|| Error::input(message!("file-missing")))
    }

    fn reader(&self) -> Result<Reader> {
        let mut reader = Reader::new().case_sensitive(self.case_sensitive);
        reader = self.open.iter().fold(reader, |reader, symbol| reader.open(symbol));
        reader = self.holes.iter().fold(reader, |reader, symbol| reader.holes(symbol));
        reader = self.walls.iter().fold(reader, |reader, symbol| reader.walls(symbol));
        reader = self.skip_lines.into_iter().fold(reader, Reader::skip_lines);
        if let Some(headings) = &self.headings {
            reader = reader.headings(headings.parse()?);
        }
        if let Some(mark) = &self.decimal {
            reader = reader.decimal(mark.parse()?);
        }
        for mark in &self.no_data {
            reader = reader.no_data(mark.parse()?);
        }
        self.encoding.iter().try_fold(reader, |reader, label| Ok(reader.encoding(label.parse()?)))
    }

    fn blamed<T>(&self, read: impl FnOnce() -> Result<T>) -> std::result::Result<T, Slip> {
        read().map_err(Slip::of(&self.name))
    }

    /// It as a board.
    pub fn board(&self, files: &[&[u8]]) -> std::result::Result<Board, Slip> {
        self.blamed(|| match self.mask {
            Some(sides) => self.reader()?.read_mask(sides, self.content(files)?),
            None => self.reader()?.read(self.content(files)?),
        })
    }

    /// It as numbers: for a `board`, or else as the board too.
    pub fn numbers(&self, files: &[&[u8]], board: Option<&Board>) -> std::result::Result<Numbers, Slip> {
        self.blamed(|| self.reader()?.read_numbers(self.content(files)?, board))
    }

    /// It as numbers and as the board too, in the shape of `other`.
    pub(super) fn numbers_like(
        &self,
        files: &[&[u8]],
        other: &Numbers,
    ) -> std::result::Result<Numbers, Slip> {
        self.blamed(|| self.reader()?.read_numbers_like(self.content(files)?, other))
    }

    /// The puzzles in it. Links need no genre.
    pub fn puzzles(
        &self,
        files: &[&[u8]],
        genre: Option<&str>,
        stars: Option<usize>,
    ) -> std::result::Result<Vec<Puzzle>, Slip> {
        let mut reader =
            genre.map(Genre::find).transpose()?.into_iter().fold(PuzzleReader::new(), PuzzleReader::genre);
        reader = stars.into_iter().fold(reader, PuzzleReader::stars);
        reader = self.skip_lines.into_iter().fold(reader, PuzzleReader::skip_lines);
        if let Some(label) = &self.encoding {
            reader = reader.encoding(label.parse()?);
        }
        if let Some(headings) = &self.headings {
            reader = reader.headings(headings.parse()?);
        }
        self.blamed(|| reader.read(self.content(files)?))
    }

    /// The symbols that were given a meaning, which a drawing of a solution may hold.
    pub(super) fn named(&self) -> impl Iterator<Item = String> {
        self.open.iter().chain(&self.holes).chain(&self.walls).cloned()
    }
}
