//! Tables made by hashing the keys of a program, a layer at a time.

use super::course::{DEAD, Table};
use super::program::Program;
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::NONE;
use std::sync::Arc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// States in one thread's share of a layer.
const SHARE: usize = 1 << 13;

/// The keys of a layer's states, after `DEAD`, which has none.
pub struct Keys {
    words: Vec<u64>,
    _lease: Lease,
}

impl Keys {
    pub fn start(program: &Program, budget: &Budget) -> Result<Self> {
        Ok(Self { words: vec![0; program.words], _lease: budget.lease(0)? })
    }

    pub fn accepting(&self, program: &Program) -> Vec<bool> {
        [false]
            .into_iter()
            .chain(self.words.chunks(program.words).map(|key| program.accepts(&[key[0]])))
            .collect()
    }

    pub fn advance(&self, program: &Program, step: usize, budget: &Budget) -> Result<(Table, Self)> {
        budget.spend(0)?;
        match program.words {
            1 => self.advance_by::<1>(program, step, budget),
            2 => self.advance_by::<2>(program, step, budget),
            4 => self.advance_by::<4>(program, step, budget),
            _ => self.advance_by::<8>(program, step, budget),
        }
    }

    /// Equal children meet in a shared hash table, whose slot keeps the first of them. States are numbered
    /// in that order, so the numbers do not depend on threads and neighbours tend to stay neighbours.
    fn advance_by<const N: usize>(
        &self,
        program: &Program,
        step: usize,
        budget: &Budget,
    ) -> Result<(Table, Self)> {
        let (keys, step) = (self.words.as_chunks::<N>().0, program.step::<N>(step));
        let slots = if keys.len() < 1 << 29 {
            (3 * keys.len() + 1).next_power_of_two().max(2)
        } else {
            usize::MAX / 64
        };
        let _scratch = budget.lease(4 * slots + keys.len() * (16 * N + 16))?;
        let _lease = budget.lease(8 * keys.len())?;
        let budget = &budget.alone_if(keys.len() < 4 * SHARE);

        // Each child with its slot, or `NONE` if it is dead.
        let mut children = vec![[0; N]; 2 * keys.len()];
        let mut next = vec![[DEAD; 2]; keys.len() + 1];
        let places = next[1..].as_flattened_mut();
        budget.map(
            keys.chunks(SHARE).zip(children.chunks_mut(2 * SHARE)).zip(places.chunks_mut(2 * SHARE)),
            |((keys, children), places)| {
                for ((&key, children), places) in
                    keys.iter().zip(children.as_chunks_mut::<2>().0).zip(places.as_chunks_mut::<2>().0)
                {
                    for take in 0..2 {
                        let child = step.apply(key, take == 1);
                        (children[take], places[take]) =
                            child.map_or(([0; N], NONE), |child| (child, slot(&child, slots)));
                    }
                }
                budget.spend(0)
            },
        )?;
        let firsts: Vec<AtomicU32> = (0..slots).map(|_| AtomicU32::new(NONE)).collect();
        if keys.len() < 4 * SHARE || budget.threads() == 1 {
            let words = number_alone(&children, places, firsts);
            let targets = words.len() / N + 1;
            return Ok((
                Table { next, targets, _lease },
                Self { _lease: budget.lease(8 * words.len())?, words },
            ));
        }
        budget.chunks(places, SHARE, |offset, places| {
            for (child, place) in (offset as u32..).zip(places).filter(|(_, place)| **place != NONE) {
                *place = claim(&firsts, &children, child, *place);
            }
        });
        let leaders = budget.map(places.chunks_mut(SHARE).enumerate(), |(at, places)| {
            places
                .iter_mut()
                .filter(|place| **place != NONE)
                .for_each(|place| *place = firsts[*place as usize].load(Relaxed));
            Ok(((at * SHARE) as u32..)
                .zip(places)
                .filter(|(child, first)| child == *first)
                .map(|(child, _)| child)
                .collect::<Vec<_>>())
        })?;
        let states: usize = leaders.iter().map(Vec::len).sum();
        let mut after = Self { _lease: budget.lease(8 * N * states)?, words: vec![0; N * states] };
        let (mut rest, mut number) = (after.words.as_chunks_mut::<N>().0, 1);
        let shares = leaders.iter().filter_map(|leaders| {
            number += leaders.len() as u32;
            Some((leaders, number - leaders.len() as u32, rest.split_off_mut(..leaders.len())?))
        });
        // The hash table has done its work, and now maps each leader to its state.
        budget.map(shares, |(leaders, first, keys)| {
            for ((&child, state), key) in leaders.iter().zip(first..).zip(keys) {
                *key = children[child as usize];
                firsts[child as usize].store(state, Relaxed);
            }
            Ok(())
        })?;
        budget.chunks(places, SHARE, |_, places| {
            places.iter_mut().for_each(|place| {
                *place = firsts.get(*place as usize).map_or(DEAD, |state| state.load(Relaxed))
            });
        });
        Ok((Table { next, targets: states + 1, _lease }, after))
    }
}

#[inline(always)]
fn slot<const N: usize>(key: &[u64; N], slots: usize) -> u32 {
    let mix = |hash: u64, &word: &u64| {
        (hash.rotate_left(32) ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    (key.iter().fold(0, mix) >> (64 - slots.trailing_zeros())) as u32
}

/// Finds the slot of `child`'s key, from `slot` on, and leaves the lowest such child in it.
#[inline(always)]
fn claim<const N: usize>(firsts: &[AtomicU32], children: &[[u64; N]], child: u32, mut slot: u32) -> u32 {
    loop {
        let first = &firsts[slot as usize];
        let held = Some(first.load(Relaxed)).filter(|&held| held != NONE);
        let Some(other) = held.or_else(|| first.compare_exchange(NONE, child, Relaxed, Relaxed).err()) else {
            return slot;
        };
        if children[other as usize] == children[child as usize] {
            if child < other {
                first.fetch_min(child, Relaxed);
            }
            return slot;
        }
        slot = (slot + 1) & (firsts.len() as u32 - 1);
    }
}

/// On one thread the first of equal children comes first, so one pass gives the same numbers.
fn number_alone<const N: usize>(
    children: &[[u64; N]],
    places: &mut [u32],
    mut states: Vec<AtomicU32>,
) -> Vec<u64> {
    let (mut keys, mask) = (Vec::<[u64; N]>::with_capacity(children.len()), states.len() - 1);
    for (child, place) in children.iter().zip(places) {
        let mut slot = *place as usize;
        *place = loop {
            let Some(state) = states.get_mut(slot).map(AtomicU32::get_mut) else { break DEAD };
            if *state == NONE {
                *state = keys.len() as u32;
                keys.push(*child);
            } else if keys[*state as usize] != *child {
                slot = (slot + 1) & mask;
                continue;
            }
            break *state + 1;
        };
    }
    keys.into_flattened()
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
            (Keys::start(&program, budget)?, (program.len() * program.words).isqrt().max(1));
        for step in 0..program.len() {
            let (table, next) = keys.advance(&program, step, budget)?;
            bytes += 8.0 * table.next.len() as f64;
            let before = std::mem::replace(&mut keys, next);
            if budget.allows(4.0 * bytes) {
                kept.push(Arc::new(table));
            } else if (step - kept.len()) % length == 0 {
                stretches.push((step, before));
            }
            budget.report(step, program.len());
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
            for step in *start..self.stretches.get(at + 1).map_or(self.program.len(), |(end, _)| *end) {
                let (table, next) = keys.as_ref().unwrap_or(first).advance(&self.program, step, budget)?;
                remade.1.push(Arc::new(table));
                keys = Some(next);
            }
        }
        Ok(Arc::clone(&remade.1[step - remade.0]))
    }
}
