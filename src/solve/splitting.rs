//! Lawler's partitioning. Lists placements by finding one at a time, with all that a maximum has.
//!
//! Idea: the placements other than a known one fall into classes, by the first of its pieces that they lack.
//! Each class is a smaller instance: seek one choice in it, and split it likewise.
//! Invariant: the classes on the stack are disjoint, and hold every choice not yet given.
//! Cost: a search for each piece of each choice; polynomial if the search is, as a matching is.
//! Source: Lawler (1972).

use super::credit::Credit;
use super::seeking::{Sought, seek};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::{Halt, Lister, Resumed, Turn, Visit};
use crate::model::{Lists, Packing};

/// It lists all but the choice that it starts from.
pub struct Splitting {
    stack: Vec<Split>,
    /// The nanoseconds that the next search may take.
    patience: u64,
}

/// The choices that have the cells `taken`, and a choice of `packing`, but are not `found`.
struct Split {
    packing: Packing,
    taken: Vec<u32>,
    /// Vertices of `packing`.
    found: Vec<u32>,
    /// The classes still to come keep fewer pieces of `found` than this.
    classes: usize,
    _lease: Lease,
}

impl Splitting {
    /// `packing` has no quotas, and just one size.
    pub fn new(packing: Packing, known: &[u32], budget: &Budget) -> Result<Self> {
        Ok(Self { stack: vec![Split::new(packing, Vec::new(), known, budget)?], patience: 0 })
    }
}

impl Split {
    fn new(packing: Packing, taken: Vec<u32>, found: &[u32], budget: &Budget) -> Result<Self> {
        let mut found: Vec<u32> = packing.graph(budget)?.vertices_of(found).collect();
        found.sort_unstable();
        let _lease = budget.lease(4 * (taken.len() + found.len()))?;
        Ok(Self { packing, taken, classes: found.len(), found, _lease })
    }

    /// What is left to choose with the first `kept` pieces and without the next. `None` if there is no room.
    fn class(&self, kept: usize, budget: &Budget) -> Result<Option<Packing>> {
        let graph = self.packing.graph(budget)?;
        let mut is_left = vec![true; graph.len()];
        let attacked = self.found[..kept].iter().flat_map(|&piece| graph.neighbours(piece));
        budget.each(attacked.chain(self.found[..=kept].iter().copied()), |vertex| {
            is_left[vertex as usize] = false
        })?;
        let (mut left, size) = (Lists::default(), self.packing.size.less(kept));
        left.push(graph.vertices().filter(|&vertex| is_left[vertex as usize]));
        if left.items.len() < size.lo {
            return Ok(None);
        }
        Ok(graph.subgraphs(&left, budget)?.pop().map(|graph| self.packing.on(graph).with_size(size)))
    }
}

impl Lister for Splitting {
    fn resume(&mut self, visit: Visit, turn: &mut Turn, budget: &Budget) -> Resumed<()> {
        while let Some(split) = self.stack.last_mut() {
            turn.check()?;
            let Some(kept) = split.classes.checked_sub(1) else {
                self.stack.pop();
                continue;
            };
            turn.charge(20_000 + 100 * split.packing.cells as u64);
            let Some(class) = split.class(kept, budget)? else {
                split.classes = kept;
                continue;
            };
            // A search cannot be paused, so one that is cut short starts again with twice the time.
            self.patience = self.patience.max(turn.left());
            let sought = seek(&class.clone().into(), self.patience, turn, &mut Credit::default(), budget)?;
            if let Sought::GaveUp = sought {
                self.patience = self.patience.saturating_mul(2).max(1);
                return Err(Halt::Paused);
            }
            split.classes = kept;
            let Sought::Found(found) = sought else { continue };
            let taken =
                [&split.taken[..], &split.packing.graph(budget)?.cells_of(&split.found[..kept])].concat();
            if visit(&[&taken[..], &found].concat()).is_break() {
                break;
            }
            self.stack.push(Split::new(class, taken, &found, budget)?);
        }
        Ok(())
    }
}
