//! One bit for each cell of a board.

use super::Cell;
use fearless_simd::{Level, dispatch};

/// Rows start on word boundaries, column 0 is the lowest bit, and bits past the last column are 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plane {
    cols: usize,
    words: Vec<u64>,
}

impl Plane {
    pub fn empty(rows: usize, cols: usize) -> Self {
        Self { cols, words: vec![0; rows * cols.div_ceil(64)] }
    }

    pub fn from_words(cols: usize, words: Vec<u64>) -> Self {
        Self { cols, words }
    }

    /// The plane of the cells with these row-major numbers.
    pub fn from_indices(rows: usize, cols: usize, cells: impl IntoIterator<Item = u32>) -> Self {
        let mut plane = Self::empty(rows, cols);
        cells.into_iter().for_each(|index| plane.set(Cell::from_index(index, cols), true));
        plane
    }

    pub fn stride(&self) -> usize {
        self.cols.div_ceil(64)
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[row * stride..][..stride]
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> bool {
        self.words[cell.row * self.stride() + cell.col / 64] >> (cell.col % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, value: bool) {
        let at = cell.row * self.stride() + cell.col / 64;
        self.words[at] = self.words[at] & !(1 << (cell.col % 64)) | u64::from(value) << (cell.col % 64);
    }

    pub fn count(&self) -> usize {
        dispatch!(Level::new(), _ => count_ones(&self.words))
    }

    /// Combines each word with its twin in `other`. `op(0, 0)` must be 0.
    pub fn combine(&mut self, other: &Self, op: impl Fn(u64, u64) -> u64) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, &twin)| *word = op(*word, twin));
    }

    /// The cells that are set, in row-major order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let rows = self.words.chunks(self.stride()).enumerate();
        rows.flat_map(|(row, words)| ones(words).map(move |col| Cell { row, col }))
    }
}

#[inline(always)]
pub(crate) fn count_ones(words: &[u64]) -> usize {
    let mut total = 0;
    for word in words {
        total += word.count_ones() as usize;
    }
    total
}

/// The positions of the set bits of a word, from the lowest.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The positions of the set bits of a bit string, from the lowest.
#[inline(always)]
pub(crate) fn ones(words: &[u64]) -> impl Iterator<Item = usize> + '_ {
    words.iter().enumerate().flat_map(|(at, &word)| bits(word).map(move |bit| at * 64 + bit))
}

/// Fills `out` with the bits of `words` from position `from`, which must leave one word to spare.
#[inline(always)]
pub(crate) fn copy_bits(words: &[u64], from: usize, out: &mut [u64]) {
    let (low, shift) = (&words[from / 64..][..=out.len()], from % 64);
    for ((out, low), high) in out.iter_mut().zip(low).zip(&low[1..]) {
        *out = low >> shift | high << 1 << (63 - shift);
    }
}
