//! The headings of a table, and the signs by which they are told from cells.

use super::row::Row;
use crate::board::spelling;
use crate::message::quote;
use crate::{Error, Result, message};

/// Which headings a table has. They are no part of the grid.
///
/// ```
/// use gridpick::{Headings, Reader};
///
/// let numbers = Reader::new().headings(Headings::Top).read_numbers(&b"2020,2021\n5,7\n"[..], None)?;
/// assert_eq!((numbers.rows(), numbers.cols()), (1, 2));
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headings {
    /// Every row and column is data.
    None,
    /// The first row.
    Top,
    /// The first column.
    Side,
    /// The first row and the first column.
    Both,
}

impl Headings {
    const NAMES: [&str; 4] = ["none", "top", "side", "both"];
    pub(super) const ALL: [Self; 4] = [Self::None, Self::Top, Self::Side, Self::Both];

    pub(super) fn new(top: bool, side: bool) -> Self {
        Self::ALL[usize::from(top) + 2 * usize::from(side)]
    }

    pub(super) fn has_top(self) -> bool {
        matches!(self, Self::Top | Self::Both)
    }

    pub(super) fn has_side(self) -> bool {
        matches!(self, Self::Side | Self::Both)
    }

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// `none`, `top`, `side` or `both`.
impl std::str::FromStr for Headings {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let known = Self::ALL.into_iter().find(|headings| headings.name() == name);
        known.ok_or_else(|| {
            Error::unknown_name(message!("unknown-headings", name = quote(name)), name, &Self::NAMES)
        })
    }
}

/// Whether a cell can be a name, unlike a damaged number such as `$5`, `#DIV/0!` or `inf`.
pub(super) fn is_name(cell: &str) -> bool {
    let is_value =
        cell.parse::<f64>().is_ok() || spelling::is_no_number(cell) || spelling::canonical(cell) != cell;
    cell.starts_with(|c: char| c.is_alphabetic() || c == '_') && !is_value && !cell.starts_with("Err:")
}

pub(super) fn are_distinct<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = foldhash::HashSet::default();
    cells.all(|cell| seen.insert(cell))
}

/// Whether the cells are all names, and no two alike.
pub(super) fn are_names<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    cells.clone().all(is_name) && are_distinct(cells)
}

/// The place of a heading in its sequence: `7`, `V7` as R writes it, or `G`, with `AA` after `Z`.
pub(super) fn place(heading: &str) -> Option<u64> {
    let heading = &*spelling::canonical(heading);
    let digits = heading.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_' || c == ' ');
    let letters = (1..=4).contains(&heading.len()) && heading.bytes().all(|byte| byte.is_ascii_alphabetic());
    match digits.parse::<u32>() {
        Ok(number) => Some(number.into()),
        Err(_) => letters
            .then(|| heading.bytes().fold(0, |value, byte| value * 26 + u64::from(byte & 31)) + (1 << 40)),
    }
}

pub(super) fn are_consecutive<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let first = cells.next().and_then(place);
    first.is_some_and(|first| cells.zip(first + 1..).all(|(cell, next)| place(cell) == Some(next)))
}

/// Whether the cells are the whole numbers from `first` up, in plain digits.
pub(super) fn count_from<'a>(first: usize, cells: impl Iterator<Item = &'a str>) -> bool {
    cells.zip(first..).all(|(cell, number)| cell.parse() == Ok(number))
}

/// Whether the first row is a top of consecutive headings with no corner, and the rest have them down the side.
pub(super) fn frame_the_rows(head: &[Row]) -> bool {
    let [top, first, ..] = head else { return false };
    let corner_is_field = top.field(0).1.is_empty() && top.fields() == first.fields();
    // pandas indents the top, and R does not.
    let is_set_off = top.field(0).0 > first.field(0).0 || (top.fields() > 1 && top.has_words());
    let corner_is_absent = top.fields() + 1 == first.fields() && is_set_off;
    let (skip, side) = (usize::from(corner_is_field), head[1..].iter().map(|row| row.field(0).1));
    let is_lone_pair = head.len() == 2 && first.fields() == 2 && top.field(top.fields() - 1).1 == "1";
    (corner_is_field || corner_is_absent)
        && first.fields() > 1
        && !is_lone_pair
        && are_consecutive(top.words().skip(skip))
        && are_consecutive(side)
}
