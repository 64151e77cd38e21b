//! A sublattice of the grid, in Hermite normal form.

use crate::problem::Offset;

/// The shifts that keep a pattern: by `cols` to the right, and by `rows` down and `skew` to the right.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    pub rows: usize,
    pub cols: usize,
    pub skew: usize,
}

impl Lattice {
    /// Every one, by the rising number of its cells.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_cells = |cells: usize| {
            let heights = (1..=cells).filter(move |&rows| cells.is_multiple_of(rows));
            heights.flat_map(move |rows| {
                (0..cells / rows).map(move |skew| Self { rows, cols: cells / rows, skew })
            })
        };
        (1..).flat_map(of_cells)
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The one of its cells that lies at this place of the plane.
    pub fn cell_at(self, (row, col): Offset) -> u32 {
        let ([row, col], [rows, cols, skew]) =
            ([row, col].map(|it| it as i64), [self.rows, self.cols, self.skew].map(|it| it as i64));
        (row.rem_euclid(rows) * cols + (col - skew * row.div_euclid(rows)).rem_euclid(cols)) as u32
    }
}
