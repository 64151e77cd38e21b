//! The heaviest choice under attacks, clauses, quotas and sums, by branch and cut.
//!
//! Idea: state them all as `rows` (`stating`), with attacks as cliques. A `programme` over shares of cells suggests a
//! price for each row, and any prices give a bound. Cliques and `halves` of odd sums of rows tighten it, and `rounding`
//! the shares gives choices. A cell that costs more than the gap between the two is decided (`fixing`), after which a
//! board mostly falls into small parts (`node`).
//! Invariant: floating point only suggests prices. Every bound is worked out in integers (`pricing`).
//! Cost: exponential in the gap of the worst part. Source: Padberg and Rinaldi (1991); Crowder, Johnson and
//! Padberg (1983) for deciding by prices.

mod changes;
mod cliques;
mod fixing;
mod halves;
mod moats;
mod model;
mod node;
mod pricing;
mod programme;
mod rounding;
mod rows;
mod sifting;
mod stating;

use super::dividing::Dividing;
use crate::Result;
use crate::budget::Budget;
use crate::engine::{
    Division, Engine, Estimate, Halt, Outlook, Plan, Question, Resumed, Run, Solver, Standing, Turn,
};
use crate::model::{Amounts, Model};
use crate::policy::first_turn;
use node::{Node, Shared};
use std::sync::Arc;

/// With more attacks than this, it waits a while for another engine to rule out cells.
const MANY_ATTACKS: u64 = 400_000;
const NANOS_AN_ATTACK: u64 = 60;

pub struct Linear;

impl Engine for Linear {
    type View = Model;

    fn plan(&self, model: Model, question: Question, _: &Budget) -> Result<Option<Plan>> {
        let is_linear = model.connected.is_none() && model.rest.is_none();
        let Some(gains) = model.gains.clone().filter(|_| is_linear && question.is_max()) else {
            return Ok(None);
        };
        let outlook = Outlook::Hope { first_turn: first_turn::USUAL };
        Ok(Some(Plan::new(Estimate::UNKNOWN, Search { model, gains, stated: None }).with(outlook)))
    }
}

struct Search {
    model: Model,
    gains: Arc<Amounts>,
    stated: Option<(Dividing<Node>, Shared)>,
}

impl Run for Search {
    fn max(self: Box<Self>, _: &Budget) -> Result<Box<dyn Solver>> {
        Ok(self)
    }
}

impl Search {
    /// About how many attacks there are among the candidates.
    fn attacks(&self, standing: &Standing) -> u64 {
        let scope = &self.model.scope;
        let cells =
            standing.candidates.as_ref().map_or(scope.cells, |all| all.iter().filter(|&&it| it).count());
        cells as u64 * (2 * scope.terrain.directions()) as u64
    }
}

impl Solver for Search {
    fn resume(
        &mut self,
        standing: &mut Standing,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Resumed<Option<Division>> {
        let attacks = if self.stated.is_some() { 0 } else { self.attacks(standing) };
        if attacks > MANY_ATTACKS && self.model.clauses.is_none() && NANOS_AN_ATTACK * attacks > turn.left() {
            return Err(Halt::Paused);
        }
        let (dividing, shared) = match &mut self.stated {
            Some(stated) => stated,
            unstated => {
                let (model, graph) =
                    stating::state(&self.model, &self.gains, standing.candidates.as_deref(), budget)?;
                turn.charge(20 * model.rows.entries() as u64);
                let shared = Shared::new(graph);
                unstated.insert((Dividing::new(Node::root(model)), shared))
            }
        };
        let graph = Arc::clone(&shared.graph);
        dividing.resume(shared, &graph.cells, standing, turn, budget).map(|()| None)
    }
}
