//! Which spellings are the same symbol.

use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// Undoes what pasting does: odd spaces, invisible marks, full-width forms, curled quotes, split accents.
pub(super) fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = text.chars().filter_map(|c| match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => None,
        '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '\u{2018}' | '\u{2019}' => Some('\''),
        '\u{201c}' | '\u{201d}' => Some('"'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    });
    Cow::Owned(plain.nfc().collect())
}

/// The value of a decimal number, written with a point or a comma.
pub(super) fn number(symbol: &str) -> Option<f64> {
    let numeric = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | '+' | '-' | 'e' | 'E');
    let parse = || symbol.parse().or_else(|_| symbol.replace(',', ".").parse::<f64>()).ok();
    let value = symbol.chars().all(numeric).then(parse)??;
    value.is_finite().then_some(value)
}

/// The plain form of a number or truth value: `1` for `1.0`, `1e+00` and `true`. Other symbols stay.
pub(super) fn canonical(symbol: &str) -> Cow<'_, str> {
    if symbol.eq_ignore_ascii_case("true") {
        return "1".into();
    } else if symbol.eq_ignore_ascii_case("false") {
        return "0".into();
    }
    // `01` and `1e5` may be names; only a point or a signed exponent marks a program's float.
    match number(symbol).filter(|_| symbol.contains(['.', ',', '+'])) {
        Some(value) if value.abs() < 1e15 => (value + 0.0).to_string().into(),
        Some(value) => format!("{value:e}").into(),
        None => symbol.into(),
    }
}

/// Equal for symbols that mean the same.
pub(super) fn key(symbol: &str, case_sensitive: bool) -> String {
    let symbol = canonical(symbol);
    if case_sensitive { symbol.into_owned() } else { symbol.to_lowercase() }
}

/// Whether a program writes this symbol for a value that it does not have.
pub(super) fn is_missing(symbol: &str) -> bool {
    let words = ["", "null", "none", "nan", "n/a", "#n/a", "<na>"];
    symbol == "NA" || words.iter().any(|word| symbol.eq_ignore_ascii_case(word))
}

/// The same where numbers are expected. C prints some NaNs with a sign.
pub(super) fn is_no_number(word: &str) -> bool {
    is_missing(word.trim_start_matches('-')) && !word.ends_with('-')
}
