//! The objective of a choice, from its definition.

use crate::board::plane::Plane;
use crate::budget::SHORTFALL_EXPONENT;
use crate::decimal::{Fraction, Rounding};
use crate::problem::{Extreme, Problem};
use crate::{Cell, Decimal};

impl Problem {
    /// The plane of these open cells.
    pub(crate) fn plane_of(&self, cells: impl IntoIterator<Item = Cell>) -> Plane {
        let mut plane = Plane::empty(self.board.rows(), self.board.cols());
        cells.into_iter().for_each(|cell| plane.set(cell, true));
        plane
    }

    /// What is optimised at this `extreme`. The problem is valid. `groups` are the tiles or districts, each in row-major order.
    pub(crate) fn value_of(&self, chosen: &Plane, groups: &[Vec<Cell>], extreme: Extreme) -> Fraction {
        let of_cells = match self.shortfall_of(chosen) {
            Some(shortfall) => shortfall,
            None if self.has_groups() && self.weights.is_none() => {
                Decimal::whole(groups.iter().filter(|group| self.is_counted(group)).count()).into()
            }
            None => self.covered_by(chosen).unwrap_or_else(|| self.weight_of(chosen)).into(),
        };
        let sides = self.terms.perimeter_cost.map_or(0, |_| self.perimeter_of(chosen, groups));
        of_cells + Fraction::from(self.value_of_a_side(extreme)) * (sides as i128).into()
    }

    /// As it is printed. Only a shortfall is ever rounded.
    pub(crate) fn shown(&self, value: &Fraction, rounding: Rounding) -> Decimal {
        value.rounded(
            if self.has_shortfall() { SHORTFALL_EXPONENT } else { self.objective_exponent() },
            rounding,
        )
    }

    fn weight_of(&self, cells: &Plane) -> Decimal {
        self.weights.as_ref().map_or_else(|| Decimal::whole(cells.count()), |it| it.total(cells.cells()))
    }

    /// The number or the weight of the covered cells, if that is the objective.
    pub(crate) fn covered_by(&self, chosen: &Plane) -> Option<Decimal> {
        let mut covered = self.unattacked(self.terms.cover.as_ref()?, chosen, false);
        covered.combine(self.board.open_plane(), |missed, open| open & !missed);
        Some(self.weight_of(&covered))
    }

    /// `None` if the objective is no shortfall.
    pub(crate) fn shortfall_of(&self, chosen: &Plane) -> Option<Fraction> {
        let mut sum = self.has_shortfall().then(|| Fraction::from(0))?;
        for &(ref layer, target) in &self.terms.shortfalls {
            let held = layer.total(chosen.cells());
            if target.units() > 0 && held < target {
                sum = sum + (Fraction::from(1) - Fraction::from(held) / target.into());
            }
        }
        Some(sum)
    }

    pub(crate) fn perimeter_of(&self, chosen: &Plane, groups: &[Vec<Cell>]) -> usize {
        if self.has_districts() {
            return self.perimeter_of_districts(groups);
        }
        let faces_chosen =
            |cell: Cell, step| self.moved(cell, step).is_some_and(|other| other != cell && chosen.get(other));
        let exposed = |cell: Cell| {
            [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter(|&step| !faces_chosen(cell, step)).count()
        };
        chosen.cells().map(exposed).sum()
    }
}
