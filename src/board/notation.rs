//! Cells and ranges as people write them, in a flag or in a problem file.

use super::cell::Cell;
use crate::message::quote;
use crate::{Error, Result, message};
use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;

pub(crate) fn whole_number(text: &str) -> Result<usize> {
    text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Error::input(message!("number-too-large", digits = text.trim())),
        _ => Error::input(message!("not-whole", word = quote(text))),
    })
}

/// Reads `K`, `A..B`, `A..` or `..B`. Both ends are included.
///
/// ```
/// assert_eq!(gridpick::parse_range("..3")?, 0..=3);
/// # Ok::<(), gridpick::Error>(())
/// ```
///
/// # Errors
/// An end is not a whole number, or the range is written backwards.
pub fn parse_range(text: &str) -> Result<RangeInclusive<usize>> {
    let Some((lo, hi)) = text.trim().split_once("..") else {
        return whole_number(text).map(|number| number..=number);
    };
    let end = |text: &str, missing| if text.is_empty() { Ok(missing) } else { whole_number(text) };
    let (lo, hi) = (end(lo, 0)?, end(hi.trim_start_matches('='), usize::MAX)?);
    if lo > hi {
        return Err(Error::input(message!("range-backwards")).with_remedy(message!("write-range", hi, lo)));
    }
    Ok(lo..=hi)
}

/// Reads `row,col` from 1, as a cell prints.
impl std::str::FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let usage = || Error::input(message!("write-cell"));
        let (row, col) = text.split_once(',').ok_or_else(usage)?;
        let from_zero = |text| {
            whole_number(text)?.checked_sub(1).ok_or_else(|| Error::input(message!("cells-count-from-one")))
        };
        Ok(Self::new(from_zero(row)?, from_zero(col)?))
    }
}
