//! Weights and budgets as engines see them: a whole number for each vertex.

use super::{Districts, Gates, Ground, Numbering, Shortfalls};
use crate::budget::{Budget, Lease};
use crate::{Cell, Numbers, Result};
use num_integer::Integer;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A sum of amounts. It cannot wrap on any board.
pub(crate) type Total = i128;

/// Sums within this leave room in a 64-bit word for a few additions.
pub(crate) const WORD_TOTAL: Total = 1 << 60;

pub(crate) const LARGEST_AMOUNT: i64 = 1 << 50;

#[derive(Debug)]
pub(crate) struct Amounts {
    /// By variable: for every vertex, and perhaps for some gates. None is beyond [`LARGEST_AMOUNT`].
    pub of: Arc<Vec<i64>>,
    /// No total is lower, and none is higher. With no shortfalls, they are the sums of the negative and positive amounts.
    pub lowest: Total,
    pub highest: Total,
    pub shortfalls: Option<Arc<Shortfalls>>,
    /// If the vertices are the edges of districts, what each district that is counted adds.
    pub districts: Option<(Arc<Districts>, i64)>,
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
    pub fn new(ground: &Ground, of: impl Into<Arc<Vec<i64>>>, budget: &Budget) -> Result<Self> {
        let of = of.into();
        let open = ground.open.clone().expect("weights are on a whole board");
        let ([lowest, highest], _lease) = (reach(&of), budget.lease(8 * of.len())?);
        Ok(Self {
            of,
            lowest,
            highest,
            shortfalls: None,
            districts: None,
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

    pub(super) fn with_shortfalls(self, shortfalls: Option<Arc<Shortfalls>>) -> Self {
        let Some(terms) = &shortfalls else { return self };
        let lowest = terms.total(self.lowest, |amounts| reach(amounts)[0]);
        let highest = terms.total(self.highest, |amounts| reach(amounts)[1]);
        Self { lowest, highest, shortfalls, ..self }
    }

    pub(super) fn with_districts(self, districts: Option<(Arc<Districts>, i64)>) -> Self {
        let Some((own, each)) = &districts else { return self };
        let most = Total::from(*each) * own.number.hull().hi as Total;
        Self { lowest: self.lowest + most.min(0), highest: self.highest + most.max(0), districts, ..self }
    }

    /// `emphasis` times these amounts, with `nudge` added for each vertex.
    pub fn nudged(
        &self,
        ground: &Ground,
        emphasis: i64,
        nudge: impl Fn(usize) -> i64,
        budget: &Budget,
    ) -> Result<Self> {
        let nudged =
            |(at, amount): (usize, &i64)| emphasis * amount + if at < ground.cells { nudge(at) } else { 0 };
        let of = budget.collect(self.of.len(), self.of.iter().enumerate().map(nudged))?;
        let shortfalls = self.shortfalls.as_ref().map(|it| Arc::new(it.times(emphasis)));
        let districts = self.districts.clone().map(|(own, each)| (own, each.saturating_mul(emphasis)));
        Ok(Self::new(ground, of, budget)?
            .with_gates(self.gates.clone())
            .with_shortfalls(shortfalls)
            .with_districts(districts))
    }

    #[inline]
    pub fn get(&self, variable: u32) -> i64 {
        self.of.get(variable as usize).copied().unwrap_or(0)
    }

    /// The least whole amounts in proportion to `numbers`. Also the units of `numbers` that an amount of 1 stands for.
    pub fn of_numbers(ground: &Ground, numbers: &Numbers, budget: &Budget) -> Result<(Self, i64)> {
        // A stack of layers may be most of the memory, so it is shared where it can be.
        if let Some(units) = numbers.all_units().filter(|units| units.len() == ground.cells)
            && divisor_of(units, budget)? == 1
        {
            return Ok((Self::new(ground, Arc::clone(units), budget)?, 1));
        }
        let mut of = units_in_play(ground, numbers, budget)?;
        let step = divide_out(&mut of, 1, budget)?;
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
        if self.gates.is_none() && self.shortfalls.is_none() && self.districts.is_none() {
            return vertices.into_iter().map(amount).sum();
        }
        let chosen = Vec::from_iter(vertices);
        let gates = self.gates.as_ref().map(|gates| gates.true_for(&chosen)).unwrap_or_default();
        let counted = self
            .districts
            .as_ref()
            .map_or(0, |(own, each)| Total::from(*each) * own.counted(&chosen) as Total);
        let linear = counted + chosen.iter().chain(&gates).copied().map(amount).sum::<Total>();
        let held = |amounts: &[i64]| chosen.iter().map(|&vertex| Total::from(amounts[vertex as usize])).sum();
        self.shortfalls.as_ref().map_or(linear, |shortfalls| shortfalls.total(linear, held))
    }

    /// The vertices of those of these row-major cell numbers that are in play.
    pub fn vertices_of(&self, cells: &[u32]) -> impl Iterator<Item = u32> {
        cells.iter().filter_map(|&index| self.vertex(Cell::from_index(index, self.cols)))
    }
}

/// The sum of the negative amounts, and of the positive ones.
pub(crate) fn reach(amounts: &[i64]) -> [Total; 2] {
    let add =
        |[low, high]: [Total; 2], &it: &i64| [low + Total::from(it.min(0)), high + Total::from(it.max(0))];
    amounts.iter().fold([0; 2], add)
}

/// By vertex.
pub(super) fn units_in_play(ground: &Ground, numbers: &Numbers, budget: &Budget) -> Result<Vec<i64>> {
    budget
        .collect(ground.cells, numbers.units_on(ground.open.as_ref().expect("numbers are on a whole board")))
}

/// Their greatest common divisor, or 1 if they are all 0.
fn divisor_of(amounts: &[i64], budget: &Budget) -> Result<i64> {
    let mut divisor = 0;
    for (round, amount) in amounts.iter().enumerate() {
        budget.pace(round)?;
        divisor = divisor.gcd(amount);
        if divisor == 1 {
            break;
        }
    }
    Ok(divisor.max(1))
}

/// Divides `amounts` by their greatest common divisor, with this `sign`, and returns that.
pub(super) fn divide_out(amounts: &mut [i64], sign: i64, budget: &Budget) -> Result<i64> {
    let step = sign * divisor_of(amounts, budget)?;
    if step != 1 {
        budget.each(amounts, |amount| *amount /= step)?;
    }
    Ok(step)
}

impl Sum {
    pub fn holds_for(&self, vertices: &[u32]) -> bool {
        (self.lo..=self.hi).contains(&self.amounts.total(vertices.iter().copied()))
    }
}

impl Hash for Amounts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.of.iter().for_each(|&amount| state.write_u64(amount.cast_unsigned()));
        self.shortfalls.iter().for_each(|shortfalls| shortfalls.hash(state));
    }
}
