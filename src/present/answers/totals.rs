//! The weight and the sums of one choice.

use crate::decimal::Rounding;
use crate::{Cell, Decimal, Numbers, Problem};
use serde::{Serialize, Serializer};
use std::cell::LazyCell;

/// A decimal as a string, since many readers of JSON round numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exact(pub Decimal);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// What the cells of a choice add up to. As JSON it has the keys `weight`, `sums`, `covered`, `shortfall` and
/// `perimeter`, where the problem has those. The last is for a perimeter with a cost.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Totals {
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<Exact>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums: Vec<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    covered: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortfall: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    perimeter: Option<usize>,
}

impl Totals {
    /// `cells` gives the cells of a choice of `problem`, each once.
    pub fn new<I: IntoIterator<Item = Cell>>(problem: &Problem, cells: impl Fn() -> I) -> Self {
        Self::with_groups(problem, cells, &[])
    }

    /// The same for tiles or districts. The cells of each of the `groups` are in row-major order.
    pub fn with_groups<I: IntoIterator<Item = Cell>>(
        problem: &Problem,
        cells: impl Fn() -> I,
        groups: &[Vec<Cell>],
    ) -> Self {
        let total = |numbers: &Numbers| Exact(numbers.total(cells()));
        let (terms, chosen) = (&problem.terms, LazyCell::new(|| problem.plane_of(cells())));
        let shortfall = problem.has_shortfall().then(|| problem.shortfall_of(&chosen)).flatten();
        Self {
            weight: problem.weights.as_ref().map(total),
            sums: problem.sums().map(|(numbers, _)| total(numbers)).collect(),
            covered: terms.cover.as_ref().and_then(|_| problem.covered_by(&chosen)).map(Exact),
            shortfall: shortfall.map(|shortfall| Exact(problem.shown(&shortfall, Rounding::Nearest))),
            perimeter: terms.perimeter_cost.map(|_| problem.perimeter_of(&chosen, groups)),
        }
    }

    /// The number or the weight of the covered cells, if that is the objective.
    pub fn covered(&self) -> Option<Decimal> {
        self.covered.map(|Exact(covered)| covered)
    }

    /// The shortfall to nine decimals, if that is the objective.
    pub fn shortfall(&self) -> Option<Decimal> {
        self.shortfall.map(|Exact(shortfall)| shortfall)
    }

    /// The perimeter, if it has a cost.
    pub fn perimeter(&self) -> Option<usize> {
        self.perimeter
    }

    /// `None` if the problem has no weights.
    pub fn weight(&self) -> Option<Decimal> {
        self.weight.map(|Exact(weight)| weight)
    }

    /// The total of each sum, in the order in which they were given.
    pub fn sums(&self) -> impl Iterator<Item = Decimal> {
        self.sums.iter().map(|Exact(sum)| *sum)
    }
}
