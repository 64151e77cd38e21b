//! The LP relaxation, by the primal-dual hybrid gradient method (PDHG).
//! It is solved roughly, for several trials at once, one to a vector lane.
//!
//! It is the primal-dual hybrid gradient method with diagonal step sizes (Pock and Chambolle, 2011),
//! reflected and anchored as Halpern's iteration (Lu and Yang, 2024). A step is two passes over the rows.

use crate::Result;
use crate::budget::Budget;
use crate::engine::Turn;
use crate::model::{Lists, sorted_by};
use crate::problem::Span;
use fearless_simd::dispatch;
use std::array::from_fn;

/// One cell, in the fixed point of exact bounds.
pub const UNIT: i64 = 1 << 16;

/// Make `gain` times the sum of the primal values greatest, with the sum over each row in its span.
pub struct Programme<'a> {
    /// 1 or -1.
    pub gain: f32,
    pub rows: &'a Lists,
    pub spans: &'a [Span],
    /// The solution to start from.
    pub primals: &'a [f32],
    pub duals: &'a [f32],
}

/// One cell taken or dropped, for a look at what follows.
pub struct Lookahead {
    pub place: u32,
    pub takes: bool,
    pub dropped: Vec<u32>,
}

type PerLane<const L: usize> = [f32; L];

/// Room for lanes that start on a cache line.
#[derive(Default)]
struct Aligned<const L: usize>(Vec<f32>);

impl<const L: usize> Aligned<L> {
    fn fill(&mut self, values: impl ExactSizeIterator<Item = f32>) -> &mut [PerLane<L>] {
        self.0.resize(values.len() * L + 16, 0.0);
        let (skip, len) = (self.skip(), values.len());
        let lanes = &mut self.0[skip..].as_chunks_mut::<L>().0[..len];
        lanes.iter_mut().zip(values).for_each(|(lanes, value)| *lanes = [value; L]);
        lanes
    }

    fn skip(&self) -> usize {
        self.0.as_ptr().align_offset(64).min(16)
    }

    fn lane(&self, lane: usize) -> Vec<f32> {
        self.0[self.skip()..][..self.0.len() - 16].iter().skip(lane).step_by(L).copied().collect()
    }
}

#[derive(Default)]
pub struct Relaxation<const L: usize> {
    primals: Aligned<L>,
    duals: Aligned<L>,
    ahead: Aligned<L>,
    least: Aligned<L>,
    most: Aligned<L>,
}

#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn sum<const L: usize>(values: &[PerLane<L>], places: &[u32]) -> PerLane<L> {
    let mut sum = [0.0; L];
    for &place in places {
        let value = &values[place as usize];
        sum = from_fn(|lane| sum[lane] + value[lane]);
    }
    sum
}

/// The lists in order of length, so that the processor predicts where each ends.
fn by_length<'a>(lists: &'a Lists, budget: &Budget) -> Result<impl Iterator<Item = (usize, &'a [u32])>> {
    let order = sorted_by(lists.len(), |list| lists.get(list).len() as u32, budget)?;
    Ok(order.into_iter().map(|list| (list as usize, lists.get(list))))
}

impl<const L: usize> Relaxation<L> {
    /// The primal values and duals of one lane.
    pub fn lane(&self, lane: usize) -> (Vec<f32>, Vec<f32>) {
        (self.primals.lane(lane), self.duals.lane(lane))
    }

    /// Returns each lane's bound, in floating point.
    pub fn solve(
        &mut self,
        programme: &Programme,
        trials: &[Lookahead],
        steps: usize,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Result<PerLane<L>> {
        let (cells, gain) = (programme.primals.len(), programme.gain);
        let _lease = budget
            .lease((cells * 4 + programme.rows.len()) * (4 * L + 32) + 4 * programme.rows.items.len())?;
        let (primals, duals) = (
            self.primals.fill(programme.primals.iter().copied()),
            self.duals.fill(programme.duals.iter().copied()),
        );
        let all = |value: f32| std::iter::repeat_n(value, cells);
        let (ahead, least, most) =
            (self.ahead.fill(all(0.0)), self.least.fill(all(0.0)), self.most.fill(all(1.0)));
        for (lane, trial) in trials.iter().enumerate() {
            least[trial.place as usize][lane] = f32::from(trial.takes);
            trial.dropped.iter().for_each(|&place| most[place as usize][lane] = 0.0);
        }
        turn.charge(steps as u64 * (programme.rows.items.len() + 2 * cells) as u64);
        let rows_of = programme.rows.inverse(cells, budget)?;
        let stride = |list: &[u32]| 1.0 / list.len().max(1) as f32;
        let columns = by_length(&rows_of, budget)?.map(|(at, rows)| (at, rows, stride(rows)));
        let columns = budget.collect(cells, columns)?;
        let range = |at: usize| {
            (
                if programme.spans[at].lo == 0 { f32::NEG_INFINITY } else { programme.spans[at].lo as f32 },
                programme.spans[at].hi as f32,
            )
        };
        let rows = by_length(programme.rows, budget)?.map(|(at, row)| (at, row, stride(row), range(at)));
        let rows = budget.collect(programme.rows.len(), rows)?;
        let mut meter = budget.meter();
        dispatch!(budget.vectors, _ => {
            for step in 0..steps {
                // The last step is a plain one, which lands within the bounds.
                let (is_last, pull) = (step + 1 == steps, 1.0 / (step + 2) as f32);
                let blend = |new: f32, reflected: f32, anchor: f32| {
                    if is_last { new } else { reflected * (1.0 - pull) + anchor * pull }
                };
                for &(at, rows, stride) in &columns {
                    let (paid, old, anchor) = (sum(duals, rows), primals[at], programme.primals[at]);
                    let (least, most) = (least[at], most[at]);
                    let moved: PerLane<L> = from_fn(|lane| old[lane] + stride * (gain - paid[lane]));
                    let new: PerLane<L> = from_fn(|lane| smaller(larger(moved[lane], least[lane]), most[lane]));
                    let reflected: PerLane<L> = from_fn(|lane| 2.0 * new[lane] - old[lane]);
                    ahead[at] = reflected;
                    primals[at] = from_fn(|lane| blend(new[lane], reflected[lane], anchor));
                }
                meter.tick(programme.rows.items.len() + cells)?;
                for &(at, row, stride, (lo, hi)) in &rows {
                    let (filled, old, anchor) = (sum(ahead, row), duals[at], programme.duals[at]);
                    duals[at] = from_fn(|lane| {
                        let moved = old[lane] + stride * filled[lane];
                        let new = moved - smaller(larger(moved, stride * lo), stride * hi);
                        blend(new, 2.0 * new - old[lane], anchor)
                    });
                }
                meter.tick(programme.rows.items.len())?;
            }
            let mut bound = [0.0; L];
            for (dual, span) in duals.iter().zip(programme.spans) {
                let (lo, hi) = (span.lo as f32, span.hi as f32);
                bound = from_fn(|lane| bound[lane] + larger(dual[lane] * hi, dual[lane] * lo));
            }
            for &(at, rows, _) in &columns {
                let paid = sum(duals, rows);
                bound = from_fn(|lane| {
                    let profit = gain - paid[lane];
                    bound[lane] + larger(profit * least[at][lane], profit * most[at][lane])
                });
            }
            Ok(bound)
        })
    }
}
