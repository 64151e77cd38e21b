//! Redelmeier's enumeration of polyominoes, bit-parallel over the board. Small regions on large boards.
//!
//! Idea: walk the tree of fixed shapes once for 2,048 anchor cells at a time, one bit an anchor. Each quota
//! becomes "at most m cells of this set", and is counted in unary bit planes.
//! Invariant: plane j of a limit holds the anchors where the shape so far lies on open cells, at most j of
//! them in the set. Cost: a few vector operations x fixed shapes of the size x cells / 2,048.
//! Source: Redelmeier, Counting polyominoes (1981); the population count is Harley and Seal's.

mod heat;
mod strip;
mod tasks;
mod tile;
mod walk;

use crate::Result;
use crate::board::plane::ones;
use crate::budget::Budget;
use crate::engine::support::tickets::{self, Ledger, Wanted};
use crate::engine::{Engine, Estimate, Heat, HeatCounts, Index, Part, Plan, Question, Run};
use crate::model::{Region, Touch};
use fearless_simd::{dispatch, prelude::*, u64x8};
use num_bigint::BigUint;
use strip::Strip;
use tasks::{LARGEST, ShapeTree};
use tile::{ANCHORS, Tile, Vectors};
use walk::{Sink, Walker};

pub struct Shapes;

const MOST_QUOTAS: usize = 6;

impl Engine for Shapes {
    type View = Region;

    fn plan(&self, region: Region, question: Question, _: &Budget) -> Result<Option<Plan>> {
        let size = region.size.hi;
        if question.is_max()
            || size > LARGEST
            || region.quotas.len() > MOST_QUOTAS
            || !Strip::can_hold(&region)
        {
            return Ok(None);
        }
        let growth: f64 = if region.touch == Touch::Edges { 4.06 } else { 6.65 };
        let shapes: f64 =
            (region.size.lo..=size).map(|size| 0.31 * growth.powi(size as i32) / size as f64).sum();
        let positions = Strip::positions(&region);
        let per_tile = (shapes * (4 + 4 * region.quotas.len()) as f64) + 20.0 * (size * size) as f64;
        let mut nanos = 2e4 + positions.div_ceil(ANCHORS) as f64 * per_tile;
        let mut bytes = positions as f64 * (1 + region.quotas.len()) as f64 / 4.0;
        if question == Question::Heatmap {
            nanos = 10.0 * (nanos + positions as f64);
            bytes += 16.0 * positions as f64;
        }
        Ok(Some(Plan::new(Estimate::nanos(nanos, bytes), ShapeWalk(region))))
    }
}

struct ShapeWalk(Region);

impl Run for ShapeWalk {
    fn splits(&self) -> bool {
        true
    }

    fn count(self: Box<Self>, part: Part, budget: &Budget) -> Result<Vec<BigUint>> {
        let mut by_size = vec![BigUint::ZERO; self.0.size.hi + 1];
        for (tree, budget) in ShapeTree::all(&self.0, part.of, budget)? {
            by_size[tree.size] = count_tasks(&tree, part, &budget)?.into_iter().sum::<u128>().into();
        }
        Ok(by_size)
    }

    fn heat(self: Box<Self>, budget: &Budget) -> Result<Heat> {
        let (total, counts) = heat::heat(&self.0, budget)?;
        Ok(Heat { total: total.into(), vertices: HeatCounts::Small(counts) })
    }

    fn index(self: Box<Self>, budget: &Budget) -> Result<Box<dyn Index>> {
        let (mut trees, mut counts) = (Vec::new(), Vec::new());
        for (tree, budget) in ShapeTree::all(&self.0, 1, budget)? {
            let first = counts.len();
            counts.extend(count_tasks(&tree, Part::WHOLE, &budget)?);
            trees.push((first, tree));
        }
        Ok(Box::new(ShapeIndex { trees, ledger: Ledger::new(counts) }))
    }
}

fn count_tasks(tree: &ShapeTree, part: Part, budget: &Budget) -> Result<Vec<u128>> {
    tickets::count_tasks(tree.tasks(), part, &budget.alone_if(tree.is_small()), || {
        let (mut walker, mut meter) = (Walker::new(tree, budget)?, budget.meter());
        Ok(move |task| {
            dispatch!(budget.vectors, simd => {
                let mut counter = BitCounter::new(simd);
                walker.run(simd, task, &mut counter, &mut meter).map(|()| counter.total())
            })
        })
    })
}

/// Carry-save adders, so that only one vector in four needs a population count.
struct BitCounter<S: Simd> {
    ones: u64x8<S>,
    twos: u64x8<S>,
    /// No lane can reach 2^64: that takes 2^58 shapes.
    fours: u64x8<S>,
}

impl<S: Simd> BitCounter<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = u64x8::splat(simd, 0);
        Self { ones: zero, twos: zero, fours: zero }
    }

    #[inline(always)]
    fn total(&self) -> u128 {
        let sum = |lanes: u64x8<S>| lanes.to_array().into_iter().map(u128::from).sum::<u128>();
        sum(self.ones.count_ones()) + 2 * sum(self.twos.count_ones()) + 4 * sum(self.fours)
    }
}

impl<S: Simd> Sink<S> for BitCounter<S> {
    #[inline(always)]
    fn shape(&mut self, _: &[u16], _: u16, [a, b, c, d]: Vectors<S>) {
        let (low, high) = (tile::add_bits(&mut self.ones, a, b), tile::add_bits(&mut self.ones, c, d));
        self.fours += tile::add_bits(&mut self.twos, low, high).count_ones();
    }
}

struct ShapeIndex {
    /// One tree a size, each with the number of its first task.
    trees: Vec<(usize, ShapeTree)>,
    ledger: Ledger,
}

impl Index for ShapeIndex {
    fn total(&self) -> BigUint {
        self.ledger.total()
    }

    fn most_cells(&self) -> usize {
        self.trees.last().map_or(0, |(_, tree)| tree.size)
    }

    fn decode(&self, ranks: &[BigUint], budget: &Budget) -> Result<Vec<Vec<u32>>> {
        self.ledger.decode(ranks, budget, |task, wanted| {
            let (first, tree) = &self.trees[self.trees.partition_point(|(first, _)| *first <= task) - 1];
            let task = task - first;
            let mut picker =
                Picker { tree, start: tree.first_anchor(task), wanted, passed: 0, found: Vec::new() };
            let mut walker = Walker::new(tree, budget)?;
            dispatch!(budget.vectors, simd => walker.run(simd, task, &mut picker, &mut budget.meter()))?;
            Ok(picker.found)
        })
    }
}

/// Keeps the regions of one task that have the wanted ranks.
struct Picker<'a> {
    tree: &'a ShapeTree,
    start: usize,
    wanted: &'a Wanted,
    passed: u128,
    found: Vec<Vec<u32>>,
}

impl<S: Simd> Sink<S> for Picker<'_> {
    #[inline(always)]
    fn shape(&mut self, spots: &[u16], last: u16, anchors: Vectors<S>) {
        let anchors = Tile::of(anchors);
        let (mut rank, end) = (self.passed, self.passed + anchors.count() as u128);
        let (mut rest, mut anchor) = (ones(anchors.words()), None);
        while let Some(&(wanted, _)) = self.wanted.get(self.found.len()).filter(|(wanted, _)| *wanted < end) {
            if wanted >= rank {
                (anchor, rank) = (rest.nth((wanted - rank) as usize), wanted + 1);
            }
            let cell = |&spot: &u16| {
                self.tree.strip.cell(self.tree.position(self.start + anchor.unwrap_or(0), spot))
            };
            self.found.push(spots.iter().chain([&last]).map(cell).collect());
        }
        self.passed = end;
    }
}
