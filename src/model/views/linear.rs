//! The view of conditions that count literals.

use super::{Packing, View};
use crate::model::{Clauses, Condition, Graph, Instance, Objective, Scope};
use crate::problem::Span;
use std::sync::Arc;

/// Conditions that each bound a count of literals: attacks, clauses, a size and quotas. The objective is either.
#[derive(Clone, Debug)]
pub(crate) struct Linear {
    /// The moves of its ground are the attacks, and there may be none.
    scope: Scope,
    /// There may be none.
    pub clauses: Arc<Clauses>,
    pub objective: Objective,
    /// For the parts of an engine that are tuned to this one shape.
    pub packing: Option<Packing>,
}

impl View for Linear {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective, gains: None } = instance else { return None };
        let (mut scope, mut clauses) = (Scope::free(ground), None);
        for condition in conditions.iter() {
            match condition {
                Condition::Apart(ground) => scope.ground = Arc::clone(ground),
                Condition::Connected(_, _)
                | Condition::RestConnected(_)
                | Condition::Sums(_)
                | Condition::Tied(_)
                | Condition::Gates(_)
                | Condition::Shortfalls
                | Condition::Groups(..)
                | Condition::Global(_) => return None,
                Condition::Clauses(own) => clauses = Some(Arc::clone(own)),
                Condition::Size(size) => scope.size = *size,
                Condition::Quotas(quotas) => scope.quotas = Arc::clone(quotas),
            }
        }
        let (clauses, packing) = (clauses.unwrap_or_default(), Packing::of(instance));
        Some(Self { scope, clauses, objective: *objective, packing })
    }
}

impl Linear {
    pub fn has_attacks(&self) -> bool {
        self.terrain.directions() > 0
    }

    /// Whether all there is to it is to meet every clause with as few cells as can be: chosen ones that keep
    /// apart, or unchosen ones where there are no attacks.
    pub fn is_hitting(&self) -> bool {
        self.is_free() && self.is_hitting_but_for_size()
    }

    pub fn is_hitting_but_for_size(&self) -> bool {
        let by_chosen = !self.objective.wants_chosen();
        self.quotas.is_empty() && self.clauses.all_ask(by_chosen) && (by_chosen || !self.has_attacks())
    }

    /// No choice has another value.
    pub fn values(&self) -> Span {
        self.objective.values(self.sizes(), self.cells)
    }

    /// The attacks within a subgraph and these clauses on it, with any size and no quotas.
    pub fn on(&self, graph: Graph, clauses: Clauses) -> Instance {
        let ground = Arc::new(self.ground.on(graph));
        let attacks = self.has_attacks().then(|| Condition::Apart(Arc::clone(&ground)));
        let rules = attacks.into_iter().chain([Condition::Clauses(Arc::new(clauses))]);
        Instance::new(Scope::free(&ground), rules).with_objective(self.objective)
    }
}

impl std::ops::Deref for Linear {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}
