//! Answers as GeoTIFFs, in the place and the coordinate system of the input.

use super::picture::Picture;
use super::raster::corner_and_cell;
use crate::board::georeference::{Georeference, NO_DATA_TAG};
use crate::board::placement::Placement;
use crate::{Cell, Problem};
use std::io::{Cursor, Error, Result, Write};
use tiff_core::{Compression, Tag, TagValue};
use tiff_writer::{ImageBuilder, TiffWriteSample, TiffWriter, WriteOptions};

/// A strip has about so many cells.
const STRIP: usize = 1 << 16;

/// That of the first input with a coordinate system, or else of the first raster. `None` if there is no raster.
fn georeference(problem: &Problem) -> Option<Georeference> {
    let has_system =
        |placement: &&Placement| matches!(placement, Placement::GeoTiff(it) if it.has_coordinate_system());
    let placements = || problem.placements().map(|placement| &**placement);
    let (rows, cols) = (problem.board().rows(), problem.board().cols());
    Some(match placements().find(has_system).or_else(|| placements().next())? {
        Placement::GeoTiff(georeference) => georeference.clone(),
        header => {
            let ([left, bottom], cell) = corner_and_cell(header.extents((rows, cols)));
            Georeference::north_up([left, bottom + cell[1] * rows as f64], cell)
        }
    })
}

/// Writes one layer, with `no_data` wherever `sample` gives none.
pub(super) fn write_layer<T: TiffWriteSample + Copy + ToString>(
    out: &mut dyn Write,
    problem: &Problem,
    no_data: T,
    mut sample: impl FnMut(Cell) -> Result<Option<T>>,
) -> Result<()> {
    let (rows, cols) = (problem.board().rows(), problem.board().cols());
    let strip_rows = (STRIP / cols).clamp(1, rows);
    let image = ImageBuilder::new(cols as u32, rows as u32)
        .sample_type::<T>()
        .compression(Compression::Deflate)
        .strips(strip_rows as u32)
        .tag(Tag::new(NO_DATA_TAG, TagValue::Ascii(no_data.to_string())));
    let image = georeference(problem).into_iter().flat_map(|it| it.tags).fold(image, ImageBuilder::tag);
    // The format points backwards and forwards, so it cannot be streamed.
    let mut writer = TiffWriter::new(Cursor::new(Vec::new()), WriteOptions::auto()).map_err(Error::other)?;
    let image = writer.add_image(image).map_err(Error::other)?;
    for (strip, top) in (0..rows).step_by(strip_rows).enumerate() {
        let cells =
            Cell::all(strip_rows.min(rows - top), cols).map(|cell| Cell::new(top + cell.row, cell.col));
        let samples: Result<Vec<T>> = cells.map(|cell| Ok(sample(cell)?.unwrap_or(no_data))).collect();
        writer.write_block(&image, strip, &samples?).map_err(Error::other)?;
    }
    out.write_all(writer.finish().map_err(Error::other)?.get_ref())
}

impl Picture<'_> {
    /// Writes a GeoTIFF of bytes in the place and the coordinate system of the input. It is 1 at the chosen cells and 0
    /// at the other open ones, and has no data at holes and walls. Tiles and districts are numbered from 1, in 32 bits.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_geotiff(&self, out: &mut dyn Write) -> Result<()> {
        match self.groups {
            Some(_) => {
                write_layer(out, self.problem, -1, |cell| Ok(self.number(cell).map(|number| number as i32)))
            }
            None => write_layer(out, self.problem, u8::MAX, |cell| {
                Ok(self.number(cell).map(|number| number as u8))
            }),
        }
    }
}
