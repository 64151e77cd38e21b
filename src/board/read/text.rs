//! Whole texts, for the formats other than boards.

use super::encoding::{Decoder, Encoding, not_text};
use crate::Result;
use crate::board::spelling::normalise;
use std::io::Read;

const PIECE: usize = 1 << 16;

/// A text read with the tolerance of [`Reader`](crate::Reader), for formats other than boards.
///
/// ```
/// assert_eq!(gridpick::Text::read("\u{feff}８\u{a0}8\r\n".as_bytes(), None)?.content, "8 8\n");
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Text {
    /// Odd spaces and full-width forms are made plain, and lines end in `\n`.
    pub content: String,
}

impl Text {
    /// Reads to the end of `source`. `encoding` is as for [`Reader::encoding`](crate::Reader::encoding).
    ///
    /// # Errors
    /// The input cannot be read, or is not text in its encoding.
    pub fn read(source: impl Read, encoding: Option<Encoding>) -> Result<Self> {
        let mut decoder = Decoder::new(source, encoding)?;
        let bytes = read_all(&mut decoder)?;
        let mut content = normalise(decoder.text(&bytes).map_err(|_| decoder.malformed())?).into_owned();
        if content.contains('\r') {
            content = content.replace("\r\n", "\n").replace('\r', "\n");
        }
        Ok(Self { content })
    }
}

/// In pieces, so that an endless binary stream is refused at its first.
fn read_all(decoder: &mut Decoder) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        let from = bytes.len();
        bytes.try_reserve(PIECE)?;
        if decoder.stream.by_ref().take(PIECE as u64).read_to_end(&mut bytes)? == 0 {
            return Ok(bytes);
        } else if memchr::memchr(0, &bytes[from..]).is_some() {
            return Err(not_text());
        }
    }
}
