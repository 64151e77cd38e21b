//! The placements of half the rows on given columns, from stored placements of a quarter.

use crate::board::plane::bits;
use crate::budget::{Budget, Lease};
use crate::engine::special::queens::field::{Field, Masks};
use crate::{Cell, Result};
use foldhash::HashMap;
use std::ops::Range;

/// The line above a row. The diagonals that cross it are bits, from the centre outwards.
#[derive(Clone, Copy)]
pub struct Line {
    row: usize,
    cols: usize,
    slides: [bool; 2],
}

impl Line {
    pub fn above(row: usize, field: &Field) -> Self {
        Self { row, cols: field.cols, slides: field.diagonals }
    }

    pub fn diagonals(self) -> usize {
        2 * (self.cols - 1)
    }

    /// Those that a piece on `cell` uses.
    fn crossed_by(self, cell: Cell) -> u64 {
        let (below, gaps) = (cell.row as isize - self.row as isize, self.cols as isize - 1);
        // Gap `g` lies between columns `g` and `g + 1`.
        let crossings = [cell.col as isize - below - 1, cell.col as isize + below];
        let bit = |way: usize| {
            let off_centre = 2 * crossings[way] - (gaps - 1);
            let rank = off_centre.abs() - isize::from(off_centre < 0);
            if self.slides[way] && (0..gaps).contains(&crossings[way]) {
                1 << (2 * rank as usize + way)
            } else {
                0
            }
        };
        bit(0) | bit(1)
    }
}

/// The diagonals that a placement uses: across the line between the two quarters, and across the middle.
#[derive(Clone, Copy, Default)]
struct Crossings {
    inner: u64,
    outer: u64,
}

/// The placements on some rows, by their columns.
struct Quarter {
    rows: usize,
    placements: Vec<Crossings>,
    by_cols: HashMap<u32, Range<usize>>,
    _lease: Lease,
}

impl Quarter {
    fn new(field: &Field, rows: &[usize], [inner, outer]: [Line; 2], budget: &Budget) -> Result<Self> {
        let mut by_cols = HashMap::<u32, Range<usize>>::default();
        each_placement(field, rows, budget, &mut |cols, _| by_cols.entry(cols).or_default().end += 1)?;
        let mut len = 0;
        for range in by_cols.values_mut() {
            let count = std::mem::replace(range, len..len).end;
            len += count;
        }
        let _lease = budget.lease(size_of::<Crossings>() * len + 48 * by_cols.len())?;
        let mut placements = budget.filled(len, Crossings::default())?;
        each_placement(field, rows, budget, &mut |cols, pieces| {
            let crossed = |line: Line| pieces.iter().fold(0, |all, &piece| all | line.crossed_by(piece));
            let range = by_cols.entry(cols).or_default();
            placements[range.end] = Crossings { inner: crossed(inner), outer: crossed(outer) };
            range.end += 1;
        })?;
        Ok(Self { rows: rows.len(), placements, by_cols, _lease })
    }

    fn on(&self, cols: u32) -> &[Crossings] {
        self.by_cols.get(&cols).map_or(&[], |range| &self.placements[range.clone()])
    }
}

/// Visits the columns and the pieces of each placement with one piece in each of `rows`.
fn each_placement(
    field: &Field,
    rows: &[usize],
    budget: &Budget,
    visit: &mut dyn FnMut(u32, &[Cell]),
) -> Result<()> {
    fn extend(
        field: &Field,
        rows: &[usize],
        free: &Masks,
        pieces: &mut Vec<Cell>,
        budget: &Budget,
        visit: &mut dyn FnMut(u32, &[Cell]),
    ) -> Result<()> {
        let Some((&row, later)) = rows.split_first() else {
            visit(pieces.iter().fold(0, |cols, piece| cols | 1 << piece.col), pieces);
            return Ok(());
        };
        if later.len() > 1 {
            budget.check()?;
        }
        for piece in bits(free[row].into()).map(|col| Cell { row, col }) {
            pieces.push(piece);
            extend(field, later, &field.after(free, piece), pieces, budget, visit)?;
            pieces.pop();
        }
        Ok(())
    }
    extend(field, rows, &field.open, &mut Vec::new(), budget, visit)
}

/// The quarter with fewer rows comes first.
pub struct Half([Quarter; 2]);

impl Half {
    pub fn new(field: &Field, rows: &[usize], middle: Line, budget: &Budget) -> Result<Self> {
        let (first, second) = rows.split_at(rows.len() / 2);
        let quarter = |rows| Quarter::new(field, rows, [Line::above(second[0], field), middle], budget);
        Ok(Self([quarter(first)?, quarter(second)?]))
    }

    /// The diagonals across the middle that each placement on `cols` uses. They are kept in `room`.
    pub fn placements<'a>(&self, cols: u32, room: &'a mut Vec<u64>, budget: &Budget) -> Result<&'a [u64]> {
        let (Self([first, second]), mut meter, mut len) = (self, budget.meter(), 0);
        for own in subsets(cols, first.rows) {
            let (firsts, seconds) = (first.on(own), second.on(cols ^ own));
            meter.tick(20 + firsts.len() * seconds.len() / 2)?;
            let most = len + firsts.len() * seconds.len();
            if room.len() < most {
                budget.grow(room, most, 0)?;
            }
            let (groups, rest) = seconds.as_chunks::<4>();
            for &group in groups {
                len = keep_fitting(firsts, group, room, len);
            }
            for &last in rest {
                len = keep_fitting(firsts, [last], room, len);
            }
        }
        Ok(&room[..len])
    }
}

/// Adds the pairs that fit to the `len` in `room`, and returns how many it then has. Whether two fit cannot be
/// predicted, so each pair is written, and kept or not. A load may wait for those writes, so `seconds` are in registers.
#[inline(always)]
fn keep_fitting<const N: usize>(
    firsts: &[Crossings],
    seconds: [Crossings; N],
    room: &mut [u64],
    mut len: usize,
) -> usize {
    for &first in firsts {
        for second in seconds {
            room[len] = first.outer | second.outer;
            len += usize::from(first.inner & second.inner == 0);
        }
    }
    len
}

/// The subsets of `set` with so many members, in rising order.
pub fn subsets(set: u32, members: usize) -> impl Iterator<Item = u32> {
    let lowest = move |count: usize| bits(set.into()).take(count).fold(0, |all, bit| all | 1 << bit);
    std::iter::successors(Some(lowest(members)), move |&subset: &u32| {
        // The lowest run of members carries into the next place, and the rest of it falls to the bottom.
        let carried = (subset | !set).checked_add(subset & subset.wrapping_neg())? & set;
        (subset != 0).then(|| carried | lowest(members - carried.count_ones() as usize))
    })
}
