//! The depth-first search, with a stack of its own so that it can pause.

use super::candidates::{Candidates, Position};
use crate::Result;
use crate::budget::Budget;

pub const NANOS_A_NODE: u64 = 16;
/// So many nodes are visited between two checks of the budget.
const STRETCH: u64 = 1 << 13;

/// Some options of a position that are still to be tried.
#[derive(Clone, Copy)]
struct Frame {
    position: Position,
    /// The number of options that it has taken since the root.
    depth: usize,
    group: usize,
    untried: u64,
}

pub struct Search {
    stack: Vec<Frame>,
    /// The places of the options on the way to the latest position.
    path: Vec<usize>,
    depth: usize,
    /// A root that is complete, until it has been given.
    complete_root: Option<Position>,
    /// Those of the last call.
    pub latest_nodes: u64,
}

impl Search {
    pub fn new(candidates: &Candidates, root: Position) -> Self {
        let complete_root = root.is_complete().then_some(root);
        let mut search = Self {
            stack: Vec::new(),
            path: vec![0; u128::BITS as usize],
            depth: 0,
            complete_root,
            latest_nodes: 0,
        };
        search.open(candidates, root, 0);
        search
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty() && self.complete_root.is_none()
    }

    #[inline(always)]
    fn open(&mut self, candidates: &Candidates, position: Position, depth: usize) {
        for group in candidates.groups_at(position) {
            let untried = candidates.fitting(position, group);
            if untried != 0 {
                self.stack.push(Frame { position, depth, group, untried });
            }
        }
    }

    /// Goes on for a short while. If it comes to a tiling, it returns the number of its bare cells.
    pub fn next_tiling(&mut self, candidates: &Candidates, budget: &Budget) -> Result<Option<usize>> {
        let mut found = self.complete_root.take().and_then(|root| candidates.bare_cells(root));
        let mut nodes = 0;
        while found.is_none()
            && nodes < STRETCH
            && let Some(frame) = self.stack.last_mut()
        {
            let place = 64 * frame.group + frame.untried.trailing_zeros() as usize;
            let (position, depth) = (frame.position.plus(candidates.added(place)), frame.depth + 1);
            frame.untried &= frame.untried - 1;
            if frame.untried == 0 {
                self.stack.pop();
            }
            self.path[depth - 1] = place;
            nodes += 1;
            if position.is_complete() {
                self.depth = depth;
                found = candidates.bare_cells(position);
            } else {
                self.open(candidates, position, depth);
            }
        }
        self.latest_nodes = nodes;
        budget.charge(NANOS_A_NODE * nodes);
        budget.spend(nodes as usize).map(|()| found)
    }

    /// Those of the tiling that was just found.
    pub fn options(&self, candidates: &Candidates) -> impl Iterator<Item = u32> {
        self.path[..self.depth].iter().filter_map(|&place| candidates.option(place))
    }
}
