//! Conflict-driven clause learning (CDCL) with lazy clause generation. The `solver` knows only literals, and `formula`
//! loads the general model into it.

mod activity;
mod analysis;
mod clauses;
mod covers;
mod deduction;
mod engine;
mod formula;
mod order;
mod propagators;
mod recency;
mod solver;
mod totalizer;
mod trail;
mod watches;

pub use engine::Learn;
pub use formula::Formula;
pub use order::Order;
pub use propagators::Attacks;
pub use solver::CdclSolver;
