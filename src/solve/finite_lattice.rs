//! The finite-lattice method. It counts a few cells on a huge open board, from four small boards.
//!
//! Idea: take the counts by size as a power series. A coefficient of its logarithm is a sum over clusters, of a weight
//! times the number of places for that cluster. Once a board has room for every cluster, that number is linear in each side.
//! Where a choice is one cluster, the series itself takes the place of its logarithm.
//! Invariant: the coefficients are kept as power sums, which Newton's identities keep whole.
//! Cost: four counts, on sides of about the size times the span of the rules. Source: de Neef and Enting (1977).

use super::counting::{Counted, Counter};
use super::credit::Credit;
use super::planner::Request;
use super::uniform::Uniform;
use crate::budget::Budget;
use crate::engine::Question;
use crate::policy::counting::{LATTICE_SHRINKS, MOST_IN_CLUSTERS};
use crate::problem::Constraint;
use crate::{Result, Rule};
use num_bigint::{BigInt, BigUint};
use std::iter::repeat;

/// `None` unless the size is small, and the board so large that this pays.
pub fn count(uniform: Uniform, credit: &mut Credit, budget: &Budget) -> Result<Option<Counted>> {
    let [Constraint::Size(wanted)] = &uniform.problem.constraints[..] else { return Ok(None) };
    let most = wanted.hull().hi;
    if !uniform.has_clusters || uniform.span == 0 || !(1..=MOST_IN_CLUSTERS).contains(&most) {
        return Ok(None);
    }
    let sides = uniform.sides();
    let small = [0, 1].map(|axis| sides[axis].min(least_side(uniform, most, axis)));
    // Plain regions are counted at thousands of places at once.
    let shrinks = if uniform.is_connected && uniform.problem.rules.len() == 1 {
        LATTICE_SHRINKS.1
    } else {
        LATTICE_SHRINKS.0
    };
    if sides[0] * sides[1] / shrinks < (small[0] + 1) * (small[1] + 1) {
        return Ok(None);
    }
    let (mut sums, mut methods) = (vec![BigInt::ZERO; most + 1], Vec::new());
    for (done, more) in [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().enumerate() {
        let factor = |axis: usize| {
            let beyond = BigInt::from(sides[axis] - small[axis]);
            if more[axis] == 1 { beyond } else { 1 - beyond }
        };
        let weight = factor(0) * factor(1);
        if weight == BigInt::ZERO {
            continue;
        }
        let limit = vec![Constraint::Size((..=most).into())];
        let Some(instance) = uniform.on([0, 1].map(|axis| small[axis] + more[axis]), limit, budget)? else {
            return Ok(None);
        };
        let budget = &budget.stage(done as f64 / 4.0, (done + 1) as f64 / 4.0);
        let request = Request::new(Question::count(true), None);
        let counted = Counter { request, part: None, budget }.count(&instance, credit)?;
        let own = Vec::from_iter(
            counted.sizes.into_iter().chain(repeat(BigUint::ZERO)).take(most + 1).map(BigInt::from),
        );
        let own = if uniform.is_connected { own } else { power_sums(&own) };
        sums.iter_mut().zip(own).for_each(|(sum, own)| *sum += own * &weight);
        methods.extend(counted.methods);
    }
    let [rows, cols] = small;
    credit.reason = format!("it follows from boards of about {rows}x{cols}; on those, {}", credit.reason);
    let sizes = if uniform.is_connected { sums } else { series(&sums) }.into_iter().zip(0..);
    let sizes =
        sizes.map(|(count, size)| if wanted.contains(size) { count.into_parts().1 } else { BigUint::ZERO });
    Ok(Some(Counted { sizes: sizes.collect(), methods, ..Counted::default() }))
}

/// From this side on, no cluster of so many cells meets itself or feels both edges.
fn least_side(uniform: Uniform, most: usize, axis: usize) -> usize {
    let feels_edges = |rule: &Rule| matches!(rule, Rule::Avoid(_) | Rule::RestNeighbours(..));
    let margins = if uniform.problem.rules.iter().any(feels_edges) { 2 } else { 0 };
    let wraps = uniform.problem.topology.wraps()[axis];
    match uniform.is_connected {
        true => most + (margins + usize::from(wraps)) * uniform.span + usize::from(wraps),
        false => (margins + if wraps { most.max(2) } else { most - 1 }) * uniform.span + 1,
    }
}

/// Each is a coefficient of the logarithm of a series that starts with 1, times its degree.
fn power_sums(series: &[BigInt]) -> Vec<BigInt> {
    let mut sums = vec![BigInt::ZERO];
    for degree in 1..series.len() {
        let lower: BigInt = (1..degree).map(|at| &sums[at] * &series[degree - at]).sum();
        sums.push(&series[degree] * degree - lower);
    }
    sums
}

/// The inverse of [`power_sums`].
fn series(sums: &[BigInt]) -> Vec<BigInt> {
    let mut series = vec![BigInt::from(1)];
    for degree in 1..sums.len() {
        let total: BigInt = (1..=degree).map(|at| &sums[at] * &series[degree - at]).sum();
        series.push(total / degree);
    }
    series
}
