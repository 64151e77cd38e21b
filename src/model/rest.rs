//! The graph in which the cells that are not chosen must be connected.

use super::{Lists, NONE, Terrain, Touch};
use crate::board::plane::Plane;
use crate::budget::{Budget, Lease};
use crate::{Cell, Result};
use std::hash::{Hash, Hasher};

/// Its first nodes are the vertices. Each of the others is a patch: a region of open cells that are never chosen.
#[derive(Debug)]
pub(crate) struct Rest {
    pub near: Lists,
    pub vertices: usize,
    pub touch: Touch,
    /// Whether it is one region when no vertex is chosen.
    pub is_whole: bool,
    _lease: Lease,
}

impl Rest {
    /// `terrain` has the moves of `touch`.
    pub(super) fn new(
        terrain: &Terrain,
        touch: Touch,
        in_play: &Plane,
        placed: &[Cell],
        budget: &Budget,
    ) -> Result<Self> {
        let (board, vertices) = (&terrain.board, in_play.count());
        let entries = vertices.saturating_mul(4 + 4 * terrain.steps().len());
        let _lease =
            budget.lease(if entries < NONE as usize { entries.saturating_mul(4) } else { usize::MAX })?;
        let _nodes = budget.lease((board.rows() * board.cols()).saturating_mul(20))?;
        let at = |cell: Cell| cell.index(board.cols()) as usize;
        let mut node_of = budget.filled(board.rows() * board.cols(), NONE)?;
        budget.each(in_play.cells().zip(0..), |(cell, vertex)| node_of[at(cell)] = vertex)?;

        let mut barred = Plane::clone(board.open_plane());
        barred.combine(in_play, |open, in_play| open & !in_play);
        placed.iter().for_each(|&cell| barred.set(cell, false));
        let (mut nodes, mut stack, mut meter) = (vertices as u32, Vec::new(), budget.meter());
        for start in barred.cells() {
            if node_of[at(start)] != NONE {
                continue;
            }
            node_of[at(start)] = nodes;
            stack.push(start);
            while let Some(cell) = stack.pop() {
                meter.tick(50)?;
                for next in terrain.around(cell).filter(|&next| barred.get(next)) {
                    if std::mem::replace(&mut node_of[at(next)], nodes) == NONE {
                        stack.push(next);
                    }
                }
            }
            nodes += 1;
        }

        let (mut near, mut list) = (Lists::default(), Vec::new());
        budget.each(in_play.cells(), |cell| {
            list.extend(terrain.around(cell).map(|next| node_of[at(next)]).filter(|&node| node != NONE));
            list.sort_unstable();
            list.dedup();
            near.push(list.drain(..));
        })?;
        let beside = near.inverse(nodes as usize, budget)?;
        budget.each(beside.iter().skip(vertices), |patch| near.push(patch.iter().copied()))?;
        let rest = Self { near, vertices, touch, is_whole: false, _lease };
        Ok(Self { is_whole: rest.is_joined(|_| false, budget)?, ..rest })
    }

    pub fn patches(&self) -> std::ops::Range<u32> {
        self.vertices as u32..self.near.len() as u32
    }

    /// Whether it is one region without the chosen vertices.
    pub fn is_joined(&self, is_chosen: impl Fn(u32) -> bool, budget: &Budget) -> Result<bool> {
        self.near.is_one_region(|node| self.patches().contains(&node) || !is_chosen(node), budget)
    }
}

impl Hash for Rest {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.near.starts.iter().chain(&self.near.items).for_each(|&number| state.write_u64(number.into()));
    }
}
