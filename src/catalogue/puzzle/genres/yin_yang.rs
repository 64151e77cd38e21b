//! Yin-Yang. The black stones are the chosen cells.

use crate::Rule;
use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::{Entry, Givens};
use crate::catalogue::puzzle::statement::{Source, Statement, avoid};

pub(super) const GENRE: Genre = Genre {
    name: "yin-yang",
    about: "Black and white are each connected; no 2x2 block is of one colour",
    clues: Clues::Stones,
    has_rooms: false,
    has_holes: false,
    third: Third::Nothing,
    link: Some((&["yinyang"], Code::Stones)),
    mark: Mark::Stone,
    state,
};

fn state(givens: &Givens) -> Statement {
    let mut statement = Statement::new(givens, Rule::Connected)
        .and(Rule::RestConnected)
        .and(avoid("@@/@@"))
        .and(avoid("oo/oo"));
    for cell in givens.cells() {
        match givens.entry(cell) {
            Entry::Black => statement.ask(Source::Clue(cell), vec![cell], 1..),
            Entry::White => statement.ask(Source::Clue(cell), vec![cell], ..=0),
            _ => {}
        }
    }
    statement
}
