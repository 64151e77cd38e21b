//! Norinori. Shaded cells make dominoes if no three are joined and none is alone.

use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::statement::{Statement, avoid};

pub(super) const GENRE: Genre = Genre {
    name: "norinori",
    about: "Two shaded cells in each room; each has exactly one shaded neighbour",
    clues: Clues::None,
    has_rooms: true,
    has_holes: false,
    third: Third::Nothing,
    link: Some((&["norinori"], Code::Bare)),
    mark: Mark::Shade,
    state,
};

fn state(givens: &Givens) -> Statement {
    Statement::new(givens, avoid("@@@")).and(avoid("@@/@.")).and(avoid(".x./x@x/.x.")).each_room(givens, 2)
}
