//! Rank inequalities on small windows of the attack graph: no choice holds more of a window than the window can hold alone.
//!
//! Idea: take the columns around one that is partly used. Add each, fullest first, that does not raise the most that the
//! set can hold. Then add one that does, and go on. Such sets are odd holes, wheels and webs, which cliques do not see.
//! Invariant: the rank is exact, from a search on bit sets.
//! Cost: a few hundred small searches for each window. Source: Rossi and Smriglio (2001); Applegate and others (2001).

use super::problem::Mip;
use crate::Result;
use crate::board::plane::bits;
use crate::budget::Budget;
use crate::model::{Graph, NONE};

/// The columns of a window that are partly used, and all that it has.
const WINDOW: (usize, usize) = (36, u64::BITS as usize);
const HIGHEST_RANK: u32 = 6;
/// The programme is solved roughly, so a smaller value or excess is noise.
const USED: f32 = 0.05;
const EXCESS: f32 = 0.12;

#[derive(Default)]
struct Window {
    columns: Vec<u32>,
    primals: Vec<f32>,
    /// By place in `columns`, as bit sets of those.
    near: Vec<u64>,
    effort: usize,
}

/// A window holds too little of a line to say anything of a piece that slides.
pub fn may_exist(graph: &Graph) -> bool {
    graph.families == 0 && !graph.near.items.is_empty()
}

/// Adds the inequalities that the primal values break, and returns how many.
pub fn separate(mip: &mut Mip, graph: &Graph, budget: &Budget) -> Result<usize> {
    // The gates come last, and attack nothing.
    let cells = mip.vertices.partition_point(|&variable| (variable as usize) < graph.len());
    let _lease = budget.lease(4 * graph.len() + 5 * cells)?;
    let (mut column_of, mut place_of) = (vec![NONE; graph.len()], vec![NONE; cells]);
    mip.vertices[..cells].iter().zip(0..).for_each(|(&vertex, column)| column_of[vertex as usize] = column);
    let (mut is_cut, mut meter, before) = (vec![false; cells], budget.meter(), mip.rows.len());
    let is_partial = |mip: &Mip, column: u32| (USED..1.0 - USED).contains(&mip.primals[column as usize]);
    for seed in 0..cells as u32 {
        if is_cut[seed as usize] || !is_partial(mip, seed) {
            continue;
        }
        let beside = |column: u32| {
            let others =
                graph.near.get(mip.vertices[column as usize]).iter().map(|&it| column_of[it as usize]);
            others.filter(|&other| other != NONE)
        };
        let mut window = Window { columns: vec![seed], ..Window::default() };
        place_of[seed as usize] = 0;
        // A search outwards takes the columns that are partly used, and then fills the room that is left.
        for only_partial in [true, false] {
            let (mut next, end) = (0, if only_partial { WINDOW.0 } else { WINDOW.1 });
            while let Some(&column) = window.columns.get(next).filter(|_| window.columns.len() < end) {
                for other in beside(column).filter(|&it| !only_partial || is_partial(mip, it)) {
                    if place_of[other as usize] == NONE && window.columns.len() < end {
                        place_of[other as usize] = window.columns.len() as u32;
                        window.columns.push(other);
                    }
                }
                next += 1;
            }
        }
        for &column in &window.columns {
            let places = beside(column).map(|other| place_of[other as usize]).filter(|&place| place != NONE);
            window.near.push(places.fold(0, |set, place| set | 1 << place));
            window.primals.push(mip.primals[column as usize]);
            window.effort += 6 * graph.degree(mip.vertices[column as usize]);
        }
        window.columns.iter().for_each(|&column| place_of[column as usize] = NONE);
        if let Some((members, rank)) = window.broken_inequality() {
            let columns = Vec::from_iter(bits(members).map(|place| window.columns[place]));
            columns.iter().for_each(|&column| is_cut[column as usize] = true);
            mip.add_cut(columns.into_iter().map(|column| (column, 1)), rank.into());
        }
        meter.tick(window.effort)?;
    }
    Ok(mip.rows.len() - before)
}

impl Window {
    /// The set and its rank.
    fn broken_inequality(&mut self) -> Option<(u64, u32)> {
        let partial = (0..self.columns.len())
            .filter(|&place| self.primals[place] >= USED)
            .fold(0, |set, it| set | 1 << it);
        let (mut members, mut best) = (1, None::<(f32, u64, u32)>);
        for rank in 1..=HIGHEST_RANK {
            members = self.filled(members, rank, partial);
            let excess = bits(members).map(|place| self.primals[place]).sum::<f32>() - rank as f32;
            let depth = excess / (rank as f32).sqrt();
            if rank > 1 && excess > EXCESS && best.is_none_or(|(deepest, ..)| depth > deepest) {
                best = Some((depth, members, rank));
            }
            let Some(next) = self.closest(members, partial & !members) else { break };
            members |= 1 << next;
        }
        let (_, members, rank) = best?;
        Some((self.filled(members, rank, u64::MAX >> (WINDOW.1 - self.columns.len())), rank))
    }

    /// Of the `candidates` that attack a member, the one whose attacks on them have the most primal value.
    fn closest(&mut self, members: u64, candidates: u64) -> Option<usize> {
        self.effort += 12 * candidates.count_ones() as usize;
        let contact = |place: usize| {
            bits(self.near[place] & members).map(|it| self.primals[it]).sum::<f32>() + self.primals[place]
        };
        let touching = bits(candidates).filter(|&place| self.near[place] & members != 0);
        touching
            .map(|place| (contact(place), place))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, place)| place)
    }

    /// With as many of the `candidates` as keep its rank.
    fn filled(&mut self, mut members: u64, rank: u32, candidates: u64) -> u64 {
        let mut untried = candidates & !members;
        while let Some(place) = self.closest(members, untried) {
            untried &= !(1 << place);
            if !self.holds(members & !self.near[place], rank) {
                members |= 1 << place;
            }
        }
        members
    }

    /// Whether so many of `set` attack none of each other. It recurses at most that deep.
    fn holds(&mut self, mut set: u64, wanted: u32) -> bool {
        while wanted > 0 && set.count_ones() >= wanted {
            self.effort += 5;
            let place = set.trailing_zeros() as usize;
            set &= set - 1;
            if self.holds(set & !self.near[place], wanted - 1) {
                return true;
            }
        }
        wanted == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Draw;

    #[test]
    fn each_inequality_is_broken_and_has_the_rank_that_a_brute_force_finds() {
        const LEN: usize = 12;
        let (mut draw, mut found) = (Draw::new(36), 0);
        for _ in 0..200 {
            let mut near = vec![0u64; LEN];
            for (a, b) in (0..LEN).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|_| draw.chance(0.3)) {
                near[a] |= 1 << b;
                near[b] |= 1 << a;
            }
            let primals = Vec::from_iter((0..LEN).map(|_| [0.0, 0.4, 0.5, 0.5][draw.below(4)]));
            let mut window = Window { columns: vec![0; LEN], primals, near, effort: 0 };
            let Some((members, rank)) = window.broken_inequality() else { continue };
            let is_choice =
                |set: &u64| set & !members == 0 && bits(*set).all(|it| window.near[it] & set == 0);
            assert_eq!((0..1 << LEN).filter(is_choice).map(u64::count_ones).max(), Some(rank));
            assert!(bits(members).map(|it| window.primals[it]).sum::<f32>() > rank as f32);
            found += 1;
        }
        assert!(found > 40, "{found}");
    }
}
