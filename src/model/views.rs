//! The shapes of instance that an engine can ask for.
//!
//! Each is taken from the instance with no `..` and no catch-all arm. So a new condition, objective or field
//! fails to compile here, and once its arm says `return None`, every engine of that view declines it.

use super::{Condition, Graph, Ground, Instance, Objective, Quota, Scope, Touch};
use crate::problem::Span;
use std::sync::Arc;

pub(crate) trait View: Sized {
    /// `None` if the instance holds anything that this view does not show.
    fn of(instance: &Instance) -> Option<Self>;
}

/// Pieces that must not attack each other, under a size and quotas. The objective is their number.
#[derive(Clone, Debug)]
pub(crate) struct Packing(Scope);

/// One connected region, under a size and quotas. The objective is its size.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    scope: Scope,
    pub touch: Touch,
}

/// For an engine that has a way for each of those.
pub(crate) enum Shape {
    Packing(Packing),
    Region(Region),
}

/// Any instance, for an engine that matches each condition and objective in a table of its own.
#[derive(Clone, Debug)]
pub(crate) struct General {
    pub ground: Arc<Ground>,
    pub conditions: Arc<[Condition]>,
    pub objective: Objective,
    /// For a kernel that is tuned to this one shape.
    pub region: Option<Region>,
}

impl View for Packing {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective: Objective::Size } = instance;
        let (mut scope, mut attacks) = (Scope::free(ground), None);
        for condition in conditions.iter() {
            match condition {
                Condition::Apart(ground) => attacks = Some(ground),
                Condition::Connected(_, _) => return None,
                Condition::Size(size) => scope.size = *size,
                Condition::Quotas(quotas) => scope.quotas = Arc::clone(quotas),
            }
        }
        scope.ground = Arc::clone(attacks?);
        Some(Self(scope))
    }
}

impl View for Region {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective: Objective::Size } = instance;
        let (mut scope, mut joins) = (Scope::free(ground), None);
        for condition in conditions.iter() {
            match condition {
                Condition::Apart(_) => return None,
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

impl View for Shape {
    fn of(instance: &Instance) -> Option<Self> {
        Packing::of(instance).map(Self::Packing).or_else(|| Region::of(instance).map(Self::Region))
    }
}

impl View for General {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective } = instance.clone();
        Some(Self { ground, conditions, objective, region: Region::of(instance) })
    }
}

impl Instance {
    /// Whether the empty set is a choice.
    pub fn admits_nothing(&self) -> bool {
        self.conditions.iter().all(|condition| match condition {
            Condition::Apart(_) => true,
            Condition::Connected(_, _) => false,
            Condition::Size(size) => size.lo == 0,
            Condition::Quotas(quotas) => quotas.iter().all(|quota| quota.span.lo == 0),
        })
    }

    /// Whether some condition asks for more than any one cell. Otherwise choices abound.
    pub fn may_have_few(&self) -> bool {
        self.conditions.iter().any(|condition| match condition {
            Condition::Apart(_) | Condition::Connected(_, _) => false,
            Condition::Size(size) => size.lo > 1,
            Condition::Quotas(quotas) => quotas.iter().any(|quota| quota.span.lo > 0),
        })
    }

    /// See [`Scope::has_crossing_quotas`].
    pub fn is_puzzle(&self) -> bool {
        Packing::of(self).is_some_and(|packing| packing.has_crossing_quotas())
    }

    /// The instance of a scope under one rule on its ground.
    pub(super) fn new(scope: Scope, rule: Condition) -> Self {
        let Scope { ground, size, quotas } = scope;
        let conditions = [rule, Condition::Size(size), Condition::Quotas(quotas)].into();
        Self { ground, conditions, objective: Objective::Size }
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

impl Region {
    /// The same size and quotas within a subgraph.
    pub fn on(&self, graph: Graph) -> Self {
        let size = self.size.meet(Span { lo: 1, hi: graph.len() });
        let scope = Scope { ground: Arc::new(self.ground.on(graph)), size, quotas: Arc::clone(&self.quotas) };
        Self { scope, touch: self.touch }
    }
}

impl From<Packing> for Instance {
    fn from(Packing(scope): Packing) -> Self {
        let rule = Condition::Apart(Arc::clone(&scope.ground));
        Self::new(scope, rule)
    }
}

impl From<Region> for Instance {
    fn from(Region { scope, touch }: Region) -> Self {
        let rule = Condition::Connected(Arc::clone(&scope.ground), touch);
        Self::new(scope, rule)
    }
}

impl std::ops::Deref for Packing {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.0
    }
}

impl std::ops::Deref for Region {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}
