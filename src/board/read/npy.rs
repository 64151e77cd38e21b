//! NumPy's `.npy` files. Each element means what it would mean in print.
//!
//! The crates for this format need a C compiler, by way of their parser of Python. The header of a plain
//! array is JSON but for its spelling, so it goes to that parser instead.

use super::grid::Grid;
use super::layout::Layout;
use super::symbols::{Code, Symbols};
use crate::board::spelling::normalise;
use crate::board::{Cell, check_size};
use crate::{Error, Result, message};
use foldhash::HashMap;
use serde_json::Value;
use std::io::{BufReader, Cursor, ErrorKind, Read};

const MAGIC: &[u8] = b"\x93NUMPY";
/// The most bytes of a header or an element.
const LONGEST: usize = 1 << 16;

/// Whether `source` is an array, and all of it still to be read.
pub(crate) fn sniff(mut source: impl Read) -> Result<(bool, impl Read)> {
    let mut start = Vec::new();
    source.by_ref().take(MAGIC.len() as u64).read_to_end(&mut start)?;
    Ok((start == MAGIC, Cursor::new(start).chain(source)))
}

pub(super) struct Array<R> {
    source: BufReader<R>,
    pub shape: Shape,
    element: ElementType,
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub rows: usize,
    pub cols: usize,
    pub by_columns: bool,
}

/// A type such as `<i8`.
struct ElementType {
    is_big_endian: bool,
    kind: u8,
    bytes: usize,
}

pub(super) struct Element<'a> {
    of_type: &'a ElementType,
    bytes: &'a [u8],
}

pub(super) fn read(source: impl Read, symbols: Symbols) -> Result<Grid> {
    let array = Array::open(source)?;
    let mut grid = Grid::new(Layout::plain(array.shape.cols), symbols)?;
    let mut known = HashMap::<Vec<u8>, Code>::default();
    array.each_element(|cell, element| {
        if let Some(&code) = known.get(element.bytes) {
            return grid.set(cell, code);
        }
        let code =
            grid.symbols.code(&element.print()?).map_err(|error| error.within(message!("at-cell", cell)))?;
        known.extend((known.len() < 4096).then(|| (element.bytes.to_vec(), code)));
        grid.set(cell, code)
    })?;
    Ok(grid)
}

impl<R: Read> Array<R> {
    /// Reads the header.
    pub fn open(source: R) -> Result<Self> {
        let mut source = BufReader::new(source);
        let header = dictionary(&mut source).ok_or_else(damaged)?;
        let element = header["descr"].as_str().and_then(ElementType::named).ok_or_else(unsupported)?;
        let by_columns = header["fortran_order"].as_bool().ok_or_else(damaged)?;
        let shape: Vec<usize> = serde_json::from_value(header["shape"].clone()).map_err(|_| damaged())?;
        let [rows, cols] = shape[..] else {
            let cause = message!("array-dimensions", dimensions = shape.len());
            return Err(Error::input(cause).with_remedy(message!("reshape-array")));
        };
        check_size(rows, cols)?;
        Ok(Self { source, shape: Shape { rows, cols, by_columns }, element })
    }

    /// In the order of the file.
    pub fn has_single_floats(&self) -> bool {
        (self.element.kind, self.element.bytes) == (b'f', 4)
    }

    pub fn each_element(mut self, mut visit: impl FnMut(Cell, Element) -> Result<()>) -> Result<()> {
        let (Shape { rows, cols, by_columns }, mut bytes) = (self.shape, vec![0; self.element.bytes]);
        for at in 0..rows * cols {
            let cell =
                if by_columns { Cell::new(at % rows, at / rows) } else { Cell::new(at / cols, at % cols) };
            self.source.read_exact(&mut bytes).map_err(|error| match error.kind() {
                ErrorKind::UnexpectedEof => Error::input(message!("array-ends-early", cell)),
                _ => error.into(),
            })?;
            visit(cell, Element { of_type: &self.element, bytes: &bytes })?;
        }
        if self.source.read(&mut [0])? > 0 {
            return Err(Error::input(message!("data-after-array")).with_remedy(message!("save-one-array")));
        }
        Ok(())
    }
}

impl Element<'_> {
    pub fn print(&self) -> Result<String> {
        self.of_type.print(self.bytes).ok_or_else(unsupported)
    }
}

/// Reads the version, the header's length and the header.
fn dictionary(source: &mut impl Read) -> Option<Value> {
    let (mut version, mut length) = ([0; 2], [0; 4]);
    source.read_exact(&mut [0; MAGIC.len()]).ok()?;
    source.read_exact(&mut version).ok()?;
    source.read_exact(&mut length[..if version[0] == 1 { 2 } else { 4 }]).ok()?;
    let mut text = vec![0; Some(u32::from_le_bytes(length) as usize).filter(|&length| length <= LONGEST)?];
    source.read_exact(&mut text).ok()?;
    let spellings = [(" ", ""), ("'", "\""), ("(", "["), (")", "]"), (",]", "]"), (",}", "}")];
    let python = String::from_utf8(text).ok()?.replace("True", "true").replace("False", "false");
    serde_json::from_str(&spellings.into_iter().fold(python, |text, (from, to)| text.replace(from, to))).ok()
}

impl ElementType {
    fn named(name: &str) -> Option<Self> {
        let [order, kind, ..] = *name.as_bytes() else { return None };
        let length = name.get(2..)?.parse().ok().filter(|length| (1..=LONGEST / 4).contains(length))?;
        Some(Self {
            is_big_endian: order == b'>',
            kind,
            bytes: if kind == b'U' { 4 * length } else { length },
        })
    }

    fn word(&self, bytes: &[u8]) -> u64 {
        let append = |word: u64, &byte: &u8| word << 8 | u64::from(byte);
        if self.is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rev().fold(0, append) }
    }

    /// `None` for a type that is no symbol.
    fn print(&self, bytes: &[u8]) -> Option<String> {
        let (word, spare) = (self.word(bytes), 64usize.saturating_sub(8 * self.bytes));
        let text = match (self.kind, self.bytes) {
            (b'b', 1) => u8::from(word != 0).to_string(),
            (b'u', ..=8) => word.to_string(),
            (b'i', ..=8) => ((word << spare).cast_signed() >> spare).to_string(),
            // Adding 0 turns -0 into 0.
            (b'f', 4) => (f32::from_bits(word as u32) + 0.0).to_string(),
            (b'f', 8) => (f64::from_bits(word) + 0.0).to_string(),
            (b'S', _) => String::from_utf8(bytes.to_vec()).ok()?,
            (b'U', _) => {
                bytes.chunks(4).map(|unit| char::from_u32(self.word(unit) as u32)).collect::<Option<_>>()?
            }
            _ => return None,
        };
        Some(normalise(text.trim_end_matches('\0')).into_owned())
    }
}

fn damaged() -> Error {
    Error::input(message!("array-header-damaged"))
}

fn unsupported() -> Error {
    Error::input(message!("array-element-type")).with_remedy(message!("convert-elements"))
}
