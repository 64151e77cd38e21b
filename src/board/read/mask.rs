//! Reads a board of `0` and `1` that is already packed into bits.

use super::Reader;
use super::grid::Grid;
use super::layout::Layout;
use super::symbols::{Code, Symbols};
use crate::board::plane::bits;
use crate::board::{Board, check_size};
use crate::{Error, Result, message};

impl Reader {
    /// Reads a mask as it would the same `0`s and `1`s in a text. Each row starts on a byte, and its first cell
    /// is the lowest bit.
    pub(crate) fn read_mask(&self, [rows, cols]: [usize; 2], packed: &[u8]) -> Result<Board> {
        check_size(rows, cols)?;
        let width = cols.div_ceil(8);
        if packed.len() != rows * width {
            return Err(Error::input(message!("mask-length", rows, cols, bytes = rows * width)));
        }
        let mut grid = Grid::new(Layout::plain(cols), Symbols::new(&self.named, self.case_sensitive)?)?;
        let (mut words, mut notes) = (vec![0; cols.div_ceil(64)], Vec::new());
        for row in packed.chunks(width) {
            grid.add_row()?;
            for (symbol, flip) in [("0", u64::MAX), ("1", 0)] {
                unpack(row, cols, flip, &mut words);
                // A symbol that does not occur must not become a label.
                if words.iter().any(|&word| word != 0) {
                    let code = grid.symbols.code(symbol)?;
                    paint(&mut grid, &words, code)?;
                }
            }
        }
        let mut board = grid.finish(&mut notes)?;
        board.notes = notes.into();
        board.case_sensitive = self.case_sensitive;
        Ok(board)
    }
}

fn unpack(row: &[u8], cols: usize, flip: u64, words: &mut [u64]) {
    let (whole, rest) = row.as_chunks::<8>();
    let mut last = [0; 8];
    last[..rest.len()].copy_from_slice(rest);
    for (word, bytes) in words.iter_mut().zip(whole.iter().chain([&last])) {
        *word = u64::from_le_bytes(*bytes) ^ flip;
    }
    let spare = words.len() * 64 - cols;
    words[words.len() - 1] &= u64::MAX >> spare;
}

fn paint(grid: &mut Grid, cells: &[u64], code: Code) -> Result<()> {
    grid.admit(code)?;
    for bit in bits(code.into()) {
        grid.last_row(bit).iter_mut().zip(cells).for_each(|(word, cells)| *word |= cells);
    }
    Ok(())
}
