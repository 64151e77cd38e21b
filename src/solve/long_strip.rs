//! Exponentiation by squaring of a transfer matrix. It counts a long open strip, on which the same step repeats.
//!
//! Idea: a short strip gives the matrix of one line. Square it while that is cheaper than multiplying a vector by it.
//! Invariant: the vector times the matrix to the exponent that is left stays the same.
//! Cost: the cube of the states, times the logarithm of the length. Source: the transfer-matrix method.

use super::Method;
use super::counting::Counted;
use super::credit::Credit;
use super::products::product;
use super::uniform::Uniform;
use crate::Result;
use crate::budget::Budget;
use crate::engine::Question;
use crate::engine::frontier::TransferMatrix;
use crate::model::Model;
use crate::policy::counting::{LEAST_STRIP, MOST_EXACT_STATES, WIDEST_STRIP};
use crate::problem::{Constraint, PerLine};
use num_bigint::BigUint;
use num_traits::Zero;

/// `None` unless the board is such a strip, and its states are so few that this beats a sweep.
pub fn count(
    uniform: Uniform,
    question: Question,
    credit: &mut Credit,
    budget: &Budget,
) -> Result<Option<Counted>> {
    let (sides, modulus) = (uniform.sides(), question.modulus());
    let along = usize::from(sides[1] > sides[0]);
    let (length, width, span) = (sides[along], sides[1 - along], uniform.span.max(1));
    let is_within_lines = |constraint: &Constraint| match constraint {
        Constraint::EachRow(PerLine::Alike(_)) => along == 0,
        Constraint::EachCol(PerLine::Alike(_)) => along == 1,
        _ => false,
    };
    let repeats = uniform.is_local
        && !uniform.problem.topology.wraps()[along]
        && uniform.problem.constraints.iter().all(is_within_lines);
    let lines = TransferMatrix::lines_for(span);
    if !repeats || question.is_by_size() || width > WIDEST_STRIP || length < LEAST_STRIP.max(16 * lines) {
        return Ok(None);
    }
    let short = if along == 0 { [lines, width] } else { [width, lines] };
    let Some(instance) = uniform.on(short, uniform.problem.constraints.clone(), budget)? else {
        return Ok(None);
    };
    let vertex = |at: usize| if along == 0 { at } else { at % width * lines + at / width } as u32;
    let order = Vec::from_iter((0..lines * width).map(vertex));
    // A sweep takes states x cells additions, and the squarings take states^3 x log(length) slower products.
    let most = (length * width / (4 * length.ilog2() as usize)).isqrt();
    let most = if modulus.is_some() { most } else { most.min(MOST_EXACT_STATES) };
    let transfer = TransferMatrix::new(Model::new(&instance), &order, span, 2 * most, budget)?;
    let Some(transfer) = transfer.filter(|transfer| transfer.first.len() <= most) else { return Ok(None) };
    let reason = format!("every line has the same transfer matrix, of {} states", transfer.first.len());
    *credit = Credit::new(Method::FRONTIER_DP, reason);
    let sizes = vec![power(transfer, length - lines, modulus, budget)?];
    Ok(Some(Counted { sizes, methods: vec![Method::FRONTIER_DP], ..Counted::default() }))
}

fn power(
    transfer: TransferMatrix,
    mut exponent: usize,
    modulus: Option<u64>,
    budget: &Budget,
) -> Result<BigUint> {
    let TransferMatrix { first: mut vector, mut matrix, last } = transfer;
    let times = |vector: &[BigUint], matrix: &[Vec<BigUint>]| -> Result<Vec<BigUint>> {
        let (mut sums, mut meter) = (vec![BigUint::ZERO; vector.len()], budget.meter());
        for (factor, row) in vector.iter().zip(matrix).filter(|(factor, _)| !factor.is_zero()) {
            meter.step(50 * row.len())?;
            for (sum, entry) in sums.iter_mut().zip(row) {
                *sum += if modulus.is_some() { factor * entry } else { product(factor, entry, budget)? };
            }
        }
        Ok(sums.into_iter().map(|sum| modulus.into_iter().fold(sum, |sum, modulus| sum % modulus)).collect())
    };
    let bytes =
        |numbers: &[BigUint]| numbers.iter().map(|number| 48 + number.bits() as usize / 8).sum::<usize>();
    let all = exponent.ilog2() as usize;
    while exponent > 0 {
        let _lease =
            budget.lease(3 * (bytes(&vector) + matrix.iter().map(|row| bytes(row)).sum::<usize>()))?;
        if exponent % 2 == 1 || exponent <= 2 * vector.len() {
            vector = times(&vector, &matrix)?;
            exponent -= 1;
        } else {
            matrix = budget.map(&matrix, |row| times(row, &matrix))?;
            exponent /= 2;
            budget.report(all - exponent.ilog2() as usize, all);
        }
    }
    vector.iter().zip(&last).map(|(ways, ends)| product(ways, ends, budget)).sum()
}
