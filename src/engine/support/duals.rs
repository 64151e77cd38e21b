//! A dual bound for set cover. Duals on clauses, which bound how many cells it takes to meet them.
//!
//! Idea: if no cell meets clauses worth more than 1 in all, then meeting some clauses takes at least as many cells as
//! they are worth. The best such duals solve a linear programme.
//! Invariant: floating point only suggests the duals. What a cell is overpaid is worked out in integers, and deducted.
//! Cost: a bounded number of passes over the clauses. Source: the duality of covering and packing.

use super::pdhg::Programme;
use crate::Result;
use crate::budget::Budget;
use crate::model::{Clauses, Lists};

/// One cell, in the fixed point of exact bounds.
pub const UNIT: i64 = 1 << 16;
/// The nanoseconds after which no more rounds begin.
const LONGEST: usize = 60_000_000;
/// A round that raises the bound by less is the last.
const SETTLED: f32 = 0.01;

/// In `UNIT`s.
pub struct Duals {
    /// Whether the cells that count are the chosen ones, or the others.
    pub counts_chosen: bool,
    /// It is 0 for a clause that other cells can meet.
    pub of_clause: Vec<i64>,
    /// By vertex.
    pub overpaid: Vec<i64>,
}

impl Duals {
    pub fn new(clauses: &Clauses, cells: usize, counts_chosen: bool, budget: &Budget) -> Result<Self> {
        let _lease = budget.lease(32 * clauses.lists.items.len() + 80 * (clauses.len() + cells))?;
        let priced = (0..clauses.len() as u32).filter(|&clause| clauses.asks_only(clause, counts_chosen));
        let (priced, mut rows) = (budget.collect(0, priced)?, Lists::default());
        budget.each(&priced, |&clause| rows.push(clauses.get(clause).map(|literal| literal.variable())))?;
        let (mut of_clause, mut overpaid) = (vec![0; clauses.len()], vec![-UNIT; cells]);
        for ((&clause, row), dual) in priced.iter().zip(rows.iter()).zip(solve(&rows, cells, budget)?) {
            let dual = (dual.clamp(0.0, 1.0) * UNIT as f32) as i64;
            of_clause[clause as usize] = dual;
            row.iter().for_each(|&vertex| overpaid[vertex as usize] += dual);
        }
        overpaid.iter_mut().for_each(|excess| *excess = (*excess).max(0));
        Ok(Self { counts_chosen, of_clause, overpaid })
    }

    /// No choice has fewer of the cells that count.
    pub fn bound(&self) -> usize {
        let worth = self.of_clause.iter().sum::<i64>() - self.overpaid.iter().sum::<i64>();
        (worth.max(0) as u64).div_ceil(UNIT as u64) as usize
    }
}

/// The duals of the fewest cells with at least one in each row.
fn solve(rows: &Lists, cells: usize, budget: &Budget) -> Result<Vec<f32>> {
    let mut programme = Programme {
        gains: vec![-1.0; cells],
        rows: rows.copy(budget)?,
        factors: vec![-1.0; rows.items.len()],
        caps: vec![-1.0; rows.len()],
        primals: vec![0.0; cells],
        duals: vec![0.0; rows.len()],
    };
    let (mut steps, mut spent, mut last) = (32, 0, f32::INFINITY);
    while spent < LONGEST {
        programme.solve(steps, 1.0, budget)?;
        spent += steps * (rows.items.len() + 2 * cells);
        let bound = programme.bound();
        if (std::mem::replace(&mut last, bound) - bound).abs() < SETTLED {
            break;
        }
        steps += steps / 2;
    }
    Ok(programme.duals)
}
