//! A product of generating functions, for quotas that share no cell.
//!
//! Idea: a class of n interchangeable cells has C(n, k) ways to hold k. Under a symmetry, the orbits of one length are a class.
//! Invariant: the coefficient of x^s in the product so far counts the choices of size s from the classes so far.
//! Cost: the square of the size, for each class. Source: the binomial theorem.

use crate::Result;
use crate::budget::Budget;
use crate::engine::{Estimate, Part, Plan, Question, Run};
use crate::model::{Members, Packing, Ties};
use crate::problem::Span;
use num_bigint::BigUint;
use num_traits::Zero;
use std::mem::discriminant;

#[derive(Clone, Copy)]
struct Class {
    members: usize,
    /// The cells of each member.
    length: usize,
    chosen: Span,
}

struct Product {
    classes: Vec<Class>,
    /// `None` if the size is neither limited nor asked for.
    size: Option<Span>,
    modulus: Option<u64>,
    estimate: Estimate,
}

pub fn plan(
    packing: &Packing,
    ties: Option<&Ties>,
    question: Question,
    budget: &Budget,
) -> Result<Option<Plan>> {
    let Some(mut classes) = classes(packing, ties, budget)? else { return Ok(None) };
    let size = (question.is_by_size() || !packing.any_size()).then_some(packing.size);
    let Span { lo, hi } = packing.size;
    for class in &mut classes {
        let least = lo.saturating_sub(packing.cells - class.members * class.length).div_ceil(class.length);
        class.chosen = class.chosen.meet(Span { lo: least, hi: class.members.min(hi / class.length) });
    }
    let (cells, most) = (packing.cells as f64, hi as f64);
    let words = 1.0 + cells.min(most * (1.0 + cells).log2()) / 64.0;
    let (mut nanos, mut sizes) = (0.0, 1.0);
    for class in &classes {
        let terms = (class.chosen.hi + 1).saturating_sub(class.chosen.lo) as f64;
        let own_words = words.min(1.0 + class.members as f64 / 64.0);
        if size.is_some() || !class.is_free() {
            nanos += (class.chosen.hi + 1) as f64 * (30.0 + 6.0 * own_words);
        }
        let products = if size.is_some() { sizes * terms } else { 1.0 };
        let is_short = size.is_none() && question.modulus().is_some();
        nanos += products * (50.0 + if is_short { 0.0 } else { words * own_words.sqrt().min(sizes) });
        sizes = if size.is_some() { (sizes + terms * class.length as f64).min(most + 1.0) } else { 1.0 };
    }
    let estimate = Estimate::nanos(nanos, 24.0 * words * sizes + size.map_or(0.0, |_| 48.0 * most));
    Ok(Some(Plan::new(estimate, Product { classes, size, modulus: question.modulus(), estimate })))
}

/// `None` if a cell may lie in two quotas, or an orbit in a quota in part.
fn classes(packing: &Packing, ties: Option<&Ties>, budget: &Budget) -> Result<Option<Vec<Class>>> {
    let free = |members, length| Class { members, length, chosen: Span::ANY };
    if let Some(ties) = ties {
        let mut by_length = Vec::new();
        budget.each(ties.orbits.iter(), |orbit| {
            by_length.resize(by_length.len().max(orbit.len() + 1), 0);
            by_length[orbit.len()] += 1;
        })?;
        let classes = by_length.into_iter().zip(0..).filter(|&(orbits, _)| orbits > 0);
        return Ok(packing
            .quotas
            .is_empty()
            .then(|| classes.map(|(orbits, length)| free(orbits, length)).collect()));
    }
    let are_disjoint = packing.quotas.array_windows().all(|[a, b]| {
        discriminant(&a.members) == discriminant(&b.members) && !matches!(a.members, Members::Cells(_))
    });
    let sizes = if are_disjoint { packing.quota_sizes(budget)? } else { None };
    Ok(sizes.map(|sizes| {
        let others = free(packing.cells - sizes.iter().sum::<usize>(), 1);
        let limited = sizes.into_iter().zip(packing.quotas.iter());
        limited
            .map(|(members, quota)| Class { chosen: quota.span, ..free(members, 1) })
            .chain([others])
            .collect()
    }))
}

impl Class {
    fn is_free(self) -> bool {
        self.chosen == Span::of(..=self.members)
    }

    /// Visits each size that it may add, with the ways to do so.
    fn each_term(self, budget: &Budget, mut visit: impl FnMut(usize, &BigUint) -> Result<()>) -> Result<()> {
        let (mut ways, mut meter) = (BigUint::from(1u32), budget.meter());
        for chosen in 0..=self.chosen.hi {
            meter.step(30 + ways.bits() as usize / 10)?;
            if chosen >= self.chosen.lo {
                visit(chosen * self.length, &ways)?;
            }
            ways = ways * (self.members - chosen) / (chosen + 1);
        }
        Ok(())
    }
}

impl Product {
    fn reduced(&self, count: BigUint) -> BigUint {
        self.modulus.into_iter().fold(count, |count, modulus| count % modulus)
    }

    fn total(&self, budget: &Budget) -> Result<BigUint> {
        let (mut product, mut doublings) = (BigUint::from(1u32), 0);
        for class in &self.classes {
            if class.is_free() {
                doublings += class.members;
                continue;
            }
            let mut sum = BigUint::ZERO;
            class.each_term(budget, |_, ways| {
                sum += ways;
                Ok(())
            })?;
            product = self.reduced(product * sum);
        }
        Ok(match self.modulus {
            Some(modulus) => product * BigUint::from(2u32).modpow(&doublings.into(), &modulus.into()),
            None => product << doublings,
        })
    }

    fn by_size(&self, size: Span, budget: &Budget) -> Result<Vec<BigUint>> {
        let (mut sizes, mut meter) = (vec![BigUint::from(1u32)], budget.meter());
        for class in &self.classes {
            let largest = size.hi.min(sizes.len() - 1 + class.chosen.hi * class.length);
            let (mut next, first) =
                (vec![BigUint::ZERO; largest + 1], sizes.iter().take_while(|it| it.is_zero()).count());
            class.each_term(budget, |added, ways| {
                let ways = self.reduced(ways.clone());
                for (sum, count) in next.iter_mut().skip(added + first).zip(&sizes[first..]) {
                    meter.step(
                        50 + ((count.bits() / 64 + 1) * (ways.bits() / 64 + 1)).min(1 << 30) as usize,
                    )?;
                    *sum += count * &ways;
                }
                Ok(())
            })?;
            sizes = next.into_iter().map(|count| self.reduced(count)).collect();
        }
        sizes.iter_mut().take(size.lo).for_each(BigUint::set_zero);
        Ok(sizes)
    }
}

impl Run for Product {
    fn count(self: Box<Self>, _: Part, budget: &Budget) -> Result<Vec<BigUint>> {
        let _lease = budget.lease(self.estimate.bytes as usize)?;
        match self.size {
            Some(size) => self.by_size(size, budget),
            None => Ok(vec![self.total(budget)?]),
        }
    }
}
