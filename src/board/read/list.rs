//! Cuts a JSON or Python list into its rows, however it is spread over lines.
//!
//! A row is the inside of an inner list, a string in the outer list, or a list that has no outer one.
//! The list is streamed, and may be NumPy's print of an array, so only its strings go to a parser.

use super::encoding::not_text;
use super::lines::{Form, LineReader, MAX_LINE, SourceLine};
use crate::board::spelling::normalise;
use crate::{Error, Location, Message, Result, message};
use std::ops::Range;

/// How far into a line the opening bracket is looked for.
const LOOKAHEAD: usize = 256;
/// A longer string is a row, and not a cell.
const LONGEST_CELL: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Before,
    /// Just after the first bracket.
    Opened,
    /// Between the rows of an outer list.
    Inside,
    /// Between rows that have no outer list.
    Between,
    After,
}

pub(super) struct List(Place);

/// The bytes of one row, with what closes it.
struct Extent {
    length: usize,
    /// Its strings that hold a backslash, with their quotes.
    escaped: Vec<Range<usize>>,
}

impl List {
    /// A list, if the line starts with `[`, `name = [` or `array([`, and then like a list and not a title.
    pub fn opening(lines: &mut LineReader) -> Result<Option<Self>> {
        let ahead = lines.peek(LOOKAHEAD)?;
        let ahead = &ahead[..ahead.len().min(LOOKAHEAD)];
        let line = &ahead[..memchr::memchr2(b'\n', b'\r', ahead).unwrap_or(ahead.len())];
        let Some(bracket) = memchr::memchr(b'[', line) else { return Ok(None) };
        let (before, after) = (line[..bracket].trim_ascii(), line[bracket + 1..].trim_ascii());
        let leads_in = before.iter().all(|byte| !byte.is_ascii() || *byte == b' ')
            || before.ends_with(b"=")
            || before.ends_with(b"array(");
        let starts_value =
            after.first().is_none_or(|byte| b"[]'\"-0123456789".contains(byte) || !byte.is_ascii())
                || [&b"true"[..], b"false"].iter().any(|word| after.to_ascii_lowercase().starts_with(word));
        // Format version 1 allows a Korean title in brackets.
        let closed_title = after.ends_with(b"]") && after.first().is_some_and(|byte| *byte >= 0xea);
        Ok((leads_in && starts_value && !closed_title).then_some(Self(Place::Before)))
    }

    /// `None` once the list has ended. What follows it is left in `lines`.
    pub fn next(&mut self, lines: &mut LineReader) -> Result<Option<SourceLine>> {
        loop {
            let byte = match (lines.peek(1)?.first(), self.0) {
                (None, Place::Opened | Place::Inside) => {
                    return Err(error(lines, message!("list-not-closed")));
                }
                (None, _) | (_, Place::After) => return Ok(None),
                (Some(&byte), _) => byte,
            };
            match (self.0, byte) {
                (Place::Before, b'[') => self.0 = Place::Opened,
                (Place::Before, _) | (_, b' ' | b'\t' | b'\n' | b'\r' | b',' | b';') => {}
                (_, 0x80..) if skip_odd_space(lines)? => continue,
                (Place::Opened | Place::Inside, b']') => self.0 = Place::After,
                (place, b'[') => {
                    advance(lines, 1)?;
                    self.0 = if place == Place::Opened { Place::Inside } else { place };
                    return row(lines, b']').map(Some);
                }
                (Place::Opened, b'"' | b'\'') if !another_list_follows(lines)? => {
                    self.0 = Place::Inside;
                    continue;
                }
                (Place::Opened, _) => {
                    self.0 = Place::Between;
                    return row(lines, b']').map(Some);
                }
                (Place::Inside, b'"' | b'\'') => return row(lines, byte).map(Some),
                (Place::Inside, _) => return Err(error(lines, message!("list-row-kind"))),
                (Place::Between | Place::After, _) => return Ok(None),
            }
            advance(lines, 1)?;
        }
    }
}

/// Fails unless `line` may follow a list: it holds no more than the end of a NumPy `array(...)`.
pub(super) fn check_after(line: &SourceLine) -> Result<()> {
    let rest = line.text.trim_start_matches([' ', '\t', ',', ';', ')']);
    if rest.is_empty() || rest.starts_with("dtype=") || rest.starts_with("shape=") {
        return Ok(());
    }
    let place = line.location(line.text.len() - rest.len());
    Err(Error::input(message!("text-after-list")).at(place).with_remedy(message!("write-one-list")))
}

/// Whether the list that has just opened is only the first row of several.
fn another_list_follows(lines: &mut LineReader) -> Result<bool> {
    let Ok(Extent { length, .. }) = measure(lines, b']', LONGEST_CELL)? else { return Ok(false) };
    let after = lines.peek(length + LOOKAHEAD)?[length..].iter().take(LOOKAHEAD);
    let mut marks = after.filter(|byte| byte.is_ascii_graphic() && !b",;".contains(byte));
    Ok(marks.next() == Some(&b'['))
}

/// Finds `closer`: a bracket, or the quote that the text ahead starts with. If not, says what is in the way.
fn measure(
    lines: &mut LineReader,
    closer: u8,
    longest_string: usize,
) -> Result<std::result::Result<Extent, Message>> {
    let mut extent = Extent { length: 0, escaped: Vec::new() };
    // The open string's quote and start, and whether it has had a backslash.
    let mut string: Option<(u8, usize, bool)> = None;
    loop {
        let at = extent.length;
        let Some(&byte) = lines.peek(at + 1)?.get(at) else {
            return Ok(Err(message!("list-row-not-closed")));
        };
        extent.length += 1;
        match (string, byte) {
            (_, 0) => return Err(not_text()),
            _ if at >= MAX_LINE || string.is_some_and(|(_, start, _)| at - start > longest_string) => {
                return Ok(Err(message!("list-row-too-long")));
            }
            (Some((quote, start, _)), b'\\') => {
                string = Some((quote, start, true));
                extent.length += 1;
            }
            (Some((quote, start, is_escaped)), _) if byte == quote => {
                string = None;
                extent.escaped.extend(is_escaped.then_some(start..at + 1));
                if quote == closer {
                    return Ok(Ok(extent));
                }
            }
            (Some(_), b'\n' | b'\r') => return Ok(Err(message!("string-not-closed"))),
            (None, b'"' | b'\'') => string = Some((byte, at, false)),
            (None, b']') => return Ok(Ok(extent)),
            (None, b'[') => return Ok(Err(message!("list-too-deep"))),
            _ => {}
        }
    }
}

/// Takes the row up to `closer`, with its strings quoted as in CSV.
fn row(lines: &mut LineReader, closer: u8) -> Result<SourceLine> {
    let extent = match measure(lines, closer, usize::MAX)? {
        Ok(extent) => extent,
        Err(cause) => return Err(error(lines, cause)),
    };
    let form = if closer == b']' { Form::Bracketed } else { Form::String };
    let raw = lines.text(extent.length - usize::from(form == Form::Bracketed))?;
    let raw = SourceLine { text: raw.into(), number: lines.number, indent: lines.indent, form };
    let (mut text, mut copied) = (String::new(), 0);
    for string in extent.escaped {
        // Python and format version 1 take a backslash that starts no escape for itself.
        let Some(value) = unescape(&raw.text[string.clone()]) else { continue };
        text += &raw.text[copied..string.start];
        text += &format!("\"{}\"", normalise(&value).replace('"', "\"\""));
        copied = string.end;
    }
    text += &raw.text[copied..];
    let text = normalise(&text).replace(['\n', '\r', '\t'], " ");
    if text.trim_matches([' ', ',']).is_empty() || (form == Form::String && extent.length == 2) {
        return Err(error(lines, message!("list-row-empty")));
    }
    advance(lines, extent.length)?;
    Ok(SourceLine { text, ..raw })
}

/// The value of a JSON string, or of a Python string that is one but for its quotes.
fn unescape(literal: &str) -> Option<String> {
    let Some(inside) = literal.strip_prefix('\'') else { return serde_json::from_str(literal).ok() };
    let requote = |piece: &str| piece.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"");
    let pieces: Vec<String> = inside[..inside.len() - 1].split("\\\\").map(requote).collect();
    serde_json::from_str(&format!("\"{}\"", pieces.join("\\\\"))).ok()
}

fn skip_odd_space(lines: &mut LineReader) -> Result<bool> {
    let ahead = lines.peek(3)?;
    let spaces = ["\u{a0}", "\u{200b}", "\u{3000}", "\u{feff}", "，"];
    let space = spaces.iter().find(|space| ahead.starts_with(space.as_bytes()));
    space.map_or(Ok(false), |space| advance(lines, space.len()).map(|()| true))
}

fn advance(lines: &mut LineReader, length: usize) -> Result<()> {
    let (mut number, mut indent) = (lines.number, lines.indent);
    let ahead = lines.peek(length + 1)?;
    for (at, &byte) in ahead[..length].iter().enumerate() {
        if byte == b'\n' || (byte == b'\r' && ahead.get(at + 1) != Some(&b'\n')) {
            (number, indent) = (number + 1, 0);
        } else if byte & 0xc0 != 0x80 {
            indent += 1;
        }
    }
    (lines.number, lines.indent) = (number, indent);
    lines.consume(length);
    Ok(())
}

fn error(lines: &mut LineReader, cause: Message) -> Error {
    let (number, indent) = (lines.number, lines.indent);
    let ahead = lines.peek(40).unwrap_or_default();
    let text = String::from_utf8_lossy(&ahead[..ahead.len().min(40)]);
    let place = Location::new(number, indent, text.lines().next().unwrap_or(""), 0);
    Error::input(cause).at(place).with_remedy(message!("write-one-list"))
}
