//! Progress as text, whether it is of a size or of a weight.

use crate::{Decimal, Progress};

/// The best that has been found, and the bound.
pub fn best_and_bound(now: Progress) -> [Option<String>; 2] {
    let text = |weight: Option<Decimal>, size: Option<usize>| {
        weight.map(|weight| weight.to_string()).or(size.map(|size| size.to_string()))
    };
    [text(now.best_weight, now.best), text(now.weight_bound, now.bound)]
}
