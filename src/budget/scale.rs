//! What the values of a search mean to the one who asked.

use super::control::Progress;
use crate::Decimal;

/// A value stands for `origin` and so many `step`s.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    pub origin: i128,
    pub step: i128,
    /// For a weight, the power of ten that is its unit. `None` for a size.
    pub exponent: Option<i32>,
}

impl Scale {
    pub const SIZE: Self = Self { origin: 0, step: 1, exponent: None };

    pub fn weight(self, value: i128) -> Decimal {
        Decimal::new(self.origin + self.step * value, self.exponent.unwrap_or(0))
    }

    pub(super) fn show(self, best: Option<i128>, bound: i128, progress: &mut Progress) {
        if self.exponent.is_some() {
            progress.best_weight = best.map(|best| self.weight(best));
            progress.weight_bound = Some(self.weight(bound));
        } else {
            let size = |value: i128| (self.origin + self.step * value).max(0) as usize;
            progress.best = best.map(size);
            progress.bound = Some(size(bound));
        }
    }
}
