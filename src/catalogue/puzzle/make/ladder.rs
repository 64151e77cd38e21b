//! Solves a level step by step, as a person might, to say how hard it is.
//!
//! Idea: there are three rungs of deduction, and a higher one is used only when the lower have nothing to add.
//! Invariant: every deduction holds in every solution, so a level that is solved has just one. And a deduction
//! stays valid as more is known, so the highest rung that is needed does not depend on their order.
//! Cost: for each step, a small search in each row, column and room; on the top rung, that for each cell.

use super::cells::Cells;
use super::draft::Draft;
use super::position::Position;
use crate::{Error, Result};

/// The deepest kind of deduction that a level needs. It prints and parses as `easy`, `medium` or `hard`. It is not
/// calibrated on people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// What all the ways to fill one row, column or room agree on.
    Easy,
    /// Counting the rooms that lie within a band of rows or of columns, or that meet it.
    Medium,
    /// Supposing a star, and following the stars that it forces to a row, column or room with no space.
    Hard,
}

const NAMES: [(Difficulty, &str); 3] =
    [(Difficulty::Easy, "easy"), (Difficulty::Medium, "medium"), (Difficulty::Hard, "hard")];

/// The highest rung that is needed; or, if those up to `top` get stuck, the cells that they leave open.
pub fn climb(draft: &Draft, top: Difficulty) -> std::result::Result<Difficulty, Cells> {
    let (mut position, mut needed) = (Position::new(draft), Difficulty::Easy);
    let mut supposed = 0;
    while !position.is_solved() {
        let before = position.open;
        (0..draft.units.len()).for_each(|unit| within_unit(&mut position, unit));
        if position.open == before && top >= Difficulty::Medium {
            needed = needed.max(Difficulty::Medium);
            (0..2).for_each(|axis| within_bands(&mut position, axis));
        }
        if position.open == before && top >= Difficulty::Hard {
            needed = Difficulty::Hard;
            // It goes on from the last, as the cells before that have just been tried.
            let mut cells = before
                .iter()
                .filter(|&cell| cell >= supposed)
                .chain(before.iter().take_while(|&cell| cell < supposed));
            let refuted = cells.find(|&cell| leads_nowhere(position.with(cell)));
            drop(cells);
            if let Some(cell) = refuted {
                position.open.remove(cell);
                supposed = cell;
            }
        }
        if position.open == before {
            return Err(before);
        }
    }
    Ok(needed)
}

/// Places the stars that every filling of `unit` has. `None` if it has no filling.
fn place_forced(position: &mut Position, unit: usize) -> Option<()> {
    let mut suspects = position.fill(unit)?.stars;
    while let Some(cell) = suspects.first() {
        suspects.remove(cell);
        match position.without(cell).fill(unit) {
            Some(other) => suspects = suspects & other.stars,
            None => *position = position.with(cell),
        }
    }
    Some(())
}

/// Also rules out the cells that no filling of `unit` can live with.
fn within_unit(position: &mut Position, unit: usize) {
    if position.lacks(unit) == 0 {
        return;
    }
    place_forced(position, unit);
    let Some(filling) = position.fill(unit) else { return };
    let mut suspects = position.open - filling.stars - filling.spared;
    while let Some(cell) = suspects.first() {
        suspects.remove(cell);
        match position.with(cell).fill(unit) {
            Some(other) => suspects = suspects - other.stars - other.spared,
            None => position.open.remove(cell),
        }
    }
}

/// The rooms within a band may need all its stars, and the rooms that meet it may have none to spare.
/// `axis` is 0 for rows and 1 for columns.
fn within_bands(position: &mut Position, axis: usize) {
    let (draft, side) = (position.draft, position.draft.side);
    let line_of = |cell: usize| 1u32 << (draft.units_of(cell)[axis] - axis * side);
    let lines_of = |room: usize| position.open_in(room).iter().fold(0, |lines, cell| lines | line_of(cell));
    let rooms: Vec<(usize, u32)> =
        (2 * side..3 * side).map(|room| (room, lines_of(room))).filter(|&(_, lines)| lines != 0).collect();
    let lacking = |(room, _): &(usize, u32)| position.lacks(*room);
    let cells_of = |cells: Cells, (room, _): &(usize, u32)| cells | draft.units[*room];

    let mut ruled_out = Cells::default();
    for first in 0..side {
        let (mut band, mut cells, mut lacks) = (0, Cells::default(), 0);
        for last in first..side {
            band |= 1 << last;
            cells = cells | draft.units[axis * side + last];
            lacks += position.lacks(axis * side + last);
            let within = rooms.iter().filter(|(_, lines)| lines & !band == 0);
            if within.clone().map(lacking).sum::<usize>() == lacks {
                ruled_out = ruled_out | (cells - within.fold(Cells::default(), cells_of));
            }
            let meeting = rooms.iter().filter(|(_, lines)| lines & band != 0);
            if meeting.clone().map(lacking).sum::<usize>() == lacks {
                ruled_out = ruled_out | (meeting.fold(Cells::default(), cells_of) - cells);
            }
        }
    }
    position.open = position.open - ruled_out;
}

fn leads_nowhere(mut position: Position) -> bool {
    loop {
        let before = position.open;
        for unit in 0..position.draft.units.len() {
            if position.lacks(unit) > 0 && place_forced(&mut position, unit).is_none() {
                return true;
            }
        }
        if position.open == before {
            return false;
        }
    }
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}

impl std::str::FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        found
            .map(|(difficulty, _)| difficulty)
            .ok_or_else(|| Error::unknown_name("difficulty", text, &NAMES.map(|(_, name)| name)))
    }
}
