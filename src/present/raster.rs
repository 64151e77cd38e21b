//! Answers as ESRI ASCII rasters, for a GIS.

use super::picture::Picture;
use crate::board::placement::{Extent, Placement};
use crate::{Cell, Problem};
use std::io::{Error, Result, Write};

/// What stands at holes and walls.
pub(super) const NO_DATA: &str = "-9999";
/// GDAL reads a raster as 32-bit numbers, unless its mark is too large for a 32-bit float.
pub(super) const WIDE_NO_DATA: &str = "-1.0e+300";

/// The header of the first of the board, the weights and the sums that was a raster; or else one of unit cells.
pub(super) fn write_header(out: &mut dyn Write, problem: &Problem, no_data: &str) -> Result<()> {
    let (rows, cols) = (problem.board().rows(), problem.board().cols());
    match problem.placements().next().map(|placement| &**placement) {
        Some(Placement::Ascii(header)) => out.write_all(header.as_bytes())?,
        other => {
            let [x, y] = other.map(|placement| placement.extents((rows, cols))).unwrap_or_default();
            let ([left, bottom], [width, height]) = corner_and_cell([x, y]);
            if x.skew != 0.0 || y.skew != 0.0 || width < 0.0 || height < 0.0 {
                return Err(Error::other(
                    "an ESRI raster is north up, and the input is not; write a GeoTIFF",
                ));
            }
            write!(out, "ncols {cols}\nnrows {rows}\nxllcorner {left}\nyllcorner {bottom}\n")?;
            match (width - height).abs() <= 1e-9 * width {
                true => writeln!(out, "cellsize {width}")?,
                false => write!(out, "dx {width}\ndy {height}\n")?,
            }
        }
    }
    writeln!(out, "NODATA_value {no_data}")
}

/// The lower left corner and the sides of a cell. What is not stated is as for unit cells at the origin.
pub(super) fn corner_and_cell(extents: [Extent; 2]) -> ([f64; 2], [f64; 2]) {
    (extents.map(|extent| extent.start.unwrap_or(0.0)), extents.map(|extent| extent.cell.unwrap_or(1.0)))
}

impl Picture<'_> {
    /// Writes an ESRI ASCII raster under the header of the input. It is 1 at the chosen cells and 0 at the other open
    /// ones, and has no data at holes and walls. Tiles and districts are numbered from 1.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_raster(&self, out: &mut dyn Write) -> Result<()> {
        write_header(out, self.problem, NO_DATA)?;
        let mut line = Vec::new();
        for row in 0..self.board.rows() {
            line.clear();
            for cell in (0..self.board.cols()).map(|col| Cell { row, col }) {
                match self.number(cell) {
                    Some(number) => line.extend(itoa::Buffer::new().format(number).bytes()),
                    None => line.extend(NO_DATA.bytes()),
                }
                line.push(b' ');
            }
            line.pop();
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }
}
