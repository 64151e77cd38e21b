//! A choice over its weights. On a large board a square is a block of cells, and counts as chosen if any of them is.

use super::borders::write_label_borders;
use super::canvas::{INK, block, hex, text};
use super::groups::write_group_borders;
use super::tiles::Tiles;
use crate::Cell;
use crate::present::picture::Picture;
use crate::present::relief::Relief;
use crate::present::shades::colours;
use std::io::{Result, Write};

const BORDER: &str = "#e8112d";
/// The least pixels for each character of a weight that is written in its square.
const LEGIBLE: f64 = 7.5;

#[derive(Clone, Copy, Default)]
struct Patch {
    open: usize,
    levels: f64,
    chosen: usize,
}

struct Landscape {
    patches: Vec<Patch>,
    across: usize,
}

/// `unit` is a square's side in pixels.
pub(super) fn write_landscape(
    out: &mut dyn Write,
    picture: &Picture,
    relief: &Relief,
    unit: f64,
) -> Result<()> {
    let (board, landscape) = (picture.board, Landscape::new(picture, relief));
    let is_detailed = block(board) == 1;
    let has_text = is_detailed && unit >= LEGIBLE * relief.widest(board).max(2) as f64;
    // The rest is veiled, so that a region stands out in grey too.
    let is_veiled = picture.is_painted() && picture.chosen.cells().next().is_some();
    let (mut tiles, mut pieces) = (Tiles::default(), Tiles::default());
    let piece = format!(r#"fill="white" stroke="{INK}" stroke-width="8""#);
    for (place, patch) in landscape.squares() {
        if patch.open == 0 {
            if let Some(what) = board.square(place).filter(|_| is_detailed) {
                tiles.closed(place, what);
            }
            continue;
        }
        let [mut paper, mut ink] = colours(patch.levels / patch.open as f64);
        if is_veiled && patch.chosen == 0 {
            let veil = |value: u8| value / 2 + 127;
            paper = (veil(paper.0), veil(paper.1), veil(paper.2));
            ink = (60, 60, 60);
        }
        tiles.square(place, &hex(paper));
        if patch.chosen > 0 && !picture.is_painted() {
            pieces.disc(place, if has_text { 46 } else { (200.0 / unit).max(38.0) as usize }, &piece);
            ink = (0, 0, 0);
        }
        if has_text {
            text(&mut pieces, place, &relief.text(place), 40, &hex(ink))?;
        }
    }
    tiles.finish(out)?;
    pieces.finish(out)?;
    if let Some(groups) = &picture.groups {
        return write_group_borders(out, picture, groups, unit, true);
    }
    write_label_borders(out, board, unit, true)?;
    if picture.is_painted() { landscape.write_border(out, unit) } else { Ok(()) }
}

impl Landscape {
    fn new(picture: &Picture, relief: &Relief) -> Self {
        let (board, side) = (picture.board, block(picture.board));
        let across = board.cols().div_ceil(side);
        let mut patches = vec![Patch::default(); across * board.rows().div_ceil(side)];
        for cell in board.open_plane().cells() {
            let patch = &mut patches[cell.row / side * across + cell.col / side];
            patch.open += 1;
            patch.levels += relief.level(cell);
            patch.chosen += usize::from(picture.chosen.contains(cell));
        }
        Self { patches, across }
    }

    fn squares(&self) -> impl Iterator<Item = (Cell, Patch)> {
        self.patches
            .iter()
            .enumerate()
            .map(|(at, &patch)| (Cell::new(at / self.across, at % self.across), patch))
    }

    fn is_chosen(&self, place: Cell, (down, right): (isize, isize)) -> bool {
        let (row, col) = (place.row.checked_add_signed(down), place.col.checked_add_signed(right));
        let at = row.zip(col.filter(|&col| col < self.across)).map(|(row, col)| row * self.across + col);
        at.and_then(|at| self.patches.get(at)).is_some_and(|patch| patch.chosen > 0)
    }

    /// The sides between a chosen square and one that is not.
    fn write_border(&self, out: &mut dyn Write, unit: f64) -> Result<()> {
        let sides = [
            ((-1, 0), (0, 0), 'h'),
            ((1, 0), (0, 100), 'h'),
            ((0, -1), (0, 0), 'v'),
            ((0, 1), (100, 0), 'v'),
        ];
        let width = (150.0 / unit).max(10.0);
        write!(
            out,
            r#"<path fill="none" stroke="{BORDER}" stroke-width="{width:.0}" stroke-linecap="square" d=""#
        )?;
        for (place, _) in self.squares().filter(|(_, patch)| patch.chosen > 0) {
            for (_, (x, y), way) in sides.into_iter().filter(|&(beyond, ..)| !self.is_chosen(place, beyond)) {
                write!(out, "M{} {}{way}100", 100 * place.col + x, 100 * place.row + y)?;
            }
        }
        writeln!(out, r#""/>"#)
    }
}
