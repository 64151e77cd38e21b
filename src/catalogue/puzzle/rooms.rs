//! The rooms of a puzzle. There may be any number of them.

use crate::message::quote;
use crate::{Cell, Message, message};
use foldhash::HashMap;
use std::collections::BTreeSet;

/// Rooms are numbered in the order of their first cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rooms {
    pub rows: usize,
    pub cols: usize,
    /// By cell. A hole has none.
    numbers: Vec<Option<u32>>,
    /// Empty if the rooms were given by their borders.
    names: Vec<String>,
    /// The cells of each, in row-major order.
    members: Vec<Vec<Cell>>,
    /// Borders with the same room on both sides, which a link may have. The earlier cell is first.
    strays: BTreeSet<(Cell, Cell)>,
}

impl Rooms {
    /// From the name of each cell's room, in row-major order.
    pub(super) fn named<'a>(rows: usize, cols: usize, cells: impl Iterator<Item = Option<&'a str>>) -> Self {
        let (mut known, mut names) = (HashMap::default(), Vec::new());
        let mut number = |name: &'a str| {
            *known.entry(name).or_insert_with(|| {
                names.push(name.to_owned());
                names.len() as u32 - 1
            })
        };
        let numbers = cells.map(|name| name.map(&mut number)).collect();
        Self { names, ..Self::numbered(rows, cols, numbers) }
    }

    /// From whether a border runs between two cells, the earlier first.
    pub(super) fn bordered(rows: usize, cols: usize, is_parted: impl Fn(Cell, Cell) -> bool) -> Self {
        let numbers = pieces(rows, cols, &is_parted).into_iter().map(Some).collect();
        let mut rooms = Self::numbered(rows, cols, numbers);
        let is_stray =
            |&(first, second): &(Cell, Cell)| is_parted(first, second) && rooms.of(first) == rooms.of(second);
        rooms.strays =
            side_by_side(rows, cols).chain(one_above_another(rows, cols)).filter(is_stray).collect();
        rooms
    }

    /// From the borders within rows and those within columns, each in row-major order.
    pub(super) fn between(rows: usize, cols: usize, in_rows: &[bool], in_cols: &[bool]) -> Self {
        Self::bordered(rows, cols, |first, second| match first.row == second.row {
            true => in_rows[first.row * (cols - 1) + first.col],
            false => in_cols[first.row * cols + first.col],
        })
    }

    fn numbered(rows: usize, cols: usize, numbers: Vec<Option<u32>>) -> Self {
        let rooms = numbers.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let mut members = vec![Vec::new(); rooms];
        for (number, index) in numbers.iter().zip(0..) {
            if let Some(room) = number {
                members[*room as usize].push(Cell::from_index(index, cols));
            }
        }
        Self { rows, cols, numbers, names: Vec::new(), members, strays: BTreeSet::new() }
    }

    #[cfg(feature = "front")]
    pub(super) fn forget_names(&mut self) {
        self.names.clear();
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn of(&self, cell: Cell) -> Option<usize> {
        self.numbers[cell.row * self.cols + cell.col].map(|room| room as usize)
    }

    pub fn cells(&self, room: usize) -> &[Cell] {
        &self.members[room]
    }

    /// As it was given, or else its number.
    pub(super) fn name(&self, room: usize) -> String {
        self.names.get(room).cloned().unwrap_or_else(|| (room + 1).to_string())
    }

    /// One word for each room, as in the text: its name with `_` for spaces, or else its number.
    pub(super) fn words(&self) -> Vec<String> {
        let words: Vec<String> =
            self.names.iter().map(|name| name.replace(char::is_whitespace, "_")).collect();
        if foldhash::HashSet::from_iter(&words).len() == self.len() {
            return words;
        }
        (1..=self.len()).map(|number| number.to_string()).collect()
    }

    pub(super) fn strays(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.strays.iter().copied()
    }

    /// False unless the cells are on the board, and share a side.
    pub(super) fn add_border(&mut self, a: Cell, b: Cell) -> bool {
        let is_on_board = |cell: Cell| cell.row < self.rows && cell.col < self.cols;
        let is_border =
            is_on_board(a) && is_on_board(b) && a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
        if is_border && self.of(a) == self.of(b) {
            self.strays.insert((a.min(b), a.max(b)));
        }
        is_border
    }

    /// For a message.
    pub(super) fn describe(&self, room: usize) -> Message {
        match self.names.get(room) {
            Some(name) => message!("room-named", name = quote(name)),
            None => message!("room-at", cell = self.members[room][0]),
        }
    }

    pub(super) fn is_parted(&self, first: Cell, second: Cell) -> bool {
        self.of(first) != self.of(second) || self.strays.contains(&(first, second))
    }

    /// Each room that is not connected, with the first cell of each of its pieces.
    pub fn broken(&self) -> Vec<(usize, Vec<Cell>)> {
        let pieces = pieces(self.rows, self.cols, &|first, second| self.of(first) != self.of(second));
        let (mut firsts, mut next) = (vec![Vec::new(); self.len()], 0);
        for (&piece, index) in pieces.iter().zip(0..) {
            if piece == next {
                next += 1;
                let cell = Cell::from_index(index, self.cols);
                self.of(cell).into_iter().for_each(|room| firsts[room].push(cell));
            }
        }
        firsts.into_iter().enumerate().filter(|(_, firsts)| firsts.len() > 1).collect()
    }
}

/// In row-major order.
pub(super) fn side_by_side(rows: usize, cols: usize) -> impl Iterator<Item = (Cell, Cell)> {
    (0..rows).flat_map(move |row| (1..cols).map(move |col| (Cell::new(row, col - 1), Cell::new(row, col))))
}

/// In row-major order.
pub(super) fn one_above_another(rows: usize, cols: usize) -> impl Iterator<Item = (Cell, Cell)> {
    (1..rows).flat_map(move |row| (0..cols).map(move |col| (Cell::new(row - 1, col), Cell::new(row, col))))
}

/// The number of each cell's piece, when the board is cut along the borders.
fn pieces(rows: usize, cols: usize, is_parted: &impl Fn(Cell, Cell) -> bool) -> Vec<u32> {
    const UNSEEN: u32 = u32::MAX;
    let (mut pieces, mut stack, mut piece) = (vec![UNSEEN; rows * cols], Vec::new(), 0);
    for start in 0..rows * cols {
        if pieces[start] != UNSEEN {
            continue;
        }
        pieces[start] = piece;
        stack.push(Cell::from_index(start as u32, cols));
        while let Some(cell @ Cell { row, col }) = stack.pop() {
            let around =
                [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)];
            for (row, col) in around.into_iter().filter(|&(row, col)| row < rows && col < cols) {
                let next = Cell { row, col };
                if pieces[row * cols + col] == UNSEEN && !is_parted(cell.min(next), cell.max(next)) {
                    pieces[row * cols + col] = piece;
                    stack.push(next);
                }
            }
        }
        piece += 1;
    }
    pieces
}
