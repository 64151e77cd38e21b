//! What several engines use, and no engine is.

pub mod detour;
pub mod limbs;
pub mod prices;
pub mod probes;
pub mod relaxation;
pub mod tickets;
pub mod wander;
pub mod words;
