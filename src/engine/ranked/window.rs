//! Sliding the window.
//!
//! The oldest vertex is the lowest bit. The placements that share their high bits are a block of the array,
//! and what a step does to a block depends only on which of its low vertices are left free. So a step is a
//! list of blocks, each with a shared recipe of a few hundred offsets.

use super::Band;
use crate::Result;
use crate::board::plane::bits;
use crate::budget::Budget;
use crate::engine::limbs::{self, with_limbs};
use crate::engine::words::Words;
use crate::model::NONE;
use foldhash::HashMap;

const LOW: usize = 13;
/// Entries in one thread's share of a step.
const SHARE: usize = 1 << 15;

/// The placements on `free` in rising order. `attacks` is as from [`Band::attacks`].
pub fn placements(attacks: &[u64], free: u64, found: &mut Vec<u64>) {
    found.clear();
    found.push(0);
    for vertex in bits(free) {
        let (smaller, mut len) = (found.len(), found.len());
        found.resize(2 * smaller, 0);
        for at in 0..smaller {
            let placement = found[at];
            found[len] = placement | 1 << vertex;
            len += usize::from(placement & attacks[vertex] == 0);
        }
        found.truncate(len);
    }
}

/// The vertices before it that a placement attacks.
pub fn attacked(attacks: &[u64], placement: u64) -> u64 {
    bits(placement).fold(0, |all, vertex| all | attacks[vertex])
}

#[derive(Default)]
pub struct Counts {
    pub words: Words,
    pub limbs: usize,
}

/// The free low vertices of a block, renumbered from 0 so that blocks alike share a recipe.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    attacks: [u16; LOW],
    len: u8,
    /// The lowest of them leaves the window.
    forgets: bool,
    /// Those that the new vertex attacks.
    avoided: u16,
}

struct Recipe {
    block_len: usize,
    /// With the new vertex skipped, and taken: each new entry's offset in the block, doubled, plus 1 if the
    /// entry after that one is added to it.
    entries: [Vec<u16>; 2],
}

impl Recipe {
    fn new(shape: &Shape) -> Self {
        let (mut block, forgotten) = (Vec::new(), u64::from(shape.forgets));
        placements(&shape.attacks.map(u64::from), (1 << shape.len) - 1, &mut block);
        let entries = [0, u64::from(shape.avoided)].map(|avoided| {
            let kept =
                block.iter().enumerate().filter(|&(_, placement)| placement & (avoided | forgotten) == 0);
            let has_twin =
                |at: usize| forgotten & !avoided != 0 && block.get(at + 1) == Some(&(block[at] | 1));
            kept.map(|(at, _)| 2 * at as u16 + u16::from(has_twin(at))).collect()
        });
        Self { block_len: block.len(), entries }
    }
}

pub struct Window<'a> {
    band: &'a Band,
    start: usize,
    end: usize,
    counts: Counts,
    spare: Counts,
    recipes: Vec<Recipe>,
    known: HashMap<Shape, u32>,
}

impl<'a> Window<'a> {
    pub fn new(band: &'a Band, budget: &Budget) -> Result<Self> {
        let mut counts = Counts { words: Words::default(), limbs: 1 };
        counts.words.reuse(1, budget)?;
        counts.words[0] = 1;
        Ok(Self {
            band,
            start: 0,
            end: 0,
            counts,
            spare: Counts::default(),
            recipes: Vec::new(),
            known: HashMap::default(),
        })
    }

    pub fn into_counts(self) -> Counts {
        self.counts
    }

    /// Takes in the next vertex, and lets go of those before `start`.
    pub fn slide(&mut self, start: usize, budget: &Budget) -> Result<()> {
        if self.recipes.len() > 1 << 14 {
            (self.recipes, self.known) = Default::default();
        }
        self.step(true, self.start < start.min(self.end), budget)?;
        (self.start..start).try_for_each(|_| self.step(false, true, budget))
    }

    fn recipe(&mut self, attacks: &[u64], free: u64, avoided: u64, forgets: bool) -> u32 {
        let renumber = |mask: u64| {
            bits(mask & free).fold(0, |all, bit| all | 1 << (free & ((1 << bit) - 1)).count_ones())
        };
        let mut shape = Shape {
            attacks: [0; LOW],
            len: free.count_ones() as u8,
            forgets: forgets && free & 1 == 1,
            avoided: renumber(avoided),
        };
        shape.attacks.iter_mut().zip(bits(free)).for_each(|(mask, vertex)| *mask = renumber(attacks[vertex]));
        *self.known.entry(shape).or_insert_with_key(|shape| {
            self.recipes.push(Recipe::new(shape));
            self.recipes.len() as u32 - 1
        })
    }

    fn step(&mut self, adds: bool, forgets: bool, budget: &Budget) -> Result<()> {
        let (width, limbs) = (self.end - self.start, self.counts.limbs);
        let attacks = self.band.attacks(self.start, self.end + usize::from(adds));
        let (low, avoided) = ((1u64 << width.min(LOW)) - 1, attacks.get(width).copied().unwrap_or(0));
        // Each placement on the high vertices, with the low ones that it leaves free in its own low bits.
        let mut highs = vec![low];
        for (vertex, &attacks) in attacks[..width].iter().enumerate().skip(LOW) {
            let _lease = budget.lease(highs.len() * 64)?;
            for at in 0..highs.len() {
                if highs[at] & attacks & !low == 0 {
                    highs.push(highs[at] & !attacks | 1 << vertex);
                }
            }
        }
        let (mut recipe_of, mut blocks, mut offset) =
            (vec![NONE; low as usize + 1], [Vec::new(), Vec::new()], 0);
        for high in highs {
            let recipe = &mut recipe_of[(high & low) as usize];
            if *recipe == NONE {
                *recipe = self.recipe(&attacks, high & low, avoided, forgets);
            }
            blocks[0].push((offset, *recipe));
            blocks[1].extend((adds && high & avoided & !low == 0).then_some((offset, *recipe)));
            offset += self.recipes[*recipe as usize].block_len;
        }
        let (mut shares, recipes) = (Vec::new(), &self.recipes);
        for (take, blocks) in blocks.iter().enumerate() {
            let (mut first, mut len) = (0, 0);
            for (at, &(_, recipe)) in blocks.iter().enumerate() {
                len += recipes[recipe as usize].entries[take].len();
                if len >= SHARE || at + 1 == blocks.len() {
                    shares.push((
                        take,
                        &blocks[std::mem::replace(&mut first, at + 1)..=at],
                        std::mem::take(&mut len),
                    ));
                }
            }
        }
        let states: usize = shares.iter().map(|share| share.2).sum();
        let (old, new) = (&self.counts.words[..], &mut self.spare);
        new.limbs = limbs;
        new.words.reuse(states * limbs, budget)?;
        let mut rest = &mut new.words[..];
        let shares = shares
            .into_iter()
            .filter_map(|(take, blocks, len)| Some((take, blocks, rest.split_off_mut(..len * limbs)?)));
        budget.alone_if(states < 2 * SHARE).map(shares, |(take, blocks, mut out)| {
            for &(offset, recipe) in blocks {
                let (block, entries) = (&old[offset * limbs..], &recipes[recipe as usize].entries[take]);
                let out = out.split_off_mut(..entries.len() * limbs).unwrap_or_default();
                if !with_limbs!(limbs, follow(entries, block, out)) {
                    follow_long(entries, block, out, limbs);
                }
            }
            Ok(())
        })?;
        std::mem::swap(&mut self.counts, &mut self.spare);
        (self.start, self.end) = (self.start + usize::from(forgets), self.end + usize::from(adds));
        self.make_room(budget)?;
        budget.spend(states)
    }

    /// A step at most doubles the largest count. That is the first, whose empty window restricts nothing.
    fn make_room(&mut self, budget: &Budget) -> Result<()> {
        let limbs = self.counts.limbs;
        if self.counts.words[limbs - 1].leading_zeros() == 0 {
            self.spare.words.widen_from(&self.counts.words, limbs, budget)?;
            self.spare.limbs = limbs + 1;
            std::mem::swap(&mut self.counts, &mut self.spare);
        }
        Ok(())
    }
}

#[inline(always)]
fn follow<const L: usize>(entries: &[u16], block: &[u64], out: &mut [u64]) {
    let block = block.as_chunks::<L>().0;
    for (sum, &entry) in out.as_chunks_mut::<L>().0.iter_mut().zip(entries) {
        let (at, twins) = (usize::from(entry / 2), entry % 2);
        let twin = block[at + usize::from(twins)].map(|limb| limb & u64::from(twins).wrapping_neg());
        *sum = limbs::sum(block[at], twin);
    }
}

fn follow_long(entries: &[u16], block: &[u64], out: &mut [u64], limbs: usize) {
    for (sum, &entry) in out.chunks_mut(limbs).zip(entries) {
        let block = &block[usize::from(entry / 2) * limbs..];
        sum.copy_from_slice(&block[..limbs]);
        if entry % 2 == 1 {
            limbs::add(sum, &block[limbs..]);
        }
    }
}
