//! Akari, or Light Up. A lamp shines as a rook moves.

use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::statement::{Source, Statement, apart, dominate};

pub(super) const GENRE: Genre = Genre {
    name: "akari",
    about: "Lamps light every cell and no other lamp; a number counts those beside it",
    clues: Clues::OnWalls,
    has_rooms: false,
    has_holes: false,
    third: Third::Nothing,
    link: Some((&["akari", "lightup"], Code::UpToFour)),
    mark: Mark::Lamp,
    state,
};

fn state(givens: &Givens) -> Statement {
    Statement::around_clues(givens, apart("rook"))
        .and(dominate("rook"))
        .counting(Source::Clue, Givens::beside)
}
