//! The diagram of one band, and how it is made from that of the band before.

use crate::Result;
use crate::budget::{Budget, Lease, Meter};
use crate::engine::{Resumed, Turn};
use crate::model::NONE;
use foldhash::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fork {
    pub skip: u32,
    /// `NONE` if an earlier piece of the band attacks this cell.
    pub take: u32,
    pub gain: i32,
}

/// A node, and a value added to all its paths.
pub type Edge = (u32, i32);

/// One band's function. Level `i` decides the band's vertex `i`, and the last level has one empty node.
pub struct BandValues {
    pub levels: Vec<Vec<Fork>>,
    pub root: Edge,
    _lease: Option<Lease>,
}

const END: Fork = Fork { skip: 0, take: NONE, gain: 0 };

impl BandValues {
    pub fn empty() -> Self {
        Self { levels: vec![vec![END]], root: (0, 0), _lease: None }
    }
}

/// A vertex of the new band or the old, in the order in which they are decided.
pub struct Decision {
    pub is_new: bool,
    /// The levels of the new and the old diagram that come next.
    pub levels: (usize, usize),
    /// For a new vertex, the later decisions that it attacks. Bit 0 is the next.
    pub attacks: u32,
}

/// A band in the making. Its tables outlast a pause, and lead the next attempt straight to where that was.
pub struct BandDraft {
    levels: Vec<Vec<Fork>>,
    unique: Vec<HashMap<Fork, u32>>,
    maxima: Vec<HashMap<(u32, u32, i32), u32>>,
    visited: Vec<HashMap<(u32, u32), Edge>>,
    leases: Vec<Lease>,
    pub entries: usize,
}

impl BandDraft {
    pub fn new(len: usize, decisions: usize) -> Self {
        Self {
            levels: vec![Vec::new(); len].into_iter().chain([vec![END]]).collect(),
            unique: vec![HashMap::default(); len],
            maxima: vec![HashMap::default(); len],
            visited: vec![HashMap::default(); decisions],
            leases: Vec::new(),
            entries: 0,
        }
    }

    /// Returns the root.
    pub fn build(
        &mut self,
        old: &BandValues,
        decisions: &[Decision],
        turn: &mut Turn,
        budget: &Budget,
    ) -> Resumed<Edge> {
        let mut builder = Builder { decisions, old, draft: self, turn, budget, meter: budget.meter() };
        let (root, value) = builder.advance(0, old.root.0, 0)?;
        Ok((root, old.root.1 + value))
    }

    pub fn finish(mut self, root: Edge, budget: &Budget) -> Result<BandValues> {
        let mut levels = std::mem::take(&mut self.levels);
        drop(self);
        levels.iter_mut().for_each(Vec::shrink_to_fit);
        let _lease = Some(budget.lease(levels.iter().map(|level| 24 + size_of_val(&level[..])).sum())?);
        Ok(BandValues { levels, root, _lease })
    }
}

struct Builder<'a> {
    decisions: &'a [Decision],
    old: &'a BandValues,
    draft: &'a mut BandDraft,
    turn: &'a mut Turn,
    budget: &'a Budget,
    meter: Meter<'a>,
}

impl Builder<'_> {
    fn account(&mut self) -> Resumed<()> {
        const BATCH: usize = 1 << 12;
        self.draft.entries += 1;
        self.turn.charge(60);
        if self.draft.entries.is_multiple_of(BATCH) {
            self.draft.leases.push(self.budget.lease(64 * BATCH)?);
            self.turn.check()?;
        }
        Ok(self.meter.step(60)?)
    }

    fn node(&mut self, level: usize, (skip, base): Edge, take: Option<Edge>) -> Edge {
        let node = take.map_or(Fork { skip, take: NONE, gain: 0 }, |(take, value)| Fork {
            skip,
            take,
            gain: value - base,
        });
        let nodes = &mut self.draft.levels[level];
        let number = self.draft.unique[level].entry(node).or_insert_with(|| {
            nodes.push(node);
            nodes.len() as u32 - 1
        });
        (*number, base)
    }

    /// The pointwise maximum of two new functions.
    fn larger(&mut self, level: usize, a: Edge, b: Edge) -> Resumed<Edge> {
        let (high, low) = if (a.1, a.0) >= (b.1, b.0) { (a, b) } else { (b, a) };
        let key = (high.0, low.0, low.1 - high.1);
        if let Some(known) =
            (high.0 == low.0).then_some(&high.0).or_else(|| self.draft.maxima[level].get(&key))
        {
            return Ok((*known, high.1));
        }
        self.account()?;
        let [a, b] = [high.0, low.0].map(|node| self.draft.levels[level][node as usize]);
        let skip = self.larger(level + 1, (a.skip, 0), (b.skip, key.2))?;
        let take = if a.take == NONE {
            None
        } else {
            Some(self.larger(level + 1, (a.take, a.gain), (b.take, b.gain + key.2))?)
        };
        let node = self.node(level, skip, take).0;
        self.draft.maxima[level].insert(key, node);
        Ok((node, high.1))
    }

    /// The new function from decision `at` on, below the node `old`, with these decisions `attacked`.
    fn advance(&mut self, at: usize, old: u32, attacked: u32) -> Resumed<Edge> {
        let Some(decision) = self.decisions.get(at) else { return Ok((0, 0)) };
        let (is_free, rest) = (attacked & 1 == 0, attacked >> 1);
        let node = self.old.levels[decision.levels.1][old as usize];
        if !decision.is_new && (!is_free || node.take == NONE) {
            return self.advance(at + 1, node.skip, rest);
        } else if let Some(&known) = self.draft.visited[at].get(&(old, attacked)) {
            return Ok(known);
        }
        self.account()?;
        let edge = if decision.is_new {
            let skip = self.advance(at + 1, old, rest)?;
            let take = if is_free { Some(self.advance(at + 1, old, rest | decision.attacks)?) } else { None };
            self.node(decision.levels.0, skip, take)
        } else {
            let (skip, take) =
                (self.advance(at + 1, node.skip, rest)?, self.advance(at + 1, node.take, rest)?);
            self.larger(decision.levels.0, skip, (take.0, take.1 + node.gain + 1))?
        };
        self.draft.visited[at].insert((old, attacked), edge);
        Ok(edge)
    }
}
