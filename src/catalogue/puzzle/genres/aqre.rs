//! Aqre. It is the shaded cells that are connected.

use crate::Rule;
use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::statement::{Statement, avoid};

pub(super) const GENRE: Genre = Genre {
    name: "aqre",
    about: "A number counts its room's shade; the shade is connected; no four alike in a line",
    clues: Clues::OfRooms,
    has_rooms: true,
    has_holes: false,
    third: Third::Nothing,
    link: Some((&["aqre"], Code::Base16)),
    mark: Mark::Shade,
    state,
};

fn state(givens: &Givens) -> Statement {
    Statement::new(givens, Rule::Connected).and(avoid("@@@@")).and(avoid("oooo")).counting_rooms()
}
