//! The heatmap of small regions, in binary counters with one plane a digit.
//!
//! A node adds the choices below it to its parent and to its own spot. When a tile is done, each spot's
//! counter is shifted to where the spot lies and added to the board's.

use super::tasks::ShapeTree;
use super::tile::{Tile, Vectors, add_bits, any};
use super::walk::{Sink, Walker};
use crate::Result;
use crate::board::plane::{bits, ones};
use crate::budget::Budget;
use crate::engine::Part;
use crate::engine::support::tickets::Tickets;
use crate::model::Region;
use fearless_simd::{dispatch, prelude::*, u64x8};
use std::sync::{Mutex, PoisonError};

/// A number for each anchor, lowest digit first.
type Sliced = Vec<Tile>;

#[inline(always)]
fn add<S: Simd>(simd: S, sum: &mut Sliced, term: &[Tile]) {
    simd.vectorize(
        #[inline(always)]
        || {
            let zero = [u64x8::splat(simd, 0); 4];
            let (mut carry, mut digit) = (zero, 0);
            while digit < term.len() || any(carry) {
                if digit == sum.len() {
                    sum.push(Tile::default());
                }
                let (mut plane, term) =
                    (sum[digit].load(simd), if digit < term.len() { term[digit].load(simd) } else { zero });
                for lane in 0..4 {
                    carry[lane] = add_bits(&mut plane[lane], term[lane], carry[lane]);
                }
                sum[digit] = Tile::of(plane);
                digit += 1;
            }
        },
    )
}

struct HeatCounters {
    by_depth: Vec<Sliced>,
    by_spot: Vec<Sliced>,
}

impl<S: Simd> Sink<S> for HeatCounters {
    #[inline(always)]
    fn shape(&mut self, spots: &[u16], last: u16, anchors: Vectors<S>) {
        let (simd, term) = (anchors[0].simd, [Tile::of(anchors)]);
        add(simd, &mut self.by_depth[spots.len()], &term);
        add(simd, &mut self.by_spot[last as usize], &term);
    }

    #[inline(always)]
    fn leave(&mut self, simd: S, spots: &[u16]) {
        let (above, below) = self.by_depth.split_at_mut(spots.len());
        add(simd, &mut above[spots.len() - 1], &below[0]);
        add(simd, &mut self.by_spot[spots[spots.len() - 1] as usize], &below[0]);
        below[0].clear();
    }
}

impl HeatCounters {
    /// Moves the counts of a tile to the board, and returns its number of choices.
    #[inline(always)]
    fn flush(&mut self, tree: &ShapeTree, anchor: usize, board: &mut Vec<Vec<u64>>) -> u128 {
        const WORDS: usize = 33;
        for &spot in &tree.spots {
            let (term, position) = (&mut self.by_spot[spot as usize], tree.position(anchor, spot));
            let (mut carry, mut digit, shift) = ([0; WORDS], 0, position % 64);
            while digit < term.len() || carry != [0; WORDS] {
                if digit == board.len() {
                    board.push(vec![0; tree.strip.open.len()]);
                }
                let mut padded = [0; WORDS + 1];
                term.get(digit).into_iter().for_each(|plane| padded[1..WORDS].copy_from_slice(plane.words()));
                for (at, sum) in board[digit][position / 64..][..WORDS].iter_mut().enumerate() {
                    let word = padded[at + 1] << shift | padded[at] >> 1 >> (63 - shift);
                    (*sum, carry[at]) = (*sum ^ word ^ carry[at], *sum & word | carry[at] & (*sum ^ word));
                }
                digit += 1;
            }
            term.clear();
        }
        self.by_depth[0].drain(..).enumerate().map(|(digit, plane)| (plane.count() as u128) << digit).sum()
    }
}

/// The number of choices, and of those on each open cell. A cell is in fewer than 2^64, each of them walked.
pub fn heat(region: &Region, budget: &Budget) -> Result<(u128, Vec<u64>)> {
    let trees = ShapeTree::all(region, 1, budget)?;
    let (Some((first, _)), Some(open)) = (trees.first(), &region.open) else {
        return Ok((0, vec![0; region.cells]));
    };
    let _lease =
        budget.lease(region.cells * if region.is_flat() { 8 } else { 12 } + 320 * first.strip.open.len())?;
    let (board, mut total) = (Mutex::new(Vec::new()), 0);
    for (tree, budget) in &trees {
        let tickets = Tickets::new(tree.tasks(), Part::WHOLE, budget);
        let shares = budget.alone_if(tree.is_small()).workers(|| {
            let (mut walker, mut meter, mut total) = (Walker::new(tree, budget)?, budget.meter(), 0);
            let [by_depth, by_spot] = [tree.size, tree.spot_numbers()].map(|len| vec![Vec::new(); len]);
            let mut counters = HeatCounters { by_depth, by_spot };
            let mut next = tickets.take();
            while let Some(task) = next {
                dispatch!(budget.vectors, simd => walker.run(simd, task, &mut counters, &mut meter))?;
                next = tickets.take();
                if next.is_none_or(|next| tree.first_anchor(next) != tree.first_anchor(task)) {
                    let mut board = board.lock().unwrap_or_else(PoisonError::into_inner);
                    let anchor = tree.first_anchor(task);
                    total += dispatch!(budget.vectors, _ => counters.flush(tree, anchor, &mut board));
                }
            }
            Ok(total)
        })?;
        total += shares.into_iter().sum::<u128>();
    }
    let (board, strip) = (board.into_inner().unwrap_or_else(PoisonError::into_inner), &first.strip);
    let mut counts = Vec::with_capacity(region.cells);
    if let Some(originals) = &strip.anchors {
        let cells = budget.collect(region.cells, open.cells().map(|cell| cell.index(region.cols())))?;
        counts.resize(ones(originals).count(), 0);
        for (digit, plane) in board.iter().enumerate() {
            budget.each(ones(plane), |position| {
                counts[cells.partition_point(|&cell| cell < strip.cell(position))] += 1 << digit
            })?;
        }
        return Ok((total, counts));
    }
    for (at, &open) in strip.open.iter().enumerate() {
        budget.pace(at)?;
        let mut numbers = [0; 64];
        for (digit, plane) in board.iter().enumerate() {
            bits(plane[at]).for_each(|bit| numbers[bit] |= 1 << digit);
        }
        counts.extend(bits(open).map(|bit| numbers[bit]));
    }
    Ok((total, counts))
}
