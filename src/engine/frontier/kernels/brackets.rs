//! Motzkin states: non-crossing partitions written as brackets. The frontier of a region whose parts cannot cross.
//!
//! The frontier is the last cell decided in each column. On a plane or a cylinder three masks describe it:
//!
//! ```text
//! parts     a a . b . b . a
//! taken     1 1 0 1 0 1 0 1
//! behind    0 1 0 0 0 1 0 1     joined to a cell on its left
//! ahead     1 1 0 1 0 0 0 0     joined to a cell on its right; the links nest like brackets
//! ```
//!
//! Through corners a cell also touches the one above on its left, so that keeps a place between the new row and
//! the old. Parts still cannot cross, since two diagonals that did would touch.

use crate::board::plane::bits;
use crate::model::Touch;
use crate::problem::Topology;
use smallvec::SmallVec;

#[derive(Clone, Copy, Default)]
pub struct Frontier {
    pub taken: u32,
    pub behind: u32,
    pub ahead: u32,
}

/// What is left of a frontier after a step.
#[derive(Clone, Copy)]
pub enum Next {
    Open(Frontier),
    /// The only part has left the frontier, so it is the whole region.
    Finished,
    Dead,
}

impl Frontier {
    /// The cell that the link ahead from `cell` leads to. Cells are single bits.
    #[inline]
    fn after(self, mut cell: u32) -> u32 {
        let mut inner = 0;
        loop {
            cell <<= 1;
            inner -= i32::from(self.behind & cell != 0);
            if inner < 0 {
                return cell;
            }
            inner += i32::from(self.ahead & cell != 0);
        }
    }

    #[inline]
    fn before(self, mut cell: u32) -> u32 {
        let mut inner = 0;
        loop {
            cell >>= 1;
            inner -= i32::from(self.ahead & cell != 0);
            if inner < 0 {
                return cell;
            }
            inner += i32::from(self.behind & cell != 0);
        }
    }

    /// Takes `cell` out of its part, whose other cells stay joined.
    #[inline]
    fn without(mut self, cell: u32) -> Self {
        match (self.behind & cell != 0, self.ahead & cell != 0) {
            (false, true) => self.behind ^= self.after(cell),
            (true, false) => self.ahead ^= self.before(cell),
            _ => {}
        }
        Self { taken: self.taken & !cell, behind: self.behind & !cell, ahead: self.ahead & !cell }
    }

    /// The same, where a part that leaves the frontier is the whole region, or there is none.
    #[inline]
    fn leaving(self, cell: u32) -> Next {
        match self.taken & !(self.behind | self.ahead) & cell {
            0 => Next::Open(self.without(cell)),
            _ if self.taken == cell => Next::Finished,
            _ => Next::Dead,
        }
    }

    /// The last cell of the part of `cell`.
    #[inline]
    fn last(self, mut cell: u32) -> u32 {
        while self.ahead & cell != 0 {
            cell = self.after(cell);
        }
        cell
    }

    #[inline]
    fn first(self, mut cell: u32) -> u32 {
        while self.behind & cell != 0 {
            cell = self.before(cell);
        }
        cell
    }

    /// The new cell replaces the one in its place, in that one's part, and joins the one on its left.
    #[inline]
    fn with(mut self, cell: u32) -> Self {
        let left = self.taken & cell >> 1;
        if left != 0 {
            match (self.ahead & left != 0, self.behind & cell != 0) {
                // The left part goes on past this cell's, which now leads into it.
                (true, false) => self.ahead |= self.last(cell),
                (false, true) => self.behind |= self.first(left),
                _ => {}
            }
            self.behind |= cell;
            self.ahead |= left;
        }
        self.taken |= cell;
        self
    }

    /// Joins `cell`, the last of its row, to the first.
    #[inline]
    fn around(mut self, cell: u32) -> Self {
        let first = self.first(cell);
        if self.taken & 1 == 1 && first != 1 {
            self.ahead |= self.last(1);
            self.behind |= first;
        }
        self
    }

    /// After `cell` is taken. The next cell will touch it, so the cell above that one adds nothing if it is in
    /// the same part.
    #[inline]
    pub fn trimmed(self, cell: u32) -> Self {
        if self.ahead & cell != 0 && self.behind & cell << 1 != 0 { self.without(cell << 1) } else { self }
    }

    /// The cells of each part.
    pub fn parts(self) -> SmallVec<[u32; 16]> {
        let (mut parts, mut open) = (SmallVec::<[u32; 16]>::new(), SmallVec::<[usize; 16]>::new());
        for cell in bits(self.taken.into()).map(|col| 1 << col) {
            let part = if self.behind & cell == 0 { None } else { open.pop() }.unwrap_or(parts.len());
            parts.resize(parts.len().max(part + 1), 0);
            parts[part] |= cell;
            if self.ahead & cell != 0 {
                open.push(part);
            }
        }
        parts
    }

    pub fn is_one_part(self) -> bool {
        (self.taken & !self.behind).count_ones() == 1
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            taken: self.taken | other.taken,
            behind: self.behind | other.behind,
            ahead: self.ahead | other.ahead,
        }
    }
}

/// The rows that a frontier passes over.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub width: usize,
    pub touch: Touch,
    /// The last column is beside the first. Only with edges.
    pub wraps: bool,
}

impl Lattice {
    /// `None` if parts could cross, or the last cell of a row would need more than the frontier holds.
    pub fn new(width: usize, touch: Touch, topology: Topology) -> Option<Self> {
        let wraps = match (topology, touch) {
            (Topology::Flat, _) => false,
            (Topology::Cylinder, Touch::Edges) => true,
            (Topology::Cylinder, Touch::Corners) | (Topology::Torus, _) => return None,
        };
        Some(Self { width, touch, wraps })
    }

    /// How many places its frontier has.
    pub fn places(self) -> usize {
        self.width + usize::from(self.touch == Touch::Corners)
    }

    #[inline(always)]
    pub fn skip(self, frontier: Frontier, col: usize) -> Next {
        match frontier.leaving(1 << col) {
            Next::Open(frontier) if self.ends_row_of_corners(col) => self.turned(frontier),
            next => next,
        }
    }

    #[inline(always)]
    pub fn take(self, frontier: Frontier, col: usize) -> Next {
        let cell = 1 << col;
        let frontier = frontier.with(cell);
        if self.touch == Touch::Edges {
            let closes = self.wraps && col + 1 == self.width;
            return Next::Open(if closes { frontier.around(cell) } else { frontier });
        }
        // Only the next cell will touch the place above this one, and it touches this one too.
        let frontier = frontier.with(cell << 1);
        match frontier.taken & cell << 2 {
            0 if self.ends_row_of_corners(col) => self.turned(frontier),
            0 => Next::Open(frontier),
            diagonal => Next::Open(frontier.with(diagonal)),
        }
    }

    fn ends_row_of_corners(self, col: usize) -> bool {
        self.touch == Touch::Corners && col + 1 == self.width
    }

    /// The spare place goes from the end of the row to its start.
    fn turned(self, frontier: Frontier) -> Next {
        match frontier.leaving(1 << self.width) {
            Next::Open(Frontier { taken, behind, ahead }) => {
                Next::Open(Frontier { taken: taken << 1, behind: behind << 1, ahead: ahead << 1 })
            }
            next => next,
        }
    }
}
