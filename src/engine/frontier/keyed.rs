//! Tables made by hashing the keys of a program, a layer at a time.

use super::program::Program;
use super::pruning::Outlay;
use super::table::{DEAD, LAYER, Table};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::{Lists, NONE};
use std::sync::{Arc, Mutex};

/// About how many states make a shard.
const SHARE: usize = 1 << 13;

/// The keys of a layer's states, after `DEAD`, which has none.
pub struct Keys {
    shards: Vec<Vec<u64>>,
    outlay: Option<Outlay>,
    _lease: Lease,
}

impl Keys {
    pub fn start(program: &Program, budget: &Budget) -> Result<Self> {
        let outlay = program.pruning.as_ref().map(|pruning| pruning.start(budget)).transpose()?;
        Ok(Self { shards: vec![vec![0; program.words]], outlay, _lease: budget.lease(0)? })
    }

    /// See [`Pruning`](super::pruning::Pruning).
    pub fn least_loss(&self) -> i64 {
        self.outlay.as_ref().map_or(0, |outlay| outlay.least_loss)
    }

    pub fn accepting(&self, program: &Program) -> Vec<bool> {
        let keys = self.shards.iter().flat_map(|shard| shard.chunks(program.words));
        [false].into_iter().chain(keys.map(|key| program.accepts(key))).collect()
    }

    pub fn advance(&self, program: &Program, step: usize, budget: &Budget) -> Result<(Table, Self)> {
        budget.check()?;
        match program.words {
            1 => self.advance_by::<1>(program, step, budget),
            2 => self.advance_by::<2>(program, step, budget),
            4 => self.advance_by::<4>(program, step, budget),
            _ => self.advance_by::<8>(program, step, budget),
        }
    }

    /// The children are dealt by their hashes into shards that fit in cache, and each shard numbers its own.
    /// So threads share no table, and the numbers do not depend on how many there are.
    fn advance_by<const N: usize>(
        &self,
        program: &Program,
        step: usize,
        budget: &Budget,
    ) -> Result<(Table, Self)> {
        let count = |shards: &[Vec<u64>]| shards.iter().map(|shard| shard.len() / N).sum::<usize>();
        let states = count(&self.shards);
        budget.charge(states as u64 * program.nanos_a_state());
        let _scratch = budget.lease(if states < 1 << 30 { states * (32 * N + 16) } else { usize::MAX })?;
        let _lease = budget.lease(LAYER + 8 * states)?;
        let shards = (states / SHARE).next_power_of_two().min(256);
        let budget = &budget.alone_if(shards < 4);

        // For now a place holds its child's position in a bucket, with the shard in its low byte.
        let mut next = Vec::new();
        budget.grow(&mut next, states + 1, [DEAD; 2])?;
        let mut rest = &mut next[1..];
        let mut places: Vec<_> =
            self.shards.chunks(2).filter_map(|pair| rest.split_off_mut(..count(pair))).collect();
        let buckets = budget.map(self.shards.chunks(2).zip(&mut places), |(pair, places)| {
            let room = 2 * places.len() / shards + if shards > 1 { 32 } else { 0 };
            let mut buckets: Vec<Vec<[u64; N]>> = (0..shards).map(|_| Vec::with_capacity(room)).collect();
            let (first, second) = places.split_at_mut(count(&pair[..1]));
            for (keys, places) in pair.iter().zip([first, second]) {
                program.follow(step, keys.as_chunks::<N>().0, |at, [skip, take]| {
                    let mut deal = |child: Option<[u64; N]>| {
                        let Some(child) = child else { return NONE };
                        let shard = (hash(&child) >> 56) as usize & (shards - 1);
                        buckets[shard].push(child);
                        ((buckets[shard].len() - 1) << 8 | shard) as u32
                    };
                    places[at] = [deal(skip), deal(take)];
                });
            }
            budget.check().map(|()| buckets)
        })?;
        let numbered =
            budget.map(0..shards, |shard| Ok(number(buckets.iter().map(|buckets| &buckets[shard][..]))))?;
        let (mut firsts, mut targets) = (Vec::with_capacity(shards), 1);
        for shard in &numbered {
            firsts.push(targets);
            targets += shard.keys.len() as u32;
        }
        budget.map(places.into_iter().zip(buckets).enumerate(), |(at, (places, _spent))| {
            let numbers: Vec<&[u32]> = numbered.iter().map(|shard| shard.numbers.get(at as u32)).collect();
            for place in places.as_flattened_mut() {
                let shard = *place as usize % 256;
                *place =
                    if *place == NONE { DEAD } else { firsts[shard] + numbers[shard][*place as usize >> 8] };
            }
            Ok(())
        })?;
        let mut after = Self {
            outlay: None,
            _lease: budget.lease(8 * N * (targets as usize - 1))?,
            shards: numbered.into_iter().map(|shard| shard.keys.into_flattened()).collect(),
        };
        let mut table = Table { next, targets: targets as usize, _lease };
        if let Some((pruning, before)) = program.pruning.as_ref().zip(self.outlay.as_ref()) {
            after.outlay = Some(pruning.prune::<N>(step, before, &mut table, &mut after.shards, budget)?);
        }
        Ok((table, after))
    }
}

#[inline(always)]
fn hash<const N: usize>(key: &[u64; N]) -> u64 {
    key.iter().fold(0u64, |hash, &word| {
        (hash.rotate_left(32) ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

/// The distinct keys of a shard, and for each of its buckets the number of each child among them.
struct Numbered<const N: usize> {
    keys: Vec<[u64; N]>,
    numbers: Lists,
}

fn number<'a, const N: usize>(buckets: impl Iterator<Item = &'a [[u64; N]]> + Clone) -> Numbered<N> {
    let children: usize = buckets.clone().map(<[_]>::len).sum();
    let mut slots = vec![NONE; (3 * children + 2).next_power_of_two()];
    let (mut keys, mut numbers, shift) =
        (Vec::with_capacity(children), Lists::default(), 64 - slots.len().ilog2());
    numbers.items.reserve_exact(children);
    for bucket in buckets {
        numbers.push(bucket.iter().map(|child| {
            let mut slot = (hash(child) << 8 >> shift) as usize;
            while keys.get(slots[slot] as usize).is_some_and(|key| key != child) {
                slot = (slot + 1) & (slots.len() - 1);
            }
            if slots[slot] == NONE {
                slots[slot] = keys.len() as u32;
                keys.push(*child);
            }
            slots[slot]
        }));
    }
    keys.shrink_to_fit();
    Numbered { keys, numbers }
}

/// All the tables of a program. Past a share of the memory, it keeps the keys at the start of each stretch
/// of steps instead, and makes one stretch of tables again when they are wanted.
pub struct Archive {
    program: Program,
    kept: Vec<Arc<Table>>,
    stretches: Vec<(usize, Keys)>,
    remade: Mutex<(usize, Vec<Arc<Table>>)>,
}

impl Archive {
    /// Also returns which of the last states accept.
    pub fn new(program: Program, budget: &Budget) -> Result<(Self, Vec<bool>)> {
        let (mut kept, mut stretches, mut bytes) = (Vec::new(), Vec::new(), 0.0);
        let (mut keys, length) =
            (Keys::start(&program, budget)?, (program.steps * program.words).isqrt().max(1));
        for step in 0..program.steps {
            let (table, next) = keys.advance(&program, step, budget)?;
            bytes += (LAYER + 8 * table.next.len()) as f64;
            let before = std::mem::replace(&mut keys, next);
            if budget.allows(4.0 * bytes) {
                kept.push(Arc::new(table));
            } else if (step - kept.len()) % length == 0 {
                stretches.push((step, before));
            }
            budget.report(step, program.steps);
        }
        let accepting = keys.accepting(&program);
        Ok((Self { program, kept, stretches, remade: Mutex::default() }, accepting))
    }

    pub fn table(&self, step: usize, budget: &Budget) -> Result<Arc<Table>> {
        if let Some(table) = self.kept.get(step) {
            return Ok(Arc::clone(table));
        }
        let mut remade = self.remade.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if !(remade.0..remade.0 + remade.1.len()).contains(&step) {
            let at = self.stretches.partition_point(|(start, _)| *start <= step) - 1;
            let ((start, first), mut keys) = (&self.stretches[at], None);
            *remade = (*start, Vec::new());
            for step in *start..self.stretches.get(at + 1).map_or(self.program.steps, |(end, _)| *end) {
                let (table, next) = keys.as_ref().unwrap_or(first).advance(&self.program, step, budget)?;
                remade.1.push(Arc::new(table));
                keys = Some(next);
            }
        }
        Ok(Arc::clone(&remade.1[step - remade.0]))
    }
}
