//! Answers as ESRI ASCII rasters, for a GIS.

use super::picture::Picture;
use crate::{Cell, Problem};
use std::io::{Result, Write};

/// The header of the first of the board, the weights and the sums that was a raster; or else one of unit cells.
pub(super) fn header(problem: &Problem) -> String {
    let (board, numbers) = (problem.board(), problem.weights.iter().chain(problem.summed()));
    let given = [&board.header].into_iter().chain(numbers.map(|numbers| &numbers.header)).flatten().next();
    let (rows, cols) = (board.rows(), board.cols());
    given.map_or_else(
        || format!("ncols {cols}\nnrows {rows}\nxllcorner 0\nyllcorner 0\ncellsize 1\n"),
        |it| it.to_string(),
    )
}

impl Picture<'_> {
    /// Writes an ESRI ASCII raster that is 1 at the chosen cells and 0 elsewhere, under the header of the input.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_raster(&self, out: &mut dyn Write) -> Result<()> {
        out.write_all(header(self.problem).as_bytes())?;
        let mut line = Vec::new();
        for row in 0..self.board.rows() {
            let is_chosen = (0..self.board.cols()).map(|col| self.chosen.contains(Cell { row, col }));
            line.clear();
            line.extend(is_chosen.flat_map(|is_chosen| [b'0' + u8::from(is_chosen), b' ']));
            line.pop();
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }
}
