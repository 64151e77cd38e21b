//! Rows that do not nest. A row can be taken out of the table again, so no layers need be stored.
//!
//! Each question is tried in 64 bits, and again in 128 if those prove too few. The planner has shown that
//! the whole count fits in 128.

use super::rooks::Rooks;
use super::table::{SetTable, Word};
use crate::Result;
use crate::budget::Budget;
use crate::engine::{Estimate, Heat, HeatCounts, Index, Question, falls_within, unsupported};
use crate::sort::SortIndirect;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

impl Rooks {
    fn mask(&self, row: usize) -> u64 {
        self.rows.get(row as u32).iter().fold(0, |mask, &vertex| mask | 1 << self.col_of[vertex as usize])
    }

    fn met_before(&self, row: usize) -> usize {
        row.checked_sub(1).map_or(0, |row| self.met[row])
    }

    /// The placements on each set of columns, or `None` if one might not fit.
    fn table<T: Word>(&self, budget: &Budget) -> Result<Option<SetTable<T>>> {
        let (mut table, mut all) = (SetTable::new(self.cols()), T::one());
        table.grow(0, |set| if set == 0 { T::one() } else { T::zero() }, budget)?;
        for (row, &met) in self.met.iter().enumerate() {
            let terms = u128::from(self.mask(row).count_ones()) + 1;
            if size_of::<T>() < 16 && all.into() * terms > u64::MAX.into() {
                return Ok(None);
            }
            table.grow(met, |_| T::zero(), budget)?;
            all = table.add_row(self.mask(row), 0, budget)?;
            budget.report(row + 1, self.met.len());
        }
        Ok(Some(table))
    }

    fn wide_table(&self, budget: &Budget) -> Result<SetTable<u128>> {
        self.table(budget)?.ok_or_else(unsupported)
    }

    fn total(&self, by_size: &[u128]) -> u128 {
        (0..).zip(by_size).filter(|&(size, _)| self.size.contains(size)).map(|(_, count)| count).sum()
    }
}

/// `None` if the table is too wide, or the count might not fit.
pub fn estimate(rooks: &Rooks, question: Question) -> Option<Estimate> {
    let bits = rooks.bits();
    let word = if bits > 90.0 { 16.0 } else { 8.0 };
    let (passes, tables) = if question.is_count() { (1.0, 1.0) } else { (8.0, 2.0) };
    let nanos = 2e3 + passes * 0.015 * word * rooks.subset_steps();
    let bytes = tables * word * 2f64.powi(rooks.cols() as i32);
    (rooks.cols() <= 40 && bits < 127.0).then(|| Estimate::nanos(nanos, bytes))
}

fn by_size<T: Word>(table: &SetTable<T>, budget: &Budget) -> Result<Vec<u128>> {
    let sizes: Vec<u8> = (0..table.block(0).len()).map(|low| low.count_ones() as u8).collect();
    let mut by_size = vec![0; 64];
    budget.each(table.blocks(), |(first, block)| {
        let by_size = &mut by_size[first.count_ones() as usize..];
        // Three sums for four sets, whose sizes go 0, 1, 1, 2.
        let (fours, rest) = block.as_chunks::<4>();
        for (&[none, one, other, both], &size) in fours.iter().zip(&sizes) {
            by_size[size as usize] += none.into();
            by_size[size as usize + 1] += one.into() + other.into();
            by_size[size as usize + 2] += both.into();
        }
        by_size.iter_mut().zip(rest).for_each(|(sum, &count)| *sum += count.into());
    })?;
    Ok(by_size)
}

pub fn count(rooks: &Rooks, budget: &Budget) -> Result<Vec<BigUint>> {
    let by_size = match rooks.table::<u64>(budget)? {
        Some(table) => by_size(&table, budget)?,
        None => by_size(&rooks.wide_table(budget)?, budget)?,
    };
    Ok(by_size.into_iter().map(BigUint::from).collect())
}

pub fn heat(rooks: &Rooks, budget: &Budget) -> Result<Heat> {
    let (first, second) = (&budget.stage(0.0, 0.2), &budget.stage(0.2, 1.0));
    if let Some(table) = rooks.table::<u64>(first)?
        && rooks.total(&by_size(&table, budget)?) <= u64::MAX.into()
    {
        return heat_from(rooks, table, second);
    }
    heat_from(rooks, rooks.wide_table(first)?, second)
}

/// Takes the rows out of `before`, and puts them into a table of the ways to finish, by the columns left.
fn heat_from<T: Word>(rooks: &Rooks, mut before: SetTable<T>, budget: &Budget) -> Result<Heat> {
    let (total, cols) = (rooks.total(&by_size(&before, budget)?), rooks.cols());
    let (mut after, all, mut heat) = (SetTable::new(cols), (1u64 << cols) - 1, vec![0; rooks.graph.len()]);
    after.grow(
        cols,
        |left| if rooks.size.contains(cols - left.count_ones() as usize) { T::one() } else { T::zero() },
        budget,
    )?;
    for row in (0..rooks.met.len()).rev() {
        before.remove_row(rooks.mask(row), rooks.met_before(row), budget)?;
        let counts = budget.alone_if(cols < 16).map(rooks.rows.get(row as u32), |&vertex| {
            let (col, mut count) = (1u64 << rooks.col_of[vertex as usize], T::zero());
            budget.each(before.blocks().filter(|(first, _)| first & col == 0), |(first, block)| {
                let (onward, run) = (after.block(all ^ first ^ col), block.len().min(col as usize));
                // The sets without `col` come in runs, and their complements run backwards.
                for start in (0..block.len()).step_by(2 * run) {
                    let end = block.len() - start - if run < block.len() { run } else { 0 };
                    let pairs = block[start..][..run].iter().zip(onward[..end].iter().rev());
                    count = pairs.fold(count, |count, (to, on)| count.wrapping_add(&to.wrapping_mul(on)));
                }
            })?;
            Ok((vertex, count.into()))
        })?;
        counts.into_iter().for_each(|(vertex, count)| heat[vertex as usize] = count);
        after.add_row(rooks.mask(row), all >> rooks.met_before(row) << rooks.met_before(row), budget)?;
        budget.report(rooks.met.len() - row, rooks.met.len());
    }
    Ok(Heat { total: total.into(), vertices: HeatCounts::Wide(heat) })
}

struct SubsetIndex {
    rooks: Rooks,
    total: u128,
}

pub fn index(rooks: Rooks, budget: &Budget) -> Result<Box<dyn Index>> {
    let by_size: Vec<u128> = count(&rooks, budget)?.iter().filter_map(BigUint::to_u128).collect();
    Ok(Box::new(SubsetIndex { total: rooks.total(&by_size), rooks }))
}

impl Index for SubsetIndex {
    fn total(&self) -> BigUint {
        self.total.into()
    }

    fn most_cells(&self) -> usize {
        self.rooks.size.hi
    }

    fn decode(&self, ranks: &[BigUint], budget: &Budget) -> Result<Vec<Vec<u32>>> {
        match self.rooks.table::<u64>(budget)? {
            Some(table) => decode(&self.rooks, table, ranks, budget),
            None => decode(&self.rooks, self.rooks.wide_table(budget)?, ranks, budget),
        }
    }
}

/// A rank first picks the set of columns, then the last row's cell, and so on upwards.
fn decode<T: Word>(
    rooks: &Rooks,
    mut table: SetTable<T>,
    ranks: &[BigUint],
    budget: &Budget,
) -> Result<Vec<Vec<u32>>> {
    let mut walkers: Vec<(u128, usize, u64)> =
        ranks.iter().filter_map(BigUint::to_u128).zip(0..).map(|(rank, place)| (rank, place, 0)).collect();
    walkers.sort_indirect_by(Ord::cmp);
    let (mut waiting, mut passed) = (walkers.iter_mut().peekable(), 0);
    budget.each(table.blocks(), |(first, block)| {
        for (set, &count) in
            (first..).zip(block).filter(|(set, _)| rooks.size.contains(set.count_ones() as usize))
        {
            while let Some(walker) = waiting.next_if(|walker| walker.0 < passed + count.into()) {
                (walker.0, walker.2) = (walker.0 - passed, set);
            }
            passed += count.into();
        }
    })?;
    let mut choices = vec![Vec::new(); ranks.len()];
    for row in (0..rooks.met.len()).rev() {
        table.remove_row(rooks.mask(row), rooks.met_before(row), budget)?;
        for (rank, place, set) in &mut walkers {
            let cells = rooks
                .rows
                .get(row as u32)
                .iter()
                .map(|&vertex| (Some(vertex), 1 << rooks.col_of[vertex as usize]));
            let mut options = [(None, 0)].into_iter().chain(cells).filter(|(_, col)| *set & col == *col);
            let picked = options.find(|(_, col)| falls_within(rank, table.get(*set ^ col).into()));
            if let Some((Some(vertex), col)) = picked {
                choices[*place].push(rooks.graph.cells[vertex as usize]);
                *set ^= col;
            }
        }
    }
    Ok(choices)
}
