//! A puzzle as text. A cell is three characters: its mark or its clue, between two that shade or flag it.

use super::panel::Panel;
use crate::Cell;
use crate::catalogue::Puzzle;
use crate::catalogue::puzzle::{Clues, Entry, Mark};
use crate::present::labels::Labels;
use crate::present::ruling::Ruling;
use crate::present::terminal::{BLACK, FAULT, Look, WHITE, style};
use anstyle::Style;
use std::io::{Result, Write};

/// The characters of a cell.
fn width(puzzle: &Puzzle) -> usize {
    let largest = puzzle.givens.numbers().map(|(_, number)| number).max();
    2 + largest.map_or(1, |number| number.to_string().len())
}

fn has_inner_lines(puzzle: &Puzzle) -> bool {
    puzzle.givens.rooms.is_some() || puzzle.genre().clues == Clues::AtCorners
}

/// The characters of a line.
pub(super) fn columns(puzzle: &Puzzle) -> usize {
    let lines = if has_inner_lines(puzzle) { puzzle.cols() + 1 } else { 2 };
    puzzle.cols() * width(puzzle) + lines
}

pub(super) fn draw(look: Look, panel: &Panel, out: &mut dyn Write) -> Result<()> {
    let (puzzle, width) = (panel.puzzle, width(panel.puzzle));
    let ruling =
        Ruling { borders: panel.borders(), width, glyphs: look.glyphs, is_full: has_inner_lines(puzzle) };
    let corner = |place| match puzzle.givens.entry(place) {
        Entry::Number(number) => Some(char::from_digit(number as u32, 10).unwrap_or('>')),
        Entry::Unknown => Some('?'),
        _ => None,
    };
    let has_corners = puzzle.genre().clues == Clues::AtCorners;
    let write_cell = |out: &mut dyn Write, cell| {
        let (text, paint) = (text(look, panel, cell, width), paint(look, panel, cell));
        if paint.is_plain() { out.write_all(text.as_bytes()) } else { write!(out, "{paint}{text}{paint:#}") }
    };
    ruling.draw(out, |place| has_corners.then(|| corner(place)).flatten(), write_cell)
}

fn text(look: Look, panel: &Panel, cell: Cell, width: usize) -> String {
    let (genre, is_chosen) = (panel.puzzle.genre(), panel.is_chosen(cell));
    let entry = panel.entry(cell);
    let pick = |glyph: char, ascii: char| if look.glyphs { glyph } else { ascii };
    let (black, white) = (pick('●', '@'), pick('○', 'o'));
    let fill = if panel.is_wall(cell) || entry == Entry::Hole {
        pick('▒', '#')
    } else if panel.is_shaded(cell) {
        pick('█', '@')
    } else {
        ' '
    };
    let middle = match (entry, genre.mark) {
        (Entry::Number(number), _) => number.to_string(),
        (Entry::Unknown, _) => "?".into(),
        (Entry::Black, _) => black.into(),
        (Entry::White, _) => white.into(),
        _ if fill != ' ' => fill.into(),
        (_, Mark::Queen) if is_chosen => pick('♛', '@').into(),
        (_, Mark::Star) if is_chosen => pick('★', '@').into(),
        (_, Mark::Lamp) if is_chosen => pick('☼', '@').into(),
        (_, Mark::Mine) if is_chosen => pick('✸', '@').into(),
        (_, Mark::Stone) if panel.is_solved() => if is_chosen { black } else { white }.into(),
        _ if has_inner_lines(panel.puzzle) => " ".into(),
        _ => pick('·', '.').into(),
    };
    let [before, after] = match panel.is_flagged(cell) {
        true if is_chosen => ['[', ']'],
        true if panel.is_solved() => ['(', ')'],
        true => ['!'; 2],
        false => [fill; 2],
    };
    let mut text = String::from(before);
    text.extend(std::iter::repeat_n(fill, width - 2 - middle.chars().count()));
    text.push_str(&middle);
    text.push(after);
    text
}

fn paint(look: Look, panel: &Panel, cell: Cell) -> Style {
    let room = panel.puzzle.givens.rooms.as_ref().and_then(|rooms| rooms.of(cell));
    match (panel.puzzle.genre().mark, room) {
        _ if !look.colour => Style::new(),
        _ if panel.is_flagged(cell) => style([WHITE, FAULT]).bold(),
        (Mark::Queen, Some(room)) => style([Labels::colour(room), BLACK]),
        // On a dark screen a black stone would look white.
        (Mark::Stone, _) => style([WHITE, BLACK]),
        _ => Style::new(),
    }
}
