//! A linear constraint as a running sum.
//! A total lies in a range: a word holds the total so far, or a mark once it cannot miss any more.

use super::rule::{FrontierRule, Load, Order};
use super::slots::Slots;
use crate::Result;
use crate::budget::Budget;
use crate::model::{Sum, Total};

const SAFE: i64 = i64::MIN;

pub struct Running {
    word: usize,
    steps: Vec<Step>,
}

/// The totals after a step that may still end in the range, and those that must.
#[derive(Clone, Copy)]
struct Step {
    amount: i64,
    alive: [i64; 2],
    safe: [i64; 2],
    /// About how many totals are neither lost nor safe.
    values: f32,
}

impl Running {
    /// `None` if the key would be too long, or a total might not fit in it.
    pub fn new(sum: &Sum, order: &Order, slots: &mut Slots, budget: &Budget) -> Result<Option<Self>> {
        let Sum { amounts, lo, hi, is_optimum: _ } = sum;
        let Some(slot) = slots.take(64).filter(|_| amounts.fit_a_word()) else { return Ok(None) };
        let (mut ahead, mut behind, mut subsets) = ([amounts.lowest, amounts.highest], [0; 2], 1f32);
        let step = |&vertex: &u32| {
            let amount = amounts.get(vertex);
            ahead[usize::from(amount > 0)] -= Total::from(amount);
            behind[usize::from(amount > 0)] += Total::from(amount);
            subsets *= if amount == 0 { 1.0 } else { 1.5 };
            let (alive, safe) = ([lo - ahead[1], hi - ahead[0]], [lo - ahead[0], hi - ahead[1]]);
            let reached = |[from, to]: [Total; 2]| (to.min(behind[1]) - from.max(behind[0]) + 1).max(0);
            let values = ((reached(alive) - reached(safe)) as f32).min(subsets) + 1.0;
            Step { amount, alive: alive.map(|end| end as i64), safe: safe.map(|end| end as i64), values }
        };
        let steps = budget.collect(order.vertices.len(), order.vertices.iter().map(step))?;
        Ok(Some(Self { word: slot.word(), steps }))
    }
}

impl FrontierRule for Running {
    fn step<const N: usize>(&self, step: usize) -> impl Fn([u64; N], bool) -> Option<[u64; N]> {
        let (Step { amount, alive, safe, .. }, word) = (self.steps[step], self.word);
        #[inline(always)]
        move |mut key, take| {
            let before = key[word].cast_signed();
            if before == SAFE {
                return Some(key);
            }
            let total = before + if take { amount } else { 0 };
            key[word] = if (safe[0]..=safe[1]).contains(&total) { SAFE } else { total }.cast_unsigned();
            (alive[0]..=alive[1]).contains(&total).then_some(key)
        }
    }

    fn load(&self, step: usize) -> Load<'_> {
        Load::Values(self.steps[step].values)
    }
}
