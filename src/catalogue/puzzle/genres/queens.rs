//! Queens: Star Battle with one star.

use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::statement::{Statement, apart};

pub(super) const GENRE: Genre = Genre {
    name: "queens",
    about: "One queen in each row, column and room; no two touch",
    clues: Clues::None,
    has_rooms: true,
    has_holes: true,
    third: Third::OneStar,
    link: Some((&["starbattle"], Code::Bare)),
    mark: Mark::Queen,
    state,
};

fn state(givens: &Givens) -> Statement {
    Statement::new(givens, apart("rook+king")).each_line(1).each_room(givens, 1)
}
