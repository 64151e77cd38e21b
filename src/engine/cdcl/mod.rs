//! Conflict-driven search. The `learner` knows only literals; `formula` states an instance in them.

mod activity;
mod analysis;
mod clauses;
mod covers;
mod deduction;
mod engine;
mod formula;
mod learner;
mod order;
mod propagators;
mod recency;
mod subtotals;
mod trail;
mod watches;

pub use engine::Learn;
pub use formula::Formula;
pub use learner::Learner;
pub use order::Order;
pub use propagators::Attacks;
