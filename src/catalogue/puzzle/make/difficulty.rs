//! The rungs of the ladder, by name.

use crate::message::quote;
use crate::{Error, Result, message};

/// The deepest kind of deduction that a level needs. It prints and parses as `easy`, `medium` or `hard`. It is not
/// calibrated on people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// What all the ways to fill one row, column or room agree on.
    Easy,
    /// Counting the rooms that lie within a band of rows or of columns, or that meet it.
    Medium,
    /// Supposing a star, and following the stars that it forces to a row, column or room with no space.
    Hard,
}

const NAMES: [(Difficulty, &str); 3] =
    [(Difficulty::Easy, "easy"), (Difficulty::Medium, "medium"), (Difficulty::Hard, "hard")];

impl std::fmt::Display for Difficulty {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}

impl std::str::FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        found.map(|(difficulty, _)| difficulty).ok_or_else(|| {
            Error::unknown_name(
                message!("unknown-difficulty", name = quote(text)),
                text,
                &NAMES.map(|(_, name)| name),
            )
        })
    }
}
