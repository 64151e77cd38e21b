//! Sifting, a form of column generation.
//! Solves the programme of a model on just the columns and the rows that are near to mattering.
//!
//! The others come in at a later round, if the duals or the primal values have moved their way.
//! Source: Bixby, Gregory, Lustig, Marsten and Shanno (1992).

use super::dual_bound::DualBound;
use super::problem::Mip;
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::pdhg::Programme;
use crate::model::NONE;

/// A column is left out if it is unused and loses more than this share of a typical gain.
const FAR: f64 = 0.15;
const UNUSED: f32 = 1e-3;
/// A row is left out if it has no dual and this much room, as a share of its largest factor.
const ROOMY: f32 = 0.3;
/// A model with fewer entries is solved whole.
const FEW_ENTRIES: usize = 400;
/// Rows are left out only where a column has more entries than this.
const DENSE: usize = 6;

/// `balance` is as for [`Programme::solve`], and so is what it returns.
pub fn solve(
    mip: &mut Mip,
    dual_bound: &DualBound,
    steps: usize,
    balance: f32,
    budget: &Budget,
) -> Result<f32> {
    let is_sifted = mip.rows.entries() > FEW_ENTRIES;
    let are_rows_sifted = is_sifted && mip.rows.entries() > DENSE * mip.len();
    let unit = typical_gain(mip, dual_bound);
    let mut programme = Programme::with_room(mip.len(), mip.rows.len(), mip.rows.entries());
    let (mut places, mut columns) = (vec![NONE; mip.len()], Vec::with_capacity(mip.len()));
    for (column, primal) in mip.primals.iter_mut().enumerate() {
        if !is_sifted || *primal > UNUSED || dual_bound.rough_profit(column) > -FAR * unit {
            places[column] = columns.len() as u32;
            columns.push(column);
            programme.gains.push((mip.gains[column] as f64 / unit) as f32);
            programme.primals.push(*primal);
        } else {
            *primal = 0.0;
        }
    }
    let (mut rows, mut meter) = (Vec::with_capacity(mip.rows.len()), budget.meter());
    for row in 0..mip.rows.len() {
        let entries = mip.rows.get(row);
        meter.tick(10 + 3 * entries.len())?;
        let (scale, cap) = (mip.rows.scale(row) as f32, mip.rows.rough_cap(row) as f32);
        let expected = |(column, factor): (usize, i64)| factor as f32 * mip.primals[column];
        if are_rows_sifted
            && mip.duals[row] == 0.0
            && entries.clone().map(expected).sum::<f32>() < cap - ROOMY * scale
        {
            continue;
        }
        for (column, factor) in entries.filter(|&(column, _)| places[column] != NONE) {
            programme.rows.items.push(places[column]);
            programme.factors.push(factor as f32 / scale);
        }
        programme.rows.push([]);
        programme.caps.push(cap / scale);
        programme.duals.push((mip.duals[row] * f64::from(scale) / unit) as f32);
        rows.push((row, f64::from(scale)));
    }
    let balance = programme.solve(steps, balance, budget)?;
    columns.into_iter().zip(programme.primals).for_each(|(column, primal)| mip.primals[column] = primal);
    for ((row, scale), dual) in rows.into_iter().zip(programme.duals) {
        mip.duals[row] = f64::from(dual) * unit / scale;
    }
    Ok(balance)
}

/// The mean size of a gain, among the columns that are in use.
fn typical_gain(mip: &Mip, dual_bound: &DualBound) -> f64 {
    let used = (0..mip.len())
        .filter(|&column| mip.primals[column] > UNUSED || dual_bound.rough_profit(column) >= 0.0);
    let (sum, count) =
        used.fold((0.0, 0.0), |(sum, count), column| (sum + mip.gains[column].abs() as f64, count + 1.0));
    if sum > 0.0 { sum / count } else { 1.0 }
}
