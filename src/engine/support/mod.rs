//! What several engines use, and no engine is.

pub mod and_or;
pub mod colours;
pub mod detour;
pub mod duals;
pub mod lanes;
pub mod limbs;
pub mod local_search;
pub mod pdhg;
pub mod probes;
pub mod sliced;
pub mod subset;
pub mod tickets;
pub mod words;
