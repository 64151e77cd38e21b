//! Pruning of states by a dual bound, as in A* search. It drops those from which the clauses need too many cells.
//!
//! Idea: each state knows the fewest cells that lead to it. The LP duals of its open clauses, and of those still to come,
//! bound the cells that it will need. The sum of the two, less the LP bound of the whole board, is the state's loss. The loss
//! never falls along a path, so a state whose loss is over the allowed `slack` can be dropped.
//! Invariant: every choice with a loss of at most `slack` keeps its path. Some others may too.
//! Cost: a few table lookups a state. Source: Hart, Nilsson and Raphael (1968).

use super::rules::ClauseDuals;
use super::table::{DEAD, Table};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::support::duals::UNIT;

/// So many bits of a key are priced by one lookup.
const GROUP: usize = 8;

pub struct Pruning {
    /// In `UNIT`s, as every loss is.
    pub slack: i64,
    /// For each step, a loss that the later steps add in any case.
    pub to_come: Vec<i64>,
    /// Whether the cells that count are the chosen ones, or the others.
    counts_chosen: bool,
    clause_duals: ClauseDuals,
}

/// What is known of one layer.
pub struct Outlay {
    /// For each state, the fewest cells that count on the way to it.
    spent: Vec<u32>,
    /// For each group of bits, the dual of each of its values.
    duals: Vec<[u32; 1 << GROUP]>,
    /// No path has come this far with less.
    pub least_loss: i64,
    _lease: Lease,
}

impl Pruning {
    pub fn new(most: usize, counts_chosen: bool, clause_duals: ClauseDuals) -> Self {
        let mut pruning =
            Self { slack: 0, to_come: vec![0; clause_duals.ahead.len()], counts_chosen, clause_duals };
        pruning.allow(most);
        pruning
    }

    /// Keeps the choices with at most so many of the cells that count.
    pub fn allow(&mut self, most: usize) {
        self.slack = most as i64 * UNIT - self.clause_duals.bound;
    }

    pub fn start(&self, budget: &Budget) -> Result<Outlay> {
        let duals = vec![[0; 1 << GROUP]; self.clause_duals.bits.end.div_ceil(GROUP)];
        Ok(Outlay { spent: vec![0; 2], duals, least_loss: 0, _lease: budget.lease(0)? })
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
        let (_lease, duals) = (budget.lease(8 * table.targets)?, self.duals_after(step, before));
        budget.charge(table.targets as u64 * (8 + duals.len() as u64));
        let mut spent = budget.filled(table.targets, u32::MAX)?;
        let costs = [!self.counts_chosen, self.counts_chosen].map(u32::from);
        budget.each(table.next.iter().zip(&before.spent), |(next, so_far)| {
            for (&state, cost) in next.iter().zip(costs) {
                spent[state as usize] = spent[state as usize].min(so_far + cost);
            }
        })?;

        let (room, first) = (self.slack - self.to_come[step], self.clause_duals.bits.start / GROUP);
        let (offset, mut least_loss) = (self.clause_duals.ahead[step] - self.clause_duals.bound, room + 1);
        let worth = |key: &[u64; N]| {
            let mut worth = 0;
            for (&byte, duals) in
                key.map(u64::to_le_bytes).as_flattened()[first..].iter().zip(&duals[first..])
            {
                worth += duals[usize::from(byte)];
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
        Ok(Outlay { spent, duals, least_loss, _lease })
    }

    fn duals_after(&self, step: usize, before: &Outlay) -> Vec<[u32; 1 << GROUP]> {
        let mut duals = before.duals.clone();
        for &[bit, dual] in self.clause_duals.changes.get(step as u32).as_chunks().0 {
            let (group, mask) = (&mut duals[bit as usize / GROUP], 1 << (bit as usize % GROUP));
            for value in (0..1 << GROUP).filter(|value| value & mask != 0) {
                group[value] = group[value & !mask] + dual;
            }
        }
        duals
    }
}
