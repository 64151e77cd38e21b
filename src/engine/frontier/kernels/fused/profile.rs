//! What the fused sweep asks of a rule.

use super::sheet::{Cut, Sheet, Side};
use crate::Result;
use crate::budget::Budget;
use crate::sort::SortIndirect;

/// A state of the frontier, or what one half of the columns holds of it.
pub type Key = u128;

/// The places of its bits, rising.
pub fn ones(mut key: Key) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (key != 0).then_some(key.trailing_zeros() as usize);
        key &= key.wrapping_sub(1);
        bit
    })
}

/// Two halves of one class act alike while the other side is decided, and leave it the same states in the same order.
pub trait Profile: Sync {
    fn sheet(&self) -> &Sheet;

    /// How many rows the frontier holds.
    fn depth(&self) -> usize;

    /// All the halves of `side` when so many of its rows are decided, by class.
    fn classes(&self, side: Side, rows: usize, budget: &Budget) -> Result<Vec<Vec<Key>>>;

    /// Appends the states with this left and right half. Some may be states that no choice reaches.
    fn states(&self, cut: Cut, halves: [Key; 2], keys: &mut Vec<Key>);

    /// The states after a skip and after a take. Neither changes the other side's half.
    fn step(&self, key: Key, col: usize) -> [Option<Key>; 2];

    /// No half of a row can be filled in more ways.
    fn most_ways(&self) -> u64;

    /// Whether a state below the last row ends a choice. That depends on the classes of its halves alone.
    fn accepts(&self, key: Key) -> bool;
}

/// Groups halves by their class, in the order of `rank`, whose first part is the class.
pub fn by_class<C: Ord + Copy, R: Ord + Copy>(
    halves: Vec<Key>,
    rank: impl Fn(Key) -> (C, R),
) -> Vec<Vec<Key>> {
    let mut ranked = Vec::from_iter(halves.into_iter().map(|half| (rank(half), half)));
    ranked.sort_indirect_by(Ord::cmp);
    let classes = ranked.chunk_by(|((a, _), _), ((b, _), _)| a == b);
    classes.map(|class| class.iter().map(|&(_, half)| half).collect()).collect()
}
