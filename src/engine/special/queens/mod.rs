//! Bitboard backtracking. One piece in every row: queens and their kin.
//!
//! Idea: search the rows in order with the columns and diagonals in use as bit masks, many partial
//! placements to a vector (`batches`). First place the pieces of the outer rows and columns, and keep one of
//! each set of such starts that the board's symmetries turn into each other (`tasks`).
//! Invariant: each placement is one symmetry's image of one solution of one task.
//! Cost: exponential, at under a nanosecond a node. Source: Richards (1997) for the masks; Preußer and
//! Engelhardt (2017) for the outer ring.

mod batches;
mod field;
mod halves;
mod tasks;
#[cfg(test)]
mod tests;

pub use halves::Halves;

use crate::budget::Budget;
use crate::engine::support::tickets::{self, Ledger, Tickets};
use crate::engine::{Engine, Estimate, Heat, HeatCounts, Index, Part, Plan, Question, Run, Visit};
use crate::model::Packing;
use crate::sort::SortIndirect;
use crate::{Cell, Result};
use batches::Batches;
use field::Field;
use num_bigint::BigUint;
use tasks::{Starts, Task};

pub struct Queens;

/// A task is finished before its first solution is listed, and is held in memory; so tasks must stay small.
const MOST_NODES_TO_HOLD: f64 = 1e11;

impl Engine for Queens {
    type View = Packing;

    fn plan(&self, packing: Packing, question: Question, _: &Budget) -> Result<Option<Plan>> {
        let Some(field) = Field::new(&packing) else { return Ok(None) };
        let nodes = field.estimate_nodes();
        let to_count = 5e4 + 0.7 * nodes / field.symmetries().len() as f64;
        let is_roomy = packing.is_flat() && 4 * packing.cells >= 3 * field.rows * field.cols;
        let nanos = match question {
            Question::Count { .. } => to_count,
            Question::Heatmap => 3.0 * to_count,
            Question::Sample | Question::Index if nodes < 1e3 * MOST_NODES_TO_HOLD => 2.0 * to_count,
            // A list is judged by how soon it starts. Among many holes or on a torus, that may be never.
            Question::List if nodes < MOST_NODES_TO_HOLD && is_roomy => 500.0,
            Question::List if nodes < MOST_NODES_TO_HOLD => to_count,
            _ => return Ok(None),
        };
        Ok(Some(Plan::new(Estimate::nanos(nanos, 0.0), RowSearch { field, nodes, pieces: packing.size.hi })))
    }
}

struct RowSearch {
    field: Field,
    nodes: f64,
    pieces: usize,
}

impl RowSearch {
    fn starts(self, parts: usize, budget: &Budget) -> Result<Starts> {
        Starts::new(self.field, self.nodes, parts, budget)
    }
}

impl Run for RowSearch {
    fn splits(&self) -> bool {
        true
    }

    fn count(self: Box<Self>, part: Part, budget: &Budget) -> Result<Vec<BigUint>> {
        let mut by_size = vec![BigUint::ZERO; self.pieces];
        let counts = count_tasks(&self.starts(part.of, budget)?, part, budget)?;
        by_size.push(counts.into_iter().sum::<u128>().into());
        Ok(by_size)
    }

    fn heat(self: Box<Self>, budget: &Budget) -> Result<Heat> {
        let (rows, cols, pieces) = (self.field.rows, self.field.cols, self.pieces);
        let starts = self.starts(1, budget)?;

        let tickets = Tickets::new(starts.tasks.len(), Part::WHOLE, budget);
        let shares = budget.alone_if(starts.is_small).workers(|| {
            let (mut batches, mut heat) = (Batches::default(), vec![0u64; rows * cols]);
            while let Some(task) = tickets.take().map(|task| &starts.tasks[task]) {
                let mut own = [[0; 32]; 32];
                batches.each(&starts.field, task, budget, &mut |solution| {
                    starts.field.pieces(solution).for_each(|cell| own[cell.row][cell.col] += 1)
                })?;
                for cell in starts.field.open_cells() {
                    starts.images(task).for_each(|image| {
                        heat[image.of(cell).index(cols) as usize] += own[cell.row][cell.col]
                    });
                }
            }
            Ok(heat)
        })?;
        let sum = |cell: Cell| shares.iter().map(|heat| u128::from(heat[cell.index(cols) as usize])).sum();
        let heat: Vec<u128> = starts.field.open_cells().map(sum).collect();
        Ok(Heat {
            total: (heat.iter().sum::<u128>() / pieces as u128).into(),
            vertices: HeatCounts::Wide(heat),
        })
    }

    fn index(self: Box<Self>, budget: &Budget) -> Result<Box<dyn Index>> {
        let starts = self.starts(1, budget)?;
        Ok(Box::new(QueenIndex { ledger: Ledger::new(count_tasks(&starts, Part::WHOLE, budget)?), starts }))
    }

    fn list(self: Box<Self>, budget: &Budget, visit: Visit) -> Result<()> {
        let (starts, mut batches, mut cells) = (self.starts(1, budget)?, Batches::default(), Vec::new());
        for task in &starts.tasks {
            for solution in solutions(&starts, task, &mut batches, budget)? {
                for image in starts.images(task) {
                    cells.clear();
                    starts.field.cells(&solution, image).for_each(|cell| cells.push(cell));
                    if visit(&cells).is_break() {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }
}

/// Each task counts with its images.
fn count_tasks(starts: &Starts, part: Part, budget: &Budget) -> Result<Vec<u128>> {
    tickets::count_tasks(starts.tasks.len(), part, &budget.alone_if(starts.is_small), || {
        let mut batches = Batches::default();
        Ok(move |at| {
            Ok(batches.count(&starts.field, &starts.tasks[at], budget)?
                * starts.images(&starts.tasks[at]).count() as u128)
        })
    })
}

/// Sorted, since the order in which they are found depends on the width of a vector.
fn solutions(
    starts: &Starts,
    task: &Task,
    batches: &mut Batches,
    budget: &Budget,
) -> Result<Vec<field::Placement>> {
    let mut found = Vec::new();
    batches.each(&starts.field, task, budget, &mut |solution| found.push(*solution))?;
    found.sort_indirect_by(Ord::cmp);
    Ok(found)
}

struct QueenIndex {
    starts: Starts,
    ledger: Ledger,
}

impl Index for QueenIndex {
    fn total(&self) -> BigUint {
        self.ledger.total()
    }

    fn most_cells(&self) -> usize {
        self.starts.field.rows
    }

    fn decode(&self, ranks: &[BigUint], budget: &Budget) -> Result<Vec<Vec<u32>>> {
        self.ledger.decode(ranks, budget, |task, wanted| {
            let (starts, task) = (&self.starts, &self.starts.tasks[task]);
            let (found, images) = (
                solutions(starts, task, &mut Batches::default(), budget)?,
                starts.images(task).collect::<Vec<_>>(),
            );
            let cells = |rank: usize| {
                starts.field.cells(&found[rank / images.len()], images[rank % images.len()]).collect()
            };
            Ok(wanted.iter().map(|&(rank, _)| cells(rank as usize)).collect())
        })
    }
}
