//! What a genre declares.

use super::givens::Givens;
use super::statement::Statement;

/// A kind of puzzle, such as Star Battle. `docs/puzzles.md` gives the rules and the text of each.
#[derive(Debug)]
pub struct Genre {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(crate) clues: Clues,
    pub(crate) has_rooms: bool,
    /// Whether `#` or `@` takes a cell off the board.
    pub(crate) has_holes: bool,
    pub(crate) third: Third,
    /// Its names in links, of which the first is written, and how its clues are coded there.
    pub(super) link: Option<(&'static [&'static str], Code)>,
    #[cfg_attr(not(feature = "present"), expect(dead_code))]
    pub(crate) mark: Mark,
    pub(super) state: fn(&Givens) -> Statement,
}

/// What the first grid of the text holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Clues {
    /// There is no such grid, or an empty one.
    None,
    InCells,
    /// Numbers on walls, and plain walls.
    OnWalls,
    /// Numbers, each about its whole room.
    OfRooms,
    AtCorners,
    /// Black and white stones.
    Stones,
}

/// What the third number of the first line is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Third {
    Nothing,
    /// It may be left out.
    OneStar,
    Stars,
    /// How many cells are chosen, if it is given.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Code {
    /// There are only borders.
    Bare,
    UpToFour,
    Base16,
    Base36,
    Stones,
}

/// How a chosen cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Queen,
    Star,
    Lamp,
    Mine,
    Shade,
    Stone,
}

impl Genre {
    /// The name that commands take.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its rules, in one line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    pub(super) fn has_stars(&self) -> bool {
        matches!(self.third, Third::OneStar | Third::Stars)
    }
}

impl PartialEq for Genre {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
