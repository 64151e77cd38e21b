//! The distances of `within:D` and `closer:D`, compared exactly.

use crate::board::MAX_SIDE;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// No two cells of any board are further apart than the root of this.
const FARTHEST: u64 = 2 * (MAX_SIDE as u64).pow(2);
const MOST_DIGITS: usize = 1000;

/// The greatest whole number that is at most the square of `decimal`, or else below it. `None` if that is no
/// plain decimal.
pub(super) fn squared_reach(decimal: &str, includes_it: bool) -> Option<u64> {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let digits = [whole, fraction].concat();
    if digits.len() > MOST_DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut square = digits.parse::<BigUint>().ok()?.pow(2);
    if !includes_it && !square.is_zero() {
        square -= 1u32;
    }
    let reach = square / BigUint::from(100u32).pow(fraction.len() as u32);
    Some(reach.to_u64().map_or(FARTHEST, |reach| reach.min(FARTHEST)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_digit_is_rounded() {
        let both = |decimal| [true, false].map(|includes_it| squared_reach(decimal, includes_it).unwrap());
        assert_eq!(both("5"), [25, 24]);
        assert_eq!(both("2.5"), [6, 6]);
        assert_eq!(both("5.000"), [25, 24]);
        assert_eq!(both("0"), [0, 0]);
        assert_eq!(both("1.41421356237309504880"), [1, 1]);
        assert_eq!(both("1.41421356237309504881"), [2, 2]);
        assert_eq!(both("99999999999999999999999"), [FARTHEST; 2]);
    }

    #[test]
    fn only_plain_decimals_are_distances() {
        for text in ["", ".", "-1", "+1", "1e3", "1.2.3", "2,5", "1_0", "inf"] {
            assert_eq!(squared_reach(text, true), None, "{text}");
        }
    }
}
