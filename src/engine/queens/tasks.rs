//! The starts of the search: a few pieces placed, and the symmetries that give the starts left out.

use super::field::{Field, NO_PIECE, Placement, SIDE, Symmetry};
use crate::board::plane::bits;
use crate::budget::{Budget, Lease};
use crate::{Cell, Result};

/// A task with fewer nodes leaves its vectors half empty.
const LEAST_NODES: f64 = 3e3;
const USUAL_NODES: f64 = 1e6;
const MOST_TASKS: usize = 1 << 21;

#[derive(Clone)]
pub struct Task {
    pub placed: Placement,
    /// A bit for each symmetry that gives a start of its own.
    images: u32,
}

pub struct Plan {
    pub field: Field,
    pub tasks: Vec<Task>,
    pub is_small: bool,
    symmetries: Vec<Symmetry>,
    _lease: Lease,
}

impl Plan {
    pub fn new(field: Field, parts: usize, budget: &Budget) -> Result<Self> {
        let (nodes, mut symmetries) = (field.estimate_nodes(), field.symmetries());
        let root = Task { placed: [NO_PIECE; SIDE], images: 1 };
        let (first, last) = (
            field.waiting(&root.placed).next().unwrap_or(0),
            field.waiting(&root.placed).next_back().unwrap_or(0),
        );
        let mut tasks = vec![root];
        if nodes < LEAST_NODES * (field.cols as f64).powi(4) / 32.0 && field.rows > 6 {
            symmetries.retain(|symmetry| !symmetry.transposes);
        }
        // Every symmetry maps these lines onto each other.
        let turns = symmetries.iter().any(|symmetry| symmetry.shift > 0);
        for row in [first, last].into_iter().take(if turns { 1 } else { 2 }).filter(|_| symmetries.len() > 1)
        {
            tasks = tasks.iter().flat_map(|task| fill(&field, task, |cell| cell.row == row)).collect();
        }
        for col in [first, last].into_iter().filter(|_| symmetries.iter().any(|symmetry| symmetry.transposes))
        {
            tasks = tasks.iter().flat_map(|task| fill(&field, task, |cell| cell.col == col)).collect();
        }
        tasks.retain_mut(|task| keep_if_least(&field, &symmetries, task));

        let nodes = nodes / symmetries.len() as f64;
        let wanted =
            (nodes / USUAL_NODES).max((nodes / LEAST_NODES / 16.0).min(64.0)).max((parts - 1) as f64 * 256.0);
        while tasks.len() < (wanted as usize).min(MOST_TASKS / field.cols)
            && tasks.iter().any(|task| field.waiting(&task.placed).count() > 1)
        {
            let deeper =
                |task| fill(&field, task, |cell| Some(cell.row) == field.waiting(&task.placed).next());
            tasks = tasks
                .iter()
                .flat_map(|task| {
                    if field.waiting(&task.placed).count() > 1 { deeper(task) } else { vec![task.clone()] }
                })
                .collect();
            budget.spend(0)?;
        }
        let _lease = budget.lease(tasks.len() * (size_of::<Task>() + 48))?;
        Ok(Self { field, tasks, is_small: nodes < 1e6, symmetries, _lease })
    }

    pub fn images(&self, task: &Task) -> impl Iterator<Item = Symmetry> {
        bits(task.images.into()).map(|at| self.symmetries[at])
    }
}

/// The ways for `task` to have a piece on a line.
fn fill(field: &Field, task: &Task, on_line: impl Fn(Cell) -> bool) -> Vec<Task> {
    if field.pieces(&task.placed).any(&on_line) {
        return vec![task.clone()];
    }
    let free = field.free(&task.placed);
    let cells = (0..field.rows).flat_map(|row| bits(free[row].into()).map(move |col| Cell { row, col }));
    let with = |cell: Cell| {
        let mut task = task.clone();
        task.placed[cell.row] = cell.col as u8;
        task
    };
    cells.filter(|&cell| on_line(cell)).map(with).collect()
}

/// Whether no image of `task` sorts before it. If so, notes which symmetries give distinct images.
fn keep_if_least(field: &Field, symmetries: &[Symmetry], task: &mut Task) -> bool {
    let mut seen = Vec::new();
    for (at, symmetry) in symmetries.iter().enumerate() {
        let mut image = [NO_PIECE; SIDE];
        field
            .pieces(&task.placed)
            .map(|cell| symmetry.of(cell, field))
            .for_each(|cell| image[cell.row] = cell.col as u8);
        if image < task.placed {
            return false;
        } else if !seen.contains(&image) {
            seen.push(image);
            task.images |= 1 << at;
        }
    }
    true
}
