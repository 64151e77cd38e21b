//! Which of the point and the comma marks the decimals of a table. The other may then separate thousands.

use crate::decimal::Scanned;
use crate::message::quote;
use crate::{Error, Result, message};

/// The mark before the decimals of a number.
///
/// ```
/// use gridpick::{Cell, DecimalMark, Reader};
///
/// let numbers = Reader::new().decimal(DecimalMark::Comma).read_numbers(&b"1.200;2.500"[..], None)?;
/// assert_eq!(numbers.get(Cell::new(0, 0)), Some(1200.into()));
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// As in `1,234.5`.
    Point,
    /// As in `1.234,5`.
    Comma,
}

impl DecimalMark {
    pub(super) fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }

    pub(super) fn symbol(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }

    pub(super) fn name(self) -> &'static str {
        if self == Self::Point { "point" } else { "comma" }
    }
}

/// `point` or `comma`.
impl std::str::FromStr for DecimalMark {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let known = [Self::Point, Self::Comma].into_iter().find(|mark| mark.name() == name);
        known.ok_or_else(|| {
            Error::unknown_name(
                message!("unknown-decimal-mark", name = quote(name)),
                name,
                &["point", "comma"],
            )
        })
    }
}

/// What the way that one cell is written says of its file's decimal mark.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notation {
    NoNumber,
    /// A number with neither mark.
    Whole,
    /// A number only under this decimal mark.
    Needs(DecimalMark),
    /// A number such as `1.200`, which is a thousand times as large unless this is the decimal mark.
    Either(DecimalMark),
}

impl Notation {
    pub fn has_mark(self) -> bool {
        matches!(self, Self::Needs(_) | Self::Either(_))
    }

    /// For a word that is a number if its one mark, if any, is the decimal one.
    #[inline]
    pub fn of(number: &str) -> Self {
        let Some(at) = number.bytes().position(|byte| byte == b'.' || byte == b',') else {
            return Self::Whole;
        };
        let mark = if number.as_bytes()[at] == b'.' { DecimalMark::Point } else { DecimalMark::Comma };
        if number.len() - at == 4 && is_grouped(number, mark) {
            Self::Either(mark)
        } else {
            Self::Needs(mark)
        }
    }
}

/// Whether `text` is a whole number whose thousands `separator` sets off.
pub(super) fn is_grouped(text: &str, separator: DecimalMark) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix(['-', '+', '\u{2212}']).unwrap_or(text);
    unsigned.split_once(separator.symbol()).is_some_and(|(first, rest)| {
        let starts_well = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
        starts_well && rest.split(separator.symbol()).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// A number such as `1.234,5` or `1,234,567` without its separators of thousands, and its decimal mark.
pub(super) fn ungrouped(word: &str) -> Option<(String, DecimalMark)> {
    [DecimalMark::Point, DecimalMark::Comma].into_iter().find_map(|mark| {
        let (whole, decimals) = word.split_at(word.find(mark.symbol()).unwrap_or(word.len()));
        is_grouped(whole, mark.other()).then(|| (whole.replace(mark.other().symbol(), "") + decimals, mark))
    })
}

/// Whether a word with a comma is one number under some decimal mark.
pub(super) fn is_one_number(word: &str) -> bool {
    !word.ends_with(',') && (Scanned::of(word, 1).is_some() || ungrouped(word).is_some())
}
