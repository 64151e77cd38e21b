//! Pieces whose attack graph is bipartite. The placement is every cell that the cover leaves out.

use super::push::Pushing;
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::engine::Best;
use crate::engine::support::colours::{Colour, colours};
use crate::model::{NONE, Packing};
use crate::problem::Offset;
use crate::sort::SortIndirect;
use crate::{Cell, Line, Result};
use std::sync::Arc;
use strength_reduce::StrengthReducedU32;

/// Two colours, such that every attack joins one of each.
pub enum Colouring {
    Parity(Arc<Plane>, (usize, usize)),
    ByVertex(Vec<Colour>),
}

impl Colouring {
    pub fn of(packing: &Packing, budget: &Budget) -> Result<Option<Self>> {
        match (&packing.open, colour_masks(packing)) {
            // The plane takes memory for its holes too.
            (Some(open), Some(masks))
                if Padded::of(packing).len() < (NONE as usize / 2).min(packing.cells.saturating_mul(12)) =>
            {
                Ok(Some(Self::Parity(Arc::clone(open), masks)))
            }
            _ => Ok(colours(packing.graph(budget)?, |_| true, budget)?.map(Self::ByVertex)),
        }
    }
}

/// Two masks such that every step changes the parity of `row & masks.0` and `col & masks.1` together.
fn colour_masks(packing: &Packing) -> Option<(usize, usize)> {
    let steps = packing.terrain.steps();
    let lowest = |all: isize| all & all.wrapping_neg();
    let (row_bit, col_bit) = steps.iter().fold((0, 0), |all, step| (all.0 | step.0, all.1 | step.1));
    let (row_bit, col_bit) = (lowest(row_bit), lowest(col_bit));
    let changes =
        |masks: &(isize, isize)| steps.iter().all(|step| (step.0 & masks.0 != 0) != (step.1 & masks.1 != 0));
    let masks = [(row_bit, col_bit), (row_bit, 0), (0, col_bit)].into_iter().find(changes)?;
    packing.is_flat().then_some((masks.0 as usize, masks.1 as usize))
}

/// The board with a margin round it, so that a step is one addition and never leaves the table.
#[derive(Clone, Copy)]
struct Padded {
    rows: usize,
    stride: usize,
    /// The number of the first cell.
    first: usize,
}

impl Padded {
    fn of(packing: &Packing) -> Self {
        let reach =
            |(down, right), step: Offset| (step.0.unsigned_abs().max(down), step.1.unsigned_abs().max(right));
        let (down, right) = steps_within(packing).fold((0, 0), reach);
        let stride = packing.cols() + right;
        Self { rows: packing.rows(), stride, first: down.saturating_mul(stride).saturating_add(right) }
    }

    fn len(self) -> usize {
        self.rows.saturating_mul(self.stride).saturating_add(self.first.saturating_mul(2))
    }
}

/// Those that are shorter than the board.
fn steps_within(packing: &Packing) -> impl Iterator<Item = Offset> {
    let fits =
        |step: &Offset| step.0.unsigned_abs() < packing.rows() && step.1.unsigned_abs() < packing.cols();
    packing.terrain.steps().iter().copied().filter(fits)
}

pub fn max(packing: &Packing, colouring: Colouring, wants_cover: bool, budget: &Budget) -> Result<Best> {
    let (_lease, cols) = (budget.lease(12 * packing.cells)?, packing.cols());
    let mut sides = [Vec::new(), Vec::new()];
    match colouring {
        Colouring::Parity(open, masks) => {
            let padded = Padded::of(packing);
            budget.each(open.cells(), |Cell { row, col }| {
                let colour = (row & masks.0 != 0) != (col & masks.1 != 0);
                sides[usize::from(colour)].push((padded.first + row * padded.stride + col) as u32);
            })?;
            let forwards =
                steps_within(packing).map(|(down, right)| (down * padded.stride as isize + right) as i32);
            let mut steps: Vec<i32> = forwards.flat_map(|step| [step, -step]).collect();
            steps.sort_indirect_by(Ord::cmp);
            let near = |number: u32| steps.iter().map(move |&step| number.wrapping_add_signed(step));
            let stride = StrengthReducedU32::new(padded.stride as u32);
            let cell = |number: u32| {
                let (row, col) = StrengthReducedU32::div_rem(number - padded.first as u32, stride);
                row * cols as u32 + col
            };
            solve(sides, padded.len(), near, cell, wants_cover.then_some(cols), budget)
        }
        Colouring::ByVertex(colours) => {
            let graph = packing.graph(budget)?;
            budget.each(graph.vertices(), |vertex| {
                sides[usize::from(colours[vertex as usize] == Colour::Dark)].push(vertex)
            })?;
            let near = |vertex: u32| graph.near.get(vertex).iter().copied();
            solve(
                sides,
                graph.len(),
                near,
                |vertex| graph.cells[vertex as usize],
                wants_cover.then_some(cols),
                budget,
            )
        }
    }
}

/// `cell` gives the row-major number of a vertex. `cover_cols` is the board's width, if a cover is wanted.
fn solve<I: Iterator<Item = u32>>(
    mut sides: [Vec<u32>; 2],
    numbers: usize,
    near: impl Fn(u32) -> I,
    cell: impl Fn(u32) -> u32,
    cover_cols: Option<usize>,
    budget: &Budget,
) -> Result<Best> {
    sides.sort_indirect_by_key(Vec::len);
    let [smaller, larger] = &sides;
    let mut pushing = Pushing::new([smaller, larger], numbers, near, budget)?;
    let outcome = pushing.complete(budget);
    let mate = |vertex: u32| Some(pushing.mates[vertex as usize]).filter(|&mate| mate != NONE);
    let unmatched = smaller.iter().filter(|&&vertex| mate(vertex).is_none());
    let bound = larger.len() + unmatched.clone().count();
    if outcome.is_err() {
        return Ok(Best::after(outcome, Some(larger.iter().map(|&vertex| cell(vertex)).collect()), bound));
    }
    let _lease = budget.lease(cover_cols.map_or(0, |_| 80 * bound))?;
    // Each matched pair is a line of two cells, and each other cell a line of one.
    let ends =
        larger.iter().chain(unmatched).map(|&vertex| [vertex, mate(vertex).unwrap_or(vertex)].map(&cell));
    let cover = cover_cols.map(|cols| ends.map(|ends| line(ends, cols)).collect());
    Ok(Best { cover, ..Best::after(outcome, Some(pushing.uncovered().map(&cell).collect()), bound) })
}

fn line([a, b]: [u32; 2], cols: usize) -> Line {
    let (start, end) = (Cell::from_index(a.min(b), cols), Cell::from_index(a.max(b), cols));
    let step = ((end.row - start.row) as isize, end.col as isize - start.col as isize);
    if a == b { Line { start, step: (0, 1), length: 1 } } else { Line { start, step, length: 2 } }
}
