//! The columns in which a known choice may be bettered. Some best choice agrees with it in all the others.
//!
//! Idea: the gap between the bound and the choice lies at a few sites: priced rows with room, and columns at their
//! losing value. A better choice differs from it in connected `changes`, each of which is a gain by itself. So each
//! must cost less, in the profits that it gives up, than the gaps of the sites that it touches. Each site therefore
//! spends its gap on a moat round itself, and no such change can leave the moats.
//! Invariant: a column has paid out no more than its cost. Costs are rounded down, and gaps up.
//! Cost: a search round each group of sites. Source: the moats of Goemans and Williamson (1995), on reduced costs.

use super::changes::Changes;
use super::model::Model;
use super::pricing::Pricing;
use super::rows::Rows;
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::leaders::Leaders;
use crate::model::{Lists, NONE};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// It gives up after this many nanoseconds for each entry.
const EFFORT: usize = 40;

struct Moats<'a> {
    changes: Changes<'a>,
    /// What is left of the cost of changing each column.
    costs: Vec<i64>,
    is_flooded: Vec<bool>,
    /// For each column, and for each side of each row, the last group whose moat came to it.
    visitors: [Vec<u32>; 2],
    effort: usize,
}

/// `None` if that is most of them. `choice` meets every constraint.
pub fn doubtful(
    model: &Model,
    by_column: &Rows,
    pricing: &Pricing,
    choice: &[bool],
    budget: &Budget,
) -> Result<Option<Vec<bool>>> {
    let (costs, mut sites) = pricing.gaps(model, choice);
    // Gaps that add up to less than 1 cannot make a gain.
    sites.sort_unstable_by_key(|site| site.gap);
    let mut room = pricing.coarse_unit();
    let slight = sites.iter().take_while(|site| {
        room = room.saturating_sub(site.gap);
        room > 0
    });
    let sites = &sites[slight.count()..];
    let mut is_flooded = vec![false; model.len()];
    sites.iter().flat_map(|site| site.columns(model)).for_each(|&column| is_flooded[column as usize] = true);
    budget.charge(4 * model.rows.entries() as u64);
    if is_most(&is_flooded) {
        return Ok(None);
    }
    let changes = Changes::new(model, by_column, choice);
    let (mut group_of, groups) = changes.connected(&is_flooded, budget)?;
    // The columns of a site may lie in several groups, and its gap is spent round them all.
    let mut leaders = Leaders::new(groups);
    for columns in sites.iter().map(|site| site.columns(model)) {
        columns
            .iter()
            .for_each(|&column| leaders.join(group_of[columns[0] as usize], group_of[column as usize]));
    }
    group_of.iter_mut().filter(|group| **group != NONE).for_each(|group| *group = leaders.of(*group));
    let mut gaps = vec![0i64; groups];
    for site in sites {
        let gap = &mut gaps[group_of[site.columns(model)[0] as usize] as usize];
        *gap = gap.saturating_add(site.gap);
    }
    let members =
        Lists::group(groups, group_of.iter().copied().zip(0..).filter(|&(group, _)| group != NONE), budget)?;
    let visitors = [vec![NONE; model.len()], vec![NONE; 2 * model.constraints]];
    let mut moats = Moats { changes, costs, is_flooded, visitors, effort: 0 };
    let mut pulse = budget.pulse();
    let mut spent = 0;
    for (group, (seeds, gap)) in (0..).zip(members.iter().zip(gaps)) {
        moats.dig(group, seeds, gap);
        spent += moats.effort;
        pulse.tick(std::mem::take(&mut moats.effort))?;
        if spent > EFFORT * model.rows.entries() {
            return Ok(None);
        }
    }
    Ok(Some(moats.is_flooded).filter(|is_flooded| !is_most(is_flooded)))
}

fn is_most(is_flooded: &[bool]) -> bool {
    10 * is_flooded.iter().filter(|&&is_flooded| is_flooded).count() > 9 * is_flooded.len()
}

impl Moats<'_> {
    /// Dijkstra's search as far as `gap`. The columns on the rim keep what is left of their costs.
    fn dig(&mut self, group: u32, seeds: &[u32], gap: i64) {
        let mut queue = BinaryHeap::from_iter(seeds.iter().map(|&seed| Reverse((0, seed))));
        seeds.iter().for_each(|&seed| self.visitors[0][seed as usize] = group);
        while let Some(Reverse((distance, column))) = queue.pop() {
            self.is_flooded[column as usize] = true;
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
