//! The totals of each district, and the penalties on those that are off.
//!
//! A penalty is about the number of cells by which a total is off. Each district has a weight for each of its totals, which
//! grows while that stays off, as in the breakout method (Morris, 1993). A district that is to be won, or lost, has that as
//! one more limit, though a division that misses it is still a choice.

use crate::engine::support::subset::Subset;
use crate::model::{Districts, Quantity};
use crate::problem::Set;

/// What any miss costs, however small.
const STEP: f64 = 0.3;
/// Up to so many cells the penalty grows faster than the miss, which spreads a large one over the neighbours.
const SPREAD: f64 = 16.0;
/// What a weight is multiplied by after a pass, if its total is off; and if not.
const GROWTH: (f64, f64) = (1.06, 0.98);
/// A district's cells count as no less than this share of the mean.
const LEAST_UNIT: f64 = 0.5;
const HEAVIEST: f64 = 30.0;
/// A narrow range of a sum is often reached only through a larger miss, so the weight on the size of a miss is capped.
const STEEPEST: f64 = 6.0;
/// The same for the pressure on all the sizes and sums, if a pass has never met them all; and if it has.
const PRESSURE: (f64, f64) = (1.1, 0.85);
const HIGHEST_PRESSURE: f64 = 8.0;

pub struct Penalties {
    /// So many for each node: 1 for the size, those of the sums, and then the vote.
    amounts: Vec<i64>,
    stride: usize,
    /// The mean size of each amount.
    units: Vec<f64>,
    sizes: Set,
    /// So many for each district.
    limits: Vec<Limit>,
    pressure: f64,
    /// The districts that miss a size or a sum, and those that miss their aim.
    pub faulty: Subset,
    pub off_aim: Subset,
    is_won: Vec<bool>,
    pub won: usize,
}

#[derive(Clone, Copy)]
struct Limit {
    total: i64,
    ends: [i64; 2],
    weight: f64,
    /// One over what a cell of the district adds.
    per_unit: f64,
}

impl Penalties {
    pub fn new(districts: &Districts, labels: &[u32], number: usize) -> Self {
        let (stride, nodes, sizes) = (districts.sums.len() + 2, districts.nodes(), districts.sizes.hull());
        let of_node = |node: usize| {
            let vote = districts.votes.as_ref().map_or(1, |votes| votes[node]);
            [1].into_iter().chain(districts.sums.iter().map(move |sum| sum.amounts[node])).chain([vote])
        };
        let amounts = Vec::from_iter((0..nodes).flat_map(of_node));
        let unit = |at: usize| {
            amounts[at..].iter().step_by(stride).map(|it| it.abs() as f64).sum::<f64>().max(1.0)
                / nodes as f64
        };
        let of_sums = districts.sums.iter().map(|&Quantity { lo, hi, .. }| [lo, hi]);
        let ends = [[sizes.lo as i64, sizes.hi as i64]]
            .into_iter()
            .chain(of_sums)
            .chain([[-(nodes as i64), nodes as i64]]);
        let mut limits =
            Vec::from_iter(ends.map(|ends| Limit { total: 0, ends, weight: 1.0, per_unit: 1.0 }))
                .repeat(number);
        for (own, &label) in amounts.chunks(stride).zip(labels) {
            limits[label as usize * stride..]
                .iter_mut()
                .zip(own)
                .for_each(|(limit, amount)| limit.total += amount);
        }
        let (units, sizes) = ((0..stride).map(unit).collect(), districts.sizes.clone());
        let mut penalties = Self {
            amounts,
            stride,
            units,
            sizes,
            limits,
            pressure: 1.0,
            faulty: Subset::new(number),
            off_aim: Subset::new(number),
            is_won: vec![false; number],
            won: 0,
        };
        (0..number).for_each(|district| penalties.account(district));
        penalties.reweigh(true);
        penalties
    }

    pub fn size(&self, district: u32) -> i64 {
        self.limits[district as usize * self.stride].total
    }

    /// By how much a total misses the limit at this place of its district.
    #[inline]
    fn miss(&self, at: usize, limit: &Limit, total: i64) -> i64 {
        match at == 0 && self.sizes.has_gaps() {
            true => distance(&self.sizes, total as usize) as i64,
            false => (limit.ends[0] - total).max(total - limit.ends[1]).max(0),
        }
    }

    /// What it adds to the penalties if `node` joins `district`, or leaves it if `sign` is -1.
    #[inline]
    pub fn change(&self, node: u32, district: u32, sign: i64) -> f64 {
        let limits = &self.limits[district as usize * self.stride..][..self.stride];
        let mut change = 0.0;
        for (at, (limit, amount)) in
            limits.iter().zip(&self.amounts[node as usize * self.stride..]).enumerate()
        {
            let [before, after] =
                [limit.total, limit.total + sign * amount].map(|total| self.miss(at, limit, total));
            if before != after {
                let (weight, steepest) = if at + 1 < self.stride {
                    (self.pressure * limit.weight, STEEPEST)
                } else {
                    (limit.weight, HEAVIEST)
                };
                let [old, new] = [before, after].map(|miss| spread(miss as f64 * limit.per_unit));
                change += STEP * weight * f64::from(i8::from(after > 0) - i8::from(before > 0))
                    + weight.min(steepest) * (new - old);
            }
        }
        change
    }

    pub fn apply(&mut self, node: u32, district: u32, sign: i64) {
        let limits = &mut self.limits[district as usize * self.stride..][..self.stride];
        limits
            .iter_mut()
            .zip(&self.amounts[node as usize * self.stride..])
            .for_each(|(it, amount)| it.total += sign * amount);
        self.account(district as usize);
    }

    /// Notes what a district misses and wins.
    fn account(&mut self, district: usize) {
        let limits = &self.limits[district * self.stride..][..self.stride];
        let is_missed = |at: usize| self.miss(at, &limits[at], limits[at].total) > 0;
        let (is_faulty, is_off_aim) = ((0..self.stride - 1).any(is_missed), is_missed(self.stride - 1));
        let is_won = limits[self.stride - 1].total > 0;
        self.faulty.set(district as u32, is_faulty);
        self.off_aim.set(district as u32, is_off_aim);
        self.won = self.won + usize::from(is_won)
            - usize::from(std::mem::replace(&mut self.is_won[district], is_won));
    }

    /// After a pass, in which all the sizes and sums `were_met` at some time, or never.
    pub fn reweigh(&mut self, were_met: bool) {
        for place in 0..self.limits.len() {
            let limit = self.limits[place];
            let growth =
                if self.miss(place % self.stride, &limit, limit.total) > 0 { GROWTH.0 } else { GROWTH.1 };
            self.limits[place].weight = (limit.weight * growth).clamp(1.0, HEAVIEST);
            // A city's cells hold far more than the mean.
            let (at, size) = (place % self.stride, self.limits[place - place % self.stride].total);
            let own = if at + 1 < self.stride { limit.total.abs() as f64 / size as f64 } else { 0.0 };
            self.limits[place].per_unit =
                1.0 / own.max(self.units[at] * if own > 0.0 { LEAST_UNIT } else { 1.0 });
        }
        self.pressure =
            (self.pressure * if were_met { PRESSURE.1 } else { PRESSURE.0 }).clamp(1.0, HIGHEST_PRESSURE);
    }

    /// Asks that the districts that are won stay so, or else those that are lost; and so many `more` of the nearest others.
    pub fn aim(&mut self, to_win: bool, more: usize) {
        let (stride, sign) = (self.stride, if to_win { 1 } else { -1 });
        let margin =
            |own: &Self, district: usize| sign * (2 * own.limits[(district + 1) * stride - 1].total - 1);
        let districts = 0..self.limits.len() / stride;
        let mut aimed = Vec::from_iter(districts.clone().map(|district| margin(self, district) > 0));
        for _ in 0..more {
            let nearest =
                districts.clone().filter(|&it| !aimed[it]).max_by_key(|&district| margin(self, district));
            nearest.into_iter().for_each(|district| aimed[district] = true);
        }
        for district in districts.filter(|&district| aimed[district]) {
            self.limits[(district + 1) * stride - 1].ends[usize::from(!to_win)] = to_win.into();
            self.account(district);
        }
    }
}

/// From `number` to the nearest one of `set`.
pub fn distance(set: &Set, number: usize) -> usize {
    let nearest = set.next_from(number).into_iter().chain(set.last_up_to(number));
    nearest.map(|other| other.abs_diff(number)).min().unwrap_or(0)
}

#[inline]
fn spread(cells: f64) -> f64 {
    cells * (1.0 + cells.min(SPREAD) / SPREAD)
}
