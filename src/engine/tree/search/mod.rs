//! Backtracking with propagation. Constraint-driven search for placements.
//!
//! Idea: keep the vertices still free as a bit set. While some quota is unmet, branch on the one with the
//! fewest free vertices to spare, after removing each vertex that attacks all that a quota has left.
//! Otherwise branch in order. The last two pieces are counted, not placed.
//! Invariant: any one free vertex can be added without an attack or a quota overrun.
//! Cost: exponential; a node costs a pass over the quotas. Source: the fail-first rule of Haralick and
//! Elliott (1980), as in Knuth's Algorithm X.

mod last_levels;
mod position;
mod rules;

pub use position::Search;
