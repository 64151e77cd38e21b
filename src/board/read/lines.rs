//! Cuts a stream into lines, holding little more than one at a time.

use super::encoding::{Decoder, not_text};
use crate::board::spelling::normalise;
use crate::{Error, Location, Result, message};
use std::io::ErrorKind;

/// Room for the widest row, written as the longest floats.
pub(super) const MAX_LINE: usize = 32 << 20;
/// Small enough to stay in the cache between the kernel's copy and our pass.
const CHUNK: usize = 1 << 17;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// A line of the file, with its ending if its bytes were exactly its text.
    Line { plain_ending: Option<&'static [u8]> },
    /// A string in a list.
    String,
    /// The inside of a list, which is a row whatever it holds.
    Bracketed,
}

/// A line of text, or one element of a list.
#[derive(Clone)]
pub(super) struct SourceLine {
    pub text: String,
    pub number: usize,
    /// Characters before `text` on its line.
    pub indent: usize,
    pub form: Form,
}

impl SourceLine {
    pub fn location(&self, offset: usize) -> Location {
        Location::new(self.number, self.indent, &self.text, self.text.floor_char_boundary(offset))
    }
}

pub(super) struct LineReader<'a> {
    decoder: Decoder<'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    /// The line that the next byte is on, and the characters before it there.
    pub number: usize,
    pub indent: usize,
}

impl<'a> LineReader<'a> {
    pub fn new(decoder: Decoder<'a>) -> Self {
        Self { decoder, buffer: vec![0; 1 << 12], start: 0, end: 0, exhausted: false, number: 1, indent: 0 }
    }

    /// The bytes ahead: at least `wanted`, unless the input ends first.
    #[inline]
    pub fn peek(&mut self, wanted: usize) -> Result<&[u8]> {
        if self.end - self.start < wanted && !self.exhausted {
            self.refill(wanted)?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    fn refill(&mut self, wanted: usize) -> Result<()> {
        let was_full = self.end == self.buffer.len();
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end < wanted && !self.exhausted {
            if self.end == self.buffer.len() || (was_full && self.buffer.len() < CHUNK) {
                let size = CHUNK.max(2 * self.buffer.len());
                self.buffer.try_reserve_exact(size - self.buffer.len())?;
                self.buffer.resize(size, 0);
            }
            match self.decoder.stream.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(read) => self.end += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    pub fn skip(&mut self, lines: usize) -> Result<()> {
        for _ in 0..lines {
            let Some((length, ending)) = self.measure()? else { break };
            self.consume(length + ending.len());
            self.number += 1;
        }
        Ok(())
    }

    pub fn next(&mut self) -> Result<Option<SourceLine>> {
        let Some((length, ending)) = self.measure()? else { return Ok(None) };
        let raw = self.text(length)?;
        let form = Form::Line { plain_ending: raw.is_ascii().then_some(ending) };
        let line =
            SourceLine { text: normalise(raw).into_owned(), number: self.number, indent: self.indent, form };
        self.consume(length + ending.len());
        (self.number, self.indent) = (self.number + 1, 0);
        Ok(Some(line))
    }

    /// The next `length` bytes, which have been peeked at.
    pub fn text(&self, length: usize) -> Result<&str> {
        let bytes = &self.buffer[self.start..][..length];
        self.decoder.text(bytes).map_err(|sound| {
            let place = Location::new(self.number, self.indent, &String::from_utf8_lossy(bytes), sound);
            self.decoder.malformed().at(place)
        })
    }

    /// The length of the next line, and its ending.
    fn measure(&mut self) -> Result<Option<(usize, &'static [u8])>> {
        let mut length = 0;
        loop {
            let ahead = self.peek(length + 1)?;
            if ahead.len() == length {
                return Ok((length > 0).then_some((length, &[][..])));
            }
            match memchr::memchr3(b'\n', b'\r', 0, &ahead[length..]) {
                Some(found) => break length += found,
                None if ahead.len() >= MAX_LINE => return Err(too_long(self.number)),
                None => length = ahead.len(),
            }
        }
        match self.peek(length + 2)?[length..] {
            [0, ..] => Err(not_text()),
            [b'\r', b'\n', ..] => Ok(Some((length, b"\r\n"))),
            [b'\r', ..] => Ok(Some((length, b"\r"))),
            _ => Ok(Some((length, b"\n"))),
        }
    }
}

pub(super) fn too_long(number: usize) -> Error {
    Error::input(message!("line-too-long", number))
}
