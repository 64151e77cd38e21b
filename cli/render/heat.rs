//! A heatmap as numbers, and as shares for drawing.

use super::picture::cells;
use gridpick::{BigUint, Board, Cell, Heatmap, Square};
use num_traits::ToPrimitive;
use std::io::{Result, Write};

/// Larger boards are written without padding.
const ALIGNED: usize = 10_000;

pub struct Heat<'a> {
    pub board: &'a Board,
    pub counts: &'a Heatmap,
}

pub fn ratio(part: &BigUint, whole: &BigUint) -> f64 {
    let [part, whole] =
        [part, whole].map(|number| (number >> whole.bits().saturating_sub(64)).to_f64().unwrap_or(0.0));
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// Viridis, which stays in order for every kind of colour blindness, and an ink that shows on it.
pub fn colours(level: f64) -> [(u8, u8, u8); 2] {
    [
        colorous::VIRIDIS.eval_continuous(level).as_tuple(),
        if level > 0.55 { (0, 0, 0) } else { (255, 255, 255) },
    ]
}

impl<'a> Heat<'a> {
    pub fn new(board: &'a Board, counts: &'a Heatmap) -> Self {
        Self { board, counts }
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        cells(self.board).filter(|&cell| matches!(self.board.square(cell), Some(Square::Open(_))))
    }

    /// The least and the greatest count of an open cell.
    pub fn range(&self) -> (BigUint, BigUint) {
        let counts = || self.open_cells().map(|cell| self.counts.get(cell));
        (counts().min().unwrap_or_default(), counts().max().unwrap_or_default())
    }

    /// Where a cell's count lies in `range`, from 0 to 1.
    pub fn level(&self, cell: Cell, (least, most): &(BigUint, BigUint)) -> f64 {
        if least == most {
            f64::from(*most != BigUint::ZERO)
        } else {
            ratio(&(self.counts.get(cell) - least), &(most - least))
        }
    }

    /// Whether an open cell is in every choice, or in none.
    pub fn certainty(&self, cell: Cell) -> Option<bool> {
        match self.counts.get_u64(cell) {
            Some(0) => Some(false),
            Some(count) => (Some(count) == self.counts.total.to_u64()).then_some(true),
            None => (self.counts.get(cell) == self.counts.total).then_some(true),
        }
    }

    pub fn certain_cells(&self) -> impl Iterator<Item = (Cell, bool)> {
        let certain = cells(self.board).filter_map(|cell| Some((cell, self.certainty(cell)?)));
        certain.filter(|&(cell, _)| matches!(self.board.square(cell), Some(Square::Open(_))))
    }

    /// The share of choices that hold a cell. It rounds to neither 0 nor 100 unless it is so.
    pub fn percent(&self, cell: Cell) -> String {
        match (self.certainty(cell), 100.0 * ratio(&self.counts.get(cell), &self.counts.total)) {
            (Some(is_in), _) => format!("{}%", 100 * u8::from(is_in)),
            (None, percent) if percent < 1.0 => "<1%".into(),
            (None, percent) => format!("{:.0}%", percent.min(99.0)),
        }
    }

    #[inline]
    fn write_row(&self, out: &mut impl Write, row: usize, separator: &[u8], width: usize) -> Result<()> {
        for cell in (0..self.board.cols()).map(|col| Cell { row, col }) {
            if cell.col > 0 {
                out.write_all(separator)?;
            }
            match self.counts.get_u64(cell).filter(|_| width == 0) {
                Some(count) => out.write_all(itoa::Buffer::new().format(count).as_bytes())?,
                None => write!(out, "{:>width$}", self.counts.get(cell))?,
            }
        }
        Ok(())
    }

    pub fn write_text(&self, out: &mut impl Write) -> Result<()> {
        let width = if self.board.rows() * self.board.cols() <= ALIGNED {
            self.range().1.to_string().len().min(99)
        } else {
            0
        };
        (0..self.board.rows())
            .try_for_each(|row| self.write_row(out, row, b" ", width).and_then(|()| out.write_all(b"\n")))
    }

    pub fn write_json(&self, out: &mut impl Write) -> Result<()> {
        for row in 0..self.board.rows() {
            out.write_all(if row == 0 { b"[[\"" } else { b",[\"" })?;
            self.write_row(out, row, b"\",\"", 0)?;
            out.write_all(b"\"]")?;
        }
        out.write_all(b"]")
    }
}
