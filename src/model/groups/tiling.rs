//! A tiling as a generalised exact cover: placements that share no cell, and cover the cells that are required.

use super::placements::Placements;
use crate::Cell;
use crate::board::plane::Plane;
use crate::model::{Numbering, Sum};
use crate::problem::Span;
use std::hash::{Hash, Hasher};

/// Its variables are the placements. Where rules speak of the covered cells, the cells in play have variables too, and
/// those come first.
#[derive(Debug)]
pub(crate) struct Tiling {
    pub placements: Placements,
    /// The cells that may be covered, and those that must be.
    pub free: Plane,
    pub required: Plane,
    pub sides: [usize; 2],
    /// How many cells are covered.
    pub area: Span,
    /// The vertices of the cells in play: those that are free and that presolve has not decided.
    pub in_play: Numbering,
    /// The variable of the first placement.
    pub first: u32,
    /// Where the cells have no variables, their quotas and sums as sums of the placements.
    pub sums: Vec<Sum>,
}

impl Tiling {
    pub fn variables(&self) -> usize {
        self.first as usize + self.placements.len()
    }

    pub fn cell(&self, number: u32) -> Cell {
        Cell::from_index(number, self.sides[1])
    }

    /// Whether every free cell is covered.
    pub fn is_full(&self) -> bool {
        self.free == self.required
    }

    /// Whether the area rules out any tiling that covers the required cells.
    pub fn limits_area(&self) -> bool {
        self.area.lo > self.required.count() || self.area.hi < self.free.count()
    }

    /// The variables that hold when this placement is laid.
    pub fn variables_of(&self, placement: u32) -> impl Iterator<Item = u32> {
        let cells = if self.first > 0 { self.placements.cells.get(placement) } else { &[] };
        cells.iter().filter_map(|&cell| self.in_play.vertex(self.cell(cell))).chain([self.first + placement])
    }

    /// Those among these variables.
    pub fn placements_in(&self, choice: &[u32]) -> impl Iterator<Item = u32> {
        choice.iter().filter_map(|variable| variable.checked_sub(self.first))
    }

    /// For each placement, the total of the amounts of its cells in play. `amounts` are by vertex.
    pub fn totals(&self, amounts: &[i64]) -> impl Iterator<Item = i64> {
        let amount =
            |&cell: &u32| self.in_play.vertex(self.cell(cell)).map_or(0, |vertex| amounts[vertex as usize]);
        self.placements.cells.iter().map(move |cells| cells.iter().map(amount).fold(0, i64::saturating_add))
    }
}

impl Hash for Tiling {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Placements { cells, stocks_of, stocks, .. } = &self.placements;
        let numbers = [&cells.starts, &cells.items, &stocks_of.starts, &stocks_of.items];
        numbers.into_iter().flatten().for_each(|&number| state.write_u64(number.into()));
        stocks.iter().for_each(|stock| stock.copies.hash(state));
        (&self.required, self.area).hash(state);
    }
}
