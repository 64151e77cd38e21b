//! The weights under a picture, as levels of a scale of colours.

use crate::{Board, Cell, Decimal, Numbers};

#[derive(Clone, Copy, Debug)]
pub(super) struct Relief<'a> {
    pub weights: &'a Numbers,
    /// The least and the greatest weight of an open cell, in the weights' unit.
    extremes: [i64; 2],
}

impl<'a> Relief<'a> {
    pub fn new(weights: &'a Numbers, board: &Board) -> Self {
        let units = board.open_plane().cells().filter_map(|cell| weights.units_at(cell));
        let widen = |[least, most]: [i64; 2], [units, _]: [i64; 2]| [least.min(units), most.max(units)];
        Self { weights, extremes: units.map(|units| [units; 2]).reduce(widen).unwrap_or_default() }
    }

    pub fn extremes(&self) -> [Decimal; 2] {
        self.extremes.map(|units| Decimal::new(units.into(), self.weights.exponent))
    }

    /// Where a cell's weight lies between the extremes, from 0 to 1.
    pub fn level(&self, cell: Cell) -> f64 {
        let [least, most] = self.extremes;
        let units = self.weights.units_at(cell).unwrap_or(least);
        if least == most { 0.5 } else { (units - least) as f64 / (most - least) as f64 }
    }

    pub fn text(&self, cell: Cell) -> String {
        self.weights.get(cell).map_or(String::new(), |weight| weight.to_string())
    }

    /// The characters of the longest weight.
    pub fn widest(&self, board: &Board) -> usize {
        board.open_plane().cells().map(|cell| self.text(cell).len()).max().unwrap_or(1)
    }
}
