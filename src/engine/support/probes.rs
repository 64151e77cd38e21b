//! Knuth's estimator. The size of a search tree, without searching it.
//!
//! Idea: follow random paths from the root, and count each node met as often as the odds against meeting it.
//! Invariant: the expected total of one probe is the total of the tree.
//! Cost: the depth for each probe. Source: Knuth, Estimating the efficiency of backtrack programs (1975).

use crate::draw::Draw;
use crate::model::{Graph, NONE};

/// The seed is fixed, so an estimate depends on the tree alone.
pub struct Probes {
    draw: Draw,
    pub count: usize,
    /// How many nodes the present one stands for.
    pub weight: f64,
    total: f64,
}

impl Probes {
    pub fn new() -> Self {
        Self { draw: Draw::new(0), count: 0, weight: 1.0, total: 0.0 }
    }

    /// Goes to the root.
    pub fn start(&mut self) {
        self.count += 1;
        self.weight = 1.0;
    }

    /// Goes to one of so many children, and says which.
    pub fn pick(&mut self, children: usize) -> usize {
        self.weight *= children as f64;
        self.draw.below(children)
    }

    /// Goes to the first of two children with these odds, and says whether it did.
    pub fn toss(&mut self, odds: f64) -> bool {
        let is_first = self.draw.chance(odds);
        self.weight /= if is_first { odds } else { 1.0 - odds };
        is_first
    }

    /// Counts the cost of the present node.
    pub fn add(&mut self, cost: f64) {
        self.total += self.weight * cost;
    }

    pub fn mean(&self) -> f64 {
        self.total / self.count as f64
    }
}

/// About how many placements of at most `most` pieces there are on `among`.
pub fn placements(graph: &Graph, among: &[u32], most: usize) -> f64 {
    let mut probes = Probes::new();
    // The last piece to have attacked each vertex.
    let mut attackers = vec![NONE; graph.len()];
    for _ in 0..24 {
        probes.start();
        probes.add(1.0);
        let (mut free, mut size) = (among.to_vec(), 0);
        while size < most && !free.is_empty() {
            let taken = free.swap_remove(probes.pick(free.len()));
            graph.neighbours(taken).for_each(|other| attackers[other as usize] = taken);
            free.retain(|&other| attackers[other as usize] != taken);
            size += 1;
            // Any of its pieces could have been the last.
            probes.weight /= size as f64;
            probes.add(1.0);
        }
    }
    probes.mean()
}
