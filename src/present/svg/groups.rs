//! Tiles or districts. Each has a colour and a border, and a bare cell is white with a dot, so they can be told apart in grey.

use super::borders::write_borders;
use super::canvas::{INK, block, hex, text};
use super::tiles::Tiles;
use crate::present::borders::Borders;
use crate::present::groups::Groups;
use crate::present::labels::Labels;
use crate::present::picture::Picture;
use crate::{Cell, Square};
use std::io::{Result, Write};

/// The least side of a square, in pixels, on which a label can be read.
const LEGIBLE: f64 = 14.0;

/// `unit` is a square's side in pixels. On a large board a square is a block of cells, and shows its first.
pub(super) fn write_groups(out: &mut dyn Write, picture: &Picture, groups: &Groups, unit: f64) -> Result<()> {
    let (board, side) = (picture.board, block(picture.board));
    let (labels, mut tiles) = (Labels::of(board), Tiles::default());
    for place in Cell::all(board.rows().div_ceil(side), board.cols().div_ceil(side)) {
        let cell = Cell::new(place.row * side, place.col * side);
        let square = board.square(cell).unwrap_or(Square::Hole);
        let label = labels.find(square).filter(|_| unit >= LEGIBLE);
        match (groups.colour(cell), square) {
            (Some(colour), _) => tiles.square(place, &hex(colour)),
            (None, Square::Open(_)) if label.is_none() => tiles.disc(place, 7, r##"fill="#999""##),
            (None, Square::Open(_)) => {}
            (None, closed) => tiles.closed(place, closed),
        }
        if let Some(label) = label {
            text(&mut tiles, place, labels.0[label], 42, INK)?;
        }
    }
    tiles.finish(out)?;
    write_group_borders(out, picture, groups, unit, false)
}

/// Over colours that may be dark, they get a white edge.
pub(super) fn write_group_borders(
    out: &mut dyn Write,
    picture: &Picture,
    groups: &Groups,
    unit: f64,
    is_on_dark: bool,
) -> Result<()> {
    let (board, side) = (picture.board, block(picture.board));
    let number = |place: Cell| groups.number(Cell::new(place.row * side, place.col * side));
    let (rows, cols) = (board.rows().div_ceil(side), board.cols().div_ceil(side));
    let borders = Borders { rows, cols, is_parted: |first, second| number(first) != number(second) };
    let width = (100.0 / unit).max(9.0) as usize;
    if is_on_dark {
        write_borders(out, &borders, "white", 2 * width)?;
    }
    write_borders(out, &borders, INK, width)
}
