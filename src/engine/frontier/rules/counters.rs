//! Cardinality constraints. So many cells of a set are chosen: a counter from the set's first member to its last.

use super::rule::{FrontierRule, Load, Order};
use super::slots::{Slot, Slots};
use crate::Result;
use crate::budget::Budget;
use crate::model::Lists;
use crate::problem::Span;

pub struct Counters {
    ticks: Vec<Tick>,
    /// Where each step's ticks start.
    starts: Vec<u32>,
    /// For each step, how many values the counters can have together.
    values: Vec<f32>,
}

/// One set's share of a step.
#[derive(Clone, Copy)]
struct Tick {
    slot: Slot,
    /// The count after this step must be in here.
    allowed: Span,
    /// Higher counts are as good as this one.
    enough: usize,
}

/// How far the sweep has come through one set.
#[derive(Clone, Copy)]
struct Passage {
    slot: Option<Slot>,
    passed: usize,
    left: usize,
    values: f64,
}

impl Counters {
    /// `sets_of` gives each vertex's places in `spans`. `None` if the key would be too long.
    pub fn new(
        spans: &[Span],
        sets_of: &Lists,
        order: &Order,
        slots: &mut Slots,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let mut sets = vec![Passage { slot: None, passed: 0, left: 0, values: 1.0 }; spans.len()];
        sets_of.items.iter().for_each(|&set| sets[set as usize].left += 1);
        let mut rule = Self { ticks: Vec::new(), starts: vec![0], values: Vec::new() };
        let mut values = 1.0;
        for (step, vertex) in order.steps() {
            budget.pace(step as usize)?;
            for &at in sets_of.get(vertex) {
                let (span, set) = (spans[at as usize], &mut sets[at as usize]);
                let top = span.top();
                let width = (top.max(1).ilog2() as usize + 1).next_power_of_two();
                let Some(slot) = set.slot.or_else(|| slots.take(width)) else { return Ok(None) };
                set.slot = Some(slot);
                set.passed += 1;
                set.left -= 1;
                let allowed = Span { lo: span.lo.saturating_sub(set.left), hi: span.hi };
                let enough = if set.left == 0 { 0 } else { top };
                rule.ticks.push(Tick { slot, allowed, enough });
                values /= set.values;
                set.values = (enough.min(set.passed).saturating_sub(allowed.lo) + 1) as f64;
                values *= set.values;
                if set.left == 0 {
                    slots.free(slot);
                }
            }
            rule.starts.push(rule.ticks.len() as u32);
            rule.values.push(values as f32);
        }
        Ok(Some(rule))
    }
}

impl FrontierRule for Counters {
    fn step<const N: usize>(&self, step: usize) -> impl Fn([u64; N], bool) -> Option<[u64; N]> {
        let ticks = &self.ticks[self.starts[step] as usize..self.starts[step + 1] as usize];
        #[inline(always)]
        move |mut key, take| {
            for &Tick { slot, allowed, enough } in ticks {
                let word = &mut key[slot.word()];
                let count = ((*word & slot.mask()) >> (slot.at % 64)) as usize + usize::from(take);
                if !allowed.contains(count) {
                    return None;
                }
                *word = *word & !slot.mask() | (count.min(enough) as u64) << (slot.at % 64);
            }
            Some(key)
        }
    }

    fn load(&self, step: usize) -> Load<'_> {
        Load::Values(self.values[step])
    }
}
