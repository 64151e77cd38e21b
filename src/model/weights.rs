//! Instances whose objective is a weight, and their relatives.

use super::{Amounts, Condition, Gates, Global, Instance, Moves, Objective, Quota, Sum, Total};
use crate::Result;
use crate::budget::Budget;
use crate::problem::Span;
use std::sync::Arc;

impl Instance {
    pub fn gains(&self) -> Option<&Arc<Amounts>> {
        self.gains.as_ref()
    }

    pub fn with_gains(&self, gains: Arc<Amounts>) -> Self {
        Self { gains: Some(gains), objective: Objective::Size, ..self.clone() }
    }

    pub(super) fn gates(&self) -> Option<&Arc<Gates>> {
        self.conditions
            .iter()
            .find_map(|it| if let Condition::Gates(gates) = it { Some(gates) } else { None })
    }

    /// The same with these gates, which begin with any that it has.
    pub(super) fn with_auxiliaries(&self, gates: Option<Arc<Gates>>, has_shortfalls: bool) -> Self {
        let others =
            self.conditions.iter().filter(|it| !matches!(it, Condition::Gates(_) | Condition::Shortfalls));
        let has_shortfalls = has_shortfalls || self.sums().iter().any(|sum| sum.amounts.shortfalls.is_some());
        let auxiliaries =
            gates.map(Condition::Gates).into_iter().chain(has_shortfalls.then_some(Condition::Shortfalls));
        Self { conditions: others.cloned().chain(auxiliaries).collect(), ..self.clone() }
    }

    /// The same with its objective as gains of 1 or -1. Every choice keeps its value.
    pub fn with_unit_gains(&self, budget: &Budget) -> Result<Self> {
        let each = budget.filled(self.ground.cells, if self.objective.wants_chosen() { 1 } else { -1 })?;
        Ok(self.with_gains(Arc::new(Amounts::new(&self.ground, each, budget)?)))
    }

    pub fn sums(&self) -> &[Sum] {
        let sums = self
            .conditions
            .iter()
            .find_map(|it| if let Condition::Sums(sums) = it { Some(sums) } else { None });
        sums.map_or(&[], |sums| sums)
    }

    /// The same with no gains, for the choices whose total of them is at least `least`. If it `is_optimum`, none has more.
    pub fn keeping(&self, least: Total, is_optimum: bool) -> Self {
        let without_gains = Self { gains: None, ..self.clone() };
        let Some(amounts) = self.gains.clone().filter(|gains| least > gains.lowest) else {
            return without_gains;
        };
        let optimum = Sum { lo: least, hi: amounts.highest, amounts, is_optimum };
        let sums = self.sums().iter().cloned().chain([optimum]).collect();
        let others = self.conditions.iter().filter(|condition| !matches!(condition, Condition::Sums(_)));
        Self { conditions: others.cloned().chain([Condition::Sums(sums)]).collect(), ..without_gains }
    }

    /// The same with no gains, and no sum that only picks out the best choices.
    pub(super) fn unweighted(&self) -> Self {
        let is_kept =
            |it: &&Condition| !matches!(it, Condition::Sums(sums) if sums.iter().all(|sum| sum.is_optimum));
        Self {
            conditions: self.conditions.iter().filter(is_kept).cloned().collect(),
            gains: None,
            ..self.clone()
        }
    }

    /// About how many coefficients its model has.
    pub fn entries(&self) -> usize {
        let gains = self.gains.iter().flat_map(|gains| &gains.shortfalls);
        let rows = 1 + self.sums().len() + gains.map(|shortfalls| shortfalls.terms.len()).sum::<usize>();
        let counted =
            |global: &Global| if let Global::Cardinalities(all) = global { all.entries() } else { 0 };
        self.ground.cells * rows
            + self.gates().map_or(0, |gates| gates.entries())
            + self.globals().map(counted).sum::<usize>()
    }

    /// Whether anything but a size, quotas and sums restricts the choices.
    pub fn has_rules(&self) -> bool {
        self.conditions.iter().any(|condition| match condition {
            Condition::Apart(ground) => ground.terrain.directions() > 0,
            Condition::Connected(_, _)
            | Condition::RestConnected(_)
            | Condition::Clauses(_)
            | Condition::Tied(_)
            | Condition::Global(_)
            | Condition::Groups(..) => true,
            Condition::Size(_)
            | Condition::Quotas(_)
            | Condition::Sums(_)
            | Condition::Gates(_)
            | Condition::Shortfalls => false,
        })
    }

    /// The same with its rules and required cells alone. `None` if there is no more to it.
    pub fn unlimited(&self) -> Option<Self> {
        let is_region =
            self.conditions.iter().any(|condition| matches!(condition, Condition::Connected(_, _)));
        let any_size = Span { lo: is_region.into(), hi: self.ground.cells };
        let is_required = |quota: &&Quota| is_region && quota.whole_set().is_some();
        let (mut kept, mut is_limited) = (Vec::new(), false);
        for condition in self.conditions.iter() {
            match condition {
                Condition::Size(size) => {
                    is_limited |= *size != any_size;
                    kept.push(Condition::Size(any_size));
                }
                Condition::Quotas(quotas) => {
                    is_limited |= !quotas.iter().all(|quota| is_required(&quota));
                    kept.push(Condition::Quotas(quotas.iter().filter(is_required).cloned().collect()));
                }
                Condition::Sums(_) | Condition::Gates(_) | Condition::Shortfalls | Condition::Global(_) => {
                    is_limited = true
                }
                Condition::Apart(_) | Condition::Connected(_, _) | Condition::Groups(..) => {
                    kept.push(condition.clone())
                }
                Condition::RestConnected(_) | Condition::Clauses(_) | Condition::Tied(_) => {
                    kept.push(condition.clone())
                }
            }
        }
        is_limited.then(|| Self { conditions: kept.into(), ..self.clone() })
    }

    /// The same with nothing that must be connected. `None` if nothing must.
    pub fn unjoined(&self) -> Option<Self> {
        let is_kept = |it: &&Condition| {
            !matches!(
                it,
                Condition::Connected(_, _)
                    | Condition::RestConnected(_)
                    | Condition::Global(Global::Regions(_))
            )
        };
        let conditions: Arc<[Condition]> = self.conditions.iter().filter(is_kept).cloned().collect();
        if conditions.len() == self.conditions.len() {
            return None;
        }
        Some(Self { ground: self.ground.with(Moves::default())?, conditions, ..self.clone() })
    }
}
