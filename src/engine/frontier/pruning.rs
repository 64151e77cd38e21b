//! Drops the states from which the clauses cannot be met with few enough cells.
//!
//! Idea: a state knows the fewest cells that lead to it, and its debts have prices that bound the cells to come.
//! What those two exceed the bound of the whole board by is its loss, which never falls along a path.
//! Invariant: every choice with a loss of at most `slack` keeps its path. Some others may too.
//! Cost: a few table lookups a state. Source: the bounds of A* search (Hart, Nilsson and Raphael, 1968).

use super::rules::Ledger;
use super::table::{DEAD, Table};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::support::relaxation::UNIT;

/// So many bits of a key are priced by one lookup.
const GROUP: usize = 8;

pub struct Thrift {
    /// In `UNIT`s, as every loss is.
    pub slack: i64,
    /// For each step, a loss that the later steps add in any case.
    pub to_come: Vec<i64>,
    /// Whether the cells that count are the chosen ones, or the others.
    counts_chosen: bool,
    ledger: Ledger,
}

/// What is known of one layer.
pub struct Outlay {
    /// For each state, the fewest cells that count on the way to it.
    spent: Vec<u32>,
    /// For each group of bits, the price of each of its values.
    prices: Vec<[u32; 1 << GROUP]>,
    /// No path has come this far with less.
    pub least_loss: i64,
    _lease: Lease,
}

impl Thrift {
    pub fn new(most: usize, counts_chosen: bool, ledger: Ledger) -> Self {
        let mut thrift = Self { slack: 0, to_come: vec![0; ledger.ahead.len()], counts_chosen, ledger };
        thrift.allow(most);
        thrift
    }

    /// Keeps the choices with at most so many of the cells that count.
    pub fn allow(&mut self, most: usize) {
        self.slack = most as i64 * UNIT - self.ledger.bound;
    }

    pub fn start(&self, budget: &Budget) -> Result<Outlay> {
        let prices = vec![[0; 1 << GROUP]; self.ledger.bits.end.div_ceil(GROUP)];
        Ok(Outlay { spent: vec![0; 2], prices, least_loss: 0, _lease: budget.lease(0)? })
    }

    /// Thins the layer after `step`, which has `shards` of keys, and mends the `table` that leads to it.
    pub fn prune<const N: usize>(
        &self,
        step: usize,
        before: &Outlay,
        table: &mut Table,
        shards: &mut [Vec<u64>],
        budget: &Budget,
    ) -> Result<Outlay> {
        let (_lease, prices) = (budget.lease(8 * table.targets)?, self.prices_after(step, before));
        budget.charge(table.targets as u64 * (8 + prices.len() as u64));
        let mut spent = budget.filled(table.targets, u32::MAX)?;
        let costs = [!self.counts_chosen, self.counts_chosen].map(u32::from);
        budget.each(table.next.iter().zip(&before.spent), |(next, so_far)| {
            for (&state, cost) in next.iter().zip(costs) {
                spent[state as usize] = spent[state as usize].min(so_far + cost);
            }
        })?;

        let (room, first) = (self.slack - self.to_come[step], self.ledger.bits.start / GROUP);
        let (offset, mut least_loss) = (self.ledger.ahead[step] - self.ledger.bound, room + 1);
        let worth = |key: &[u64; N]| {
            let mut worth = 0;
            for (&byte, prices) in
                key.map(u64::to_le_bytes).as_flattened()[first..].iter().zip(&prices[first..])
            {
                worth += prices[usize::from(byte)];
            }
            worth
        };
        let (mut numbers, mut kept) = (Vec::with_capacity(table.targets), 1);
        numbers.push(DEAD);
        for shard in shards {
            let (keys, mut len) = (shard.as_chunks_mut::<N>().0, 0);
            for at in 0..keys.len() {
                let (key, so_far) = (keys[at], spent[numbers.len()]);
                let loss = i64::from(so_far) * UNIT + i64::from(worth(&key)) + offset;
                let is_kept = loss <= room;
                least_loss = least_loss.min(loss);
                numbers.push(if is_kept { kept as u32 } else { DEAD });
                keys[len] = key;
                spent[kept] = so_far;
                len += usize::from(is_kept);
                kept += usize::from(is_kept);
            }
            shard.truncate(N * len);
            budget.check()?;
        }
        budget.each(table.next.as_flattened_mut(), |state| *state = numbers[*state as usize])?;
        table.targets = kept;
        spent.truncate(kept);
        spent[DEAD as usize] = 0;
        Ok(Outlay { spent, prices, least_loss, _lease })
    }

    fn prices_after(&self, step: usize, before: &Outlay) -> Vec<[u32; 1 << GROUP]> {
        let mut prices = before.prices.clone();
        for &[bit, price] in self.ledger.changes.get(step as u32).as_chunks().0 {
            let (group, mask) = (&mut prices[bit as usize / GROUP], 1 << (bit as usize % GROUP));
            for value in (0..1 << GROUP).filter(|value| value & mask != 0) {
                group[value] = group[value & !mask] + price;
            }
        }
        prices
    }
}
