//! Stating what `max` and `min` optimise, beside the weights.

use super::constraint::Extreme;
use super::piece::Piece;
use super::statement::Problem;
use super::target::Target;
use crate::{Decimal, Numbers};

impl Problem {
    /// Makes the objective worse by `cost`, which is 0 or more, for each side of the [`perimeter`](Self::perimeter).
    /// It is subtracted under [`max`](Self::max), and added under [`min`](Self::min).
    ///
    /// ```
    /// use gridpick::{Board, Options, Problem, Rule};
    ///
    /// // Six cells, and the ten sides of a 2x3 block at a half each.
    /// let patch = Problem::new(Board::open(4, 4)?, Rule::Any).cells(6..).perimeter_cost("0.5".parse()?);
    /// assert_eq!(patch.min(&Options::new())?.value(), Some(11.into()));
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    pub fn perimeter_cost(mut self, cost: Decimal) -> Self {
        self.terms.perimeter_cost = Some(cost);
        self
    }

    /// Makes the objective count the open cells that are chosen, or attacked by `piece` from a chosen cell, each once.
    /// With [`weights`](Self::weights) it totals theirs.
    ///
    /// ```
    /// use gridpick::{Board, Options, Problem, Rule};
    ///
    /// let sensors = Problem::new(Board::open(5, 5)?, Rule::Any).cover("king".parse()?).cells(..=2);
    /// assert_eq!(sensors.max(&Options::new())?.value(), Some(17.into()));
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    pub fn cover(mut self, piece: Piece) -> Self {
        self.terms.cover = Some(piece);
        self
    }

    /// Makes [`min`](Self::min) minimise the sum over the layers of max(0, 1 − total / target). A layer whose target is
    /// 0 adds nothing. It goes with neither [`weights`](Self::weights) nor [`cover`](Self::cover).
    ///
    /// ```
    /// use gridpick::{Numbers, Options, Problem, Rule};
    ///
    /// let owls: Numbers = "1 1 0\n0 1 3".parse()?;
    /// let plan = Problem::new(owls.board(), Rule::Any).cells(..=1).shortfall([owls], "75%".parse()?);
    /// assert_eq!(plan.min(&Options::new())?.value(), Some("0.333333333".parse()?));
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    pub fn shortfall(mut self, layers: impl IntoIterator<Item = Numbers>, target: Target) -> Self {
        for layer in layers {
            let target = target.of(&layer, &self.board);
            self.terms.shortfalls.push((layer, target));
        }
        self
    }

    /// Whether `max` and `min` optimise anything but the number of cells, tiles or districts.
    pub(crate) fn has_objective(&self) -> bool {
        self.weights.is_some()
            || self.terms.cover.is_some()
            || self.terms.perimeter_cost.is_some()
            || self.has_shortfall()
    }

    pub(crate) fn has_shortfall(&self) -> bool {
        !self.terms.shortfalls.is_empty()
    }

    /// What a side of the perimeter adds to the objective.
    pub(crate) fn value_of_a_side(&self, extreme: Extreme) -> Decimal {
        let cost = self.terms.perimeter_cost.unwrap_or_default();
        if extreme == Extreme::Largest { Decimal::new(-cost.units(), cost.exponent()) } else { cost }
    }

    /// The power of ten of which the objective is a whole multiple, but for a shortfall.
    pub(crate) fn objective_exponent(&self) -> i32 {
        let of_cells = self.weights.as_ref().map_or(0, |weights| weights.exponent);
        let cost = self.terms.perimeter_cost.filter(|cost| cost.units() != 0);
        cost.map_or(of_cells, |cost| of_cells.min(cost.exponent()))
    }
}
