//! Sliding the window.
//!
//! The oldest vertex is the lowest bit. The placements that share their high bits are a block of the array,
//! and what a step does to a block depends only on which of its low vertices are left free. So a step is a
//! list of blocks, each with a shared recipe of a few hundred offsets.

use super::Band;
use super::recipe::{LOW, Recipe, Shape};
use crate::Result;
use crate::board::plane::bits;
use crate::budget::Budget;
use crate::engine::words::Words;
use crate::model::NONE;
use foldhash::HashMap;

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

    fn recipe(&mut self, shape: Shape) -> u32 {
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
                *recipe = self.recipe(Shape::new(&attacks, high & low, avoided, forgets));
            }
            blocks[0].push((offset, *recipe));
            blocks[1].extend((adds && high & avoided & !low == 0).then_some((offset, *recipe)));
            offset += self.recipes[*recipe as usize].block_len;
        }
        let (mut shares, recipes) = (Vec::new(), &self.recipes);
        for (take, blocks) in blocks.iter().enumerate() {
            let (mut first, mut len) = (0, 0);
            for (at, &(_, recipe)) in blocks.iter().enumerate() {
                len += recipes[recipe as usize].sources[take].len();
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
                let sources = &recipes[recipe as usize].sources[take];
                let out = out.split_off_mut(..sources.len() * limbs).unwrap_or_default();
                sources.follow(&old[offset * limbs..], out, limbs);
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
            self.counts.words.widen(limbs, budget)?;
            self.counts.limbs += 1;
        }
        Ok(())
    }
}
