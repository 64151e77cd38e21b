//! The engines for tiles and for districts. The general engines take tiles too, once those are encoded.

mod annealing;
mod cover_matrix;
mod dominoes;
mod exact_cover;
mod sweep;

pub use annealing::DistrictAnnealing;
pub use dominoes::Dominoes;
pub use exact_cover::ExactCover;
pub use sweep::GroupSweep;
