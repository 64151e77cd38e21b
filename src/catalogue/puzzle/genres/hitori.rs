//! Hitori. Of the cells of a line that have one number, all but one are shaded, or all.

use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::{Entry, Givens};
use crate::catalogue::puzzle::statement::{Source, Statement, apart};
use crate::sort::SortIndirect;
use crate::{Cell, Rule};

pub(super) const GENRE: Genre = Genre {
    name: "hitori",
    about: "Shade so that no number repeats in a line; none side by side, the rest connected",
    clues: Clues::InCells,
    has_rooms: false,
    has_holes: false,
    third: Third::Nothing,
    link: Some((&["hitori"], Code::Base36)),
    mark: Mark::Shade,
    state,
};

fn state(givens: &Givens) -> Statement {
    let mut statement = Statement::new(givens, apart("wazir")).and(Rule::RestConnected);
    let numbered = |cell: Cell| match givens.entry(cell) {
        Entry::Number(number) => Some((number, cell)),
        _ => None,
    };
    for line in givens.lines() {
        let mut numbers: Vec<(usize, Cell)> = line.into_iter().filter_map(numbered).collect();
        numbers.sort_indirect_by(Ord::cmp);
        for twins in numbers.chunk_by(|a, b| a.0 == b.0).filter(|twins| twins.len() > 1) {
            let cells = twins.iter().map(|&(_, cell)| cell).collect();
            statement.ask(Source::Twins(twins[0].0), cells, twins.len() - 1..);
        }
    }
    statement
}
