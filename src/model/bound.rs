//! A bound on the number of choices, which says how many residues settle it.

use super::{Condition, Instance, Partition};
use crate::Result;
use crate::budget::Budget;

/// A larger board's graph is not built for this.
const MOST_CELLS: usize = 1 << 20;

impl Instance {
    /// It has fewer choices than 2 to this power.
    pub fn bound_bits(&self, budget: &Budget) -> Result<u64> {
        let cells = self.ground.cells;
        // A choice lists a cell, or none, in each of so many places.
        let mut bits = (cells as f64).min(self.most_cells() as f64 * (cells as f64 + 1.0).log2());
        if let Some(tiling) = self.tiling() {
            // At most one placement starts at each cell, and so many ways are most when they are spread evenly.
            let free = tiling.free.count().max(1) as f64;
            bits = bits.min(free * (tiling.placements.len() as f64 / free + 1.0).log2());
        }
        let has_attacks = self.conditions.iter().any(|condition| matches!(condition, Condition::Apart(_)));
        if has_attacks && (1..=MOST_CELLS).contains(&cells) {
            let cliques = Partition::smallest(self.ground.graph(budget)?, budget)?.members(budget)?;
            bits = bits.min(cliques.iter().map(|clique| (clique.len() as f64 + 1.0).log2()).sum());
        }
        // One bit makes the bound strict, and half of one covers any rounding.
        Ok((bits + 0.5) as u64 + 1)
    }
}
