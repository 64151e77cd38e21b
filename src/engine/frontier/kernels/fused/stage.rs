//! Half a row of the sweep, from the layer below it to the one above.
//!
//! A job takes the blocks of one bundle of the side that stays as it is. It runs the circuit of their class on each
//! `strip` of them. Each job frees its blocks as it ends, so the sweep holds little more than one layer.

use super::arithmetic::Arithmetic;
use super::circuit::{Circuit, Slots};
use super::layer::{Block, Layer};
use super::layout::{Bundle, Bundles, LANES};
use super::profile::{Key, Profile};
use super::strip::{Strip, Wiring};
use crate::Result;
use crate::budget::Budget;
use fearless_simd::dispatch;
use std::sync::Arc;

/// A layer of fewer words is not shared among threads.
const SMALL: usize = 1 << 15;

pub struct Stage {
    /// The open cells that it was made for.
    pub window: Vec<u64>,
    /// The halves of its side before it.
    pub before: Arc<Bundles>,
    /// For each class of the other side.
    wirings: Vec<Wiring>,
}

impl Stage {
    /// The stage just above `later`.
    pub fn new(profile: &impl Profile, later: &Layer, window: Vec<u64>, budget: &Budget) -> Result<Self> {
        let cut = later.cut.earlier();
        let before = Arc::new(Bundles::new(profile, cut.next_side(), cut, budget)?);
        let wiring = |&other: &Key| {
            let (last_keys, leaves) = later.along.states_with(other, later.cut, profile, budget)?;
            let (first_keys, roots) = before.states_with(other, cut, profile, budget)?;
            let cells = (cut.row(), profile.sheet().cols(cut.next_side()));
            Ok(Wiring {
                circuit: Circuit::new(profile, cells, first_keys, &last_keys, budget)?,
                leaves,
                roots,
            })
        };
        let wirings = budget.alone_if(is_small(later)).map(&later.across.examples, wiring)?;
        Ok(Self { window, before, wirings })
    }

    /// The layer above it.
    pub fn apply(&self, mut later: Layer, budget: &Budget) -> Result<Layer> {
        let (arithmetic, budget) = (later.arithmetic, &budget.alone_if(is_small(&later)));
        let planes = [later.planes, arithmetic.planes_after(later.planes, later.top)];
        let jobs = later.across.list.iter().zip(std::mem::take(&mut later.blocks));
        let made =
            budget.map(jobs, |(bundle, blocks)| self.job(bundle, &blocks, planes, arithmetic, budget))?;
        let mut blocks = Vec::from_iter(self.before.list.iter().map(|_| Vec::with_capacity(made.len())));
        let mut top = 0;
        for (own, own_top) in made {
            blocks.iter_mut().zip(own).for_each(|(blocks, block)| blocks.push(block));
            top |= own_top;
        }
        let (cut, across) = (later.cut.earlier(), Arc::clone(&self.before));
        Ok(Layer { cut, across, along: later.across, blocks, planes: planes[1], top, arithmetic })
    }

    /// Also returns the bits of the highest plane.
    fn job(
        &self,
        bundle: &Bundle,
        blocks: &[Block],
        planes: [usize; 2],
        arithmetic: Arithmetic,
        budget: &Budget,
    ) -> Result<(Vec<Block>, u64)> {
        let (wiring, height) = (&self.wirings[bundle.class], bundle.halves.len());
        let made = wiring.roots.iter().map(|roots| Block::zeros(roots * height * planes[1], budget));
        let (mut made, mut top) = (made.collect::<Result<Vec<_>>>()?, 0);
        let mut slots = Slots::new(wiring.circuit.slots, if height <= 2 { 2 } else { LANES }, budget)?;
        let mut meter = budget.meter();
        for first in (0..height).step_by(LANES) {
            let width = (height - first).min(LANES);
            let strip = Strip { wiring, before: &self.before, first, width, height, planes, arithmetic };
            for plane in 0..planes[1] {
                let bits = dispatch!(budget.vectors, _ => match width {
                    ..=2 => strip.sweep(plane, blocks, slots.of::<2>(), &mut made),
                    _ => strip.sweep(plane, blocks, slots.of::<LANES>(), &mut made),
                });
                top |= if plane + 1 == planes[1] { bits } else { 0 };
                let steps = if plane == 0 { width * wiring.circuit.len() } else { 0 };
                meter.steps(steps, 2 * wiring.circuit.len() + 8 * wiring.circuit.slots)?;
            }
        }
        Ok((made, top))
    }
}

fn is_small(layer: &Layer) -> bool {
    layer.blocks.iter().flatten().map(|block| block.words.len()).sum::<usize>() < SMALL
}
