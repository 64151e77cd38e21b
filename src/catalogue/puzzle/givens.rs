//! All that is printed on a puzzle.

use super::rooms::Rooms;
use crate::Cell;

/// What stands in a cell, or at a corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "front", derive(serde::Deserialize, serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) enum Entry {
    Empty,
    Number(usize),
    /// A clue that does not give its number.
    Unknown,
    Wall,
    Hole,
    Black,
    White,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Givens {
    pub rows: usize,
    pub cols: usize,
    /// The stars in a row, or all the mines.
    pub third: Option<usize>,
    /// In row-major order, `across` to a line: one for each cell, or one for each corner.
    pub entries: Vec<Entry>,
    pub across: usize,
    pub rooms: Option<Rooms>,
}

impl Givens {
    /// With no clue, and a hole wherever there is no room.
    pub(super) fn of_rooms(rooms: Rooms, third: Option<usize>) -> Self {
        let (rows, cols) = (rooms.rows, rooms.cols);
        let entry = |cell| if rooms.of(cell).is_some() { Entry::Empty } else { Entry::Hole };
        let entries = Cell::all(rows, cols).map(entry).collect();
        Self { rows, cols, third, entries, across: cols, rooms: Some(rooms) }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all(self.rows, self.cols)
    }

    /// A corner is known by the cell below and to the right of it.
    pub fn entry(&self, place: Cell) -> Entry {
        self.entries[place.row * self.across + place.col]
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Cell, usize)> {
        self.entries.iter().zip(0..).filter_map(|(entry, index)| match entry {
            Entry::Number(number) => Some((Cell::from_index(index, self.across), *number)),
            _ => None,
        })
    }

    /// The cells at these offsets, in rows and in columns, from `place`.
    pub(super) fn block(&self, place: Cell, offsets: &[isize]) -> Vec<Cell> {
        let steps = offsets.iter().flat_map(|&down| offsets.iter().map(move |&right| (down, right)));
        self.stepped(place, steps)
    }

    pub(super) fn beside(&self, cell: Cell) -> Vec<Cell> {
        self.stepped(cell, [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter())
    }

    fn stepped(&self, from: Cell, steps: impl Iterator<Item = (isize, isize)>) -> Vec<Cell> {
        let step = |(down, right)| {
            let row = from.row.checked_add_signed(down).filter(|&row| row < self.rows)?;
            let col = from.col.checked_add_signed(right).filter(|&col| col < self.cols)?;
            Some(Cell { row, col })
        };
        steps.filter_map(step).collect()
    }

    /// The cells of each row, and then of each column.
    pub(super) fn lines(&self) -> impl Iterator<Item = Vec<Cell>> {
        let rows = (0..self.rows).map(|row| (0..self.cols).map(|col| Cell { row, col }).collect());
        let cols = (0..self.cols).map(|col| (0..self.rows).map(|row| Cell { row, col }).collect());
        rows.chain(cols)
    }

    /// Whether a border runs between two cells that share an edge.
    pub fn is_parted(&self, first: Cell, second: Cell) -> bool {
        self.rooms.as_ref().is_some_and(|rooms| rooms.is_parted(first, second))
    }
}
