//! GeoTIFF. The crate `tiff-reader` decodes the samples, and this gives them the meaning that GDAL does.

mod gaps;
mod metadata;
mod samples;

use super::binary::Sample;
use super::entry::no_number;
use super::grid::Grid;
use super::layout::Layout;
use super::no_data::{Marks, NoData, float, is_raster_mark};
use super::raster_board::RasterBoard;
use super::symbols::Symbols;
use crate::board::entries::{Entries, Entry};
use crate::board::georeference::{Georeference, NO_DATA_TAG};
use crate::board::layer::Layer;
use crate::board::placement::Placement;
use crate::board::{Board, Cell};
use crate::{Message, Result, message};
use gaps::Gaps;
use metadata::Metadata;
use samples::Samples;
use std::io::Read;
use std::sync::Arc;

pub(super) struct GeoTiff {
    samples: Samples,
    gaps: Gaps,
    metadata: Vec<Metadata>,
    mark: Option<f64>,
    pub placement: Option<Arc<Placement>>,
}

impl GeoTiff {
    pub fn open(source: impl Read) -> Result<Self> {
        let samples = Samples::open(source)?;
        let image = samples.image();
        let mark = image.tag(NO_DATA_TAG).and_then(|tag| tag.value.as_str()).map(str::trim);
        let mark = mark.filter(|text| !text.is_empty());
        let mark = mark.map(|text| float(text).ok_or_else(|| no_number(text))).transpose()?;
        let gaps = Gaps::of(&samples, mark.is_some())?;
        Ok(Self {
            metadata: Metadata::of_each_layer(image, samples.layers - usize::from(gaps.takes_last_layer))?,
            placement: Georeference::among(image.tags()).map(|it| Placement::GeoTiff(it).into()),
            samples,
            gaps,
            mark,
        })
    }

    pub fn cols(&self) -> usize {
        self.samples.cols
    }

    pub fn layers(&self) -> Vec<Layer> {
        Layer::all(self.metadata.iter().map(|metadata| metadata.name.clone()))
    }

    pub fn declares_mark(&self) -> bool {
        self.mark.is_some()
    }

    pub fn has_single_floats(&self) -> bool {
        self.samples.are_single_floats()
    }

    /// In row-major order.
    pub fn entries(&self, layer: &Layer, marks: &Marks) -> Result<Entries> {
        let mut entries = Entries::with_room(self.samples.rows * self.samples.cols)?;
        let metadata = &self.metadata[layer.index];
        self.samples.each(layer.index, |cell, sample| {
            let entry = match self.is_mark(sample) || self.gaps.hold(layer.index, cell) {
                true => Ok(Entry::Missing),
                false if metadata.is_scaled() => sample.entry(marks).and_then(|entry| metadata.scaled(entry)),
                false => sample.entry(marks),
            };
            entries.push(entry.map_err(|error| error.within(message!("at-cell", cell)))?)
        })?;
        Ok(entries)
    }

    pub fn board(
        &self,
        layer: &Layer,
        symbols: Symbols,
        no_data: &[NoData],
        notes: &mut Vec<Message>,
    ) -> Result<Board> {
        let no_symbols = Symbols::new(&[], false)?;
        let marks = Marks::new(&no_symbols, no_data);
        let entries = self.entries(layer, &marks).map_err(|error| layer.blame(error))?;
        let mut board = RasterBoard::new(Grid::new(Layout::plain(self.cols()), symbols)?);
        for (at, cell) in Cell::all(self.samples.rows, self.cols()).enumerate() {
            let word = if entries.has_number(at) { entries.decimal(at).to_string() } else { "NaN".into() };
            board.set(cell, &word, entries.float(at), &marks)?;
        }
        let mut board = board.finish(notes)?;
        board.placement = self.placement.clone();
        Ok(board)
    }

    #[inline]
    fn is_mark(&self, sample: Sample) -> bool {
        self.mark.is_some_and(|mark| match sample {
            Sample::Integer(_) => sample.to_f64() == mark,
            Sample::Single(_) | Sample::Double(_) => is_raster_mark(sample.to_f64(), mark),
        })
    }
}
