//! Why a problem plainly has no choice, in words.

use super::Members;
use crate::error::quote;
use crate::problem::name_of_set;
use crate::{Board, Error};

pub(super) enum NoScope {
    Obstacle(String),
    Stopped(Error),
}

pub(super) type Reasoned<T> = Result<T, NoScope>;

impl From<Error> for NoScope {
    fn from(error: Error) -> Self {
        Self::Stopped(error)
    }
}

pub(super) fn obstacle<T>(sentence: String) -> Reasoned<T> {
    Err(NoScope::Obstacle(sentence))
}

pub(super) fn cells(number: usize) -> String {
    if number == 1 { "1 cell".into() } else { format!("{number} cells") }
}

pub(super) fn name(board: &Board, set: &Members) -> String {
    match set {
        Members::Label(id) => {
            let label = board.label_ids().find(|(other, _)| other == id).map_or("", |(_, label)| label);
            format!("the label {}", quote(label))
        }
        Members::Row(row) => format!("row {}", row + 1),
        Members::Col(col) => format!("column {}", col + 1),
        Members::Cells(cells) => name_of_set(cells),
    }
}
