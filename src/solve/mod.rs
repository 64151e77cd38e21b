//! The questions and their answers. Engines are chosen here alone: `planner` ranks their plans, `rota`
//! deals their turns on a maximum or a list, and in `attempts` a count gives way to the next.

mod attempts;
mod choices;
mod components;
mod composite;
mod count;
mod credit;
mod given;
mod heatmap;
mod listing;
mod max;
mod method;
mod optimum;
mod options;
mod planner;
mod portfolio;
mod products;
mod rota;
mod seeking;
mod session;
mod shortlist;
mod splitting;
mod strategy;
#[cfg(test)]
mod tests;

pub use count::Count;
pub use credit::Stats;
pub use heatmap::Heatmap;
pub use max::Maximum;
pub use method::Method;
pub use options::Options;
