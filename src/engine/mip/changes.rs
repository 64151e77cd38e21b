//! Which changes to a choice depend on each other.
//!
//! Changing a column burdens some of its rows and relieves the others. Two changes depend on each other only if one
//! burdens a row that the other relieves. So if a set of changes leaves a choice, any of its connected parts do too.

use super::problem::Mip;
use super::rows::Rows;
use crate::Result;
use crate::budget::Budget;
use crate::model::{NONE, Total};

/// A side is twice a constraint, and 1 for the changes that burden it.
pub struct Changes<'a> {
    mip: &'a Mip,
    by_column: &'a Rows,
    choice: &'a [bool],
}

impl<'a> Changes<'a> {
    pub fn new(mip: &'a Mip, by_column: &'a Rows, choice: &'a [bool]) -> Self {
        Self { mip, by_column, choice }
    }

    /// The sides opposite to those that changing `column` is on.
    #[inline]
    pub fn sides_against(&self, column: usize) -> impl Iterator<Item = usize> + use<'a> {
        let is_chosen = self.choice[column];
        self.by_column.get(column).map(move |(row, factor)| 2 * row + usize::from((factor > 0) == is_chosen))
    }

    #[inline]
    pub fn on_side(&self, side: usize) -> impl Iterator<Item = usize> + use<'a> {
        let choice = self.choice;
        let is_on =
            move |&(column, factor): &(usize, i64)| ((factor > 0) != choice[column]) == (side % 2 == 1);
        self.mip.rows.get(side / 2).filter(is_on).map(|(column, _)| column)
    }

    /// For each column that `is_changed`, the number of its connected part; and how many there are.
    pub fn connected(&self, is_changed: &[bool], budget: &Budget) -> Result<(Vec<u32>, usize)> {
        let (mut part_of, mut parts) = (vec![NONE; is_changed.len()], 0);
        let (mut is_seen, mut stack, mut meter) =
            (vec![false; 2 * self.mip.constraints], Vec::new(), budget.meter());
        for start in 0..is_changed.len() {
            if !is_changed[start] || part_of[start] != NONE {
                continue;
            }
            part_of[start] = parts;
            stack.push(start);
            while let Some(column) = stack.pop() {
                meter.tick(60)?;
                for side in
                    self.sides_against(column).filter(|&side| !std::mem::replace(&mut is_seen[side], true))
                {
                    let next = self.on_side(side).filter(|&next| is_changed[next]);
                    stack.extend(next.filter(|&next| std::mem::replace(&mut part_of[next], parts) == NONE));
                }
            }
            parts += 1;
        }
        Ok((part_of, parts as usize))
    }

    /// The choice with each connected part of its differences from `other` that does not lose.
    pub fn blended(&self, other: &[bool], budget: &Budget) -> Result<Vec<bool>> {
        let differs = Vec::from_iter(self.choice.iter().zip(other).map(|(a, b)| a != b));
        let (part_of, parts) = self.connected(&differs, budget)?;
        let mut gains: Vec<Total> = vec![0; parts];
        for (column, &part) in part_of.iter().enumerate().filter(|&(_, &part)| part != NONE) {
            gains[part as usize] += Total::from(self.mip.gains[column]) * if other[column] { 1 } else { -1 };
        }
        let is_changed = |part: u32| gains.get(part as usize).is_some_and(|&gain| gain >= 0);
        Ok(self.choice.iter().zip(part_of).map(|(&is_chosen, part)| is_chosen != is_changed(part)).collect())
    }
}
