//! The walk over the fixed shapes of one size.
//!
//! Each kernel has its own `vectorize`: as one function, the portable back end takes minutes to compile.

use super::tasks::{LARGEST, ShapeTree};
use super::tile::{Tile, Vectors, and, any, or};
use crate::Result;
use crate::budget::{Budget, Lease, Meter};
use fearless_simd::Simd;

/// Takes the finished shapes.
pub trait Sink<S: Simd> {
    /// The shape of `spots` and `last` is a choice at each of `anchors`.
    fn shape(&mut self, spots: &[u16], last: u16, anchors: Vectors<S>);

    /// No more shapes start with `spots`.
    #[inline(always)]
    fn leave(&mut self, _: S, _spots: &[u16]) {}
}

pub struct Walker<'a> {
    tree: &'a ShapeTree,
    /// The tile that `cells` is for.
    loaded: usize,
    /// For each spot: where it is open, then for each limit where it costs nothing.
    cells: Vec<Tile>,
    /// For each depth and limit, an empty plane and then the unary counter.
    counters: Vec<Tile>,
    seen: Vec<bool>,
    _lease: Lease,
}

impl<'a> Walker<'a> {
    pub fn new(tree: &'a ShapeTree, budget: &Budget) -> Result<Self> {
        let cells = tree.spot_numbers() * (1 + tree.limits.len());
        let counters = tree.size * tree.limits.len() * (tree.size + 1);
        let _lease = budget.lease((cells + counters) * size_of::<Tile>())?;
        let [cells, counters] = [cells, counters].map(|len| vec![Tile::default(); len]);
        Ok(Self { tree, loaded: usize::MAX, cells, counters, seen: vec![false; tree.spot_numbers()], _lease })
    }

    #[inline(always)]
    fn load(&mut self, anchor: usize) {
        let (tree, strip) = (self.tree, &*self.tree.strip);
        for &spot in &tree.spots {
            let cells = &mut self.cells[spot as usize * (1 + tree.limits.len())..];
            let position = tree.position(anchor, spot);
            cells[0].copy_from(&strip.open, position);
            for (cell, limit) in cells[1..].iter_mut().zip(&tree.limits) {
                cell.copy_from(
                    limit.free.map_or(&strip.open, |(quota, side)| &strip.sets[quota][side]),
                    position,
                );
            }
        }
        for limit in 0..tree.limits.len() {
            self.counters[limit * (tree.size + 1) + 1]
                .copy_from(strip.anchors.as_ref().unwrap_or(&strip.open), anchor);
        }
        self.loaded = anchor;
    }

    /// Where, among `depth` cells, the plane of at most `spent` is. From `depth` on they are all one.
    #[inline(always)]
    fn counter(&self, depth: usize, limit: usize, spent: isize) -> usize {
        (depth * self.tree.limits.len() + limit) * (self.tree.size + 1)
            + (spent.min(depth as isize) + 1) as usize
    }

    /// Adds `spot` to a shape of `depth` cells. Returns whether any anchor is left.
    #[inline(always)]
    fn extend<S: Simd>(&mut self, simd: S, depth: usize, spot: u16) -> bool {
        simd.vectorize(
            #[inline(always)]
            || {
                let tree = self.tree;
                let cells = spot as usize * (1 + tree.limits.len());
                let open = self.cells[cells].load(simd);
                let mut alive = open;
                for (at, limit) in tree.limits.iter().enumerate() {
                    // The planes below `least` can no longer decide anything.
                    let most = limit.most.min(depth + 1) as isize;
                    let least = limit.most.saturating_sub(tree.size - depth - 1) as isize;
                    let free = self.cells[cells + 1 + at].load(simd);
                    let (mut below, mut plane) =
                        (self.counters[self.counter(depth, at, least - 1)].load(simd), open);
                    for spent in least..most + 1 {
                        let same = self.counters[self.counter(depth, at, spent)].load(simd);
                        plane = or(and(same, free), and(below, open));
                        let to = self.counter(depth + 1, at, spent);
                        (self.counters[to], below) = (Tile::of(plane), same);
                    }
                    alive = and(alive, plane);
                }
                any(alive)
            },
        )
    }

    /// Ends the shape `spots` with each of `lasts`.
    #[inline(always)]
    fn finish<S: Simd>(&self, simd: S, spots: &[u16], lasts: &[u16], sink: &mut impl Sink<S>) {
        simd.vectorize(
            #[inline(always)]
            || {
                let limits = &self.tree.limits;
                let planes = |at: usize| {
                    [0, 1].map(|less| self.counter(spots.len(), at, limits[at].most as isize - less))
                };
                let [same, below] = planes(0);
                let (same, below) = (self.counters[same].load(simd), self.counters[below].load(simd));
                for &last in lasts {
                    let cells = &self.cells[last as usize * (1 + limits.len())..][..1 + limits.len()];
                    let open = cells[0].load(simd);
                    let mut anchors = or(and(same, cells[1].load(simd)), and(below, open));
                    for at in 1..limits.len() {
                        let [same, below] = planes(at);
                        let free = and(self.counters[same].load(simd), cells[1 + at].load(simd));
                        anchors = and(anchors, or(free, and(self.counters[below].load(simd), open)));
                    }
                    sink.shape(spots, last, anchors);
                }
            },
        )
    }

    /// The last two levels under one limit, which are most of the tree, without leaving the registers.
    /// `spots` has a place for the first of the two, and `queue` room to grow past `end`. Returns the
    /// number of shapes.
    #[inline(always)]
    fn finish_pairs<S: Simd>(
        &self,
        simd: S,
        spots: &mut [u16],
        queue: &mut [u16],
        (next, end): (usize, usize),
        sink: &mut impl Sink<S>,
    ) -> usize {
        simd.vectorize(
            #[inline(always)]
            || {
                let (depth, most, cells) =
                    (spots.len() - 1, self.tree.limits[0].most as isize, self.cells.as_chunks::<2>().0);
                let planes =
                    [0, 1, 2].map(|less| &self.counters[self.counter(depth, 0, (most - less).max(-1))]);
                let mut shapes = 0;
                for at in next..end {
                    let (spot, mut end) = (queue[at], end);
                    for &step in &self.tree.around {
                        let other = spot.wrapping_add_signed(step as i16);
                        queue[end] = other;
                        end += usize::from(!self.seen[other as usize]);
                    }
                    let [open, free] = &cells[spot as usize];
                    let (open, free, middle) = (open.load(simd), free.load(simd), planes[1].load(simd));
                    let same = or(and(planes[0].load(simd), free), and(middle, open));
                    let below = or(and(middle, free), and(planes[2].load(simd), open));
                    spots[depth] = spot;
                    for &last in &queue[at + 1..end] {
                        let [open, free] = &cells[last as usize];
                        sink.shape(spots, last, or(and(same, free.load(simd)), and(below, open.load(simd))));
                    }
                    sink.leave(simd, spots);
                    shapes += end - at - 1;
                }
                shapes
            },
        )
    }

    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        task: usize,
        sink: &mut impl Sink<S>,
        meter: &mut Meter,
    ) -> Result<()> {
        const MOST: usize = LARGEST + 1;
        let tree = self.tree;
        if self.loaded != tree.first_anchor(task) {
            self.load(tree.first_anchor(task));
        }
        meter.tick(20 * tree.spots.len())?;
        let prefix = &tree.prefixes[task % tree.prefixes.len()];
        let top = prefix.spots.len();
        for (depth, &spot) in prefix.spots.iter().enumerate() {
            if !self.extend(simd, depth, spot) {
                return Ok(());
            }
        }
        let (mut queue, mut spots, mut frames) = ([0; 8 * MOST], [0; MOST], [(0, 0); MOST]);
        queue[..prefix.queue.len()].copy_from_slice(&prefix.queue);
        spots[..top].copy_from_slice(&prefix.spots);
        self.seen.fill(false);
        self.seen[..prefix.queue[0] as usize].fill(true);
        prefix.queue.iter().for_each(|&spot| self.seen[spot as usize] = true);
        let (mut depth, mut next, mut end) = (top, prefix.next, prefix.queue.len());
        loop {
            if depth + 1 == tree.size {
                self.finish(simd, &spots[..depth], &queue[next..end], sink);
                meter.steps(end - next, 50)?;
            } else if depth + 2 == tree.size && tree.limits.len() == 1 {
                let shapes = self.finish_pairs(simd, &mut spots[..=depth], &mut queue, (next, end), sink);
                meter.steps(shapes, 100)?;
            } else if next < end {
                let spot = queue[next];
                next += 1;
                meter.tick(20)?;
                if self.extend(simd, depth, spot) {
                    (spots[depth], frames[depth]) = (spot, (next, end));
                    depth += 1;
                    for &step in &tree.around {
                        let other = spot.wrapping_add_signed(step as i16);
                        queue[end] = other;
                        end += usize::from(!std::mem::replace(&mut self.seen[other as usize], true));
                    }
                }
                continue;
            }
            if depth == top {
                break;
            }
            sink.leave(simd, &spots[..depth]);
            depth -= 1;
            queue[frames[depth].1..end].iter().for_each(|&spot| self.seen[spot as usize] = false);
            (next, end) = frames[depth];
        }
        for depth in (1..=top).rev() {
            sink.leave(simd, &spots[..depth]);
        }
        Ok(())
    }
}
