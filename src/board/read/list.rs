//! Cuts a JSON or Python list into its rows, however it is spread over lines.
//!
//! A row is the inside of an inner list, a string in the outer list, or an outer list of bare values.

use super::encoding::Charset;
use super::lines::{self, Line, Lines, MAX_LINE};
use crate::{Error, Location, Result};

/// How far into a line the opening bracket is looked for.
pub(super) const LOOKAHEAD: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Before,
    Inside,
    /// After a list of bare values, where the next line may be another.
    Between,
    After,
}

pub(super) struct List {
    place: Place,
    column: usize,
    /// The outer list has given a row.
    started: bool,
}

impl List {
    /// A list, if the line starts with `[` or `name = [` and then like a list and not a title.
    pub fn opening(ahead: &[u8]) -> Option<Self> {
        let line = ahead.split(|byte| matches!(byte, b'\n' | b'\r')).next()?;
        let bracket = memchr::memchr(b'[', line)?;
        let (before, after) = (line[..bracket].trim_ascii(), line[bracket + 1..].trim_ascii());
        let leads_in = before.iter().all(|byte| !byte.is_ascii() || *byte == b' ') || before.ends_with(b"=");
        let starts_value =
            after.first().is_none_or(|byte| b"[]'\"-0123456789".contains(byte) || !byte.is_ascii())
                || [&b"true"[..], b"false"].iter().any(|word| after.to_ascii_lowercase().starts_with(word));
        let closed_title = after.ends_with(b"]") && after.first().is_some_and(|byte| *byte >= 0xea);
        (leads_in && starts_value && !closed_title).then_some(Self {
            place: Place::Before,
            column: 0,
            started: false,
        })
    }

    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<Line>> {
        loop {
            let Some(&byte) = lines.peek(1)?.first() else {
                return match self.place {
                    Place::Inside => Err(self.error(lines, "the list is not closed")),
                    _ => Ok(None),
                };
            };
            match (self.place, byte) {
                (Place::Before | Place::Between, b'[') => self.place = Place::Inside,
                (Place::Before, _) | (_, b' ' | b'\t' | b'\n' | b'\r' | b',' | b';') => {}
                (_, 0x80..) if self.skip_odd_space(lines)? => continue,
                (Place::Inside, b']') => self.place = Place::After,
                (Place::Inside, b'[') => {
                    self.advance(lines, 1)?;
                    self.started = true;
                    return self.row(lines, b']').map(Some);
                }
                (Place::Inside, b'"' | b'\'') => {
                    self.started = true;
                    return self.row(lines, byte).map(Some);
                }
                (Place::Inside, _) if !self.started => {
                    self.place = Place::Between;
                    return self.row(lines, b']').map(Some);
                }
                (Place::Inside, _) => return Err(self.error(lines, "a row of a list is a string or a list")),
                _ => return Err(self.error(lines, "there is more text after the end of the list")),
            }
            self.advance(lines, 1)?;
        }
    }

    /// Takes the text up to `closer`: a bracket, which is dropped, or the quote that the text starts with.
    fn row(&mut self, lines: &mut Lines, closer: u8) -> Result<Line> {
        let (number, indent) = (lines.number, self.column);
        let (mut length, mut quote) = (0, None);
        loop {
            let Some(&byte) = lines.peek(length + 1)?.get(length) else {
                return Err(self.error(lines, "this row of the list is not closed"));
            };
            length += 1;
            match (quote, byte) {
                _ if length > MAX_LINE => return Err(lines::too_long(number)),
                (Some(open), _) if byte == open && open == closer => break,
                (Some(open), _) if byte == open => quote = None,
                (Some(_), b'\n' | b'\r') => {
                    return Err(self.error(lines, "a string in this row is not closed"));
                }
                (None, b'"' | b'\'') => quote = Some(byte),
                (None, b']') => break,
                (None, b'[') => {
                    return Err(self.error(lines, "the list is past the limit of two levels of nesting"));
                }
                _ => {}
            }
        }
        let kept = length - usize::from(closer == b']');
        let charset =
            if lines.peek(kept)?[..kept].is_ascii() { Charset::Utf8 } else { lines.charset(kept)? };
        let mut line = lines::decode(charset, &lines.peek(kept)?[..kept], number, indent)?;
        line.is_bracketed = closer == b']';
        line.text = unescape(&line.text.replace(['\n', '\r', '\t'], " "));
        if line.text.trim_matches([' ', ',']).is_empty() || (closer != b']' && length == 2) {
            return Err(self.error(lines, "this row of the list is empty"));
        }
        self.advance(lines, length)?;
        Ok(line)
    }

    fn skip_odd_space(&mut self, lines: &mut Lines) -> Result<bool> {
        let ahead = lines.peek(3)?;
        let spaces = ["\u{a0}", "\u{200b}", "\u{3000}", "\u{feff}", "，"];
        let space = spaces.iter().find(|space| ahead.starts_with(space.as_bytes()));
        space.map_or(Ok(false), |space| self.advance(lines, space.len()).map(|()| true))
    }

    fn advance(&mut self, lines: &mut Lines, length: usize) -> Result<()> {
        let ahead = lines.peek(length + 1)?;
        let mut breaks = 0;
        for (at, &byte) in ahead[..length].iter().enumerate() {
            if byte == b'\n' || (byte == b'\r' && ahead.get(at + 1) != Some(&b'\n')) {
                (breaks, self.column) = (breaks + 1, 0);
            } else if byte & 0xc0 != 0x80 {
                self.column += 1;
            }
        }
        lines.number += breaks;
        lines.consume(length);
        Ok(())
    }

    fn error(&self, lines: &mut Lines, cause: &str) -> Error {
        let number = lines.number;
        let ahead = lines.peek(40).unwrap_or_default();
        let text = String::from_utf8_lossy(&ahead[..ahead.len().min(40)]);
        Error::input(cause)
            .at(Location::new(number, self.column, text.lines().next().unwrap_or(""), 0))
            .with_remedy(
                "write one list whose elements are the rows, as in [[1, 0], [0, 1]] or [\"10\", \"01\"]",
            )
    }
}

/// Resolves the `\uXXXX` with which JSON writers spell letters outside ASCII.
fn unescape(text: &str) -> String {
    let mut pieces = text.split("\\u");
    let mut plain = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        match piece.get(..4).and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?)) {
            Some(letter) if letter.is_alphanumeric() => {
                plain.extend([letter].into_iter().chain(piece[4..].chars()))
            }
            _ => plain.extend(["\\u", piece]),
        }
    }
    plain
}
