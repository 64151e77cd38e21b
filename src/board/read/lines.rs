//! Cuts a stream into lines, holding little more than one at a time.

use super::encoding::{self, Charset};
use super::list::{self, List};
use crate::{Error, Location, Result};
use std::io::{ErrorKind, Read};

/// Room for the widest row, written as the longest floats.
pub(super) const MAX_LINE: usize = 32 << 20;
/// Small enough to stay in the cache between the kernel's copy and our pass.
const CHUNK: usize = 1 << 17;

/// A line of text, or one element of a list.
pub(super) struct Line {
    pub text: String,
    pub number: usize,
    /// Characters before `text` on its line.
    pub indent: usize,
    /// It is the inside of a list, so it is a row whatever it holds.
    pub is_bracketed: bool,
}

impl Line {
    pub fn location(&self, offset: usize) -> Location {
        Location::new(self.number, self.indent, &self.text, offset)
    }
}

pub(super) struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    charset: Option<Charset>,
    /// The line that the next byte is on.
    pub number: usize,
    /// How the last line ended, if its bytes were exactly its text.
    pub plain_ending: Option<&'static [u8]>,
    lists: bool,
    list: Option<List>,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read, lists: bool) -> Result<Self> {
        Ok(Self {
            source: encoding::narrow(source)?,
            buffer: vec![0; 1 << 12],
            start: 0,
            end: 0,
            exhausted: false,
            charset: None,
            number: 1,
            plain_ending: None,
            lists,
            list: None,
        })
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
            match self.source.read(&mut self.buffer[self.end..]) {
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

    pub fn next(&mut self) -> Result<Option<Line>> {
        self.plain_ending = None;
        if self.list.is_none() && self.lists {
            let ahead = self.peek(list::LOOKAHEAD)?;
            self.list = List::opening(&ahead[..ahead.len().min(list::LOOKAHEAD)]);
        }
        if let Some(mut list) = self.list.take() {
            let line = list.next(self);
            self.list = Some(list);
            return line;
        }
        let Some((length, ending)) = self.measure()? else { return Ok(None) };
        let plain = self.buffer[self.start..][..length].is_ascii();
        let charset = if plain { Charset::Utf8 } else { self.charset(length)? };
        let line = decode(charset, &self.buffer[self.start..][..length], self.number, 0)?;
        self.consume(length + ending.len());
        self.number += 1;
        self.plain_ending = plain.then_some(ending);
        Ok(Some(line))
    }

    /// Settled at the first line that is not ASCII, from a fixed stretch, however the reads were cut.
    pub fn charset(&mut self, length: usize) -> Result<Charset> {
        if let Some(charset) = self.charset {
            return Ok(charset);
        }
        let ahead = self.peek(length + CHUNK)?;
        let charset = Charset::of(&ahead[..ahead.len().min(length + CHUNK)]);
        Ok(*self.charset.insert(charset))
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
            [0, ..] => Err(encoding::not_text()),
            [b'\r', b'\n', ..] => Ok(Some((length, b"\r\n"))),
            [b'\r', ..] => Ok(Some((length, b"\r"))),
            _ => Ok(Some((length, b"\n"))),
        }
    }
}

pub(super) fn decode(charset: Charset, bytes: &[u8], number: usize, indent: usize) -> Result<Line> {
    let at = |error: Error| {
        let plain = bytes.iter().take_while(|byte| byte.is_ascii()).count();
        error.at(Location::new(number, indent, &String::from_utf8_lossy(bytes), plain))
    };
    Ok(Line { text: charset.decode(bytes).map_err(at)?, number, indent, is_bracketed: false })
}

pub(super) fn too_long(number: usize) -> Error {
    Error::input(format!("line {number} is past the limit of 1,000,000 cells a side"))
}
