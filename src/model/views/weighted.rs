//! The views in which each cell has a gain, and the objective is their total.

use super::View;
use crate::model::{Amounts, Clauses, Condition, Instance, Scope, Sum};
use std::sync::Arc;

/// What the views below have in common. It is never a component.
#[derive(Clone, Debug)]
pub(crate) struct Weighted {
    pub scope: Scope,
    pub gains: Arc<Amounts>,
    pub sums: Arc<[Sum]>,
}

/// Attacks, clauses, a size, quotas and sums. The moves of its ground are the attacks, and there may be none.
#[derive(Clone, Debug)]
pub(crate) struct WeightedLinear {
    pub weighted: Weighted,
    /// There may be none.
    pub clauses: Arc<Clauses>,
}

/// The same with no clauses.
#[derive(Clone, Debug)]
pub(crate) struct WeightedPacking(pub Weighted);

/// One connected region, under a size, quotas and sums.
#[derive(Clone, Debug)]
pub(crate) struct WeightedRegion {
    pub weighted: Weighted,
    /// The vertices that every choice holds, in rising order. Their quotas are taken out of the scope.
    pub required: Vec<u32>,
}

impl Weighted {
    /// Whether the size, a quota or a sum restricts it. A size of at least `free_cells` goes without saying.
    pub fn is_limited(&self, free_cells: usize) -> bool {
        let Scope { ground, size, quotas } = &self.scope;
        size.lo > free_cells || size.hi < ground.cells || !quotas.is_empty() || !self.sums.is_empty()
    }
}

impl View for WeightedLinear {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective: _, gains } = instance;
        let mut weighted =
            Weighted { scope: Scope::free(ground), gains: gains.clone()?, sums: Arc::default() };
        let mut clauses = None;
        for condition in conditions.iter() {
            match condition {
                Condition::Apart(ground) => weighted.scope.ground = Arc::clone(ground),
                Condition::Connected(_, _) | Condition::RestConnected(_) => return None,
                Condition::Clauses(own) => clauses = Some(Arc::clone(own)),
                Condition::Size(size) => weighted.scope.size = *size,
                Condition::Quotas(quotas) => weighted.scope.quotas = Arc::clone(quotas),
                Condition::Tied(_)
                | Condition::Gates(_)
                | Condition::Shortfalls
                | Condition::Groups(..)
                | Condition::Global(_) => {
                    return None;
                }
                Condition::Sums(sums) => weighted.sums = Arc::clone(sums),
            }
        }
        Some(Self { weighted, clauses: clauses.unwrap_or_default() })
    }
}

impl View for WeightedPacking {
    fn of(instance: &Instance) -> Option<Self> {
        let WeightedLinear { weighted, clauses } = WeightedLinear::of(instance)?;
        (clauses.len() == 0).then_some(Self(weighted))
    }
}

impl View for WeightedRegion {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective: _, gains } = instance;
        let mut weighted =
            Weighted { scope: Scope::free(ground), gains: gains.clone()?, sums: Arc::default() };
        let mut joins = None;
        for condition in conditions.iter() {
            match condition {
                Condition::Apart(_) | Condition::RestConnected(_) | Condition::Clauses(_) => return None,
                Condition::Connected(ground, _) => joins = Some(ground),
                Condition::Size(size) => weighted.scope.size = *size,
                Condition::Quotas(quotas) => weighted.scope.quotas = Arc::clone(quotas),
                Condition::Tied(_)
                | Condition::Gates(_)
                | Condition::Shortfalls
                | Condition::Groups(..)
                | Condition::Global(_) => {
                    return None;
                }
                Condition::Sums(sums) => weighted.sums = Arc::clone(sums),
            }
        }
        let ground = joins?;
        let (mut required, mut others) = (Vec::new(), Vec::new());
        for quota in weighted.scope.quotas.iter() {
            match quota.whole_set() {
                Some(cells) => required.extend(cells.iter().filter_map(|&cell| weighted.gains.vertex(cell))),
                None => others.push(quota.clone()),
            }
        }
        required.sort_unstable();
        required.dedup();
        weighted.scope = Scope { ground: Arc::clone(ground), quotas: others.into(), ..weighted.scope };
        Some(Self { weighted, required })
    }
}

impl WeightedRegion {
    /// Whether anything but the required cells restricts it.
    pub fn is_limited(&self) -> bool {
        self.weighted.is_limited(self.required.len().max(1))
    }
}

impl std::ops::Deref for Weighted {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}
