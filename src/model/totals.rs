//! The sizes that quotas leave. No two labels share a cell, nor two rows, nor two columns, so their quotas add up.

use super::members::{count_members, effort};
use super::{Condition, Instance, Members, Quota};
use crate::Result;
use crate::budget::Budget;
use crate::problem::Span;

impl Instance {
    /// No choice has a value outside these, by its quotas alone.
    pub fn values_by_quotas(&self, budget: &Budget) -> Result<Span> {
        let ground = self.ground();
        let any = Span { lo: 0, hi: ground.cells };
        let (mut labels, mut rows, mut cols) = (any, any, any);
        if let Some(open) = &ground.open {
            let mut meter = budget.meter();
            for Quota { members, span } in self.quotas() {
                let total = match members {
                    Members::Label(_) => &mut labels,
                    Members::Row(_) => &mut rows,
                    Members::Col(_) => &mut cols,
                    Members::Cells(_) => continue,
                };
                meter.tick(effort(&ground.terrain, members))?;
                total.lo += span.lo;
                total.hi -= count_members(&ground.terrain, members, open).saturating_sub(span.hi);
            }
        }
        Ok(self.objective.values(labels.meet(rows).meet(cols), ground.cells))
    }

    pub(super) fn quotas(&self) -> impl Iterator<Item = &Quota> {
        self.conditions.iter().flat_map(|condition| match condition {
            Condition::Quotas(quotas) => &quotas[..],
            _ => &[],
        })
    }
}
