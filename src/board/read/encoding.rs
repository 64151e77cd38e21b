//! From bytes to UTF-8.
//!
//! Text is in the encoding that its byte-order mark or its user names, and else in UTF-8. Format version 1
//! also allows CP949 and UTF-16 with nothing to say so. Those two are assumed with a note, and no other.

use crate::error::quote;
use crate::{Error, Result};
use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};
use std::io::{Cursor, Read};

/// A text encoding. Parse one from any label of the WHATWG Encoding Standard.
///
/// ```
/// use gridpick::Reader;
///
/// let board = Reader::new().encoding("windows-1251".parse()?).read(&b"\xc0\xc1"[..])?;
/// assert_eq!(board.labels().collect::<Vec<_>>(), ["А", "Б"]);
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl std::str::FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        // Our notes use this name, which the standard lacks.
        let standard = if label.eq_ignore_ascii_case("cp949") { "euc-kr" } else { label };
        let known = encoding_rs::Encoding::for_label_no_replacement(standard.as_bytes());
        known.map(Self).ok_or_else(|| {
            Error::input(format!("unknown encoding {}", quote(label)))
                .with_remedy("give a label of the WHATWG standard, such as utf-8, euc-kr or windows-1252")
        })
    }
}

/// Why an encoding is in use.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    /// UTF-8, while all the text so far is ASCII.
    Default,
    Known,
    Assumed,
}

/// A stream that is UTF-8 if its source is sound.
pub(super) struct Decoder<'a> {
    pub stream: Box<dyn Read + 'a>,
    encoding: &'static encoding_rs::Encoding,
    ground: Evidence,
}

impl<'a> Decoder<'a> {
    pub fn new(mut source: impl Read + 'a, named: Option<Encoding>) -> Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(4).read_to_end(&mut start)?;
        // Two kinds of workbook, and UTF-32.
        if let [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] | [0xff, 0xfe, 0, 0] = start[..] {
            return Err(not_text());
        }
        let (encoding, ground) = match (encoding_rs::Encoding::for_bom(&start), named, &start[..]) {
            (Some((marked, length)), ..) => {
                start.drain(..length);
                (marked, Evidence::Known)
            }
            (_, Some(Encoding(named)), _) => (named, Evidence::Known),
            (.., [1..=127, 0, ..] | [_, _, 1..=127, 0]) => (UTF_16LE, Evidence::Assumed),
            (.., [0, 1..=127, ..] | [_, _, 0, 1..=127]) => (UTF_16BE, Evidence::Assumed),
            _ => (UTF_8, Evidence::Default),
        };
        Ok(Self::over(Cursor::new(start).chain(source), encoding, ground))
    }

    fn over(bytes: impl Read + 'a, encoding: &'static encoding_rs::Encoding, ground: Evidence) -> Self {
        let stream: Box<dyn Read> = match encoding == UTF_8 {
            true => Box::new(bytes),
            false => Box::new(decoded(bytes, encoding)),
        };
        Self { stream, encoding, ground }
    }

    pub fn is_settled(&self) -> bool {
        self.ground != Evidence::Default
    }

    /// Chooses between UTF-8 and CP949 by the first `judged` of the bytes that have been read and are still
    /// `pending`. Returns true if the stream has taken them back, to give them again as UTF-8.
    pub fn settle(&mut self, pending: &[u8], judged: usize) -> bool {
        let is_broken = |error: std::str::Utf8Error| error.error_len().is_some() || judged > pending.len();
        if self.is_settled() {
            return false;
        } else if !std::str::from_utf8(&pending[..judged.min(pending.len())]).is_err_and(is_broken) {
            self.ground = Evidence::Known;
            return false;
        }
        let rest = std::mem::replace(&mut self.stream, Box::new(std::io::empty()));
        *self = Self::over(Cursor::new(pending.to_vec()).chain(rest), EUC_KR, Evidence::Assumed);
        true
    }

    /// `bytes` of the stream as text, or else how many of them are sound.
    pub fn text<'b>(&self, bytes: &'b [u8]) -> std::result::Result<&'b str, usize> {
        let text = std::str::from_utf8(bytes).map_err(|error| error.valid_up_to())?;
        // A decoder puts this in place of malformed bytes. In Unicode it may also stand for itself.
        match text.find('\u{fffd}').filter(|_| self.encoding.output_encoding() != UTF_8) {
            Some(sound) => Err(sound),
            None => Ok(text),
        }
    }

    pub fn malformed(&self) -> Error {
        let expected = if self.ground == Evidence::Assumed { UTF_8 } else { self.encoding };
        Error::input(format!("the text is not {}", expected.name()))
            .with_remedy("name its encoding, as in --encoding windows-1252, or save the file as UTF-8")
    }

    /// What the user must be told, if the encoding is only assumed.
    pub fn note(&self) -> Option<String> {
        let name = if self.encoding == EUC_KR { "CP949" } else { self.encoding.name() };
        let note = || format!("the text is not UTF-8, and was read as {name}; --encoding names its encoding");
        (self.ground == Evidence::Assumed).then(note)
    }
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn decoded(bytes: impl Read, encoding: &'static encoding_rs::Encoding) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes)
}

/// A browser has the same decoders, whose tables would add 125 kB to the page's download.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn decoded(mut bytes: impl Read, encoding: &'static encoding_rs::Encoding) -> impl Read {
    struct Decoded(std::io::Result<Cursor<String>>);

    impl Read for Decoded {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.as_mut().map_err(|error| error.kind())?.read(buffer)
        }
    }

    let mut all = Vec::new();
    Decoded(bytes.read_to_end(&mut all).and_then(|_| {
        let decoder = web_sys::TextDecoder::new_with_label(encoding.name());
        let text = decoder.and_then(|decoder| decoder.decode_with_u8_array(&all));
        text.map(Cursor::new).map_err(|_| std::io::ErrorKind::Unsupported.into())
    }))
}

pub(super) fn not_text() -> Error {
    Error::input("the input is not text").with_remedy("if it is a spreadsheet, save the sheet as CSV")
}
