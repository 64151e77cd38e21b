//! The distinct sums of several steps, and an order for them that stays in the cache.

use crate::Result;
use crate::budget::Budget;
use crate::model::UnionFind;
use crate::model::{NONE, sorted_by};
use foldhash::{HashMap, HashMapExt};

/// The value of a state with no way on. The leaves follow it, and then the sums.
pub const ZERO: u32 = 0;

/// So many steps are done on one group of values before the next.
const BAND: usize = 3;
/// The slots of fewer leaves stay in the cache in any order.
const CACHED: usize = 1 << 12;

pub struct Sums {
    /// The value of the first of them.
    pub first: usize,
    /// The two values that each adds.
    pub terms: Vec<[u32; 2]>,
    /// Where those of each step end, from the last step on.
    ends: Vec<usize>,
    /// The value of each state before the first step.
    pub roots: Vec<u32>,
}

impl Sums {
    /// `tables` give each state's skip and take, or `NONE`. `values` are those of the states after the last.
    pub fn new(
        tables: Vec<Vec<[u32; 2]>>,
        mut values: Vec<u32>,
        first: usize,
        budget: &Budget,
    ) -> Result<Self> {
        let (mut terms, mut ends, mut known) = (Vec::new(), Vec::new(), HashMap::with_capacity(values.len()));
        for table in tables.into_iter().rev() {
            let value_of = |state: u32| if state == NONE { ZERO } else { values[state as usize] };
            let value = |&[skip, take]: &[u32; 2]| match [value_of(skip), value_of(take)] {
                [only, ZERO] | [ZERO, only] => only,
                both => *known.entry(both).or_insert_with(|| {
                    terms.push(both);
                    (first + terms.len() - 1) as u32
                }),
            };
            values = budget.collect(table.len(), table.iter().map(value))?;
            ends.push(terms.len());
            known.clear();
        }
        Ok(Self { first, terms, ends, roots: values })
    }

    /// Each comes after its terms. A few steps join only a few values, so each such group is finished in turn.
    pub fn order(&self, budget: &Budget) -> Result<Vec<u32>> {
        if self.first < CACHED {
            return Ok(Vec::from_iter(0..self.terms.len() as u32));
        }
        let mut order = Vec::with_capacity(self.terms.len());
        for band in self.ends.chunks(BAND) {
            let (start, end) = (order.len(), band[band.len() - 1]);
            let mut union_find = UnionFind::new(self.first + end);
            budget.each(start..end, |sum| {
                let [a, b] = self.terms[sum].map(|term| union_find.of(term));
                union_find.join(a.min(b), a.max(b));
                union_find.join(a.min(b), (self.first + sum) as u32);
            })?;
            let groups = (start..end).map(|sum| union_find.of((self.first + sum) as u32));
            let groups = budget.collect(end - start, groups)?;
            let places = sorted_by(groups.len(), |at| groups[at as usize], budget)?;
            order.extend(places.into_iter().map(|at| start as u32 + at));
        }
        Ok(order)
    }
}
