//! Whether a region stays connected without a cell, as far as a short search can tell.

use crate::model::Lists;

/// A cell can be spared only if a search of so many cells joins its neighbours without it.
const LONGEST: usize = 96;

/// Room for the search round a cell.
pub struct Detour {
    is_seen: Vec<bool>,
    seen: Vec<u32>,
}

impl Detour {
    pub fn new(nodes: usize) -> Self {
        Self { is_seen: vec![false; nodes], seen: Vec::new() }
    }

    /// The nanoseconds of the last search.
    pub fn effort(&self) -> usize {
        20 + 12 * self.seen.len()
    }

    /// Whether the members beside `vertex` are joined without it, by a short way.
    pub fn can_spare(&mut self, vertex: u32, near: &Lists, is_member: impl Fn(u32) -> bool) -> bool {
        let beside = near.get(vertex);
        let mut members = beside.iter().copied().filter(|&node| is_member(node));
        self.seen.drain(..).for_each(|node| self.is_seen[node as usize] = false);
        self.seen.extend([vertex].into_iter().chain(members.next()));
        self.seen.iter().for_each(|&node| self.is_seen[node as usize] = true);
        let (mut missing, mut done) = (members.count(), 1);
        while missing > 0
            && done < LONGEST
            && let Some(&node) = self.seen.get(done)
        {
            for &next in near.get(node).iter().filter(|&&next| is_member(next)) {
                if !std::mem::replace(&mut self.is_seen[next as usize], true) {
                    self.seen.push(next);
                    missing -= usize::from(beside.contains(&next));
                }
            }
            done += 1;
        }
        missing == 0
    }
}
