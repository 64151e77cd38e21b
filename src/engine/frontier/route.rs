//! One way to sweep an instance: the order of its cells, the kind of its states, and what the tally carries.

use super::axes::Axes;
use super::kernels::brackets::Lattice;
use super::program::Program;
use super::pruning::Pruning;
use super::table::Table;
use crate::budget::Lease;
use crate::model::Graph;
use crate::problem::Span;
use std::sync::Arc;

pub enum States {
    Planar(Lattice),
    Keyed(Program),
    /// A table for each step, and which of the last states accept.
    Listed {
        tables: Vec<Arc<Table>>,
        accepting: Vec<bool>,
    },
}

pub struct Route {
    pub states: States,
    /// The vertex or the gate of each step, or `NONE` for a cell that is not open.
    pub vertices: Vec<u32>,
    pub axes: Axes,
    pub graph: Arc<Graph>,
    pub size: Span,
    /// Only for a count.
    pub modulus: Option<u64>,
    pub _lease: Lease,
}

impl Route {
    /// Of a route that is keyed, as any with clauses is.
    pub fn program(&self) -> &Program {
        let States::Keyed(program) = &self.states else { unreachable!("the route is keyed") };
        program
    }

    pub fn pruning(&mut self) -> Option<&mut Pruning> {
        match &mut self.states {
            States::Planar(_) | States::Listed { .. } => None,
            States::Keyed(program) => program.pruning.as_mut(),
        }
    }

    pub fn meets_in_the_middle(&self) -> bool {
        let has_one_size = self.axes.counts_size && self.axes.sum.lo == self.axes.sum.hi;
        has_one_size && matches!(self.states, States::Planar(_))
    }
}
