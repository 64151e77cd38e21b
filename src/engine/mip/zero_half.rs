//! Zero-half cuts. Cuts from odd cycles: half the sum of some rows, rounded down.
//!
//! Idea: a row links two of its fractional columns, at the cost of its room and of rounding its other columns off.
//! Round a cycle of such links every factor is even. If the caps add up to an odd number and the costs to less than 1,
//! the primal values break half the sum, rounded down.
//! Invariant: the cut is worked out in integers from whatever rows the cycle names, so it is true in any case.
//! Cost: a short search from each fractional column. Source: Caprara and Fischetti (1996).

use super::problem::Mip;
use crate::Result;
use crate::budget::Budget;
use crate::draw::scramble_set;
use crate::model::{Lists, NONE, Total};
use crate::sort::SortIndirect;
use foldhash::HashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A primal value nearer than this to 0 or 1 is taken for that.
const WHOLE: f32 = 0.03;
/// A cycle is sought only through a share that is further than this from both.
const UNCLEAR: f32 = 0.2;
/// A dearer cycle gives too weak a cut.
const DEAREST: f32 = 0.8;
/// So many columns of a row are linked, and so many nodes are passed in one search.
const MOST_LINKED: usize = 5;
const LONGEST_SEARCH: usize = 160;
/// A row with a larger factor is no use for halving, and a longer cut is too slow.
const LARGEST_FACTOR: i64 = 4;
const LONGEST_CUT: usize = 400;
/// What each link costs in any case, so that short cycles are preferred.
const TOLL: f32 = 0.004;

#[derive(Clone, Copy)]
struct Link {
    ends: [u32; 2],
    row: u32,
    is_odd: bool,
    cost: f32,
}

/// Adds the cuts that it finds, and returns how many.
pub fn separate(mip: &mut Mip, budget: &Budget) -> Result<usize> {
    let links = links(mip, budget)?;
    // The last node is the other end of a row with one fractional column.
    let pairs = links.iter().zip(0..).flat_map(|(link, at)| link.ends.map(|end| (end, at)));
    let links_of = Lists::group(mip.len() + 1, pairs, budget)?;
    let mut search = Search {
        links: &links,
        links_of,
        reached: vec![(DEAREST, NONE); 2 * mip.len() + 2],
        touched: Vec::new(),
        effort: 0,
    };
    let (mut is_used, mut known, mut meter) =
        (vec![false; mip.len() + 1], HashSet::default(), budget.meter());
    let (mut sums, before) = (vec![0; mip.len()], mip.rows.len());
    for start in 0..=mip.len() {
        let is_clear = mip.primals.get(start).is_some_and(|primal| (primal - 0.5).abs() > 0.5 - UNCLEAR);
        if is_used[start] || is_clear || search.links_of.get(start as u32).is_empty() {
            continue;
        }
        let cycle = search.odd_cycle(start as u32);
        meter.tick(std::mem::take(&mut search.effort))?;
        let mut rows = Vec::from_iter(cycle.iter().map(|link| link.row));
        rows.sort_unstable();
        // A row that comes twice is even as it is.
        let rows =
            Vec::from_iter(rows.chunk_by(u32::eq).filter(|same| same.len() % 2 == 1).map(|same| same[0]));
        if !rows.is_empty() && known.insert(scramble_set(&rows)) && add_half(mip, &rows, &mut sums) {
            cycle.iter().for_each(|link| is_used[link.ends[0] as usize] = true);
        }
    }
    Ok(mip.rows.len() - before)
}

fn links(mip: &Mip, budget: &Budget) -> Result<Vec<Link>> {
    let (mut links, mut fractional, mut meter) = (Vec::new(), Vec::new(), budget.meter());
    for row in 0..mip.rows.len() {
        let (entries, cap) = (mip.rows.get(row), mip.rows.caps[row]);
        meter.tick(10 + 3 * entries.len())?;
        let mut cost = (cap as f32 - mip.rows.load(row, &mip.primals)).max(0.0) + TOLL;
        if cost >= DEAREST || entries.len() > LONGEST_CUT || mip.rows.scale(row) > LARGEST_FACTOR {
            continue;
        }
        let mut is_odd = cap % 2 != 0;
        fractional.clear();
        for (column, _) in entries.filter(|(_, factor)| factor % 2 != 0) {
            let primal = mip.primals[column];
            is_odd ^= primal > 0.5;
            cost += primal.min(1.0 - primal);
            fractional.extend(
                (primal.min(1.0 - primal) > WHOLE).then_some((primal.min(1.0 - primal), column as u32)),
            );
        }
        fractional.sort_indirect_by(|a, b| b.0.total_cmp(&a.0));
        fractional.truncate(MOST_LINKED);
        fractional.extend((fractional.len() == 1).then_some((0.0, mip.len() as u32)));
        for (at, &(first, a)) in fractional.iter().enumerate() {
            // A column on a cycle is in two of its links, so whether it is rounded up does not change the parity.
            let link = |&(second, b): &(f32, u32)| Link {
                ends: [a.min(b), a.max(b)],
                row: row as u32,
                is_odd,
                cost: cost - first - second,
            };
            links.extend(fractional[at + 1..].iter().map(link).filter(|link| link.cost < DEAREST));
        }
    }
    // Of two links between the same columns, only the cheaper is of use.
    links.sort_unstable_by_key(|link| (link.ends, link.is_odd, link.cost.max(0.0).to_bits(), link.row));
    links.dedup_by_key(|link| (link.ends, link.is_odd));
    Ok(links)
}

/// Adds half the sum of `rows` if the primal values break it. `sums` is all 0, and is left so.
fn add_half(mip: &mut Mip, rows: &[u32], sums: &mut [i64]) -> bool {
    let (mut columns, mut cap): (_, Total) = (Vec::new(), 0);
    for row in rows.iter().map(|&row| row as usize) {
        cap += mip.rows.caps[row];
        for (column, factor) in mip.rows.get(row) {
            columns.push(column);
            sums[column] += factor;
        }
    }
    let (mut entries, mut load) = (Vec::new(), 0.0);
    for column in columns {
        let sum = std::mem::take(&mut sums[column]);
        // An odd factor is rounded up by adding that the share is at most 1, or down by adding that it is at least 0.
        let is_raised = sum % 2 != 0 && mip.primals[column] > 0.5;
        let factor = sum.div_euclid(2) + i64::from(is_raised);
        cap += Total::from(is_raised);
        load += factor as f32 * mip.primals[column];
        entries.extend((factor != 0).then_some((column as u32, factor)));
    }
    let is_kept = load > cap.div_euclid(2) as f32 + 0.05 && (1..=LONGEST_CUT).contains(&entries.len());
    if is_kept {
        mip.add_cut(entries, cap.div_euclid(2));
    }
    is_kept
}

/// Its nodes are twice a column, and 1 if the way there is odd.
struct Search<'a> {
    links: &'a [Link],
    links_of: Lists,
    /// The cost of the way to each node, and its last link.
    reached: Vec<(f32, u32)>,
    touched: Vec<u32>,
    effort: usize,
}

impl Search<'_> {
    /// The cheapest through `start`. It is empty if none is found.
    fn odd_cycle(&mut self, start: u32) -> Vec<Link> {
        self.reached[2 * start as usize].0 = 0.0;
        self.touched.push(2 * start);
        let (mut queue, mut best) = (BinaryHeap::from([Reverse((0, 2 * start))]), (DEAREST, NONE));
        for _ in 0..LONGEST_SEARCH {
            let Some(Reverse((bits, node))) = queue.pop() else { break };
            let cost = f32::from_bits(bits);
            if 2.0 * cost >= best.0 {
                break;
            } else if cost > self.reached[node as usize].0 {
                continue;
            }
            self.effort += 40 + 10 * self.links_of.get(node / 2).len();
            for &at in self.links_of.get(node / 2) {
                let (next, further) = (self.across(node, at), cost + self.links[at as usize].cost.max(TOLL));
                if further < self.reached[next as usize].0 {
                    self.reached[next as usize] = (further, at);
                    self.touched.push(next);
                    // An even way and an odd way to one column make the cycle.
                    let round = further + self.reached[next as usize ^ 1].0;
                    best = if round < best.0 { (round, next) } else { best };
                    if 2.0 * further < best.0 {
                        queue.push(Reverse((further.to_bits(), next)));
                    }
                }
            }
        }
        let mut cycle = Vec::new();
        for mut node in [best.1, best.1 ^ 1].into_iter().filter(|_| best.1 != NONE) {
            while node != 2 * start {
                let at = self.reached[node as usize].1;
                cycle.push(self.links[at as usize]);
                node = self.across(node, at);
            }
        }
        self.touched.drain(..).for_each(|node| self.reached[node as usize] = (DEAREST, NONE));
        // No later search need come this way, as its cheapest cycle has been seen.
        self.reached[2 * start as usize..][..2].fill((-1.0, NONE));
        cycle
    }

    fn across(&self, node: u32, link: u32) -> u32 {
        let Link { ends: [a, b], is_odd, .. } = self.links[link as usize];
        2 * (a ^ b ^ (node / 2)) + ((node % 2) ^ u32::from(is_odd))
    }
}
