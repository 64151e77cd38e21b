//! The view of pieces that stay apart.

use super::View;
use crate::model::scope::are_crossing;
use crate::model::{Condition, Global, Graph, Instance, Members, Objective, Quota, Scope};
use crate::problem::Span;
use std::sync::Arc;

const MANY_CLUES: usize = 8;

/// Pieces that must not attack each other, under a size and quotas. The objective is their number.
#[derive(Clone, Debug)]
pub(crate) struct Packing(Scope);

impl View for Packing {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective, gains: None } = instance else { return None };
        match objective {
            Objective::Size => {}
            Objective::Unchosen => return None,
        }
        let (mut scope, mut attacks) = (Scope::free(ground), None);
        for condition in conditions.iter() {
            match condition {
                Condition::Apart(ground) => attacks = Some(ground),
                Condition::Connected(_, _)
                | Condition::RestConnected(_)
                | Condition::Clauses(_)
                | Condition::Sums(_)
                | Condition::Tied(_)
                | Condition::Gates(_)
                | Condition::Shortfalls
                | Condition::Groups(..)
                | Condition::Global(_) => {
                    return None;
                }
                Condition::Size(size) => scope.size = *size,
                Condition::Quotas(quotas) => scope.quotas = Arc::clone(quotas),
            }
        }
        scope.ground = Arc::clone(attacks?);
        Some(Self(scope))
    }
}

impl Packing {
    pub fn with_size(&self, size: Span) -> Self {
        Self(Scope { size: size.meet(Span { lo: 0, hi: self.cells }), ..self.0.clone() })
    }

    pub fn with_quotas(&self, quotas: Vec<Quota>) -> Self {
        Self(Scope { quotas: quotas.into(), ..self.0.clone() })
    }

    /// The attacks within a subgraph, with any size and no quotas.
    pub fn on(&self, graph: Graph) -> Self {
        Self(Scope::free(&Arc::new(self.ground.on(graph))))
    }
}

impl From<Packing> for Instance {
    fn from(Packing(scope): Packing) -> Self {
        let rule = Condition::Apart(Arc::clone(&scope.ground));
        Self::new(scope, [rule])
    }
}

impl std::ops::Deref for Packing {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.0
    }
}

impl Instance {
    /// Whether it has many clues, which are quotas on listed cells or regular constraints, or
    /// [crossing](Scope::has_crossing_quotas) quotas on a placement or beside a global constraint.
    pub fn is_puzzle(&self) -> bool {
        let clues = self.quotas().filter(|quota| matches!(quota.members, Members::Cells(_))).count();
        let words = self.globals().filter(|global| matches!(global, Global::Regular(_))).count();
        let may_be_crossed = || Packing::of(self).is_some() || self.globals().next().is_some();
        clues + words >= MANY_CLUES || (may_be_crossed() && are_crossing(self.quotas()))
    }
}
