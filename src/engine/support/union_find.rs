//! Union-find: disjoint sets of numbers, each known by one of them.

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

    /// The leader of `first` stays one.
    #[inline]
    pub fn join(&mut self, first: u32, second: u32) {
        let (leader, other) = (self.of(first), self.of(second));
        self.0[other as usize] = leader;
    }
}
