//! Minesweeper. A cell with a clue holds no mine.

use crate::Rule;
use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::statement::{Source, Statement};

pub(super) const GENRE: Genre = Genre {
    name: "minesweeper",
    about: "A number counts the mines among the eight cells around it",
    clues: Clues::InCells,
    has_rooms: false,
    has_holes: true,
    third: Third::Total,
    link: Some((&["mines"], Code::Base16)),
    mark: Mark::Mine,
    state,
};

fn state(givens: &Givens) -> Statement {
    let around = |givens: &Givens, clue| givens.block(clue, &[-1, 0, 1]);
    let mut statement = Statement::around_clues(givens, Rule::Any).counting(Source::Clue, around);
    if let Some(mines) = givens.third {
        statement.ask_total(mines);
    }
    statement
}
