//! Why a problem plainly has no choice, in words.

use super::Members;
use crate::message::{Argument, quote};
use crate::problem::name_of_set;
use crate::{Board, Error, Message, message};

pub(super) enum NoScope {
    Obstacle(Message),
    Stopped(Error),
}

pub(super) type Reasoned<T> = Result<T, NoScope>;

impl From<Error> for NoScope {
    fn from(error: Error) -> Self {
        Self::Stopped(error)
    }
}

pub(super) fn obstacle<T>(sentence: Message) -> Reasoned<T> {
    Err(NoScope::Obstacle(sentence))
}

pub(super) fn cells(number: usize) -> Message {
    message!("cells", count = number)
}

pub(super) fn name(board: &Board, set: &Members) -> Message {
    match set {
        Members::Label(id) => {
            let label = board.label_ids().find(|(other, _)| other == id).map_or("", |(_, label)| label);
            message!("label", label = quote(label))
        }
        Members::Row(row) => message!("row", row = Argument::Index(*row)),
        Members::Col(col) => message!("column", col = Argument::Index(*col)),
        Members::Cells(cells) => name_of_set(cells),
    }
}
