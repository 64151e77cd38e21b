//! Placements to prune with: by local search, and by rounding the programme.

use super::node::Node;
use crate::Result;
use crate::budget::Budget;
use crate::engine::optimise::repair::Repair;
use crate::engine::optimise::swaps::Swaps;
use crate::engine::{Choice, Standing, Turn};
use crate::model::{Graph, Lists, Packing, sorted_by};
use std::sync::Arc;

pub struct Incumbents {
    packing: Packing,
    graph: Arc<Graph>,
    quotas_of: Lists,
    pub swaps: Swaps,
    /// It takes the place of `swaps` under quotas.
    repair: Option<Repair>,
}

impl Incumbents {
    pub fn new(packing: &Packing, budget: &Budget) -> Result<Self> {
        let graph = Arc::clone(packing.graph(budget)?);
        let (swaps, quotas_of) = (Swaps::new(&graph, budget)?, packing.quotas_of(&graph, budget)?);
        let repair = (!packing.quotas.is_empty()).then(|| Repair::new(packing, budget)).transpose()?;
        Ok(Self { packing: packing.clone(), graph, quotas_of, swaps, repair })
    }

    /// `pieces` do not attack each other.
    pub fn offer(&self, mut pieces: Vec<u32>, standing: &mut Standing) {
        pieces.truncate(self.packing.size.hi);
        if pieces.len() >= standing.target() && self.packing.admits(&self.quotas_of, &pieces) {
            standing.offer(Choice::List(self.graph.cells_of(&pieces)));
        }
    }

    /// `swaps` knows nothing of quotas, so under those it stays where it is.
    pub fn wander(&mut self, effort: usize, standing: &mut Standing, budget: &Budget) -> Result<()> {
        let effort = if self.packing.quotas.is_empty() { effort } else { 0 };
        let outcome = self.swaps.run(standing.bound().unwrap_or(0), effort, &budget.uncounted());
        if self.swaps.best_len() >= standing.target() {
            self.offer(self.swaps.best(), standing);
        }
        outcome
    }

    /// Takes the cells in the order that the programme prefers them.
    pub fn round(
        &mut self,
        node: &Node,
        standing: &mut Standing,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Result<()> {
        // Shares are never negative, so their bits rise with them.
        let places = sorted_by(node.vertices.len(), |at| !node.shares[at as usize].abs().to_bits(), budget)?;
        let undecided = places.into_iter().map(|at| node.vertices[at as usize]);
        let order = node.chosen.iter().copied().chain(undecided);
        let Some(repair) = &mut self.repair else {
            self.swaps.restart(order, budget)?;
            return self.wander(30 * self.graph.len(), standing, budget);
        };

        repair.restart(order, budget)?;
        turn.charge(repair.improve(300 * self.graph.len(), standing, &budget.uncounted())?);
        Ok(())
    }
}
