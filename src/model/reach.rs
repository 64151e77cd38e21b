//! Presolve by breadth-first distances. What distances say about a region that has required cells.
//!
//! Idea: a region that holds two cells holds a path between them. So it is no smaller than the shortest one,
//! and has no fewer cells of a label than the path with fewest. A cell too far from a required one can go.
//! Cost: a few searches of the board. Source: breadth-first search with weights of 0 and 1.

use super::obstacle::{Reasoned, cells, name, obstacle};
use super::{Members, NONE, Quota, Terrain};
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::{Cell, Result, message};
use std::collections::VecDeque;
use std::sync::Arc;

/// So many of the required cells are searched from.
const SOURCES: usize = 4;
/// On a larger board the searches would cost more than they are likely to save.
const LARGEST: usize = 1 << 22;

/// A region has at most `most` cells.
pub(super) fn keep_within_reach(
    terrain: &Terrain,
    required: &[Cell],
    most: usize,
    quotas: &[Quota],
    open: &mut Arc<Plane>,
    budget: &Budget,
) -> Reasoned<()> {
    let (board, cols) = (&terrain.board, terrain.board.cols());
    if required.is_empty() || most == 0 || board.rows() * cols > LARGEST {
        return Ok(());
    }
    let sources = required.iter().copied().step_by(required.len().div_ceil(SOURCES));
    let capped = quotas.iter().filter(|quota| quota.span.hi < usize::MAX && required.len() > 1);
    let labels = capped.filter_map(|quota| match quota.members {
        Members::Label(id) => Some((Some(id), quota.span.hi)),
        Members::Row(_) | Members::Col(_) | Members::Cells(_) => None,
    });
    for (label, most) in (most < open.count()).then_some((None, most)).into_iter().chain(labels.take(SOURCES))
    {
        let _lease = budget.lease(16 * board.rows() * cols)?;
        for source in sources.clone() {
            let counts = |cell| label.is_none_or(|id| board.label_id(cell) == id);
            let least = distances(terrain, open, source, counts, budget)?;
            let to = |cell: &Cell| least[cell.index(cols) as usize];
            let farthest = required.iter().copied().max_by_key(to).unwrap_or(source);
            if to(&farthest) == NONE {
                return obstacle(message!("no-path", source, farthest));
            } else if to(&farthest) as usize > most {
                let all = cells(to(&farthest) as usize);
                let needed = match label {
                    Some(id) => message!("cells-of", cells = all, set = name(board, &Members::Label(id))),
                    None => all,
                };
                return obstacle(message!("path-too-long", source, farthest, needed, most));
            }
            let is_far = |cell: &Cell| to(cell) as usize > most && required.binary_search(cell).is_err();
            let far = budget.collect(0, open.cells().filter(is_far))?;
            far.into_iter().for_each(|cell| Arc::make_mut(open).set(cell, false));
        }
    }
    Ok(())
}

/// For each cell in row-major order, the fewest cells that count on a path to it, with both ends; or `NONE`.
fn distances(
    terrain: &Terrain,
    open: &Plane,
    source: Cell,
    counts: impl Fn(Cell) -> bool,
    budget: &Budget,
) -> Result<Vec<u32>> {
    let cols = terrain.board.cols();
    let mut least = budget.filled(terrain.board.rows() * cols, NONE)?;
    least[source.index(cols) as usize] = counts(source).into();
    let (mut queue, mut meter) = (VecDeque::from([source]), budget.meter());
    // A step costs what its end does, so the first way to a cell is the best.
    while let Some(cell) = queue.pop_front() {
        meter.tick(50)?;
        let so_far = least[cell.index(cols) as usize];
        for next in terrain.around(cell).filter(|&next| open.get(next)) {
            let distance = &mut least[next.index(cols) as usize];
            if *distance == NONE {
                *distance = so_far + u32::from(counts(next));
                if counts(next) { queue.push_back(next) } else { queue.push_front(next) }
            }
        }
    }
    Ok(least)
}
