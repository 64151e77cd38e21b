//! Brings the numbers of a grid to one unit, so that their sums are exact sums of integers.

use super::entries::{Entries, WALL};
use crate::message::{Argument, option_with};
use crate::{Error, Result, message};

/// So many digits of the largest number are kept.
const DIGITS: u32 = 12;
/// A largest number that is so many times the next is likelier a mark for no data.
const OUTLIER: f64 = 1e6;
/// A change by a smaller share than one in so many only undoes the noise of a binary float.
const NOISE: i64 = 1_000_000_000_000_000;

pub(super) struct Rounded {
    /// None is beyond 10^12.
    pub units: Vec<i64>,
    /// The unit is ten to this.
    pub exponent: i32,
    pub is_changed: bool,
}

/// Fails where rounding would lose more than the last digits of measurements.
pub(super) fn to_one_unit(entries: Entries) -> Result<Rounded> {
    let exponent = common_exponent(&entries);
    let mut changed = (0..entries.len()).filter(|&at| changes(&entries, at, exponent)).peekable();
    let is_changed = changed.peek().is_some();
    if let Some(&first) = changed.peek() {
        let (largest, next) = two_largest(&entries);
        let is_outlier = next.is_some_and(|next| magnitude(&entries, largest) > OUTLIER * next);
        let is_exact = |&at: &usize| entries.exponents[at] == 0 || entries.significant_digits(at) <= DIGITS;
        let lost = if is_outlier { Some(first) } else { changed.find(is_exact).filter(|_| exponent > 0) };
        if let Some(lost) = lost {
            return Err(too_far_apart(&entries, largest, lost));
        }
    }
    let Entries { mut units, exponents } = entries;
    for (units, own) in units.iter_mut().zip(exponents) {
        if *units > WALL && i32::from(own) != exponent {
            *units = rescaled(*units, own.into(), exponent);
        }
    }
    Ok(Rounded { units, exponent, is_changed })
}

fn common_exponent(entries: &Entries) -> i32 {
    // The usual file is of whole numbers, none of which is too long.
    let is_short = |&units: &i64| units <= WALL || units.abs() < 10i64.pow(DIGITS);
    if entries.exponents.iter().all(|&exponent| exponent == 0) && entries.units.iter().all(is_short) {
        return 0;
    }
    let (mut finest, mut highest) = (i32::MAX, i32::MIN);
    for (&units, &exponent) in entries.units.iter().zip(&entries.exponents) {
        if units > WALL && units != 0 {
            finest = finest.min(exponent.into());
            highest = highest.max(i32::from(exponent) + units.unsigned_abs().ilog10() as i32 + 1);
        }
    }
    if finest == i32::MAX { 0 } else { finest.max(highest - DIGITS as i32) }
}

/// From the unit of exponent `own` to the nearest multiple of the other.
fn rescaled(units: i64, own: i32, exponent: i32) -> i64 {
    let power = 10i64.saturating_pow(exponent.abs_diff(own));
    if own > exponent { units * power } else { (units + units.signum() * (power / 2)) / power }
}

#[inline]
fn changes(entries: &Entries, at: usize, exponent: i32) -> bool {
    let (units, own) = (entries.units[at], i32::from(entries.exponents[at]));
    if own >= exponent || units <= WALL {
        return false;
    }
    let restored = rescaled(rescaled(units, own, exponent), exponent, own);
    let noise = if own == 0 { 0 } else { units.abs() / NOISE };
    (restored - units).abs() > noise
}

fn magnitude(entries: &Entries, at: usize) -> f64 {
    entries.float(at).map_or(0.0, f64::abs)
}

/// The place of the largest magnitude, and the next magnitude below it other than 0.
fn two_largest(entries: &Entries) -> (usize, Option<f64>) {
    let magnitudes = || (0..entries.len()).map(|at| (at, magnitude(entries, at)));
    let (at, largest) = magnitudes().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let smaller = magnitudes().map(|(_, size)| size).filter(|&size| 0.0 < size && size < largest);
    (at, smaller.max_by(f64::total_cmp))
}

fn too_far_apart(entries: &Entries, largest: usize, lost: usize) -> Error {
    let shown = |at: usize| match entries.decimal(at) {
        number if (1e-15..1e18).contains(&magnitude(entries, at)) => number.to_string(),
        number => format!("{:e}", number.to_f64()),
    };
    let [largest, lost] = [largest, lost].map(shown).map(Argument::Number);
    Error::input(message!("numbers-too-far-apart", digits = DIGITS, largest, lost))
        .settled_by("no_data", message!("declare-no-data", no_data = option_with("no_data", &largest)))
        .and_remedy(message!("round-them"))
}
