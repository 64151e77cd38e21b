//! What a front holds under the name of a file, and how a specification reads that.

use crate::board::read::{Layers, Shape};
use crate::catalogue::{Genre, Puzzle, PuzzleReader};
use crate::message::option;
use crate::spec::{BOARD_SPELLING, CellSymbol, Missing, ProblemSpec};
use crate::{Board, Error, Numbers, Reader, Result, message};
use std::io::Read;
use std::path::Path;

/// What an array holds where it has no element.
const GAP: &str = "NaN";

/// The files that a specification names.
pub trait Inputs {
    fn open(&self, file: &Path) -> Result<Input<'_>>;

    /// Whether there is a file of just this name. If not, its end may select a layer.
    fn has(&self, _file: &Path) -> bool {
        true
    }

    /// Names for the layers of `file`, where the front knows some that the file cannot hold.
    fn layer_names(&self, _file: &Path) -> &[String] {
        &[]
    }

    /// Whether `file` can be opened twice, as a pipe cannot.
    fn can_reopen(&self, _file: &Path) -> bool {
        true
    }
}

pub struct Input<'a> {
    /// What its errors and notes start with.
    pub name: Option<String>,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    /// As it was saved.
    File(Box<dyn Read + 'a>),
    /// A string, which has no encoding to name.
    Text(&'a [u8]),
    /// A string whose lines are all rows.
    Rows(&'a [u8]),
    /// An array in NumPy's format. If it has gaps, they are NaN.
    Array {
        bytes: &'a [u8],
        has_gaps: bool,
    },
    /// A board of 0s and 1s, in rows of packed bits.
    Mask {
        sides: [usize; 2],
        bits: &'a [u8],
    },
    Board(Board),
}

/// The file that `name` means, and the layer that it selects as in `FILE@3`. A file's own name may hold an @ too.
pub fn locate(name: &Path, exists: impl Fn(&Path) -> bool) -> (&Path, Option<&str>) {
    let text = name.to_str().filter(|text| text.contains('@') && !exists(name)).unwrap_or_default();
    let mut splits = text.rmatch_indices('@').map(|(at, _)| (Path::new(&text[..at]), Some(&text[at + 1..])));
    splits.find(|(file, _)| exists(file)).unwrap_or((name, None))
}

impl ProblemSpec {
    /// Only the fields that say how every file is spelt.
    pub(super) fn of_every_file(&self) -> Self {
        let Self { encoding, headings, decimal, no_data, .. } = self;
        let (encoding, headings, decimal, no_data) =
            (encoding.clone(), headings.clone(), decimal.clone(), no_data.clone());
        Self { encoding, headings, decimal, no_data, ..Self::default() }
    }

    /// Those, and the fields that say how the board is spelt.
    pub(super) fn of_the_board(&self) -> Self {
        let (open, holes, walls) = (self.open.clone(), self.holes.clone(), self.walls.clone());
        let Self { case_sensitive, skip_lines, .. } = *self;
        Self { open, holes, walls, case_sensitive, skip_lines, ..self.of_every_file() }
    }

    /// The symbols that are given a meaning. A drawing of a solution may hold them.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.open.iter().chain(&self.holes).chain(&self.walls).map(|symbol| symbol.0.as_str())
    }

    pub fn reader(&self) -> Result<Reader> {
        let mut reader = Reader::new()
            .case_sensitive(self.case_sensitive)
            .missing_is_zero(self.missing == Some(Missing::Zero));
        reader = self.open.iter().fold(reader, |reader, symbol| reader.open(&symbol.0));
        reader = self.holes.iter().fold(reader, |reader, symbol| reader.holes(&symbol.0));
        reader = self.walls.iter().fold(reader, |reader, symbol| reader.walls(&symbol.0));
        reader = self.skip_lines.into_iter().fold(reader, Reader::skip_lines);
        if let Some(encoding) = &self.encoding {
            reader = reader.encoding(encoding.get()?);
        }
        if let Some(headings) = &self.headings {
            reader = reader.headings(headings.get()?);
        }
        if let Some(mark) = &self.decimal {
            reader = reader.decimal(mark.get()?);
        }
        self.no_data.iter().try_fold(reader, |reader, mark| Ok(reader.no_data(mark.get()?)))
    }

    /// Links need no genre.
    pub fn puzzle_reader(&self) -> Result<PuzzleReader> {
        let mut reader = self.stars.into_iter().fold(PuzzleReader::new(), PuzzleReader::stars);
        reader = self.skip_lines.into_iter().fold(reader, PuzzleReader::skip_lines);
        reader = reader.distinct_lines(self.distinct_lines);
        if let Some(genre) = &self.puzzle {
            reader = reader.genre(Genre::find(genre)?);
        }
        if let Some(encoding) = &self.encoding {
            reader = reader.encoding(encoding.get()?);
        }
        if let Some(headings) = &self.headings {
            reader = reader.headings(headings.get()?);
        }
        Ok(reader)
    }

    pub(super) fn read_board(mut self, content: Content, layer: Option<&str>) -> Result<Board> {
        match content {
            Content::Mask { sides, bits } => {
                self.refuse_skipping().and_then(|()| self.reader()?.read_mask(sides, bits))
            }
            Content::Board(board) => self.refuse_spelling().map(|()| board),
            content => {
                let source = self.adapt_to(content)?;
                layer.into_iter().fold(self.reader()?, Reader::layer).read(source)
            }
        }
    }

    pub(super) fn read_numbers(
        mut self,
        content: Content,
        layer: Option<&str>,
        shape: Shape,
        wanted: Layers,
    ) -> Result<Vec<Numbers>> {
        let mut source = self.adapt_to(content)?;
        layer.into_iter().fold(self.reader()?, Reader::layer).read_stack(&mut source, shape, wanted)
    }

    /// The puzzles in `input`.
    pub fn read_puzzles(&self, Input { name, content }: Input) -> Result<Vec<Puzzle>> {
        let mut spec = Self {
            puzzle: self.puzzle.clone(),
            stars: self.stars,
            distinct_lines: self.distinct_lines,
            ..self.of_the_board()
        };
        let source = spec.adapt_to(content).map_err(|error| error.in_file(name.as_deref()))?;
        spec.puzzle_reader()?.read(source).map_err(|error| error.in_file(name.as_deref()))
    }

    /// Takes on what `content` says of its own spelling, and gives its bytes.
    fn adapt_to<'a>(&mut self, content: Content<'a>) -> Result<Box<dyn Read + 'a>> {
        match content {
            Content::File(source) => Ok(source),
            Content::Text(text) => {
                self.encoding = None;
                Ok(Box::new(text))
            }
            Content::Rows(text) => {
                self.skip_lines.get_or_insert(0);
                self.adapt_to(Content::Text(text))
            }
            Content::Array { bytes, has_gaps } => {
                self.refuse_skipping()?;
                if has_gaps && !self.symbols().any(|symbol| symbol.eq_ignore_ascii_case(GAP)) {
                    self.holes.push(CellSymbol(GAP.into()));
                }
                Ok(Box::new(bytes))
            }
            Content::Mask { .. } | Content::Board(_) => Err(Error::input(message!("input-of-wrong-kind"))),
        }
    }

    fn refuse_skipping(&self) -> Result<()> {
        let cause = || message!("array-has-no-lines", skip_lines = option("skip_lines"));
        self.skip_lines.map_or(Ok(()), |_| Err(Error::input(cause()).with_remedy(message!("slice-array"))))
    }

    fn refuse_spelling(&self) -> Result<()> {
        let unused = self.given().find(|field| BOARD_SPELLING.contains(&field.name));
        unused
            .map_or(Ok(()), |field| Err(Error::input(message!("board-is-read", unused = option(field.name)))))
    }
}
