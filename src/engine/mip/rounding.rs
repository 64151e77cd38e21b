//! The fix-and-propagate heuristic.
//! A choice near the primal values of the programme: the columns are decided one by one, the surest first.

use super::domain::Domain;
use super::dual_bound::DualBound;
use super::problem::Mip;
use crate::Result;
use crate::budget::Budget;
use crate::model::sorted_by;

/// A column with a smaller primal value is taken only if it has a gain.
const LIKELY: f32 = 0.6;

/// Decides all the columns of `domain`. Returns false if it comes to a dead end.
pub fn round(mip: &Mip, dual_bound: &DualBound, domain: &mut Domain, budget: &Budget) -> Result<bool> {
    // Among the columns with no primal value, the profit says which is nearest to having one.
    let key = |column: u32| {
        let (primal, gain) = (mip.primals[column as usize], mip.gains[column as usize].abs() as f32);
        let merit = 2.0
            + primal
            + 0.05 * (dual_bound.rough_profit(column as usize) as f32 / (gain + 1.0)).clamp(-1.0, 1.0);
        !merit.to_bits()
    };
    let order = sorted_by(mip.len(), key, budget)?;
    let likely = order.partition_point(|&column| mip.primals[column as usize] >= LIKELY);
    let gains = |&&column: &&u32| mip.gains[column as usize] > 0;
    let takes =
        order[..likely].iter().chain(order[likely..].iter().filter(gains)).map(|&column| (column, true));
    let drops = order[likely..].iter().rev().map(|&column| (column, false));
    let mut meter = budget.meter();
    for (column, value) in takes.chain(drops).map(|(column, value)| (column as usize, value)) {
        meter.tick(20 + std::mem::take(&mut domain.effort))?;
        if !domain.decide(column, value) && !domain.decide(column, !value) {
            return Ok(false);
        }
    }
    Ok(true)
}
