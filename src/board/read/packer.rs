//! The fast path of the reader.
//!
//! Idea: in a large file each row has the same bytes as the last, but for its cells. So take a row that
//! the general path has read as a template, and compare 64 cells at a time with each symbol met so far.
//! Invariant: a line is taken only if every byte is accounted for, by the template or as a known symbol.
//! Any other line is left to the general path, so the two agree. Cost: one comparison a symbol and vector.

use super::grid::Grid;
use super::lines::{Form, LineReader};
use super::row::Row;
use super::symbols::Code;
use crate::Result;
use crate::board::plane::bits;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

pub(super) struct Template {
    lead: Vec<u8>,
    separator: Option<u8>,
    /// The bytes from the first cell to the last.
    span: usize,
    tail: Vec<u8>,
    symbols: Vec<(u8, Code)>,
}

impl Template {
    /// The template of `row`, if its cells are single bytes, packed or one separator apart.
    pub fn like(row: &Row, grid: &Grid) -> Option<Self> {
        let Form::Line { plain_ending: Some(ending) } = row.line.form else { return None };
        let (text, cols) = (row.line.text.as_bytes(), grid.layout.cols);
        let (first, step) = (row.field(0).0, if row.is_packed() { 1 } else { 2 });
        let span = (cols - 1) * step + 1;
        let separator = if step == 2 { Some(*text.get(first + 1)?) } else { None };
        let regular = row.cells().enumerate().all(|(col, (offset, symbol))| {
            offset == first + col * step
                && symbol.len() == 1
                && !matches!(symbol, "\"" | "'")
                && (col == 0 || step == 1 || Some(text[offset - 1]) == separator)
        });
        // Letters could spell `true` or `1e+0`, and punctuation could start a list or a field.
        let is_safe = |byte: &u8| !b"\"'[,;+".contains(byte);
        let spells_a_value = step == 1 && matches!(cols, 4 | 5);
        if !regular || ending.is_empty() || grid.layout.has_side() || spells_a_value {
            return None;
        }
        let known = (b'!'..=b'~')
            .filter(is_safe)
            .filter_map(|byte| Some((byte, grid.symbols.ascii[usize::from(byte)]?)));
        let (lead, tail) = (text[..first].to_vec(), [&text[first + span..], ending].concat());
        Some(Self { lead, separator, span, tail, symbols: known.collect() })
    }

    /// Reads rows until one does not follow the template.
    pub fn pack_rows(&self, level: Level, lines: &mut LineReader, grid: &mut Grid) -> Result<()> {
        dispatch!(level, simd => self.pack_rows_with(simd, lines, grid))
    }

    #[inline(always)]
    fn pack_rows_with<S: Simd>(&self, simd: S, lines: &mut LineReader, grid: &mut Grid) -> Result<()> {
        let (cols, length) = (grid.layout.cols, self.lead.len() + self.span + self.tail.len());
        let stride = cols.div_ceil(64);
        let mut matches = vec![0; self.symbols.len() * stride];
        loop {
            let ahead = lines.peek(length + 1)?;
            let Some((line, next)) = ahead.split_at_checked(length) else { return Ok(()) };
            let splits_crlf = line.ends_with(b"\r") && next.starts_with(b"\n");
            if !line.starts_with(&self.lead) || !line.ends_with(&self.tail) || splits_crlf {
                return Ok(());
            }
            if !self.classify(simd, &line[self.lead.len()..][..self.span], cols, &mut matches) {
                return Ok(());
            }
            grid.add_row()?;
            for (&(_, code), matched) in self.symbols.iter().zip(matches.chunks_exact(stride)) {
                for bit in bits(code.into()) {
                    for (word, matched) in grid.last_row(bit).iter_mut().zip(matched) {
                        *word |= matched;
                    }
                }
            }
            grid.gaps[0] = true;
            lines.consume(length);
            lines.number += 1;
        }
    }

    /// Writes the bit row of each symbol, and says whether every byte was as expected.
    #[inline(always)]
    fn classify<S: Simd>(&self, simd: S, text: &[u8], cols: usize, matches: &mut [u64]) -> bool {
        let (stride, step) = (cols.div_ceil(64), if self.separator.is_some() { 128 } else { 64 });
        let (whole, rest) = text.split_at((stride - 1) * step);
        let mut faults = 0;
        for (word, chunk) in whole.chunks_exact(step).enumerate() {
            faults |= !self.classify_word(simd, chunk, &mut matches[word..], stride);
        }
        // Padding is made of separators, which no symbol matches.
        let mut padded = [self.separator.unwrap_or(b' '); 128];
        padded[..rest.len()].copy_from_slice(rest);
        let cells_left = u64::MAX >> (63 - (cols - 1) % 64);
        faults | !self.classify_word(simd, &padded, &mut matches[stride - 1..], stride) & cells_left == 0
    }

    #[inline(always)]
    fn classify_word<S: Simd>(&self, simd: S, chunk: &[u8], matches: &mut [u64], stride: usize) -> u64 {
        let mut cells = u8x64::from_slice(simd, &chunk[..64]);
        let mut separated = u64::MAX;
        if let Some(separator) = self.separator {
            let gaps;
            (cells, gaps) = cells.deinterleave(u8x64::from_slice(simd, &chunk[64..128]));
            separated = gaps.simd_eq(u8x64::splat(simd, separator)).to_bitmask();
        }
        let mut known = 0;
        for (at, &(byte, _)) in self.symbols.iter().enumerate() {
            let matched = cells.simd_eq(u8x64::splat(simd, byte)).to_bitmask();
            matches[at * stride] = matched;
            known |= matched;
        }
        known & separated
    }
}
