//! Solves the programme of a model on just the columns and the rows that are near to mattering.
//!
//! The others come in at a later round, if the prices or the shares have moved their way.
//! Source: Bixby, Gregory, Lustig, Marsten and Shanno (1992).

use super::model::Model;
use super::pricing::Pricing;
use super::programme::Programme;
use crate::Result;
use crate::budget::Budget;
use crate::model::NONE;

/// A column is left out if it is unused and loses more than this share of a typical gain.
const FAR: f64 = 0.15;
const UNUSED: f32 = 1e-3;
/// A row is left out if it has no price and this much room, as a share of its largest factor.
const ROOMY: f32 = 0.3;
/// A model with fewer entries is solved whole.
const FEW_ENTRIES: usize = 400;
/// Rows are left out only where a column has more entries than this.
const DENSE: usize = 6;

/// `balance` is as for [`Programme::solve`], and so is what it returns.
pub fn solve(
    model: &mut Model,
    pricing: &Pricing,
    steps: usize,
    balance: f32,
    budget: &Budget,
) -> Result<f32> {
    let is_sifted = model.rows.entries() > FEW_ENTRIES;
    let are_rows_sifted = is_sifted && model.rows.entries() > DENSE * model.len();
    let unit = typical_gain(model, pricing);
    let (mut programme, mut places, mut columns) =
        (Programme::with_room(model), vec![NONE; model.len()], Vec::with_capacity(model.len()));
    for (column, share) in model.shares.iter_mut().enumerate() {
        if !is_sifted || *share > UNUSED || pricing.rough_profit(column) > -FAR * unit {
            places[column] = columns.len() as u32;
            columns.push(column);
            programme.gains.push((model.gains[column] as f64 / unit) as f32);
            programme.shares.push(*share);
        } else {
            *share = 0.0;
        }
    }
    let (mut rows, mut pulse) = (Vec::with_capacity(model.rows.len()), budget.pulse());
    for row in 0..model.rows.len() {
        let entries = model.rows.get(row);
        pulse.tick(10 + 3 * entries.len())?;
        let (scale, cap) = (model.rows.scale(row) as f32, model.rows.rough_cap(row) as f32);
        let expected = |(column, factor): (usize, i64)| factor as f32 * model.shares[column];
        if are_rows_sifted
            && model.prices[row] == 0.0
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
        programme.prices.push((model.prices[row] * f64::from(scale) / unit) as f32);
        rows.push((row, f64::from(scale)));
    }
    let balance = programme.solve(steps, balance, budget)?;
    columns.into_iter().zip(programme.shares).for_each(|(column, share)| model.shares[column] = share);
    for ((row, scale), price) in rows.into_iter().zip(programme.prices) {
        model.prices[row] = f64::from(price) * unit / scale;
    }
    Ok(balance)
}

/// The mean size of a gain, among the columns that are in use.
fn typical_gain(model: &Model, pricing: &Pricing) -> f64 {
    let used = (0..model.len())
        .filter(|&column| model.shares[column] > UNUSED || pricing.rough_profit(column) >= 0.0);
    let (sum, count) =
        used.fold((0.0, 0.0), |(sum, count), column| (sum + model.gains[column].abs() as f64, count + 1.0));
    if sum > 0.0 { sum / count } else { 1.0 }
}
