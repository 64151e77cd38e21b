//! Push-relabel. A largest matching of a bipartite graph whose augmenting paths are long, as those of a leaper are.
//!
//! Idea: label each vertex of the larger side with its distance from a free one. A free vertex of the smaller
//! side takes its lowest neighbour, whose mate becomes free in its place. Labels only rise, and now and then a
//! breadth-first search makes them exact.
//! Invariant: no label is above the true distance, so a vertex with no labelled neighbour stays free for good.
//! Cost: a few searches of the graph on a board; O(vertices x edges) at worst.
//! Source: Goldberg and Kennedy (1995); Kaya, Langguth, Manne and Uçar (2013).

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::NONE;

/// The label of a vertex from which no free one can be reached, and of a number that is no vertex.
const FAR: u32 = u32::MAX;
/// Vertices between two checks of the budget.
const STRETCH: usize = 1 << 14;

/// The numbers of the vertices may have gaps, and `near` may name those.
pub struct Pushing<'a, F> {
    /// The smaller side first.
    sides: [&'a [u32]; 2],
    near: F,
    /// By number: the mate, or `NONE`.
    pub mates: Vec<u32>,
    labels: Vec<u32>,
    /// By number: whether it is on the smaller side, and the last search has not come to it.
    is_unreached: Vec<bool>,
    _lease: Lease,
}

impl<'a, F: Fn(u32) -> I, I: Iterator<Item = u32>> Pushing<'a, F> {
    pub fn new(sides: [&'a [u32]; 2], numbers: usize, near: F, budget: &Budget) -> Result<Self> {
        let _lease = budget.lease(numbers.saturating_mul(9) + 16 * sides[1].len())?;
        let (mates, mut labels) = (budget.filled(numbers, NONE)?, budget.filled(numbers, FAR)?);
        budget.each(sides[1], |&vertex| labels[vertex as usize] = 0)?;
        Ok(Self { sides, near, mates, labels, is_unreached: vec![false; numbers], _lease })
    }

    /// Grows the matching until it is a largest one. If it is stopped, what there is stays a matching.
    pub fn complete(&mut self, budget: &Budget) -> Result<()> {
        let (mut active, mut next, mut pushes) = (self.sides[0].to_vec(), Vec::new(), 0);
        let mut meter = budget.meter();
        while !active.is_empty() {
            if 2 * pushes > self.sides[0].len() {
                self.relabel(active.len(), budget)?;
                budget.report(self.sides[0].len() - active.len(), self.sides[0].len());
                pushes = 0;
            }
            for stretch in active.chunks(STRETCH) {
                next.extend(stretch.iter().filter_map(|&vertex| self.push(vertex)));
                meter.steps(stretch.len(), 30 * stretch.len())?;
            }
            pushes += active.len();
            std::mem::swap(&mut active, &mut next);
            next.clear();
        }
        if self.sides[0].iter().any(|&vertex| self.mates[vertex as usize] == NONE) {
            return self.relabel(usize::MAX, budget);
        }
        // The smaller side is a cover as it stands.
        self.is_unreached.fill(false);
        budget.each(self.sides[1], |&vertex| self.labels[vertex as usize] = 0)
    }

    /// Returns the vertex that this sets free, if any.
    #[inline]
    fn push(&mut self, vertex: u32) -> Option<u32> {
        // With the label above the number, the two lowest are found without a branch.
        let (mut lowest, mut second) = (u64::MAX, u64::MAX);
        for other in (self.near)(vertex) {
            let offer = u64::from(self.labels[other as usize]) << 32 | u64::from(other);
            second = second.min(lowest.max(offer));
            lowest = lowest.min(offer);
        }
        let taken = ((lowest >> 32) as u32 != FAR).then_some(lowest as u32)?;
        self.labels[taken as usize] = ((second >> 32) as u32).saturating_add(1);
        self.mates[vertex as usize] = taken;
        let freed = std::mem::replace(&mut self.mates[taken as usize], vertex);
        *self.mates.get_mut(freed as usize)? = NONE;
        Some(freed)
    }

    /// Makes the labels exact, as far out as the last of the `active` free vertices.
    fn relabel(&mut self, mut active: usize, budget: &Budget) -> Result<()> {
        let [smaller, larger] = self.sides;
        let (mut level, mut reached) = (Vec::new(), vec![0; smaller.len() + 1]);
        budget.each(smaller, |&vertex| self.is_unreached[vertex as usize] = true)?;
        budget.each(larger, |&vertex| self.labels[vertex as usize] = FAR)?;
        level.extend(larger.iter().filter(|&&vertex| self.mates[vertex as usize] == NONE));
        level.iter().for_each(|&vertex: &u32| self.labels[vertex as usize] = 0);
        let (mut distance, mut meter) = (0, budget.meter());
        while !level.is_empty() && active > 0 {
            distance += 1;
            let mut len = 0;
            for stretch in level.chunks(STRETCH) {
                for &vertex in stretch {
                    for other in (self.near)(vertex) {
                        reached[len] = other;
                        len += usize::from(std::mem::take(&mut self.is_unreached[other as usize]));
                    }
                }
                meter.tick(30 * stretch.len())?;
            }
            level.clear();
            level.extend(
                reached[..len].iter().map(|&vertex| self.mates[vertex as usize]).filter(|&mate| mate != NONE),
            );
            level.iter().for_each(|&vertex| self.labels[vertex as usize] = distance);
            active = active.saturating_sub(len - level.len());
        }
        if !level.is_empty() {
            budget.each(larger, |&vertex| {
                self.labels[vertex as usize] = self.labels[vertex as usize].min(distance + 1)
            })?;
        }
        Ok(())
    }

    /// Once it is complete, the vertices that König's cover leaves out.
    pub fn uncovered(&self) -> impl Iterator<Item = u32> {
        let smaller = self.sides[0].iter().filter(|&&vertex| self.is_unreached[vertex as usize]);
        smaller.chain(self.sides[1].iter().filter(|&&vertex| self.labels[vertex as usize] != FAR)).copied()
    }
}
