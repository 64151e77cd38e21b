//! All that is printed on a puzzle.

use super::rooms::Rooms;
use crate::Cell;

/// What stands in a cell, or at a corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entry {
    Empty,
    Number(usize),
    /// A clue that does not give its number.
    Unknown,
    Wall,
    Hole,
    Black,
    White,
    /// The lengths of two to four runs. Each of the others is 0.
    Runs([u8; 4]),
    Tree,
    Water,
    Ship(Hull),
}

/// The length of a run that a clue does not give.
pub(crate) const UNKNOWN_RUN: u8 = u8::MAX;

/// A part of a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hull {
    North,
    South,
    West,
    East,
    Middle,
    Single,
}

/// Two cells that share a side, the earlier first, and whether they are equal.
pub(crate) type Sign = (Cell, Cell, bool);

/// Up, left, right and down.
pub(crate) const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// It may be off the board, where a circuit takes it as not chosen.
pub(super) fn moved(cell: Cell, (down, right): (isize, isize)) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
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
    /// For each row and then each column, if the genre has them: its runs, or its one count. `None` where it is not given.
    pub margins: Vec<Option<Vec<usize>>>,
    /// How many ships there are of each length from 1.
    pub fleet: Vec<usize>,
    pub signs: Vec<Sign>,
    pub has_distinct_lines: bool,
}

impl Givens {
    pub(super) fn blank(rows: usize, cols: usize) -> Self {
        Self {
            rows,
            cols,
            third: None,
            entries: vec![Entry::Empty; rows * cols],
            across: cols,
            rooms: None,
            margins: Vec::new(),
            fleet: Vec::new(),
            signs: Vec::new(),
            has_distinct_lines: false,
        }
    }

    /// The same, with this in each cell.
    pub(super) fn with(self, entry: impl FnMut(Cell) -> Entry) -> Self {
        Self { entries: self.cells().map(entry).collect(), ..self }
    }

    /// With no clue, and a hole wherever there is no room.
    pub(super) fn of_rooms(rooms: Rooms, third: Option<usize>) -> Self {
        let (rows, cols) = (rooms.rows, rooms.cols);
        let entry = |cell| if rooms.of(cell).is_some() { Entry::Empty } else { Entry::Hole };
        let entries = Cell::all(rows, cols).map(entry).collect();
        Self { third, entries, rooms: Some(rooms), ..Self::blank(rows, cols) }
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

    pub(super) fn set(&mut self, place: Cell, entry: Entry) {
        self.entries[place.row * self.across + place.col] = entry;
    }

    /// The cells that hold anything.
    pub(super) fn filled(&self) -> impl Iterator<Item = (Cell, Entry)> {
        self.cells().map(|cell| (cell, self.entry(cell))).filter(|&(_, entry)| entry != Entry::Empty)
    }

    pub fn has(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cells from beside `cell` to the edge of the board.
    pub fn ray(&self, cell: Cell, step: (isize, isize)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), move |&cell| Some(moved(cell, step)))
            .skip(1)
            .take_while(|&cell| self.has(cell))
    }

    /// The cells at these offsets, in rows and in columns, from `place`.
    pub(super) fn block(&self, place: Cell, offsets: &[isize]) -> Vec<Cell> {
        let steps = offsets.iter().flat_map(|&down| offsets.iter().map(move |&right| (down, right)));
        self.stepped(place, steps)
    }

    pub(super) fn beside(&self, cell: Cell) -> Vec<Cell> {
        self.stepped(cell, SIDES.into_iter())
    }

    fn stepped(&self, from: Cell, steps: impl Iterator<Item = (isize, isize)>) -> Vec<Cell> {
        steps.map(|step| moved(from, step)).filter(|&cell| self.has(cell)).collect()
    }

    /// The cells of each row, and then of each column.
    pub(super) fn lines(&self) -> impl Iterator<Item = Vec<Cell>> {
        (0..self.rows + self.cols).map(|line| self.line(line))
    }

    /// A row, or after those a column.
    pub(super) fn line(&self, line: usize) -> Vec<Cell> {
        match line.checked_sub(self.rows) {
            None => (0..self.cols).map(|col| Cell { row: line, col }).collect(),
            Some(col) => (0..self.rows).map(|row| Cell { row, col }).collect(),
        }
    }

    /// Whether a border runs between two cells that share an edge.
    pub fn is_parted(&self, first: Cell, second: Cell) -> bool {
        self.rooms.as_ref().is_some_and(|rooms| rooms.is_parted(first, second))
    }
}
