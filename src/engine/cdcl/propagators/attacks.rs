//! No two pieces attack each other. The cliques are read from the graph, so a line costs no clauses.

use super::Propagator;
use crate::engine::cdcl::trail::{Forced, Reason, Trail};
use crate::model::{Graph, Literal};
use std::ops::Range;
use std::sync::Arc;

pub struct Attacks(pub Arc<Graph>);

impl Propagator for Attacks {
    fn propagate(&mut self, fresh: Range<usize>, trail: &mut Trail) -> Forced {
        for place in fresh {
            let piece = trail.literals[place];
            if !piece.is_positive() || piece.variable() as usize >= self.0.len() {
                continue;
            }
            self.0.neighbours(piece.variable()).try_for_each(|attacked| {
                trail.effort += 4;
                trail.force(!Literal::of(attacked), Reason::Pair(!piece))
            })?;
        }
        Ok(())
    }
}
