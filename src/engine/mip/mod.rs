//! The MIP solver: branch and cut on the general model, for the heaviest choice with no connectivity.
//!
//! Idea: load the model as `rows` (`loading`), with attacks as cliques. The LP relaxation (`programme`) suggests a dual
//! for each row, and any duals give a bound. Clique cuts and `zero_half` cuts tighten it, and `rounding` the primal values
//! gives choices. Reduced-cost fixing then decides most cells, after which a board mostly falls into small parts (`node`).
//! Invariant: floating point only suggests duals. Every bound is worked out in integers (`dual_bound`).
//! Cost: exponential in the gap of the worst part. Source: Padberg and Rinaldi (1991); Crowder, Johnson and
//! Padberg (1983) for reduced-cost fixing.

mod changes;
mod cliques;
mod domain;
mod dual_bound;
mod loading;
mod local_fixing;
mod node;
mod problem;
mod programme;
mod rounding;
mod rows;
mod sifting;
mod zero_half;

use crate::Result;
use crate::budget::Budget;
use crate::engine::support::and_or::AndOrSearch;
use crate::engine::{
    Bounds, Division, Engine, Estimate, Halt, Outlook, Plan, Question, Resumed, Run, Solver, Turn,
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
    stated: Option<(AndOrSearch<Node>, Shared)>,
}

impl Run for Search {
    fn max(self: Box<Self>, _: &Budget) -> Result<Box<dyn Solver>> {
        Ok(self)
    }
}

impl Search {
    /// About how many attacks there are among the candidates.
    fn attacks(&self, bounds: &Bounds) -> u64 {
        let scope = &self.model.scope;
        let cells =
            bounds.candidates.as_ref().map_or(scope.cells, |all| all.iter().filter(|&&it| it).count());
        cells as u64 * (2 * scope.terrain.directions()) as u64
    }
}

impl Solver for Search {
    fn resume(&mut self, bounds: &mut Bounds, turn: &mut Turn, budget: &Budget) -> Resumed<Option<Division>> {
        let attacks = if self.stated.is_some() { 0 } else { self.attacks(bounds) };
        if attacks > MANY_ATTACKS && self.model.clauses.is_none() && NANOS_AN_ATTACK * attacks > turn.left() {
            return Err(Halt::Paused);
        }
        let (search, shared) = match &mut self.stated {
            Some(stated) => stated,
            unstated => {
                let (mip, graph) =
                    loading::state(&self.model, &self.gains, bounds.candidates.as_deref(), budget)?;
                turn.charge(20 * mip.rows.entries() as u64);
                let shared = Shared::new(graph);
                unstated.insert((AndOrSearch::new(Node::root(mip)), shared))
            }
        };
        let graph = Arc::clone(&shared.graph);
        search.resume(shared, &graph.cells, bounds, turn, budget).map(|()| None)
    }
}
