//! The totals of each district, and the penalties on those that are off.
//!
//! A penalty is about the number of cells by which a total is off. Each district has a weight for each of its totals, which
//! grows while that stays off, as in the breakout method (Morris, 1993). A district that is to be won, or lost, has that as
//! one more limit, though a division that misses it is still a choice.

use crate::model::{Districts, Quantity};
use crate::problem::Set;

/// What any miss costs, however small.
const STEP: f64 = 0.3;
/// Up to so many cells the penalty grows faster than the miss, which spreads a large one over the neighbours.
const SPREAD: f64 = 16.0;
/// What a weight is multiplied by after a pass, if its total is off; and if not.
const GROWTH: (f64, f64) = (1.06, 0.98);
const HEAVIEST: f64 = 30.0;

pub struct Penalties {
    /// So many for each node: 1 for the size, those of the sums, and then the vote.
    amounts: Vec<i64>,
    stride: usize,
    /// The mean size of each amount.
    units: Vec<f64>,
    sizes: Set,
    /// So many for each district.
    limits: Vec<Limit>,
    /// How many are missed of the sizes and the sums, and of the votes.
    pub missed: [usize; 2],
    pub won: usize,
}

#[derive(Clone, Copy)]
struct Limit {
    total: i64,
    ends: [i64; 2],
    weight: f64,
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
            Vec::from_iter(ends.map(|ends| Limit { total: 0, ends, weight: 1.0 })).repeat(number);
        for (own, &label) in amounts.chunks(stride).zip(labels) {
            limits[label as usize * stride..]
                .iter_mut()
                .zip(own)
                .for_each(|(limit, amount)| limit.total += amount);
        }
        let (units, sizes) = ((0..stride).map(unit).collect(), districts.sizes.clone());
        let mut penalties = Self { amounts, stride, units, sizes, limits, missed: [0; 2], won: 0 };
        (0..number).for_each(|district| penalties.account(district, 1));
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
                change += limit.weight
                    * (penalty(after as f64 / self.units[at]) - penalty(before as f64 / self.units[at]));
            }
        }
        change
    }

    pub fn apply(&mut self, node: u32, district: u32, sign: i64) {
        self.account(district as usize, -1);
        let limits = &mut self.limits[district as usize * self.stride..][..self.stride];
        limits
            .iter_mut()
            .zip(&self.amounts[node as usize * self.stride..])
            .for_each(|(it, amount)| it.total += sign * amount);
        self.account(district as usize, 1);
    }

    /// Adds what a district misses and wins to the counts, or takes that out.
    fn account(&mut self, district: usize, sign: isize) {
        for at in 0..self.stride {
            let (limit, is_vote) = (self.limits[district * self.stride + at], at + 1 == self.stride);
            if self.miss(at, &limit, limit.total) > 0 {
                self.missed[usize::from(is_vote)] =
                    self.missed[usize::from(is_vote)].wrapping_add_signed(sign);
            }
            self.won = self.won.wrapping_add_signed(if is_vote && limit.total > 0 { sign } else { 0 });
        }
    }

    pub fn reweigh(&mut self) {
        for place in 0..self.limits.len() {
            let limit = self.limits[place];
            let growth =
                if self.miss(place % self.stride, &limit, limit.total) > 0 { GROWTH.0 } else { GROWTH.1 };
            self.limits[place].weight = (limit.weight * growth).clamp(1.0, HEAVIEST);
        }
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
            self.account(district, -1);
            self.limits[(district + 1) * stride - 1].ends[usize::from(!to_win)] = to_win.into();
            self.account(district, 1);
        }
    }
}

/// From `number` to the nearest one of `set`.
pub fn distance(set: &Set, number: usize) -> usize {
    let nearest = set.next_from(number).into_iter().chain(set.last_up_to(number));
    nearest.map(|other| other.abs_diff(number)).min().unwrap_or(0)
}

#[inline]
fn penalty(cells: f64) -> f64 {
    if cells > 0.0 { STEP + cells * (1.0 + cells.min(SPREAD) / SPREAD) } else { 0.0 }
}
