//! Primal heuristics where cells are counted: the local searches, started from the LP solution of a node.

use super::problem::Mip;
use crate::Result;
use crate::budget::Budget;
use crate::engine::optimise::{Repair, Swaps, Weighting};
use crate::engine::{Bounds, Choice, Turn};
use crate::model::{Graph, Linear, Lists, Packing, sorted_by};
use std::sync::Arc;

pub struct Heuristics {
    linear: Linear,
    graph: Arc<Graph>,
    quotas_of: Lists,
    /// No choice has a greater value.
    bound: usize,
    improver: Improver,
}

/// The local search that suits the instance.
enum Improver {
    Swaps(Box<Swaps>),
    /// `Swaps` knows nothing of quotas, so it gives only a first placement.
    Repair(Box<Repair>, Vec<u32>),
    Weighting(Box<Weighting>),
}

impl Heuristics {
    pub fn new(linear: &Linear, budget: &Budget) -> Result<Self> {
        let graph = Arc::clone(linear.graph(budget)?);
        let (bound, improver) = match &linear.packing {
            Some(packing) => Improver::of_packing(packing, &graph, budget)?,
            None => (
                linear.cells,
                Improver::Weighting(Box::new(Weighting::new(&linear.into(), linear.objective, budget)?)),
            ),
        };
        let quotas_of = linear.quotas_of(&graph, budget)?;
        Ok(Self { linear: linear.clone(), graph, quotas_of, bound, improver })
    }

    /// `pieces` do not attack each other, and meet every clause.
    fn offer(&self, mut pieces: Vec<u32>, bounds: &mut Bounds) {
        if self.linear.packing.is_some() {
            pieces.truncate(self.linear.size.hi);
        }
        if bounds.value_of(pieces.len()) >= bounds.target() && self.linear.admits(&self.quotas_of, &pieces) {
            bounds.offer(Choice::List(self.graph.cells_of(&pieces)));
        }
    }

    pub fn start(&mut self, bounds: &mut Bounds, budget: &Budget) -> Result<()> {
        bounds.lower_bound_to(self.bound);
        if let Improver::Repair(_, first) = &self.improver {
            self.offer(first.clone(), bounds);
        }
        self.swap(10 * self.graph.len(), bounds, budget)
    }

    fn swap(&mut self, effort: usize, bounds: &mut Bounds, budget: &Budget) -> Result<()> {
        let Improver::Swaps(swaps) = &mut self.improver else { return Ok(()) };
        let outcome = swaps.run(bounds.bound().unwrap_or(0), effort, &budget.uncounted());
        if swaps.best_len() >= bounds.target() {
            let best = swaps.best();
            self.offer(best, bounds);
        }
        outcome
    }

    /// Starts from the `chosen` vertices, and then those of `mip` in the order that its LP solution prefers them.
    pub fn round(
        &mut self,
        chosen: &[u32],
        mip: &Mip,
        bounds: &mut Bounds,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Result<()> {
        // Primal values are never negative, so their bits rise with them.
        let places = sorted_by(mip.len(), |at| !mip.primals[at as usize].abs().to_bits(), budget)?;
        let undecided = places.into_iter().map(|at| mip.vertices[at as usize]);
        let (order, cells) = (chosen.iter().copied().chain(undecided), self.graph.len());
        match &mut self.improver {
            Improver::Swaps(swaps) => {
                swaps.restart(order, budget)?;
                self.swap(30 * cells, bounds, budget)?;
            }
            Improver::Repair(repair, _) => {
                repair.restart(order, budget)?;
                turn.charge(repair.improve(300 * cells, bounds, &budget.uncounted())?);
            }
            Improver::Weighting(weighting) => {
                let likely = chosen.len() + mip.primals.iter().filter(|&&primal| primal > 0.5).count();
                turn.charge(weighting.restart(order.take(likely), budget)?);
                turn.charge(weighting.improve(300 * cells, bounds, &budget.uncounted())?);
            }
        }
        Ok(())
    }
}

impl Improver {
    /// With a bound on the pieces.
    fn of_packing(packing: &Packing, graph: &Arc<Graph>, budget: &Budget) -> Result<(usize, Self)> {
        let swaps = Swaps::new(graph, budget)?;
        let bound = swaps.bound();
        if packing.quotas.is_empty() {
            return Ok((bound, Self::Swaps(Box::new(swaps))));
        }
        Ok((bound, Self::Repair(Box::new(Repair::new(packing, budget)?), swaps.best())))
    }
}
