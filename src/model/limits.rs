//! The size, the quotas and the sums in one form: ranges on totals, to which each vertex adds.

use super::{Amounts, Lists, Scope, Sum, Total};
use crate::Result;
use crate::budget::{Budget, Lease};
use std::sync::Arc;

pub(crate) struct Limits {
    /// The least and the greatest total of each: the quotas, then those to which every vertex adds.
    pub ranges: Vec<[Total; 2]>,
    /// `None` if there are no quotas.
    quotas_of: Option<Lists>,
    /// `None` for the size.
    everywhere: Vec<Option<Arc<Amounts>>>,
    _lease: Lease,
}

impl Limits {
    /// `scope` is no component. A size of at least `free_cells` goes without saying.
    pub fn new(scope: &Scope, sums: &[Sum], free_cells: usize, budget: &Budget) -> Result<Self> {
        let wide = |number: usize| number.min(scope.cells) as Total;
        let mut ranges =
            Vec::from_iter(scope.quotas.iter().map(|quota| [quota.span.lo, quota.span.hi].map(wide)));
        let mut everywhere = Vec::new();
        if scope.size.lo > free_cells || scope.size.hi < scope.cells {
            ranges.push([scope.size.lo, scope.size.hi].map(wide));
            everywhere.push(None);
        }
        for sum in sums {
            ranges.push([sum.lo, sum.hi]);
            everywhere.push(Some(Arc::clone(&sum.amounts)));
        }
        let _lease = budget.lease(scope.cells * 8 * scope.quotas.len().min(3))?;
        let quotas_of =
            (!scope.quotas.is_empty()).then(|| scope.quotas_of_cells(&scope.cell_numbers(budget)?, budget));
        Ok(Self { ranges, quotas_of: quotas_of.transpose()?, everywhere, _lease })
    }

    pub fn len(&self) -> usize {
        self.ranges.len()
    }

    /// The limits that a vertex adds to, and how much.
    #[inline]
    pub fn entries(&self, vertex: u32) -> impl Iterator<Item = (usize, i64)> {
        let quotas = self.quotas_of.as_ref().map_or(&[][..], |quotas_of| quotas_of.get(vertex));
        let amount =
            move |amounts: &Option<Arc<Amounts>>| amounts.as_ref().map_or(1, |it| it.of[vertex as usize]);
        let others = (self.ranges.len() - self.everywhere.len()..).zip(self.everywhere.iter().map(amount));
        quotas.iter().map(|&quota| (quota as usize, 1)).chain(others)
    }

    pub fn amount(&self, vertex: u32, limit: usize) -> i64 {
        self.entries(vertex).find(|&(other, _)| other == limit).map_or(0, |(_, amount)| amount)
    }

    /// The limits whose totals never fall as cells are added, those to which every vertex adds first.
    pub fn ceilings(&self) -> impl Iterator<Item = usize> {
        let quotas = self.ranges.len() - self.everywhere.len();
        let only_rises = move |&limit: &usize| {
            limit < quotas || self.everywhere[limit - quotas].as_ref().is_none_or(|it| it.lowest == 0)
        };
        (0..self.len()).rev().filter(only_rises)
    }

    pub fn totals(&self, vertices: impl IntoIterator<Item = u32>) -> Vec<Total> {
        let mut totals = vec![0; self.len()];
        vertices.into_iter().for_each(|vertex| self.add(vertex, 1, &mut totals));
        totals
    }

    /// `times` is 1 or -1.
    #[inline]
    pub fn add(&self, vertex: u32, times: i64, totals: &mut [Total]) {
        self.entries(vertex).for_each(|(limit, amount)| totals[limit] += Total::from(times * amount));
    }

    pub fn are_met(&self, totals: &[Total]) -> bool {
        self.ranges.iter().zip(totals).all(|([lo, hi], total)| (lo..=hi).contains(&total))
    }

    /// Whether adding a vertex takes no total past the end of its range that it moves towards.
    #[inline]
    pub fn have_room(&self, vertex: u32, times: i64, totals: &[Total]) -> bool {
        self.entries(vertex).all(|(limit, amount)| {
            let (after, [lo, hi]) = (totals[limit] + Total::from(times * amount), self.ranges[limit]);
            if times * amount > 0 { after <= hi } else { after >= lo || amount == 0 }
        })
    }

    /// Whether adding a vertex brings some total that is out of its range nearer to it.
    #[inline]
    pub fn are_helped(&self, vertex: u32, times: i64, totals: &[Total]) -> bool {
        self.entries(vertex).any(|(limit, amount)| {
            let [lo, hi] = self.ranges[limit];
            (times * amount > 0 && totals[limit] < lo) || (times * amount < 0 && totals[limit] > hi)
        })
    }
}
