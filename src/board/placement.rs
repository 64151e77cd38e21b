//! Where a raster lies on the ground, by its header.

use super::spelling;
use crate::{Error, Message, Result, message};
use std::sync::Arc;

/// Rasters lie in the same place if their edges agree to this share of a cell.
const TOLERANCE: f64 = 0.01;

/// Along one axis.
#[derive(Clone, Copy)]
struct Extent {
    /// The outer edge of the first cell.
    start: Option<f64>,
    cell: Option<f64>,
}

impl Extent {
    fn of(header: &str, axis: char) -> Self {
        let value = |key: &str| {
            let mut pairs = header.lines().filter_map(|line| line.split_once(' '));
            spelling::number(pairs.find(|(own, _)| own.eq_ignore_ascii_case(key))?.1.trim())
        };
        let cell = value(&format!("d{axis}")).or_else(|| value("cellsize"));
        let from_centre = || Some(value(&format!("{axis}llcenter"))? - cell? / 2.0);
        Self { start: value(&format!("{axis}llcorner")).or_else(from_centre), cell }
    }

    /// What differs over a length of so many `cells`, and its two values.
    fn difference(self, other: Self, cells: usize) -> Option<(Message, f64, f64)> {
        let slack = TOLERANCE * self.cell.or(other.cell).unwrap_or(1.0).abs();
        let (starts, sizes) = (self.start.zip(other.start), self.cell.zip(other.cell));
        let shift = starts.map_or(0.0, |(own, others)| own - others);
        if let Some((own, others)) = starts.filter(|_| shift.abs() > slack) {
            return Some((message!("raster-corner"), own, others));
        }
        let (own, others) = sizes?;
        ((shift + (own - others) * cells as f64).abs() > slack)
            .then(|| (message!("raster-cell-size"), own, others))
    }
}

/// Fails unless rasters of this shape with these headers all cover the same ground.
pub(crate) fn expect_same<'a>(
    mut headers: impl Iterator<Item = &'a Arc<str>>,
    (rows, cols): (usize, usize),
) -> Result<()> {
    let Some(first) = headers.next() else { return Ok(()) };
    for header in headers {
        for (axis, cells) in [('x', cols), ('y', rows)] {
            let difference = Extent::of(header, axis).difference(Extent::of(first, axis), cells);
            if let Some((what, own, others)) = difference {
                let cause = message!("rasters-differ", what, axis, own, others);
                return Err(Error::input(cause).with_remedy(message!("resample")));
            }
        }
    }
    Ok(())
}
