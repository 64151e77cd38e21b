//! Weights and budgets as engines see them: a whole number for each vertex.

use super::{Gates, Ground, Numbering};
use crate::budget::{Budget, Lease};
use crate::{Cell, Numbers, Result};
use num_integer::Integer;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A sum of amounts. It cannot wrap on any board.
pub(crate) type Total = i128;

/// Sums within this leave room in a 64-bit word for a few additions.
pub(crate) const WORD_TOTAL: Total = 1 << 60;

#[derive(Debug)]
pub(crate) struct Amounts {
    /// By variable: for every vertex, and perhaps for some gates. None is beyond 2^50.
    pub of: Vec<i64>,
    /// The sum of the negative amounts, and of the positive ones.
    pub lowest: Total,
    pub highest: Total,
    gates: Option<Arc<Gates>>,
    numbering: Numbering,
    cols: usize,
    _lease: Lease,
}

/// A bound on the total of the chosen vertices' amounts. It is neither empty nor met by every total.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Sum {
    pub amounts: Arc<Amounts>,
    pub lo: Total,
    pub hi: Total,
    /// No choice would have a total above `lo` without this bound either.
    pub is_optimum: bool,
}

impl Amounts {
    /// `ground` is no component.
    pub fn new(ground: &Ground, of: Vec<i64>, budget: &Budget) -> Result<Self> {
        let open = ground.open.clone().expect("weights are on a whole board");
        let sum = |part: fn(i64, i64) -> i64| of.iter().map(|&amount| Total::from(part(amount, 0))).sum();
        let (lowest, highest, _lease) = (sum(i64::min), sum(i64::max), budget.lease(8 * of.len())?);
        Ok(Self {
            of,
            lowest,
            highest,
            gates: None,
            numbering: Numbering::new(open),
            cols: ground.cols(),
            _lease,
        })
    }

    /// For amounts that go on past the vertices.
    pub(super) fn with_gates(self, gates: Option<Arc<Gates>>) -> Self {
        Self { gates, ..self }
    }

    #[inline]
    pub fn get(&self, variable: u32) -> i64 {
        self.of.get(variable as usize).copied().unwrap_or(0)
    }

    /// The least whole amounts in proportion to `numbers`, or to their negatives. Also the units of `numbers`
    /// that an amount of 1 stands for.
    pub fn of_numbers(
        ground: &Ground,
        numbers: &Numbers,
        negates: bool,
        budget: &Budget,
    ) -> Result<(Self, i64)> {
        let cells = ground.open.iter().flat_map(|open| open.cells());
        let mut of = budget.collect(ground.cells, cells.map(|cell| numbers.units_at(cell).unwrap_or(0)))?;
        let mut divisor = 0;
        budget.each(&of, |amount| divisor = if divisor == 1 { 1 } else { divisor.gcd(amount) })?;
        let step = if negates { -divisor.max(1) } else { divisor.max(1) };
        if step != 1 {
            budget.each(&mut of, |amount| *amount /= step)?;
        }
        Ok((Self::new(ground, of, budget)?, step))
    }

    /// Whether every total is within [`WORD_TOTAL`].
    pub fn fit_a_word(&self) -> bool {
        self.highest - self.lowest < WORD_TOTAL
    }

    #[inline]
    pub fn vertex(&self, cell: Cell) -> Option<u32> {
        self.numbering.vertex(cell)
    }

    /// For the choice of these vertices, with the gates that it makes true.
    pub fn total(&self, vertices: impl IntoIterator<Item = u32>) -> Total {
        let amount = |variable: u32| Total::from(self.get(variable));
        let Some(gates) = &self.gates else { return vertices.into_iter().map(amount).sum() };
        let chosen = Vec::from_iter(vertices);
        gates.true_for(&chosen).into_iter().chain(chosen).map(amount).sum()
    }

    /// The vertices of those of these row-major cell numbers that are in play.
    pub fn vertices_of(&self, cells: &[u32]) -> impl Iterator<Item = u32> {
        cells.iter().filter_map(|&index| self.vertex(Cell::from_index(index, self.cols)))
    }
}

impl Sum {
    pub fn holds_for(&self, vertices: &[u32]) -> bool {
        (self.lo..=self.hi).contains(&self.amounts.total(vertices.iter().copied()))
    }
}

impl Hash for Amounts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.of.iter().for_each(|&amount| state.write_u64(amount.cast_unsigned()));
    }
}
