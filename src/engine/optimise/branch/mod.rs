//! Branch and bound for the most or the fewest cells, where the problem is NP-hard.
//!
//! Idea: a clique holds one piece, so duals on cliques that pay for every cell bound the placement. So do
//! duals on quotas and on clauses, which may be negative. The duals come from a linear programme (`relaxation`),
//! with cliques added as it overfills them (`cuts`). Each node tries eight cells both ways at once, in the lanes of
//! a vector, and branches on the best.
//! Invariant: floating point only suggests duals. Every bound that prunes is recomputed in integers.
//! Cost: exponential in the gap between the programme and the answer.
//! Source: Padberg (1973) for the cliques; Applegate, Bixby, Chvátal and Cook (1995) for strong branching.

mod children;
mod cuts;
mod incumbents;
mod lookahead;
mod node;
mod open;
mod search;

use crate::Result;
use crate::budget::Budget;
use crate::engine::{Engine, Estimate, Outlook, Plan, Question, Run, Solver};
use crate::model::Linear;
use crate::policy::first_turn;
use crate::problem::Topology;
use search::Brancher;

pub struct Branch;

/// On a larger torus no other engine ends either, and this one's incumbents are worth having.
const SEARCHABLE: usize = 1024;

impl Engine for Branch {
    type View = Linear;

    fn plan(&self, linear: Linear, question: Question, _: &Budget) -> Result<Option<Plan>> {
        if !question.is_max() || linear.clauses.some_are_mixed() {
            return Ok(None);
        }
        // On a torus without walls the lines are all alike, and the programme says no more than counting them.
        let terrain = &linear.terrain;
        let is_blind = linear.packing.is_some()
            && matches!(terrain.topology, Topology::Torus)
            && !terrain.slides().is_empty()
            && terrain.board.wall_plane().is_none()
            && linear.cells <= SEARCHABLE;
        let outlook = if is_blind {
            Outlook::LastResort
        } else if linear.packing.is_none() {
            Outlook::Hope { first_turn: first_turn::BRANCH_GENERAL }
        } else if linear.has_crossing_quotas() {
            Outlook::LONG_SHOT
        } else {
            Outlook::Hope { first_turn: first_turn::BRANCH }
        };
        let estimate = Estimate::nanos(5e4 + 30.0 * (linear.cells as f64).powi(2), 0.0);
        Ok(Some(Plan::new(estimate, Unrooted(linear)).with(outlook)))
    }
}

struct Unrooted(Linear);

impl Run for Unrooted {
    fn max(self: Box<Self>, budget: &Budget) -> Result<Box<dyn Solver>> {
        Ok(Box::new(Brancher::new(self.0, budget)?))
    }
}
