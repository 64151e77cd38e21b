//! One picture: its squares, then its cover, its pieces and its faults.

use super::borders::write_label_borders;
use super::canvas::{FAULT, INK, LONGEST, block, hex, outline, text};
use super::groups::write_groups;
use super::landscape::write_landscape;
use super::overview::Overview;
use super::tiles::Tiles;
use crate::present::labels::Labels;
use crate::present::picture::{DISC, Picture};
use crate::present::relief::Relief;
use crate::{Board, Cell, Line, Square};
use std::io::{Result, Write};

const SQUARES: [&str; 2] = ["#f3e6cc", "#d9b98c"];
const BLUE: &str = "#0060a8";
/// The least side of a square, in pixels, on which a label or a glyph can be read.
const LEGIBLE: f64 = 14.0;

fn centre(cell: Cell) -> (usize, usize) {
    (100 * cell.col + 50, 100 * cell.row + 50)
}

/// `unit` is a square's side in pixels.
pub(super) fn write_choice(
    out: &mut dyn Write,
    picture: &Picture,
    relief: Option<&Relief>,
    unit: f64,
) -> Result<()> {
    if relief.is_some() || picture.groups.is_some() {
        match (relief, &picture.groups) {
            (Some(relief), _) => write_landscape(out, picture, relief, unit)?,
            (None, groups) => {
                groups.iter().try_for_each(|groups| write_groups(out, picture, groups, unit))?
            }
        }
        let mut blamed = picture.blamed.cells().filter(|_| block(picture.board) == 1);
        return blamed.try_for_each(|cell| outline(out, cell, FAULT));
    } else if block(picture.board) > 1 {
        let mut overview = Overview::new(picture.board);
        picture.chosen.cells().for_each(|cell| overview.add(cell, 1.0));
        return overview.paint(out).map(drop);
    }
    write_squares(out, picture, unit)?;
    write_label_borders(out, picture.board, unit, false)?;
    picture.cover.iter().try_for_each(|line| write_line(out, picture.board, line))?;
    if !picture.is_painted() {
        write_pieces(out, picture, unit)?;
    }
    picture.blamed.cells().try_for_each(|cell| outline(out, cell, FAULT))
}

fn write_squares(out: &mut dyn Write, picture: &Picture, unit: f64) -> Result<()> {
    let (labels, mut tiles) = (Labels::of(picture.board), Tiles::default());
    for cell in picture.board.cells() {
        let what = picture.board.square(cell).unwrap_or(Square::Hole);
        let label = labels.find(what);
        let is_chosen = picture.chosen.contains(cell);
        match (what, label) {
            (Square::Hole | Square::Wall, _) => tiles.closed(cell, what),
            _ if is_chosen && picture.is_painted() => tiles.square(cell, BLUE),
            (_, Some(label)) => tiles.square(cell, &hex(Labels::colour(label))),
            (_, None) => tiles.square(cell, SQUARES[(cell.row + cell.col) % 2]),
        }
        let has_piece = is_chosen && !picture.is_painted();
        if let Some(label) = label.filter(|_| unit >= LEGIBLE && !has_piece) {
            text(&mut tiles, cell, labels.0[label], 42, if is_chosen { "white" } else { "#555" })?;
        }
    }
    tiles.finish(out)
}

fn write_line(out: &mut dyn Write, board: &Board, line: &Line) -> Result<()> {
    let on_board = line.cells().take_while(|&cell| board.square(cell).is_some());
    let Some(end) = on_board.take(LONGEST).last() else { return Ok(()) };
    let [(x, y), (to_x, to_y)] = [line.start, end].map(centre);
    let width = if line.length == 1 { 84 } else { 26 };
    writeln!(
        out,
        r#"<path d="M{x} {y}L{to_x} {to_y}h1" stroke="{BLUE}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round" fill="none" opacity=".45"/>"#
    )
}

fn write_pieces(out: &mut dyn Write, picture: &Picture, unit: f64) -> Result<()> {
    let (glyph, mut tiles) = (picture.glyph(), Tiles::default());
    for cell in picture.chosen.cells() {
        if glyph != DISC && unit >= LEGIBLE {
            text(out, cell, glyph, 88, INK)?;
        } else {
            tiles.disc(cell, 32, &format!(r#"fill="{INK}""#));
        }
    }
    tiles.finish(out)
}
