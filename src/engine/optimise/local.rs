//! The best choice, as far as local arguments go.
//!
//! Idea: a local search (`swaps`) often meets the bound of a partition into cliques. If it does not, remove
//! the cells that some best placement does without (`reduce`), and search each component that is left. Under
//! quotas the local search is `repair`, and for a region it is `sprout`; those take turns with other engines.
//! Under clauses, or for the fewest cells, it is `weighting`, and the reductions are those of `hitting`.
//! With a connected side as well it is `annealing`.
//! Invariant: the cells taken, with a largest placement of each component, are a largest placement.
//! Cost: linear in the attacks. Source: see those modules.

use super::annealing::Annealing;
use super::hitting::Paring;
use super::reduce::reduce;
use super::repair::Repair;
use super::sprout::Sprout;
use super::swaps::Swaps;
use super::weighting::Weighting;
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::wander::Wandering;
use crate::engine::{
    Choice, Division, Engine, Estimate, Outlook, Plan, Question, Resumed, Run, Solver, Standing, Turn,
};
use crate::model::{Graph, Joined, Lists, Packing, Quota, Shape};
use crate::problem::Span;
use std::sync::Arc;

pub struct Local;

const FIRST_TURN: u64 = 2_000_000;

impl Engine for Local {
    type View = Shape;

    fn plan(&self, shape: Shape, question: Question, _: &Budget) -> Result<Option<Plan>> {
        let estimate = |cells: usize| Estimate::nanos(1e3 * cells as f64, 0.0);
        Ok(match shape {
            _ if !question.is_max() => None,
            // A component has been through this already.
            Shape::Packing(packing) if packing.any_size() && !packing.is_component() => {
                Some(Plan::new(estimate(packing.cells), Simplifying(packing)).with(Outlook::Prelude))
            }
            Shape::Linear(linear) if linear.is_hitting() && !linear.is_component() => {
                Some(Plan::new(estimate(linear.cells), Paring(linear)).with(Outlook::Prelude))
            }
            Shape::Linear(ref linear) | Shape::Joined(Joined { ref linear, .. }) => {
                let outlook = Outlook::Hope { first_turn: (FIRST_TURN / 2).min(4000 * linear.cells as u64) };
                Some(Plan::new(Estimate::UNKNOWN, Unstarted(shape)).with(outlook))
            }
            shape => {
                let is_puzzle = matches!(&shape, Shape::Packing(packing) if packing.has_crossing_quotas());
                let outlook =
                    if is_puzzle { Outlook::LONG_SHOT } else { Outlook::Hope { first_turn: FIRST_TURN } };
                Some(Plan::new(Estimate::UNKNOWN, Unstarted(shape)).with(outlook))
            }
        })
    }
}

struct Unstarted(Shape);

impl Run for Unstarted {
    fn max(self: Box<Self>, budget: &Budget) -> Result<Box<dyn Solver>> {
        Ok(match self.0 {
            Shape::Packing(packing) if packing.is_free() => {
                Box::new(Wandering(Swaps::new(packing.graph(budget)?, budget)?))
            }
            Shape::Packing(packing) => Box::new(Wandering(Repair::new(&packing, budget)?)),
            Shape::Region(region) => Box::new(Wandering(Sprout::new(&region, budget)?)),
            Shape::Linear(linear) => Box::new(Wandering(Weighting::new(&linear, budget)?)),
            Shape::Joined(joined) => Box::new(Wandering(Annealing::new(&joined, budget)?)),
        })
    }
}

struct Simplifying(Packing);

impl Run for Simplifying {
    fn max(self: Box<Self>, _: &Budget) -> Result<Box<dyn Solver>> {
        Ok(self)
    }
}

impl Solver for Simplifying {
    fn resume(
        &mut self,
        standing: &mut Standing,
        _: &mut Turn,
        budget: &Budget,
    ) -> Resumed<Option<Division>> {
        let graph = self.0.graph(budget)?;
        if self.0.quotas.is_empty() {
            // Long lines are where local search is likeliest to meet the bound.
            let longest = graph.lines.iter().map(<[u32]>::len).max().unwrap_or(0);
            guess(graph, graph.len() * longest.clamp(2, 400), standing, budget)?;
        }
        if standing.is_settled() {
            return Ok(None);
        }
        standing.report(budget);
        let division = self.divide(graph, standing, budget)?;
        if division.is_none() {
            standing.rule_out();
        }
        Ok(division)
    }
}

impl Simplifying {
    /// `None` if a quota cannot be met.
    fn divide(&self, graph: &Graph, standing: &Standing, budget: &Budget) -> Result<Option<Division>> {
        let quotas_of = self.0.quotas_of(graph, budget)?;
        let (taken, is_left) = reduce(graph, &self.0.quotas, &quotas_of, budget)?;
        let Some((rest, quotas_of)) = self.after(&taken, &is_left, &quotas_of, budget)? else {
            return Ok(None);
        };
        let parts = rest.independent_parts(&quotas_of, |vertex| is_left[vertex as usize], budget)?;
        let mut graphs: Vec<(Graph, &[u32])> =
            graph.subgraphs(&parts, budget)?.into_iter().zip(parts.iter()).collect();
        graphs.sort_by_key(|(graph, _)| graph.len());
        let _lease = budget.lease(600 * graphs.len())?;
        let mut hint = standing.nearest(graph.cols).filter(|_| !rest.quotas.is_empty()).unwrap_or_default();
        hint.sort_unstable();
        let components = budget.alone_if(graph.len() < 1 << 14).map(graphs, |(graph, vertices)| {
            let quotas =
                rest.quotas_among(vertices.iter().flat_map(|&vertex| quotas_of.get(vertex)).copied());
            let component = rest.on(graph).with_quotas(quotas);
            let mut own = Standing::new(component.cells);
            if component.quotas.is_empty() {
                guess(component.graph(budget)?, 20 * component.cells, &mut own, budget)?;
            } else {
                let cells = &component.graph(budget)?.cells;
                own.hint =
                    Some(cells.iter().copied().filter(|cell| hint.binary_search(cell).is_ok()).collect());
            }
            Ok((component.into(), own))
        })?;
        Ok(Some(Division { taken: graph.cells_of(&taken), worth: taken.len(), components }))
    }

    /// The quotas that still matter once `taken` are, with those of each vertex. `None` if one cannot be met.
    fn after(
        &self,
        taken: &[u32],
        is_left: &[bool],
        quotas_of: &Lists,
        budget: &Budget,
    ) -> Result<Option<(Packing, Lists)>> {
        let mut quotas = self.0.quotas.to_vec();
        for &quota in taken.iter().flat_map(|&vertex| quotas_of.get(vertex)) {
            let least = &mut quotas[quota as usize].span.lo;
            *least = least.saturating_sub(1);
        }
        for (Quota { span, .. }, members) in
            quotas.iter_mut().zip(quotas_of.inverse(self.0.quotas.len(), budget)?.iter())
        {
            let left = members.iter().filter(|&&vertex| is_left[vertex as usize]).count();
            if left < span.lo {
                return Ok(None);
            } else if left <= span.hi {
                span.hi = usize::MAX;
            }
        }
        quotas.retain(|quota| quota.span != Span::ANY);
        let rest = self.0.with_quotas(quotas);
        let quotas_of = rest.quotas_of(rest.graph(budget)?, budget)?;
        Ok(Some((rest, quotas_of)))
    }
}

fn guess(graph: &Arc<Graph>, effort: usize, standing: &mut Standing, budget: &Budget) -> Result<()> {
    let mut swaps = Swaps::new(graph, budget)?;
    let outcome = swaps.run(standing.enough, effort, &budget.uncounted());
    standing.offer(Choice::List(graph.cells_of(&swaps.best())));
    standing.lower_bound_to(swaps.bound());
    outcome
}
