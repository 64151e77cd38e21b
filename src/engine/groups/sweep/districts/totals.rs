//! The totals that each part on the frontier carries: its size, its sums and its votes, as far as they matter.

use crate::engine::groups::sweep::fields::{FieldArray, Layout};
use crate::model::{Districts, Quantity, reach};
use crate::problem::Set;

pub struct RunningTotal {
    /// By place: the total of its part, less the floor.
    pub fields: FieldArray,
    /// By node.
    pub amounts: Vec<i64>,
    /// A finished district has a total from the first to the second.
    ends: [i64; 2],
    /// A part with a greater total has no future.
    pub most: i64,
    /// Any greater total is as good as this.
    pub top: i64,
    /// The least that a node adds.
    least_amount: i64,
    /// No part has a lower total.
    pub floor: i64,
}

/// The size comes first and the votes last, where they are there.
pub struct Totals {
    pub each: Vec<RunningTotal>,
    /// If the sizes are there.
    pub sizes: Option<Set>,
    has_votes: bool,
}

impl RunningTotal {
    #[inline(always)]
    pub fn at(&self, key: &[u64], place: usize) -> i64 {
        self.floor + self.fields.get(key, place) as i64
    }

    /// Whether a part with this total can take no other node.
    #[inline(always)]
    pub fn is_full(&self, total: i64) -> bool {
        self.least_amount > 0 && total + self.least_amount > self.most
    }

    /// The places whose parts may yet be joined to one with this total, which takes one more node.
    #[inline(always)]
    pub fn joinable(&self, key: &[u64], total: i64) -> u32 {
        let room = self.most - total - self.least_amount;
        if self.least_amount < 0 || self.top < self.most {
            u32::MAX
        } else {
            self.fields.those(key, |other| other as i64 <= room)
        }
    }
}

impl Totals {
    /// For a frontier of this `width`.
    pub fn new(districts: &Districts, counts_votes: bool, width: usize, layout: &mut Layout) -> Self {
        let (sizes, nodes) = (districts.sizes.hull(), districts.nodes());
        // From `enough` on, the totals up to the highest that there can be are all alike.
        let mut total = |amounts: &[i64], [lo, hi]: [i64; 2], enough: i64| {
            let (least_amount, greatest) =
                amounts.iter().fold((i64::MAX, 0), |(a, b), &it| (a.min(it), b.max(it)));
            let [lowest, highest] = reach(amounts).map(|end| end as i64);
            let floor = lowest.max(least_amount.min(0).saturating_mul(sizes.hi as i64));
            let ceiling = highest.min(greatest.saturating_mul(sizes.hi as i64));
            let most = if least_amount >= 0 { hi.min(ceiling) } else { ceiling };
            let top = if least_amount >= 0 && hi >= highest { enough.clamp(0, ceiling) } else { most };
            let fields = layout.array(width, (top - floor).max(0) as u64);
            RunningTotal { fields, amounts: amounts.to_vec(), ends: [lo, hi], most, top, least_amount, floor }
        };
        let mut each = Vec::new();
        if !districts.are_sizes_implied {
            let enough = districts.sizes.spans().last().map_or(0, |last| last.lo);
            each.push(total(&vec![1; nodes], [sizes.lo as i64, sizes.hi as i64], enough as i64));
        }
        each.extend(
            districts.sums.iter().map(|Quantity { amounts, lo, hi }| total(amounts, [*lo, *hi], *lo)),
        );
        let votes = districts.votes.as_ref().filter(|_| counts_votes);
        each.extend(votes.map(|votes| total(votes, [-(nodes as i64), nodes as i64], 1)));
        Self {
            each,
            sizes: (!districts.are_sizes_implied).then(|| districts.sizes.clone()),
            has_votes: votes.is_some(),
        }
    }

    /// If a district may have these totals, whether it is counted. `total` is given the number of each.
    #[inline(always)]
    pub fn verdict(&self, total: impl Fn(usize) -> i64) -> Option<bool> {
        let are_met =
            self.each.iter().enumerate().all(|(at, own)| (own.ends[0]..=own.ends[1]).contains(&total(at)));
        let has_size =
            self.sizes.as_ref().is_none_or(|sizes| !sizes.has_gaps() || sizes.contains(total(0) as usize));
        (are_met && has_size).then(|| !self.has_votes || total(self.each.len() - 1) > 0)
    }
}
