//! One thing to solve: a whole problem, or a component of one. Engines see only its views.

use super::{Ground, Quota, Touch};
use crate::problem::Span;
use std::sync::Arc;

/// What is left of a problem's rule and constraints for the cells in play. A rule between neighbours
/// brings the ground that says who those are.
#[derive(Clone, Debug, Hash)]
pub(crate) enum Condition {
    Apart(Arc<Ground>),
    Connected(Arc<Ground>, Touch),
    Size(Span),
    Quotas(Arc<[Quota]>),
}

/// What `max` makes greatest.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) enum Objective {
    Size,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Instance {
    /// The topology and the cells in play. Every condition numbers its vertices as this does.
    pub(super) ground: Arc<Ground>,
    /// Each kind at most once.
    pub(super) conditions: Arc<[Condition]>,
    pub(super) objective: Objective,
}

impl Instance {
    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// The same, for the choices of one of its sizes.
    pub fn with_size(&self, size: usize) -> Self {
        let others = self.conditions.iter().filter(|condition| !matches!(condition, Condition::Size(_)));
        let conditions = others.cloned().chain([Condition::Size(Span::exactly(size))]).collect();
        Self { conditions, ..self.clone() }
    }

    /// No choice has fewer cells.
    pub fn least_cells(&self) -> usize {
        let least = |condition: &Condition| match condition {
            Condition::Apart(_) | Condition::Connected(_, _) => 0,
            Condition::Size(size) => size.lo,
            Condition::Quotas(quotas) => quotas.iter().map(|quota| quota.span.lo).max().unwrap_or(0),
        };
        self.conditions.iter().map(least).max().unwrap_or(0)
    }

    /// No choice has more cells.
    pub fn most_cells(&self) -> usize {
        let limit =
            |condition: &Condition| if let Condition::Size(size) = condition { Some(size.hi) } else { None };
        self.conditions.iter().find_map(limit).unwrap_or(self.ground.cells)
    }
}
