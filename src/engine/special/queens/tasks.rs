//! The starts of the search: a few pieces placed, and the symmetries that give the starts left out.

use super::field::{Field, NO_PIECE, Placement, SIDE};
use crate::board::plane::bits;
use crate::budget::{Budget, Lease};
use crate::model::Motion;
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

pub struct Starts {
    pub field: Field,
    pub tasks: Vec<Task>,
    pub is_small: bool,
    symmetries: Vec<Motion>,
    _lease: Lease,
}

impl Starts {
    /// `nodes` is the estimate of `field`.
    pub fn new(field: Field, nodes: f64, parts: usize, budget: &Budget) -> Result<Self> {
        let mut symmetries = field.symmetries();
        // With transposes a start fills all four edges, and so many starts would leave each too little to do.
        // On the smallest boards that costs nothing.
        let starts_on_four_edges = (field.cols as f64).powi(4) / 32.0;
        if nodes < LEAST_NODES * starts_on_four_edges && field.rows > 6 {
            symmetries.retain(|symmetry| !symmetry.transposes);
        }
        let mut tasks = vec![Task { placed: [NO_PIECE; SIDE], images: 1 }];
        for line in outer_lines(&field, &symmetries) {
            tasks = fill_each(&field, &tasks, |_| Some(line), budget)?;
        }
        let mut least = Vec::new();
        least.try_reserve_exact(tasks.len())?;
        budget.each(tasks, |task| least.extend(least_of_its_images(&field, &symmetries, task)))?;
        let mut tasks = least;

        let nodes = nodes / symmetries.len() as f64;
        let wanted =
            (nodes / USUAL_NODES).max((nodes / LEAST_NODES / 16.0).min(64.0)).max((parts - 1) as f64 * 256.0);
        // The last row is left to the search.
        let next_row = |task: &Task| {
            let mut waiting = field.waiting(&task.placed);
            waiting.next().filter(|_| waiting.next().is_some()).map(RowOrCol::Row)
        };
        while tasks.len() < (wanted as usize).min(MOST_TASKS / field.cols)
            && tasks.iter().any(|task| next_row(task).is_some())
        {
            tasks = fill_each(&field, &tasks, next_row, budget)?;
        }
        let _lease = budget.lease(tasks.len() * (size_of::<Task>() + 48))?;
        Ok(Self { field, tasks, is_small: nodes < 1e6, symmetries, _lease })
    }

    pub fn images(&self, task: &Task) -> impl Iterator<Item = Motion> {
        bits(task.images.into()).map(|at| self.symmetries[at])
    }
}

#[derive(Clone, Copy)]
enum RowOrCol {
    Row(usize),
    Col(usize),
}

impl RowOrCol {
    fn holds(self, cell: Cell) -> bool {
        match self {
            Self::Row(row) => cell.row == row,
            Self::Col(col) => cell.col == col,
        }
    }
}

/// Lines that each hold a piece in every placement, and that every symmetry maps onto each other: the
/// edges of the smallest rectangle round the open cells.
fn outer_lines(field: &Field, symmetries: &[Motion]) -> Vec<RowOrCol> {
    let ends = |place: fn(Cell) -> usize| {
        let places = || field.open_cells().map(place);
        places().min().into_iter().chain(places().max())
    };
    let (rows, cols) = (ends(|cell| cell.row).map(RowOrCol::Row), ends(|cell| cell.col).map(RowOrCol::Col));
    if symmetries.len() == 1 {
        Vec::new()
    } else if symmetries.iter().any(|symmetry| symmetry.is_shift() && !symmetry.is_identity()) {
        rows.take(1).collect()
    } else if symmetries.iter().any(|symmetry| symmetry.transposes) {
        // There are then as many open columns as open rows, so each of them needs a piece too.
        rows.chain(cols).collect()
    } else {
        rows.collect()
    }
}

/// The ways for each task to have a piece on its line, if it is given one.
fn fill_each(
    field: &Field,
    tasks: &[Task],
    line_of: impl Fn(&Task) -> Option<RowOrCol>,
    budget: &Budget,
) -> Result<Vec<Task>> {
    let (mut filled, mut meter) = (Vec::new(), budget.meter());
    for task in tasks {
        meter.tick(1000)?;
        filled.try_reserve(SIDE)?;
        let is_empty = |line: &RowOrCol| !field.pieces(&task.placed).any(|piece| line.holds(piece));
        let Some(line) = line_of(task).filter(is_empty) else {
            filled.push(task.clone());
            continue;
        };
        let free = field.free(&task.placed);
        let cells = (0..field.rows).flat_map(|row| bits(free[row].into()).map(move |col| Cell { row, col }));
        for cell in cells.filter(|&cell| line.holds(cell)) {
            let mut longer = task.clone();
            longer.placed[cell.row] = cell.col as u8;
            filled.push(longer);
        }
    }
    Ok(filled)
}

/// `task`, with the symmetries that give distinct images noted, unless an image sorts before it.
fn least_of_its_images(field: &Field, symmetries: &[Motion], mut task: Task) -> Option<Task> {
    let mut seen = Vec::new();
    for (at, symmetry) in symmetries.iter().enumerate() {
        let mut image = [NO_PIECE; SIDE];
        for cell in field.pieces(&task.placed).map(|cell| symmetry.of(cell)) {
            image[cell.row] = cell.col as u8;
        }
        if image < task.placed {
            return None;
        } else if !seen.contains(&image) {
            seen.push(image);
            task.images |= 1 << at;
        }
    }
    Some(task)
}
