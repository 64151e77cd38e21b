//! A choice near the shares of the programme: the columns are decided one by one, the surest first.

use super::fixing::Fixing;
use super::model::Model;
use super::pricing::Pricing;
use crate::Result;
use crate::budget::Budget;
use crate::model::sorted_by;

/// A column with a smaller share is not taken for its share's sake.
const LIKELY: f32 = 0.6;

/// Decides all the columns of `fixing`. Returns false if it comes to a dead end.
pub fn round(model: &Model, pricing: &Pricing, fixing: &mut Fixing, budget: &Budget) -> Result<bool> {
    // Among the columns with no share, the profit says which is nearest to having one.
    let key = |column: u32| {
        let (share, gain) = (model.shares[column as usize], model.gains[column as usize].abs() as f32);
        let merit = 2.0
            + share
            + 0.05 * (pricing.rough_profit(column as usize) as f32 / (gain + 1.0)).clamp(-1.0, 1.0);
        !merit.to_bits()
    };
    let order = sorted_by(model.len(), key, budget)?;
    let likely = order.partition_point(|&column| model.shares[column as usize] >= LIKELY);
    let gains = |&&column: &&u32| model.gains[column as usize] > 0;
    let takes =
        order[..likely].iter().chain(order[likely..].iter().filter(gains)).map(|&column| (column, true));
    let drops = order[likely..].iter().rev().map(|&column| (column, false));
    let mut pulse = budget.pulse();
    for (column, value) in takes.chain(drops).map(|(column, value)| (column as usize, value)) {
        pulse.tick(20 + std::mem::take(&mut fixing.effort))?;
        if !fixing.decide(column, value) && !fixing.decide(column, !value) {
            return Ok(false);
        }
    }
    Ok(true)
}
