//! A search in breadth that can be taken a step at a time.

use crate::model::Lists;

pub struct Flood {
    is_reached: Vec<bool>,
    reached: Vec<u32>,
    /// So many of `reached` have been dealt with.
    done: usize,
    pub wall: Vec<u32>,
}

impl Flood {
    pub fn new(nodes: usize) -> Self {
        Self { is_reached: vec![false; nodes], reached: Vec::new(), done: 0, wall: Vec::new() }
    }

    /// It will not pass through `gate`.
    pub fn start(&mut self, from: u32, gate: Option<u32>) {
        self.reached.drain(..).for_each(|node| self.is_reached[node as usize] = false);
        self.wall.clear();
        self.reached.extend(gate);
        self.done = self.reached.len();
        self.reached.push(from);
        self.reached.iter().for_each(|&node| self.is_reached[node as usize] = true);
    }

    /// Returns false if it has come to its end.
    #[inline]
    pub fn step(&mut self, near: &Lists, is_wall: impl Fn(u32) -> bool) -> bool {
        let Some(&node) = self.reached.get(self.done) else { return false };
        self.done += 1;
        if is_wall(node) {
            self.wall.push(node);
            return true;
        }
        for &next in near.get(node) {
            if !std::mem::replace(&mut self.is_reached[next as usize], true) {
                self.reached.push(next);
            }
        }
        true
    }
}
