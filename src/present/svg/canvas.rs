//! The page, and the shapes that cells are drawn with.

use crate::present::labels::Rgb;
use crate::present::words::inert;
use crate::{Board, Cell};
use std::io::{Result, Write};
use unicode_width::UnicodeWidthStr;

/// A board with a longer side is drawn in blocks of cells.
pub(super) const LONGEST: usize = 250;
/// The pixels that the boards of one row share.
pub(super) const WIDEST: f64 = 900.0;
pub(super) const MARGIN: f64 = 16.0;
pub(super) const HEADING: f64 = 44.0;

pub(in crate::present) const INK: &str = "#1a1a1a";
pub(in crate::present) const FAULT: &str = "#d40000";

fn escaped(text: &str) -> String {
    inert(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(in crate::present) fn hex((red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The cells a side of one drawn block.
pub(super) fn block(board: &Board) -> usize {
    board.rows().max(board.cols()).div_ceil(LONGEST)
}

/// A square's side and a board's width and height, in pixels: at most `longest`, unless that makes cells
/// too small.
pub(super) fn extent(board: &Board, longest: f64) -> (f64, f64, f64) {
    let [rows, cols] = [board.rows(), board.cols()].map(|side| side.div_ceil(block(board)) as f64);
    let unit = (longest / rows.max(cols)).clamp(4.0, 48.0).floor();
    (unit, cols * unit, rows * unit)
}

pub(super) fn begin(
    out: &mut dyn Write,
    board: &Board,
    (width, height): (f64, f64),
    caption: &str,
) -> Result<()> {
    let scaled = if block(board) > 1 {
        format!(" (scaled down: a square is the mean of {0} x {0} cells, and brighter is more)", block(board))
    } else {
        String::new()
    };
    let length = (caption.width() + scaled.len()) as f64;
    let caption = escaped(&format!("{caption}{scaled}"));
    let width = width.max(8.6 * length) + 2.0 * MARGIN;
    let height = height + HEADING + MARGIN;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="DejaVu Sans, Segoe UI Symbol, sans-serif">"#
    )?;
    writeln!(out, r#"<title>{caption}</title><rect width="100%" height="100%" fill="white"/>"#)?;
    writeln!(out, r#"<text x="{MARGIN}" y="28" font-size="15" fill="{INK}">{caption}</text>"#)
}

/// Starts a board, on which a cell is 100 units: renderers set tiny fonts badly.
pub(super) fn begin_board(out: &mut dyn Write, board: &Board, (x, y): (f64, f64), unit: f64) -> Result<()> {
    let [rows, cols] = [board.rows(), board.cols()].map(|side| 100 * side.div_ceil(block(board)));
    writeln!(out, r#"<g transform="translate({x} {y}) scale({})" text-anchor="middle">"#, unit / 100.0)?;
    writeln!(
        out,
        r##"<rect width="{cols}" height="{rows}" fill="white" stroke="#777" stroke-width="{:.0}"/>"##,
        200.0 / unit
    )
}

#[cfg(feature = "catalogue")]
pub(in crate::present) fn square(out: &mut dyn Write, cell: Cell, fill: &str) -> Result<()> {
    writeln!(
        out,
        r#"<path d="M{} {}h100v100h-100z" fill="{fill}" shape-rendering="crispEdges"/>"#,
        100 * cell.col,
        100 * cell.row
    )
}

pub(super) fn outline(out: &mut dyn Write, cell: Cell, stroke: &str) -> Result<()> {
    writeln!(
        out,
        r#"<path d="M{} {}h88v88h-88z" fill="none" stroke="{stroke}" stroke-width="12"/>"#,
        100 * cell.col + 6,
        100 * cell.row + 6
    )
}

pub(in crate::present) fn text(
    out: &mut dyn Write,
    cell: Cell,
    text: &str,
    largest: usize,
    fill: &str,
) -> Result<()> {
    let size = largest.min(135 / text.width().max(1)).max(1);
    writeln!(
        out,
        r#"<text x="{}" y="{}" font-size="{size}" fill="{fill}">{}</text>"#,
        100 * cell.col + 50,
        100 * cell.row + 50 + size * 36 / 100,
        escaped(text)
    )
}
