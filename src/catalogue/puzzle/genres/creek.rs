//! Creek. Its clues stand where grid lines meet.

use crate::Rule;
use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::statement::{Source, Statement};

pub(super) const GENRE: Genre = Genre {
    name: "creek",
    about: "A number counts the shaded cells at its corner; the rest is connected",
    clues: Clues::AtCorners,
    has_rooms: false,
    has_holes: false,
    third: Third::Nothing,
    link: Some((&["creek"], Code::UpToFour)),
    mark: Mark::Shade,
    state,
};

fn state(givens: &Givens) -> Statement {
    Statement::new(givens, Rule::RestConnected)
        .counting(Source::Corner, |givens, corner| givens.block(corner, &[-1, 0]))
}
