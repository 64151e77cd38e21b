//! Mosaic. A cell with a clue may be shaded.

use crate::Rule;
use crate::catalogue::puzzle::genre::{Clues, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::statement::{Source, Statement};

pub(super) const GENRE: Genre = Genre {
    name: "mosaic",
    about: "A number counts the shaded cells among the nine around it, its own included",
    clues: Clues::InCells,
    has_rooms: false,
    has_holes: false,
    third: Third::Nothing,
    link: None,
    mark: Mark::Shade,
    state,
};

fn state(givens: &Givens) -> Statement {
    Statement::new(givens, Rule::Any).counting(Source::Clue, |givens, clue| givens.block(clue, &[-1, 0, 1]))
}
