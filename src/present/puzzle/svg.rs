//! Puzzles as a page that is fit to print. Nothing is told by colour alone. A cell is 100 units.

use super::margins;
use super::marks::{SOME_HULL, TREE, WATER, hull, shape, stone, sun_or_moon};
use super::panel::Panel;
use crate::Cell;
use crate::catalogue::puzzle::{Clues, Entry, Margins, Mark};
use crate::present::borders::Borders;
use crate::present::labels::Labels;
use crate::present::svg::{FAULT, INK, hex, square, text, write_borders};
use std::io::{Result, Write};

/// Round each panel, with room for the clues at its corners.
const MARGIN: usize = 50;
/// Above a panel, for its stars or its mines.
const HEADING: usize = 60;
const UNITS_A_PIXEL: f64 = 2.5;

const GRID: &str = "#808080";
const SHADE: &str = "#6b7686";
const LIGHT: &str = "#fff3c2";
const HOLE: &str = "#d0d0d0";
const GIVEN: &str = "#e6e6e6";

/// Where the panels go.
struct Page {
    /// To the left of each grid, and above it.
    left: usize,
    heading: usize,
    step_across: usize,
    step_down: usize,
    across: usize,
}

impl Page {
    fn of(panels: &[Panel]) -> Self {
        let largest = |side: fn(&Panel) -> usize| panels.iter().map(side).max().unwrap_or(0);
        let heading = largest(|panel| {
            if panel.puzzle.givens.third.is_some() { HEADING } else { margins::extent(panel.puzzle)[1] }
        });
        let left = largest(|panel| margins::extent(panel.puzzle)[0]);
        Self {
            left,
            heading,
            step_across: 2 * MARGIN + left + 100 * largest(|panel| panel.puzzle.cols()),
            step_down: 2 * MARGIN
                + heading
                + largest(|panel| 100 * panel.puzzle.rows() + margins::extent(panel.puzzle)[2]),
            across: (1..).find(|across| across * across >= panels.len()).unwrap_or(1),
        }
    }

    /// The top left of a panel's grid.
    fn corner(&self, at: usize) -> (usize, usize) {
        (
            at % self.across * self.step_across + MARGIN + self.left,
            at / self.across * self.step_down + MARGIN + self.heading,
        )
    }
}

/// The left, top, width and height of each panel's grid, in pixels.
pub(super) fn frames(panels: &[Panel]) -> Vec<[f64; 4]> {
    let page = Page::of(panels);
    let frame = |(at, panel): (usize, &Panel)| {
        let (x, y) = page.corner(at);
        [x, y, 100 * panel.puzzle.cols(), 100 * panel.puzzle.rows()].map(|units| units as f64 / UNITS_A_PIXEL)
    };
    panels.iter().enumerate().map(frame).collect()
}

/// There is at least one.
pub(super) fn write_page(out: &mut dyn Write, panels: &[Panel]) -> Result<()> {
    let page = Page::of(panels);
    let (width, height) =
        (page.across * page.step_across, panels.len().div_ceil(page.across) * page.step_down);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle">"#,
        width as f64 / UNITS_A_PIXEL,
        height as f64 / UNITS_A_PIXEL,
    )?;
    let title = panels.first().map_or("", |panel| panel.puzzle.genre().name());
    writeln!(out, r#"<title>{title}</title><rect width="{width}" height="{height}" fill="white"/>"#)?;
    for (at, panel) in panels.iter().enumerate() {
        let (x, y) = page.corner(at);
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        write_panel(out, panel)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

fn write_panel(out: &mut dyn Write, panel: &Panel) -> Result<()> {
    let givens = &panel.puzzle.givens;
    write_papers(out, panel)?;
    if panel.puzzle.genre().mark == Mark::Loop {
        write_loop(out, panel)?;
    } else {
        write_grid(out, panel)?;
    }
    margins::write(out, panel.puzzle)?;
    write_signs(out, panel)?;
    for cell in givens.cells() {
        write_content(out, panel, cell)?;
        if panel.has_dot(cell) {
            write_dot(out, panel, cell)?;
        }
        if panel.is_flagged(cell) {
            write_flag(out, cell)?;
        }
    }
    if panel.puzzle.genre().clues == Clues::AtCorners {
        write_corners(out, panel)?;
    }
    write_heading(out, panel)
}

fn write_grid(out: &mut dyn Write, panel: &Panel) -> Result<()> {
    let (rows, cols) = (panel.puzzle.rows(), panel.puzzle.cols());
    write_borders(out, &Borders { rows, cols, is_parted: |_, _| true }, GRID, 3)?;
    if panel.puzzle.genre().margins == Margins::Runs {
        // Every fifth line helps to count.
        let is_parted =
            |first: Cell, second: Cell| (first.row / 5, first.col / 5) != (second.row / 5, second.col / 5);
        write_borders(out, &Borders { rows, cols, is_parted }, INK, 6)?;
    }
    write_borders(out, &panel.borders(), INK, 10)
}

/// A dot at each corner, and the loop through some.
fn write_loop(out: &mut dyn Write, panel: &Panel) -> Result<()> {
    let corners = || Cell::all(panel.puzzle.rows() + 1, panel.puzzle.cols() + 1);
    let stroke = format!(r#"fill="none" stroke="{INK}" stroke-linecap="round""#);
    write!(out, r#"<path {stroke} stroke-width="16" d=""#)?;
    corners().try_for_each(|corner| write!(out, "M{} {}h.1", 100 * corner.col, 100 * corner.row))?;
    write!(out, r#""/><path {stroke} stroke-width="10" d=""#)?;
    for (corner, is_above) in corners().flat_map(|corner| [(corner, true), (corner, false)]) {
        if panel.has_loop(corner, is_above) {
            write!(out, "M{} {}{}100", 100 * corner.col, 100 * corner.row, if is_above { 'h' } else { 'v' })?;
        }
    }
    writeln!(out, r#""/>"#)
}

fn write_signs(out: &mut dyn Write, panel: &Panel) -> Result<()> {
    for &(first, second, are_equal) in &panel.puzzle.givens.signs {
        let (x, y) = (50 * (first.col + second.col + 1), 50 * (first.row + second.row + 1));
        let sign = if are_equal { "M-10 -5h20M-10 5h20" } else { "M-9 -9l18 18M-9 9l18 -18" };
        write!(out, r#"<g transform="translate({x} {y})"><circle r="17" fill="white"/>"#)?;
        writeln!(out, r#"<path d="{sign}" stroke="{INK}" stroke-width="5"/></g>"#)?;
    }
    Ok(())
}

/// They stand round the middle of the cell, as in print.
fn write_runs(out: &mut dyn Write, cell: Cell, runs: [u8; 4]) -> Result<()> {
    let runs = Vec::from_iter(Entry::runs_as_text(runs));
    let (places, size): (&[(usize, usize)], usize) = match runs.len() {
        2 => (&[(32, 33), (68, 67)], 46),
        3 => (&[(50, 28), (27, 70), (73, 70)], 40),
        _ => (&[(50, 22), (22, 50), (78, 50), (50, 78)], 36),
    };
    for (run, (x, y)) in runs.iter().zip(places) {
        let (x, y) = (100 * cell.col + x, 100 * cell.row + y + size * 36 / 100);
        writeln!(out, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{INK}">{run}</text>"#)?;
    }
    Ok(())
}

fn write_papers(out: &mut dyn Write, panel: &Panel) -> Result<()> {
    let (givens, mark) = (&panel.puzzle.givens, panel.puzzle.genre().mark);
    // Borders cannot show which pieces are one room.
    let mut is_tinted = vec![mark == Mark::Queen; givens.rooms.as_ref().map_or(0, |rooms| rooms.len())];
    for (room, _) in givens.rooms.iter().flat_map(|rooms| rooms.broken()) {
        is_tinted[room] = true;
    }
    for cell in givens.cells() {
        let tinted = givens.rooms.as_ref().and_then(|rooms| rooms.of(cell)).filter(|&room| is_tinted[room]);
        match tinted {
            _ if panel.is_wall(cell) => square(out, cell, INK),
            _ if panel.is_shaded(cell) => square(out, cell, SHADE),
            _ if panel.entry(cell) == Entry::Hole => square(out, cell, HOLE),
            _ if panel.is_lit(cell) => square(out, cell, LIGHT),
            _ if mark == Mark::Sun && panel.entry(cell) != Entry::Empty => square(out, cell, GIVEN),
            Some(room) => square(out, cell, &tint(room)),
            None => Ok(()),
        }?;
    }
    Ok(())
}

/// Pale enough for the grid to show on it in grey.
fn tint(room: usize) -> String {
    let (red, green, blue) = Labels::colour(room);
    let paler = |value: u8| value + (255 - value) / 3;
    hex((paler(red), paler(green), paler(blue)))
}

fn write_content(out: &mut dyn Write, panel: &Panel, cell: Cell) -> Result<()> {
    let (mark, is_chosen) = (panel.puzzle.genre().mark, panel.is_chosen(cell));
    let ink = if panel.is_wall(cell) || panel.is_shaded(cell) { "white" } else { INK };
    let is_circled = panel.puzzle.genre().has_circles && panel.entry(cell) != Entry::Empty;
    if is_circled {
        let (x, y) = (100 * cell.col + 50, 100 * cell.row + 50);
        write!(out, r#"<circle cx="{x}" cy="{y}" r="40" fill="white" stroke="{INK}" stroke-width="4"/>"#)?;
    }
    let shape = match panel.entry(cell) {
        Entry::Number(number) if is_circled => return text(out, cell, &number.to_string(), 46, ink),
        Entry::Unknown if is_circled => None,
        Entry::Unknown if mark == Mark::Ship => {
            Some(panel.hull(cell).map_or(SOME_HULL.into(), |part| hull(part, true)))
        }
        Entry::Runs(runs) => return write_runs(out, cell, runs),
        Entry::Tree => Some(TREE.into()),
        Entry::Water => Some(WATER.into()),
        Entry::Ship(part) => Some(hull(part, true)),
        given @ (Entry::Black | Entry::White) if mark == Mark::Sun => {
            Some(sun_or_moon(given == Entry::Black).into())
        }
        Entry::Empty if mark == Mark::Sun => panel.is_settled(cell).then(|| sun_or_moon(is_chosen).into()),
        Entry::Empty if mark == Mark::Ship => panel.hull(cell).map(|part| hull(part, false)),
        Entry::Number(number) => return text(out, cell, &number.to_string(), 58, ink),
        Entry::Unknown => return text(out, cell, "?", 58, ink),
        Entry::Wall => None,
        Entry::Hole => {
            Some(format!(r#"<path d="M-25 -25l50 50m0 -50l-50 50" stroke="{GRID}" stroke-width="4"/>"#))
        }
        given @ (Entry::Black | Entry::White) => Some(stone(given == Entry::Black, true)),
        Entry::Empty if mark == Mark::Stone => panel.is_settled(cell).then(|| stone(is_chosen, false)),
        Entry::Empty => shape(mark).filter(|_| is_chosen).map(Into::into),
    };
    let (x, y) = (100 * cell.col + 50, 100 * cell.row + 50);
    shape.map_or(Ok(()), |shape| writeln!(out, r#"<g transform="translate({x} {y})">{shape}</g>"#))
}

/// In a corner if the cell has a clue.
fn write_dot(out: &mut dyn Write, panel: &Panel, cell: Cell) -> Result<()> {
    let offset = if panel.entry(cell) == Entry::Empty { 50 } else { 82 };
    let (x, y) = (100 * cell.col + offset, 100 * cell.row + offset);
    writeln!(out, r#"<circle cx="{x}" cy="{y}" r="8" fill="{SHADE}"/>"#)
}

/// Dashes on white, which show on any paper and in grey.
fn write_flag(out: &mut dyn Write, cell: Cell) -> Result<()> {
    let outline = format!(r#"d="M{} {}h80v80h-80z" fill="none""#, 100 * cell.col + 10, 100 * cell.row + 10);
    write!(out, r#"<path {outline} stroke="white" stroke-width="9"/>"#)?;
    writeln!(
        out,
        r#"<path {outline} stroke="{FAULT}" stroke-width="7" stroke-dasharray="12 8" stroke-dashoffset="6"/>"#
    )
}

fn write_corners(out: &mut dyn Write, panel: &Panel) -> Result<()> {
    let givens = &panel.puzzle.givens;
    writeln!(out, r#"<g transform="translate(-50 -50)">"#)?;
    for corner in Cell::all(givens.rows + 1, givens.cols + 1) {
        let clue = match givens.entry(corner) {
            Entry::Number(number) => number.to_string(),
            Entry::Unknown => "?".into(),
            _ => continue,
        };
        let (x, y) = (100 * corner.col + 50, 100 * corner.row + 50);
        write!(out, r#"<circle cx="{x}" cy="{y}" r="29" fill="white" stroke="{INK}" stroke-width="4"/>"#)?;
        text(out, corner, &clue, 42, INK)?;
    }
    writeln!(out, "</g>")
}

/// The stars in each row, or all the mines.
fn write_heading(out: &mut dyn Write, panel: &Panel) -> Result<()> {
    let Some((number, shape)) = panel.puzzle.givens.third.zip(shape(panel.puzzle.genre().mark)) else {
        return Ok(());
    };
    let right = 100 * panel.puzzle.cols();
    writeln!(out, r#"<g transform="translate({right} -45)">"#)?;
    write!(out, r#"<text x="-68" y="19" font-size="52" text-anchor="end" fill="{INK}">{number}</text>"#)?;
    writeln!(out, r#"<g transform="translate(-30 0) scale(.75)">{shape}</g></g>"#)
}
