//! Text and numbers made safe and short enough to show.

use crate::BigUint;
use crate::message::shortened;

/// A user's text with every character that could steer a terminal spelt out.
pub fn inert(text: &str) -> String {
    let steers = |c: char| {
        (c.is_control() && c != '\t')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if steers(c) { c.escape_unicode().to_string() } else { c.into() }).collect()
}

/// The first `most` characters of a user's text, [`inert`], with dots after them if there are more.
pub fn excerpt(text: &str, most: usize) -> String {
    inert(&shortened(text, most))
}

/// Exact up to twelve digits, and rounded down to four after that.
pub(super) fn short(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() <= 12 {
        digits
    } else {
        format!("{}.{}e{}", &digits[..1], &digits[1..4], digits.len() - 1)
    }
}
