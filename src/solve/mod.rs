//! The questions and their answers. Engines are chosen here alone: by `planner`, and `maximise`.

mod choices;
mod count;
mod heatmap;
mod max;
mod maximise;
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
