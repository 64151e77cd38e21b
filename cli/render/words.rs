//! Numbers for people.

use gridpick::BigUint;
use std::time::Duration;

pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 0.1 => format!("{:.2} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}

/// Exact up to twelve digits, and rounded down to four after that.
pub fn short(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() <= 12 {
        digits
    } else {
        format!("{}.{}e{}", &digits[..1], &digits[1..4], digits.len() - 1)
    }
}
