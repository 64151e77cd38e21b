//! Union-find: disjoint sets of numbers, each known by one of them.

use super::NONE;

pub struct UnionFind(Vec<u32>);

impl UnionFind {
    /// Each number below `len` is alone.
    pub fn new(len: usize) -> Self {
        Self((0..len as u32).collect())
    }

    #[inline]
    pub fn of(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    /// The set of each number, numbered by their least members, and how many sets there are.
    pub fn labels(mut self) -> (Vec<u32>, usize) {
        let (mut labels, mut count) = (vec![NONE; self.0.len()], 0);
        for member in 0..labels.len() {
            let leader = self.of(member as u32) as usize;
            if labels[leader] == NONE {
                labels[leader] = count;
                count += 1;
            }
            labels[member] = labels[leader];
        }
        (labels, count as usize)
    }

    /// The leader of `first` stays one.
    #[inline]
    pub fn join(&mut self, first: u32, second: u32) {
        let (leader, other) = (self.of(first), self.of(second));
        self.0[other as usize] = leader;
    }
}
