//! Heyawake. Between any two borders of a line, or just outside them, some cell is shaded.

use crate::Rule;
use crate::catalogue::puzzle::genre::{Clues, Code, Genre, Mark, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::statement::{Source, Statement, apart};

pub(super) const GENRE: Genre = Genre {
    name: "heyawake",
    about: "A number counts its room's shade; none side by side; the rest connected, never straight over two borders",
    clues: Clues::OfRooms,
    has_rooms: true,
    has_holes: false,
    third: Third::Nothing,
    link: Some((&["heyawake"], Code::Base16)),
    mark: Mark::Shade,
    state,
};

fn state(givens: &Givens) -> Statement {
    let mut statement = Statement::new(givens, apart("wazir")).and(Rule::RestConnected).counting_rooms();
    for line in givens.lines() {
        let borders: Vec<usize> =
            (1..line.len()).filter(|&at| givens.is_parted(line[at - 1], line[at])).collect();
        for &[first, second] in borders.array_windows() {
            statement.ask(Source::Run, line[first - 1..=second].to_vec(), 1..);
        }
    }
    statement
}
