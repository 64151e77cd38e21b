//! The totals that each part on the frontier carries: its size, its sums and its votes, as far as they matter.

use super::bits::bits_for;
use crate::model::{Districts, Quantity, reach};
use crate::problem::Set;

pub struct RunningTotal {
    /// By node.
    pub amounts: Vec<i64>,
    /// A finished district has a total from the first to the second.
    pub ends: [i64; 2],
    /// A part with a greater total has no future.
    pub most: i64,
    /// Any greater total is as good as this.
    pub top: i64,
    /// The least that a node adds.
    pub least_amount: i64,
    /// No part has a lower total. The key holds the rest, in so many bits.
    pub floor: i64,
    pub bits: u32,
}

/// The size comes first and the votes last, where they are there.
pub struct Totals {
    pub each: Vec<RunningTotal>,
    /// If the sizes are there.
    pub sizes: Option<Set>,
    pub has_votes: bool,
}

impl RunningTotal {
    /// No district has more than `largest` nodes.
    fn new(amounts: Vec<i64>, [lo, hi]: [i64; 2], largest: usize) -> Self {
        let (least_amount, greatest) =
            amounts.iter().fold((i64::MAX, 0), |(a, b), &it| (a.min(it), b.max(it)));
        let [lowest, highest] = reach(&amounts).map(|end| end as i64);
        let floor = lowest.max(least_amount.min(0).saturating_mul(largest as i64));
        let ceiling = highest.min(greatest.saturating_mul(largest as i64));
        let only_rises = least_amount >= 0;
        let most = if only_rises { hi.min(ceiling) } else { ceiling };
        let top = if only_rises && hi >= highest { lo.clamp(0, ceiling) } else { most };
        Self {
            amounts,
            ends: [lo, hi],
            most,
            top,
            least_amount,
            floor,
            bits: bits_for((top - floor).max(0) as u64),
        }
    }
}

impl Totals {
    pub fn new(districts: &Districts, counts_votes: bool) -> Self {
        let (sizes, nodes) = (districts.sizes.hull(), districts.nodes());
        let total = |amounts: &[i64], ends| RunningTotal::new(amounts.to_vec(), ends, sizes.hi);
        let mut each = Vec::new();
        if !districts.are_sizes_implied {
            let mut size = total(&vec![1; nodes], [sizes.lo as i64, sizes.hi as i64]);
            size.top = size.top.max(districts.sizes.spans().last().map_or(0, |last| last.lo as i64));
            size.bits = bits_for(size.top as u64);
            each.push(size);
        }
        each.extend(districts.sums.iter().map(|Quantity { amounts, lo, hi }| total(amounts, [*lo, *hi])));
        let votes = districts.votes.as_ref().filter(|_| counts_votes);
        each.extend(votes.map(|votes| total(votes, [-(nodes as i64), nodes as i64])));
        // Votes that are all for the label would only be told from none.
        if let Some(last) = each.last_mut().filter(|last| votes.is_some() && last.top == 0 && last.most > 0) {
            (last.top, last.bits) = (1, 1);
        }
        Self {
            each,
            sizes: (!districts.are_sizes_implied).then(|| districts.sizes.clone()),
            has_votes: votes.is_some(),
        }
    }

    /// Whether a district may have these totals.
    #[inline]
    pub fn are_met(&self, totals: &[i64]) -> bool {
        self.each.iter().zip(totals).all(|(own, &total)| own.ends[0] <= total && total <= own.ends[1])
            && self.sizes.as_ref().is_none_or(|sizes| !sizes.has_gaps() || sizes.contains(totals[0] as usize))
    }

    /// Whether a district with these totals is counted.
    #[inline]
    pub fn is_counted(&self, totals: &[i64]) -> bool {
        !self.has_votes || totals.last().is_some_and(|&margin| margin > 0)
    }

    /// Whether a part with these totals can take no other node.
    #[inline]
    pub fn is_full(&self, totals: &[i64]) -> bool {
        self.each
            .iter()
            .zip(totals)
            .any(|(own, &total)| own.least_amount > 0 && total + own.least_amount > own.most)
    }

    /// Whether two parts with these totals may yet be joined, which takes one more node.
    #[inline]
    pub fn may_join(&self, a: &[i64], b: &[i64]) -> bool {
        self.each
            .iter()
            .zip(a)
            .zip(b)
            .all(|((own, a), b)| own.least_amount < 0 || a + b + own.least_amount <= own.most)
    }
}
