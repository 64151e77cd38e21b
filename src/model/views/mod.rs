//! The shapes of instance that an engine can ask for.
//!
//! Each is taken from the instance with no `..` and no catch-all arm. So a new condition, objective or field
//! fails to compile in these files, and once its arm says `return None`, every engine of that view declines it.

mod folded;
mod groups;
mod linear;
mod packing;
mod parities;
mod region;
mod shape;
mod view;
mod weighted;

pub(crate) use folded::Folded;
pub(crate) use groups::{Districting, Goal, Tiles};
pub(crate) use linear::Linear;
pub(crate) use packing::Packing;
pub(crate) use parities::Parities;
pub(crate) use region::Region;
pub(crate) use shape::Shape;
pub(crate) use view::View;
pub(crate) use weighted::{Weighted, WeightedLinear, WeightedPacking, WeightedRegion};
