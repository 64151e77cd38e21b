//! The sweep's table of rules: what it does about each kind of condition.

use super::attacks::Attacks;
use super::parts::Parts;
use super::rule::{AnyRule, Order};
use super::slots::Slots;
use crate::Result;
use crate::budget::Budget;
use crate::model::{Condition, Ground, Scope, Touch};
use std::sync::Arc;

pub struct Demands {
    /// The size and the quotas. Each goes into the tally or into `Counters`, as the route decides.
    pub scope: Scope,
    pub apart: Option<Arc<Ground>>,
    pub connected: Option<(Arc<Ground>, Touch)>,
}

impl Demands {
    pub fn of(ground: &Arc<Ground>, conditions: &[Condition]) -> Self {
        let mut demands = Self { scope: Scope::free(ground), apart: None, connected: None };
        for condition in conditions {
            match condition {
                Condition::Apart(ground) => demands.apart = Some(Arc::clone(ground)),
                Condition::Connected(ground, touch) => demands.connected = Some((Arc::clone(ground), *touch)),
                Condition::Size(size) => demands.scope.size = *size,
                Condition::Quotas(quotas) => demands.scope.quotas = Arc::clone(quotas),
            }
        }
        demands
    }

    /// Whether there is nothing to it but attacks by steps.
    pub fn is_free_leaper(&self) -> bool {
        let Self { scope, apart, connected } = self;
        scope.is_free()
            && connected.is_none()
            && apart.as_ref().is_some_and(|ground| ground.terrain.slides().is_empty())
    }

    /// The rules for all but the scope. `None` if the key would be too long.
    pub fn rules(
        &self,
        order: &Order,
        slots: &mut Slots,
        budget: &Budget,
    ) -> Result<Option<Vec<Box<dyn AnyRule>>>> {
        let Self { scope: _, apart, connected } = self;
        let mut rules = Vec::new();
        if let Some(ground) = apart {
            rules.push(Attacks::new(ground, order, slots, budget)?.map(boxed));
            slots.seal();
        }
        if let Some((ground, touch)) = connected {
            rules.push(Parts::new(ground, *touch, order, slots, budget)?.map(boxed));
            slots.seal();
        }
        Ok(rules.into_iter().collect())
    }
}

fn boxed(rule: impl AnyRule + 'static) -> Box<dyn AnyRule> {
    Box::new(rule)
}
