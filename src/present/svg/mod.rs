//! Boards, sheets of choices and heatmaps as SVG. A board is drawn in cell units, and scaled to fit.

mod borders;
mod canvas;
mod choice;
mod groups;
mod heat;
mod landscape;
mod legend;
mod overview;
mod sheet;
mod tiles;

pub(super) use heat::write_heatmap;
pub use sheet::Sheet;
pub(super) use sheet::write_pictures;
#[cfg(feature = "catalogue")]
pub(super) use {
    borders::write_borders,
    canvas::{FAULT, INK, hex, square, text},
};
