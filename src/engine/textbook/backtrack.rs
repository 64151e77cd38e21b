//! Plain backtracking over placements.
//!
//! Idea: take or skip each open cell in turn, and take it only if no piece attacks it. For a bishop the
//! two lines of a cell are its diagonals, the one of row + column and the one of row - column.
//! Invariant: `used[line]` is true exactly when a chosen cell is on that line.
//! Cost: it meets every placement, so it is exponential in the size of the board. Source: folklore.

use super::exhaustive::Exhaustive;
use crate::Result;
use crate::budget::{Budget, Event, TraceEvent};
use crate::engine::support::probes;
use crate::engine::{Engine, Plan, Question, Visit};
use crate::model::{Graph, Packing, Partition, Scope};
use std::ops::ControlFlow::Continue;

pub struct Backtrack;

impl Engine for Backtrack {
    type View = Packing;

    fn plan(&self, packing: Packing, question: Question, budget: &Budget) -> Result<Option<Plan>> {
        let graph = packing.graph(budget)?;
        let cells: Vec<u32> = graph.vertices().collect();
        let steps = steps(graph, &cells, packing.size.hi);
        Ok(Backtracking(packing).into_plan(steps, question))
    }
}

struct Backtracking(Packing);

impl Exhaustive for Backtracking {
    fn scope(&self) -> &Scope {
        &self.0
    }

    fn bound(&self, budget: &Budget) -> Result<usize> {
        Partition::bound(self.0.graph(budget)?, budget)
    }

    fn each(&self, budget: &Budget, visit: Visit) -> Result<()> {
        let (packing, graph) = (&self.0, self.0.graph(budget)?);
        let cells: Vec<u32> = graph.vertices().collect();
        let quotas_of = packing.quotas_of(graph, budget)?;
        placements(graph, &cells, packing.size.hi, budget, &mut |chosen| {
            if packing.admits(&quotas_of, chosen) { visit(chosen) } else { Continue(()) }
        })
    }
}

pub(super) fn steps(graph: &Graph, cells: &[u32], most: usize) -> f64 {
    if cells.len() > 400 { f64::INFINITY } else { 4.0 * probes::placements(graph, cells, most) }
}

/// Visits every placement of at most `most` pieces on `cells`.
pub(super) fn placements(
    graph: &Graph,
    cells: &[u32],
    most: usize,
    budget: &Budget,
    visit: Visit,
) -> Result<()> {
    let _lease = budget.lease(32 * graph.len() + graph.lines.len())?;
    let mut used = vec![false; graph.lines.len()];
    let mut occupied = vec![false; graph.len()];
    // `resume` stands in for the call stack: for each chosen cell, where to go on once it is skipped.
    let (mut chosen, mut resume) = (Vec::new(), Vec::new());
    let (mut next, mut meter, mut record) = (0, budget.meter(), 0);
    budget.name_places(|| graph.places());
    loop {
        while next < cells.len() && chosen.len() < most {
            meter.step(5)?;
            let cell = cells[next];
            next += 1;
            let attacked = graph.lines_of(cell).iter().any(|&line| used[line as usize])
                || graph.near.get(cell).iter().any(|&other| occupied[other as usize]);
            if !attacked {
                graph.lines_of(cell).iter().for_each(|&line| used[line as usize] = true);
                occupied[cell as usize] = true;
                chosen.push(cell);
                resume.push(next);
            }
            budget.trace(|| {
                let is_record = chosen.len() > record;
                record = record.max(chosen.len());
                let event = if attacked { Event::Attacked } else { Event::Placed };
                TraceEvent::of_vertices(event, is_record.into(), &chosen, Some(cell))
            });
        }
        meter.tick(chosen.len())?;
        if visit(&chosen).is_break() {
            return Ok(());
        }
        let (Some(cell), Some(after)) = (chosen.pop(), resume.pop()) else { return Ok(()) };
        graph.lines_of(cell).iter().for_each(|&line| used[line as usize] = false);
        occupied[cell as usize] = false;
        next = after;
    }
}
