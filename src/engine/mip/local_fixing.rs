//! Reduced-cost fixing against local gaps, in place of the whole duality gap.
//!
//! Idea: plain reduced-cost fixing fixes a variable whose reduced cost exceeds the whole gap between the bound and the
//! incumbent. On a large grid that gap is the sum of many small, distant ones, at the sites where complementary
//! slackness fails. A better choice differs from the incumbent in connected `changes`, and one that gains must cost
//! less than the gaps that it touches. So Dijkstra's algorithm, with reduced costs as lengths, grows a region round
//! each group of sites, with their total gap as its radius. Every variable outside the regions keeps its incumbent
//! value.
//! Invariant: no column is charged more than its reduced cost. Costs are rounded down, and gaps up.
//! Cost: a search round each group of sites. Source: the dual growth of Goemans and Williamson (1995), on reduced costs.

use super::changes::Changes;
use super::dual_bound::DualBound;
use super::problem::Mip;
use super::rows::Rows;
use crate::Result;
use crate::budget::Budget;
use crate::model::UnionFind;
use crate::model::{Lists, NONE};
use crate::sort::SortIndirect;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// It gives up after this many nanoseconds for each entry.
const EFFORT: usize = 40;

struct Regions<'a> {
    changes: Changes<'a>,
    /// What is left of the cost of changing each column.
    costs: Vec<i64>,
    is_reached: Vec<bool>,
    /// For each column, and for each side of each row, the last group whose region came to it.
    visitors: [Vec<u32>; 2],
    effort: usize,
}

/// `None` if that is most of them. `choice` meets every constraint.
pub fn doubtful(
    mip: &Mip,
    by_column: &Rows,
    dual_bound: &DualBound,
    choice: &[bool],
    budget: &Budget,
) -> Result<Option<Vec<bool>>> {
    let (costs, mut sites) = dual_bound.gaps(mip, choice);
    // Gaps that add up to less than 1 cannot make a gain.
    sites.sort_indirect_by_key(|site| site.gap);
    let mut room = dual_bound.coarse_unit();
    let slight = sites.iter().take_while(|site| {
        room = room.saturating_sub(site.gap);
        room > 0
    });
    let sites = &sites[slight.count()..];
    let mut is_reached = vec![false; mip.len()];
    sites.iter().flat_map(|site| site.columns(mip)).for_each(|&column| is_reached[column as usize] = true);
    budget.charge(4 * mip.rows.entries() as u64);
    if is_most(&is_reached) {
        return Ok(None);
    }
    let changes = Changes::new(mip, by_column, choice);
    let (mut group_of, groups) = changes.connected(&is_reached, budget)?;
    // The columns of a site may lie in several groups, and its gap is spent round them all.
    let mut union_find = UnionFind::new(groups);
    for columns in sites.iter().map(|site| site.columns(mip)) {
        columns
            .iter()
            .for_each(|&column| union_find.join(group_of[columns[0] as usize], group_of[column as usize]));
    }
    group_of.iter_mut().filter(|group| **group != NONE).for_each(|group| *group = union_find.of(*group));
    let mut gaps = vec![0i64; groups];
    for site in sites {
        let gap = &mut gaps[group_of[site.columns(mip)[0] as usize] as usize];
        *gap = gap.saturating_add(site.gap);
    }
    let members =
        Lists::group(groups, group_of.iter().copied().zip(0..).filter(|&(group, _)| group != NONE), budget)?;
    let visitors = [vec![NONE; mip.len()], vec![NONE; 2 * mip.constraints]];
    let mut regions = Regions { changes, costs, is_reached, visitors, effort: 0 };
    let mut meter = budget.meter();
    let mut spent = 0;
    for (group, (seeds, gap)) in (0..).zip(members.iter().zip(gaps)) {
        regions.grow(group, seeds, gap);
        spent += regions.effort;
        meter.tick(std::mem::take(&mut regions.effort))?;
        if spent > EFFORT * mip.rows.entries() {
            return Ok(None);
        }
    }
    Ok(Some(regions.is_reached).filter(|is_reached| !is_most(is_reached)))
}

fn is_most(is_reached: &[bool]) -> bool {
    10 * is_reached.iter().filter(|&&is_reached| is_reached).count() > 9 * is_reached.len()
}

impl Regions<'_> {
    /// Dijkstra's search as far as `gap`. The columns on the rim keep what is left of their costs.
    fn grow(&mut self, group: u32, seeds: &[u32], gap: i64) {
        let mut queue = BinaryHeap::from_iter(seeds.iter().map(|&seed| Reverse((0, seed))));
        seeds.iter().for_each(|&seed| self.visitors[0][seed as usize] = group);
        while let Some(Reverse((distance, column))) = queue.pop() {
            self.is_reached[column as usize] = true;
            self.costs[column as usize] = 0;
            self.effort += 40;
            for side in self.changes.sides_against(column as usize) {
                if std::mem::replace(&mut self.visitors[1][side], group) == group {
                    continue;
                }
                for next in self.changes.on_side(side) {
                    self.effort += 6;
                    if std::mem::replace(&mut self.visitors[0][next], group) == group {
                        continue;
                    } else if self.costs[next] <= gap - distance {
                        queue.push(Reverse((distance + self.costs[next], next as u32)));
                    } else {
                        self.costs[next] -= gap - distance;
                    }
                }
            }
        }
    }
}
