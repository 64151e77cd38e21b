//! A seed for a user who has given none.

use std::hash::{BuildHasher, RandomState};

/// Short enough to copy.
pub fn fresh() -> u64 {
    RandomState::new().hash_one(0) >> 32
}
