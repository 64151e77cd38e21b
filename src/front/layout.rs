//! What a genre's text holds, for an editor of puzzles.

use crate::catalogue::Genre;
use crate::catalogue::puzzle::{Clues, Margins, Mark, Third};
use serde::Serialize;

/// The parts of a genre's text, and what a player marks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Genre"))]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    name: &'static str,
    clues: Clues,
    margins: Margins,
    third: Third,
    mark: Mark,
    has_rooms: bool,
    has_holes: bool,
}

impl Layout {
    pub fn of(genre: &Genre) -> Self {
        let Genre { clues, margins, third, mark, has_rooms, has_holes, .. } = *genre;
        Self { name: genre.name(), clues, margins, third, mark, has_rooms, has_holes }
    }
}
