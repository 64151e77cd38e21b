//! The questions and their answers. `planner` is the only place that chooses an engine.

mod choices;
mod count;
mod heatmap;
mod max;
mod method;
mod options;
mod pieces;
mod planner;
mod session;
#[cfg(test)]
mod tests;

pub use count::Count;
pub use heatmap::Heatmap;
pub use max::Maximum;
pub use method::Method;
pub use options::Options;
pub use session::Stats;
