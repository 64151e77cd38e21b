//! What one word of a file of numbers means.

use super::decimal_mark::{self, Notation};
use super::no_data::Marks;
use crate::board::entries::{Entry, SCANNED_DIGITS};
use crate::board::spelling;
use crate::decimal::Scanned;
use crate::message::{option_with, quote};
use crate::{Error, message};

pub(super) fn no_numbers() -> Error {
    Error::input(message!("no-numbers-in-input")).with_remedy(message!("give-rows-of-numbers"))
}

pub(super) fn no_number(word: &str) -> Error {
    let remedy = match word.parse::<f64>() {
        Ok(_) => message!("declare-no-data", no_data = option_with("no_data", word)),
        Err(_) => message!("write-plain-decimal"),
    };
    Error::input(message!("no-number", word = quote(word))).with_remedy(remedy)
}

/// A lone point or comma is read as the decimal mark. `None` for a word that means nothing here.
#[inline(always)]
pub(super) fn entry(word: &str, marks: &Marks) -> Option<(Entry, Notation)> {
    // Most files hold only short whole numbers, which are several times as fast to read as decimals.
    match word.parse() {
        Ok(number) => Some((Entry::whole(number), Notation::Whole)),
        Err(_) => any_entry(word, marks),
    }
}

fn any_entry(word: &str, marks: &Marks) -> Option<(Entry, Notation)> {
    let number = |word: &str| Scanned::of(word, SCANNED_DIGITS).map(Entry::Number);
    if let Some(number) = number(word) {
        return Some((number, Notation::of(word)));
    } else if let Some((plain, mark)) = decimal_mark::ungrouped(word) {
        return Some((number(&plain)?, Notation::Needs(mark)));
    } else if let Some(truth) = number(&spelling::canonical(word)) {
        return Some((truth, Notation::Whole));
    }
    Some((marks.meaning_of_word(word)?, Notation::NoNumber))
}
