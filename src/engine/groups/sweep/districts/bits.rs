//! A key as a string of bits, from the lowest of its first word.

pub struct BitReader<'a> {
    key: &'a [u64],
    at: usize,
}

impl<'a> BitReader<'a> {
    #[inline]
    pub fn new(key: &'a [u64]) -> Self {
        Self { key, at: 0 }
    }

    /// `bits` is below 64.
    #[inline(always)]
    pub fn read(&mut self, bits: u32) -> u64 {
        let word = |at: usize| u128::from(self.key.get(at).copied().unwrap_or(0));
        let two_words = word(self.at / 64) | word(self.at / 64 + 1) << 64;
        let value = (two_words >> (self.at % 64)) as u64 & ((1 << bits) - 1);
        self.at += bits as usize;
        value
    }
}

pub struct BitWriter<'a> {
    words: &'a mut Vec<u64>,
    pending: u64,
    filled: u32,
}

impl<'a> BitWriter<'a> {
    /// It adds to `words`.
    #[inline]
    pub fn new(words: &'a mut Vec<u64>) -> Self {
        Self { words, pending: 0, filled: 0 }
    }

    /// `value` fits in `bits`, which is below 64.
    #[inline(always)]
    pub fn write(&mut self, value: u64, bits: u32) {
        debug_assert!(value >> bits == 0, "{value} has more than {bits} bits");
        self.pending |= value << self.filled;
        self.filled += bits;
        if self.filled >= 64 {
            self.words.push(self.pending);
            self.filled -= 64;
            self.pending = value >> (bits - self.filled);
        }
    }

    /// Fills the words with zeros up to `len`.
    #[inline(always)]
    pub fn finish(self, len: usize) {
        let mut word = self.pending;
        while self.words.len() < len {
            self.words.push(std::mem::take(&mut word));
        }
    }
}

/// Those that the numbers up to `most` take.
pub fn bits_for(most: u64) -> u32 {
    u64::BITS - most.leading_zeros()
}
