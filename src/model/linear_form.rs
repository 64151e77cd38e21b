//! The linear constraints of a model as rows, for the MIP solver and for export.

use super::{Model, Total};
use crate::Result;
use crate::budget::Budget;

/// The total of the coefficients of the true variables lies from `lo` to `hi`.
pub(crate) struct Row<'a> {
    /// Variables in rising order, each with a coefficient that is not 0.
    pub entries: &'a [(u32, i64)],
    pub lo: Option<Total>,
    pub hi: Option<Total>,
}

impl Model {
    /// Visits the clauses, the quotas, the size, the sums and the ties, in that order. The attacks and connectivity are
    /// global constraints, which each reader states in its own way.
    pub fn each_row(&self, budget: &Budget, mut visit: impl FnMut(Row)) -> Result<()> {
        let (scope, mut meter) = (&self.scope, budget.meter());
        let mut entries = Vec::new();
        let mut emit = |own: &mut dyn Iterator<Item = (u32, i64)>, lo, hi| {
            entries.clear();
            entries.extend(own);
            visit(Row { entries: &entries, lo, hi });
            meter.tick(entries.len())
        };
        for clause in self.all_clauses(budget)?.iter().flat_map(|clauses| clauses.iter()) {
            let negated = clause.clone().filter(|literal| !literal.is_positive()).count();
            let mut own =
                clause.map(|literal| (literal.variable(), if literal.is_positive() { 1 } else { -1 }));
            emit(&mut own, Some(1 - negated as Total), None)?;
        }
        let count = |number: usize| Some(number.min(scope.cells) as Total);
        if !scope.quotas.is_empty() {
            let quotas_of = scope.quotas_of_cells(&scope.cell_numbers(budget)?, budget)?;
            let members = quotas_of.inverse(scope.quotas.len(), budget)?;
            for (quota, members) in scope.quotas.iter().zip(members.iter()) {
                emit(
                    &mut members.iter().map(|&vertex| (vertex, 1)),
                    Some(quota.span.lo as Total),
                    count(quota.span.hi),
                )?;
            }
        }
        if !scope.any_size() {
            let mut all = (0..scope.cells as u32).map(|vertex| (vertex, 1));
            emit(&mut all, Some(scope.size.lo as Total), count(scope.size.hi))?;
        }
        for sum in self.sums.iter() {
            let mut own = (0..).zip(sum.amounts.of.iter().copied()).filter(|&(_, amount)| amount != 0);
            emit(&mut own, Some(sum.lo), Some(sum.hi))?;
        }
        for orbit in self.ties.iter().flat_map(|ties| ties.orbits.iter()) {
            for &[first, second] in orbit.array_windows() {
                emit(&mut [(first, 1), (second, -1)].into_iter(), Some(0), Some(0))?;
            }
        }
        Ok(())
    }
}
