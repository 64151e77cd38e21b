//! A puzzle as an editor holds it: the text that it prints as, which has only one reading.

use super::cursor::Cursor;
use super::reader::PuzzleReader;
use super::text;
use crate::budget::Budget;
use crate::catalogue::puzzle::{Genre, Puzzle};
use crate::{Cell, Error, Result, message};

#[doc(hidden)]
impl Puzzle {
    /// An editor shows no names of rooms, so messages give each by its first cell.
    pub fn edited(genre: &'static Genre, text: &str) -> Result<Self> {
        let lines = Cursor::lines(text, 0);
        let (&first, mut rest) =
            lines.split_first().ok_or_else(|| Error::input(message!("no-puzzle-in-input")))?;
        let mut givens = text::read(genre, first, &mut rest)?;
        if let Some(line) = rest.first() {
            return Err(line.fault(message!("more-than-one-puzzle")));
        }
        givens.rooms.iter_mut().for_each(|rooms| rooms.forget_names());
        PuzzleReader::new().with_third(Self::new(genre, givens))
    }

    /// The cells that a player has no need to mark, since they are closed or a clue shows them.
    pub fn given_cells(&self) -> Result<Vec<Cell>> {
        let statement = self.statement(&Budget::unlimited())?;
        let closed = self.givens.cells().filter(|&cell| !statement.board.open_plane().get(cell));
        Ok(closed.chain(statement.shown.iter().copied()).collect())
    }
}
