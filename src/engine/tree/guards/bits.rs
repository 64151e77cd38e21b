//! A small set of numbers.

use crate::board::plane::ones;
use std::array::from_fn;
use std::ops::{BitAnd, Sub};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    pub fn of(members: impl IntoIterator<Item = u32>) -> Self {
        let mut bits = Self::EMPTY;
        members.into_iter().for_each(|member| bits.insert(member));
        bits
    }

    #[inline(always)]
    pub fn insert(&mut self, member: u32) {
        self.0[member as usize / 64 % N] |= 1 << (member % 64);
    }

    /// Returns whether it was there.
    #[inline(always)]
    pub fn remove(&mut self, member: u32) -> bool {
        let (word, bit) = (&mut self.0[member as usize / 64 % N], 1 << (member % 64));
        std::mem::replace(word, *word & !bit) & bit != 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        ones(&self.0).map(|member| member as u32)
    }

    /// Faster than [`iter`](Self::iter) in an inner loop.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(u32)) {
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * at as u32 + word.trailing_zeros());
                word &= word - 1;
            }
        }
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> Sub for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
