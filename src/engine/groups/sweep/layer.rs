//! The states between two steps, numbered by hashing their keys.
//!
//! The keys that arrive are dealt by their hashes into shards that fit in cache, and each shard finds its own repeats. So
//! threads share no table. States are numbered in the order of their first arcs, whatever the shards are, and a parent and
//! its children then lie near each other in memory.

use super::transitions::{Children, Transitions};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::NONE;

/// So many states are expanded at once, and about so many make a shard.
const BATCH: usize = 1 << 13;
const MOST_SHARDS: usize = 256;
/// For a layer that is to grow.
const LASTING_SHARDS: usize = 32;

#[derive(Default)]
pub struct Layer {
    words: usize,
    /// By state.
    pub keys: Vec<u64>,
    /// They are kept only if more keys are to come.
    shards: Vec<Shard>,
    is_lasting: bool,
    lease: Option<Lease>,
}

/// A hash table with linear probing.
#[derive(Default)]
struct Shard {
    /// Each is a place among the keys, or `NONE`.
    slots: Vec<u32>,
    keys: Vec<u64>,
    /// By place. `NONE` until the state has its number.
    states: Vec<u32>,
}

/// The arcs of one step, in the order of their parents.
#[derive(Default)]
pub struct Arcs {
    /// The state that each leaves, and the one that it enters.
    pub ends: Vec<[u32; 2]>,
    /// It is empty if they are not wanted.
    pub labels: Vec<u32>,
    pub lease: Option<Lease>,
}

/// The arcs from some states, whose keys are sorted by their shards.
pub struct Batch {
    children: Children,
    /// By arc.
    shard_of: Vec<u8>,
    /// By shard: the first of its keys.
    starts: Vec<usize>,
    _lease: Lease,
}

impl Layer {
    /// For the children of so many `parents`. If it `is_lasting`, it takes those of later steps too.
    pub fn new(words: usize, parents: usize, is_lasting: bool) -> Self {
        let shards =
            if is_lasting { LASTING_SHARDS } else { (parents / BATCH).next_power_of_two().min(MOST_SHARDS) };
        let shards = std::iter::repeat_with(Shard::default).take(shards).collect();
        Self { words, keys: Vec::new(), shards, is_lasting, lease: None }
    }

    /// The layer before the first step.
    pub fn start(words: usize, is_lasting: bool, budget: &Budget) -> Result<Self> {
        let mut layer = Self::new(words, 1, is_lasting);
        let first = Children { keys: vec![0; words], parents: vec![0], labels: vec![0] };
        layer.receive(vec![layer.deal(first, budget)?], &mut Arcs::default(), false, budget)?;
        Ok(layer)
    }

    pub fn len(&self) -> usize {
        self.keys.len() / self.words.max(1)
    }

    pub fn bytes(&self) -> usize {
        let of_shard =
            |shard: &Shard| 4 * shard.slots.len() + 8 * shard.keys.capacity() + 4 * shard.states.capacity();
        8 * self.keys.capacity() + self.shards.iter().map(of_shard).sum::<usize>()
    }

    /// The arcs at `step` from the states of `keys`, which are numbered from `first`, ready for this layer. `keeps` is given
    /// the parent and the label of each, if some are to be left out.
    pub fn expand(
        &self,
        transitions: &dyn Transitions,
        step: usize,
        (keys, first): (&[u64], usize),
        keeps: Option<&(dyn Fn(u32, u32) -> bool + Sync)>,
        budget: &Budget,
    ) -> Result<Vec<Batch>> {
        budget.map(keys.chunks(BATCH * self.words).enumerate(), |(at, keys)| {
            let (mut children, parents) = (Children::default(), keys.len() / self.words);
            children.keys.reserve(2 * keys.len());
            children.parents.reserve(2 * parents);
            children.labels.reserve(2 * parents);
            transitions.expand(step, keys, (first + at * BATCH) as u32, &mut children);
            budget.charge(transitions.shape().nanos_an_arc * children.parents.len().max(parents) as u64);
            if let Some(keeps) = keeps {
                children = filtered(&children, self.words, keeps);
            }
            self.deal(children, budget)
        })
    }

    fn deal(&self, mut children: Children, budget: &Budget) -> Result<Batch> {
        let (words, shards, arcs) = (self.words, self.shards.len(), children.parents.len());
        // With room for the shards' tables, if every key is new.
        let _lease = budget.lease(arcs.saturating_mul(16 * words + 24))?;
        if shards == 1 {
            return Ok(Batch { children, shard_of: vec![0; arcs], starts: vec![0, arcs], _lease });
        }
        let shard = |key: &[u64]| ((hash(key) >> 56) as usize & (shards - 1)) as u8;
        let shard_of = Vec::from_iter(children.keys.chunks_exact(words).map(shard));
        let mut starts = vec![0; shards + 2];
        shard_of.iter().for_each(|&shard| starts[usize::from(shard) + 2] += 1);
        (2..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut sorted = vec![0; children.keys.len()];
        for (key, &shard) in children.keys.chunks_exact(words).zip(&shard_of) {
            let next = &mut starts[usize::from(shard) + 1];
            sorted[*next * words..].iter_mut().zip(key).for_each(|(to, &word)| *to = word);
            *next += 1;
        }
        children.keys = sorted;
        Ok(Batch { children, shard_of, starts, _lease })
    }

    /// Numbers the keys of `batches`, and adds their arcs to `arcs`.
    pub fn receive(
        &mut self,
        batches: Vec<Batch>,
        arcs: &mut Arcs,
        keeps_labels: bool,
        budget: &Budget,
    ) -> Result<()> {
        let (words, is_lasting) = (self.words, self.is_lasting);
        let count: usize = batches.iter().map(|batch| batch.shard_of.len()).sum();
        let total = arcs.ends.len() + count;
        arcs.lease = None;
        let is_numbered = self.len() + count < NONE as usize;
        arcs.lease = Some(budget.lease(if is_numbered {
            total.saturating_mul(if keeps_labels { 12 } else { 8 })
        } else {
            usize::MAX
        })?);
        arcs.ends.try_reserve_exact(count)?;
        arcs.labels.try_reserve_exact(if keeps_labels { count } else { 0 })?;

        let places =
            budget.alone_if(count < BATCH).map(self.shards.iter_mut().enumerate(), |(at, shard)| {
                let own = batches
                    .iter()
                    .map(|it| &it.children.keys[it.starts[at] * words..it.starts[at + 1] * words]);
                let places = match words {
                    1 => shard.find_all(own, 1),
                    2 => shard.find_all(own, 2),
                    _ => shard.find_all(own, words),
                };
                if !is_lasting {
                    shard.slots = Vec::new();
                }
                Ok(places)
            })?;
        let mut places = Vec::from_iter(places.iter().map(|own| own.iter()));
        let mut states = self.len() as u32;
        let known: usize = self.shards.iter().map(|shard| shard.keys.len()).sum();
        self.keys.try_reserve_exact(known - self.keys.len())?;
        for Batch { children, shard_of, .. } in batches {
            arcs.ends.extend(children.parents.iter().zip(shard_of).map(|(&parent, shard)| {
                let place = places[usize::from(shard)].next().map_or(0, |&place| place as usize);
                let shard = &mut self.shards[usize::from(shard)];
                if shard.states[place] == NONE {
                    shard.states[place] = states;
                    states += 1;
                    shard.keys[place * words..][..words].iter().for_each(|&word| self.keys.push(word));
                }
                [parent, shard.states[place]]
            }));
            arcs.labels.extend(if keeps_labels { &children.labels[..] } else { &[] });
            budget.check()?;
        }
        if !is_lasting {
            self.shards = Vec::new();
        }
        self.lease = None;
        self.lease = Some(budget.lease(self.bytes())?);
        Ok(())
    }
}

fn filtered(children: &Children, words: usize, keeps: &dyn Fn(u32, u32) -> bool) -> Children {
    let mut kept = Children::default();
    for ((key, &parent), &label) in
        children.keys.chunks_exact(words).zip(&children.parents).zip(&children.labels)
    {
        if keeps(parent, label) {
            kept.keys.extend(key);
            kept.add_arc(parent, label);
        }
    }
    kept
}

#[inline(always)]
fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0u64, |hash, &word| {
        (hash.rotate_left(32) ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

impl Shard {
    /// The place of each key. Those that are new get one.
    #[inline(always)]
    fn find_all<'a>(&mut self, keys: impl Iterator<Item = &'a [u64]> + Clone, words: usize) -> Vec<u32> {
        let count = keys.clone().map(<[u64]>::len).sum::<usize>() / words;
        if self.slots.len() < 2 * (self.states.len() + count) {
            self.grow(self.states.len() + count, words);
        }
        let mut places = Vec::with_capacity(count);
        for own in keys {
            for key in own.chunks_exact(words) {
                let slot = self.slot_of(key, words);
                if self.slots[slot] == NONE {
                    self.slots[slot] = self.states.len() as u32;
                    self.states.push(NONE);
                    key.iter().for_each(|&word| self.keys.push(word));
                }
                places.push(self.slots[slot]);
            }
        }
        self.keys.shrink_to_fit();
        places
    }

    /// The one that has `key`, or else the empty one where it belongs.
    #[inline(always)]
    fn slot_of(&self, key: &[u64], words: usize) -> usize {
        let mut slot = (hash(key) << 8 >> (64 - self.slots.len().ilog2())) as usize;
        let differs =
            |place: u32| self.keys[place as usize * words..][..words].iter().zip(key).any(|(a, b)| a != b);
        while self.slots[slot] != NONE && differs(self.slots[slot]) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn grow(&mut self, keys: usize, words: usize) {
        self.slots = vec![NONE; (2 * keys).next_power_of_two()];
        for place in 0..self.states.len() {
            let slot = self.slot_of(&self.keys[place * words..][..words], words);
            self.slots[slot] = place as u32;
        }
    }
}
