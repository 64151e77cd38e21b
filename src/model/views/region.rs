//! The view of one connected region.

use super::View;
use crate::model::{Condition, Graph, Instance, Objective, Scope, Touch};
use crate::problem::Span;
use std::sync::Arc;

/// One connected region, under a size and quotas. The objective is its size.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    scope: Scope,
    pub touch: Touch,
}

impl View for Region {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective, gains: None } = instance else { return None };
        match objective {
            Objective::Size => {}
            Objective::Unchosen => return None,
        }
        let (mut scope, mut joins) = (Scope::free(ground), None);
        for condition in conditions.iter() {
            match condition {
                Condition::Apart(_)
                | Condition::RestConnected(_)
                | Condition::Clauses(_)
                | Condition::Sums(_)
                | Condition::Tied(_)
                | Condition::Gates(_)
                | Condition::Shortfalls
                | Condition::Groups(..)
                | Condition::Global(_) => return None,
                Condition::Connected(ground, touch) => joins = Some((ground, *touch)),
                Condition::Size(size) => scope.size = *size,
                Condition::Quotas(quotas) => scope.quotas = Arc::clone(quotas),
            }
        }
        let (ground, touch) = joins?;
        scope.ground = Arc::clone(ground);
        Some(Self { scope, touch })
    }
}

impl Region {
    /// The same size and quotas within a subgraph.
    pub fn on(&self, graph: Graph) -> Self {
        let size = self.size.meet(Span { lo: 1, hi: graph.len() });
        let scope = Scope { ground: Arc::new(self.ground.on(graph)), size, quotas: Arc::clone(&self.quotas) };
        Self { scope, touch: self.touch }
    }
}

impl From<Region> for Instance {
    fn from(Region { scope, touch }: Region) -> Self {
        let rule = Condition::Connected(Arc::clone(&scope.ground), touch);
        Self::new(scope, [rule])
    }
}

impl std::ops::Deref for Region {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}
