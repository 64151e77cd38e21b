//! The choices of a tree, parents first.

use super::walk::{Walk, advance};
use crate::budget::Budget;
use crate::engine::{Lister, Resumed, Turn, Visit};
use crate::model::Graph;
use std::sync::Arc;

pub struct Listing<W> {
    /// At the node to meet next.
    pub walk: W,
    pub graph: Arc<Graph>,
}

impl<W: Walk> Lister for Listing<W> {
    fn resume(&mut self, visit: Visit, turn: &mut Turn, budget: &Budget) -> Resumed<()> {
        let (walk, mut cells, mut meter) = (&mut self.walk, Vec::new(), budget.meter());
        loop {
            let before = walk.effort();
            if walk.is_choice() {
                cells.clear();
                cells.extend(walk.chosen().iter().map(|&vertex| self.graph.cells[vertex as usize]));
                if visit(&cells).is_break() {
                    return Ok(());
                }
            }
            let child = walk.next();
            if !advance(walk, child, 0, before, &mut meter)? {
                return Ok(());
            }
            turn.charge(walk.effort().0 - before.0);
            turn.check()?;
        }
    }
}
