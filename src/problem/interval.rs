//! Ranges of decimals.

use crate::Decimal;
use std::ops::{Bound, RangeBounds};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Interval(Bound<Decimal>, Bound<Decimal>);

impl Interval {
    pub fn of(range: impl RangeBounds<Decimal>) -> Self {
        Self(range.start_bound().cloned(), range.end_bound().cloned())
    }

    pub fn contains(self, total: Decimal) -> bool {
        (self.0, self.1).contains(&total)
    }

    pub fn is_backwards(self) -> bool {
        use Bound::{Excluded, Included};
        matches!(self, Self(Included(lo) | Excluded(lo), Included(hi) | Excluded(hi)) if lo > hi)
    }

    /// The least and the greatest whole number of units of ten to the `exponent` that it holds.
    pub fn in_units(self, exponent: i32) -> [i128; 2] {
        let lo = match self.0 {
            Bound::Included(lo) => lo.in_units(exponent)[1],
            Bound::Excluded(lo) => lo.in_units(exponent)[0].saturating_add(1),
            Bound::Unbounded => i128::MIN,
        };
        let hi = match self.1 {
            Bound::Included(hi) => hi.in_units(exponent)[0],
            Bound::Excluded(hi) => hi.in_units(exponent)[1].saturating_sub(1),
            Bound::Unbounded => i128::MAX,
        };
        [lo, hi]
    }
}

impl std::fmt::Display for Interval {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let words = |end, included, excluded| match end {
            Bound::Included(number) => Some(format!("{included} {number}")),
            Bound::Excluded(number) => Some(format!("{excluded} {number}")),
            Bound::Unbounded => None,
        };
        match *self {
            Self(Bound::Included(lo), Bound::Included(hi)) if lo == hi => write!(f, "exactly {lo}"),
            Self(lo, hi) => {
                let ends = [words(lo, "at least", "over"), words(hi, "at most", "under")];
                f.write_str(&Vec::from_iter(ends.into_iter().flatten()).join(" and "))
            }
        }
    }
}
