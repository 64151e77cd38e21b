//! The global constraints that only the general engines read. Every view of a special engine declines them all at once.

mod cardinalities;
mod regions;
mod regular;

pub(crate) use cardinalities::{Cardinalities, Cardinality};
pub(crate) use regions::Regions;
pub(crate) use regular::{Automaton, Regular};

use crate::problem::Span;
use std::sync::Arc;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Global {
    /// An instance has at most one of these.
    Cardinalities(Arc<Cardinalities>),
    Regular(Arc<Regular>),
    Regions(Arc<Regions>),
}

impl Global {
    /// `values` are by variable.
    pub fn holds(&self, values: &[bool]) -> bool {
        match self {
            Self::Cardinalities(all) => all.iter().all(|each| each.holds(values)),
            Self::Regular(regular) => regular.holds(values),
            Self::Regions(regions) => regions.hold(values),
        }
    }

    /// No choice has another number of the `vertices`.
    pub fn sizes(&self, vertices: usize) -> Span {
        match self {
            Self::Regions(regions) if regions.graph.vertices == vertices => regions.chosen_vertices(),
            Self::Cardinalities(_) | Self::Regular(_) | Self::Regions(_) => Span::ANY,
        }
    }
}
