//! Flood fill. The largest region, where nothing but quotas of "at least" restricts it.
//!
//! Idea: adding a cell never breaks such a quota, so the answer is a whole component. Flood each one a
//! run of cells at a time. Invariant: a cell leaves `unvisited` as its run is queued.
//! Cost: linear in the words of the board and its runs. Source: the scan-line fill of computer graphics.

use crate::board::plane::Plane;
use crate::budget::{Budget, Meter};
use crate::engine::{Best, Choice, Engine, Estimate, Plan, Question, Run, Solver, at_once};
use crate::model::{Members, Quota, Region, Touch};
use crate::problem::Topology;
use crate::{Cell, Result};
use std::collections::VecDeque;
use std::sync::Arc;

pub struct Flood;

impl Engine for Flood {
    type View = Region;

    fn plan(&self, region: Region, question: Question, _: &Budget) -> Result<Option<Plan>> {
        let is_at_least = |quota: &Quota| {
            quota.span.hi == usize::MAX && matches!(quota.members, Members::Label(_) | Members::Cells(_))
        };
        // Part of a component is as good as the whole, unless a quota cares which part.
        let is_uncapped = region.size.hi == region.cells || region.quotas.is_empty();
        let keeps_columns =
            matches!(region.terrain.topology, Topology::Flat | Topology::Torus | Topology::Cylinder);
        let serves =
            question.is_max() && region.quotas.iter().all(is_at_least) && is_uncapped && keeps_columns;
        let Some(open) = region.open.clone().filter(|_| serves) else { return Ok(None) };
        let estimate = Estimate::nanos(region.cells as f64, region.cells as f64);
        Ok(Some(Plan::new(estimate, Flooding { region, open })))
    }
}

struct Flooding {
    region: Region,
    open: Arc<Plane>,
}

impl Run for Flooding {
    fn max(self: Box<Self>, _: &Budget) -> Result<Box<dyn Solver>> {
        Ok(at_once(move |budget| {
            let _lease = budget.lease(self.open.words().len() * 8 * (2 + self.region.quotas.len()))?;
            let cells = self.best_start(budget)?.map(|start| self.cells_from(start, budget)).transpose()?;
            Ok(Best::proven(cells.map(Choice::Plane)))
        }))
    }
}

impl Flooding {
    /// A cell of the largest component that meets the quotas.
    fn best_start(&self, budget: &Budget) -> Result<Option<Cell>> {
        let Self { region, open } = self;
        let sets = budget.alone_if(true).map(&*region.quotas, |quota| Ok(region.quota_plane(quota, open)))?;
        let (mut unvisited, mut meter) = (Plane::clone(open), budget.meter());
        let (mut best, mut least) = (None, region.size.lo);
        for at in 0..open.words().len() {
            while unvisited.words()[at] != 0 {
                let bit = unvisited.words()[at].trailing_zeros() as usize;
                let start = Cell::new(at / open.stride(), at % open.stride() * 64 + bit);
                let (mut size, mut filled) = (0, vec![0; sets.len()]);
                fill(region, &mut unvisited, start, &mut meter, |row, word, run| {
                    size += run.count_ones() as usize;
                    for (set, filled) in sets.iter().zip(&mut filled) {
                        *filled += (set.row(row)[word] & run).count_ones() as usize;
                    }
                })?;
                let meets_quotas =
                    region.quotas.iter().zip(filled).all(|(quota, filled)| filled >= quota.span.lo);
                if meets_quotas && size >= least {
                    best = Some(start);
                    least = size + 1;
                }
            }
        }
        Ok(best)
    }

    /// As much of the component of `start` as the size allows.
    fn cells_from(&self, start: Cell, budget: &Budget) -> Result<Plane> {
        let Self { region, open } = self;
        let (mut chosen, mut room) = (Plane::empty(region.rows(), region.cols()), region.size.hi);
        fill(region, &mut Plane::clone(open), start, &mut budget.meter(), |row, word, mut run| {
            if run.count_ones() as usize > room {
                run = touching_part(region, &chosen, Cell::new(row, word * 64), run, room);
            }
            chosen.row_mut(row)[word] |= run;
            room -= run.count_ones() as usize;
        })?;
        Ok(chosen)
    }
}

/// `size` cells of `run` in one stretch that touches `chosen`, or starts it.
fn touching_part(region: &Region, chosen: &Plane, word_start: Cell, run: u64, size: usize) -> u64 {
    if size == 0 {
        return 0;
    }
    let touches = |bit: &usize| {
        region.terrain.around(Cell { col: word_start.col + bit, ..word_start }).any(|cell| chosen.get(cell))
    };
    let (first, end) = (run.trailing_zeros() as usize, 64 - run.leading_zeros() as usize);
    ((1 << size) - 1) << (first..end).find(touches).unwrap_or(first).min(end - size)
}

/// Reports the component of `start` as runs within one word, each touching an earlier one.
fn fill(
    region: &Region,
    unvisited: &mut Plane,
    start: Cell,
    meter: &mut Meter,
    mut report: impl FnMut(usize, usize, u64),
) -> Result<()> {
    let terrain = &region.terrain;
    let corners = region.touch == Touch::Corners;
    let mut queue = VecDeque::new();
    let mut claim = |queue: &mut VecDeque<_>, row: usize, word: usize, mut seeds: u64| {
        let cells = &mut unvisited.row_mut(row)[word];
        seeds &= *cells;
        while seeds != 0 {
            let bit = seeds.trailing_zeros();
            let (above, below) = ((*cells >> bit).trailing_ones(), (*cells << (63 - bit)).leading_ones());
            let run = u64::MAX >> (65 - above - below) << (bit + 1 - below);
            (*cells, seeds) = (*cells & !run, seeds & !run);
            report(row, word, run);
            queue.push_back((row, word, run));
        }
    };
    claim(&mut queue, start.row, start.col / 64, 1 << (start.col % 64));
    while let Some((row, word, run)) = queue.pop_front() {
        meter.step(30)?;
        let ends = [run.trailing_zeros(), 63 - run.leading_zeros()]
            .map(|bit| Cell::new(row, word * 64 + bit as usize));
        for down in [-1, 0, 1] {
            if down != 0
                && let Some(next) = terrain.shift(ends[0], (down, 0))
            {
                claim(&mut queue, next.row, word, run);
            }
            let beyond = ends.into_iter().zip([-1, 1]).filter(|_| corners || down == 0);
            for next in beyond.filter_map(|(end, right)| terrain.shift(end, (down, right))) {
                claim(&mut queue, next.row, next.col / 64, 1 << (next.col % 64));
            }
        }
    }
    Ok(())
}
