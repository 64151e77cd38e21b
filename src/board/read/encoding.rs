//! From bytes to text.

use crate::board::spelling::normalise;
use crate::{Error, Result};
use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{Cursor, Read};

/// Drops a byte order mark, and turns UTF-16 into UTF-8. Other bytes pass unchanged.
pub(super) fn narrow<'a>(source: &'a mut dyn Read) -> Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    source.take(4).read_to_end(&mut start)?;
    let wide = match start[..] {
        [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] | [0xff, 0xfe, 0, 0] => return Err(not_text()),
        [0xff, 0xfe, ..] | [1..=127, 0, ..] | [_, _, 1..=127, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] | [_, _, 0, 1..=127] => Some(UTF_16BE),
        _ => None,
    };
    if start.starts_with(b"\xef\xbb\xbf") {
        start.drain(..3);
    }
    let whole = Cursor::new(start).chain(source);
    Ok(match wide {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(wide).build(whole)),
        None => Box::new(whole),
    })
}

/// How the bytes above 127 are to be read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Charset {
    Utf8,
    Cp949,
}

impl Charset {
    /// Judges by a stretch of text that may end inside a character.
    pub fn of(sample: &[u8]) -> Self {
        match std::str::from_utf8(sample) {
            Err(error) if error.error_len().is_some() => Self::Cp949,
            _ => Self::Utf8,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Result<String> {
        if memchr::memchr(0, bytes).is_some() {
            return Err(not_text());
        }
        let text = match self {
            Self::Utf8 => std::str::from_utf8(bytes).ok().map(Cow::Borrowed),
            // Pairs of Latin-1 letters decode as Hanja, which would halve a row in silence.
            Self::Cp949 => EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).filter(|text| {
                text.contains(|c| ('가'..='힣').contains(&c))
                    || !text.contains(|c| ('一'..='\u{faff}').contains(&c))
            }),
        };
        let text = text.ok_or_else(|| {
            Error::input("the text is not UTF-8, UTF-16 or CP949").with_remedy("save the file as UTF-8")
        })?;
        Ok(normalise(&text).into_owned())
    }
}

pub(super) fn not_text() -> Error {
    Error::input("the input is not text").with_remedy("if it is a spreadsheet, save the sheet as CSV")
}

/// Reads a whole text with the tolerance of [`Reader`](crate::Reader), for formats other than boards: any
/// of its encodings and line ends, with odd spaces and full-width forms made plain. Lines end in `\n`.
///
/// ```
/// assert_eq!(gridpick::decode_text("\u{feff}８\u{a0}8\r\n".as_bytes())?, "8 8\n");
/// # Ok::<(), gridpick::Error>(())
/// ```
///
/// # Errors
/// The input cannot be read, or is not text in one of those encodings.
pub fn decode_text(mut source: impl Read) -> Result<String> {
    let (mut source, mut bytes) = (narrow(&mut source)?, Vec::new());
    // In pieces, so that an endless binary stream is refused at its first.
    loop {
        let from = bytes.len();
        bytes.try_reserve(1 << 16)?;
        if source.by_ref().take(1 << 16).read_to_end(&mut bytes)? == 0 {
            break;
        } else if memchr::memchr(0, &bytes[from..]).is_some() {
            return Err(not_text());
        }
    }
    let text = match String::from_utf8(bytes) {
        Ok(text) if text.is_ascii() => text,
        Ok(text) => normalise(&text).into_owned(),
        Err(error) => Charset::Cp949.decode(error.as_bytes())?,
    };
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}
