//! A largest matching of a bipartite graph.
//!
//! Idea: in each phase, search depth first from every free left vertex, never entering a vertex that the
//! phase has seen. Look for a free neighbour before going deeper, and scan in alternate directions.
//! Invariant: a search that fails without meeting another's vertices can never succeed, nor can any path
//! through its tree, so the tree is dead for good. At the end the dead trees give König's cover.
//! Cost: one pass over the live edges a phase. Source: Pothen and Fan (1990); Duff, Kaya and Uçar (2011).

use crate::Result;
use crate::budget::{Budget, Event, Lease, Place, TraceEvent};
use crate::model::{Lists, NONE};

const DEAD: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Right {
    mate: u32,
    /// The last search that came here.
    seen: u32,
}

pub struct Mates {
    left: Vec<u32>,
    right: Vec<Right>,
    _lease: Lease,
}

/// A left vertex on the path, and the edges of it that are still to be tried.
struct Stop {
    left: u32,
    from: u32,
    to: u32,
}

impl Mates {
    pub fn new(lefts: usize, rights: usize, budget: &Budget) -> Result<Self> {
        let _lease = budget.lease(lefts * 24 + rights * 12)?;
        Ok(Self { left: vec![NONE; lefts], right: vec![Right { mate: NONE, seen: 0 }; rights], _lease })
    }

    #[inline]
    pub fn of_left(&self, left: u32) -> u32 {
        self.left[left as usize]
    }

    /// The matched pairs, left then right.
    pub fn pairs(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(self.left.iter().copied()).filter(|&(_, right)| right != NONE)
    }

    /// Whether the cover takes the right end of this vertex's pair, rather than the left.
    #[inline]
    pub fn covers_right(&self, right: u32) -> bool {
        self.right[right as usize].seen == DEAD
    }

    fn is_free_right(&self, right: u32) -> bool {
        self.right[right as usize].mate == NONE
    }

    fn trace_event(&self, event: Event, steps: usize, focus: impl Iterator<Item = Place>) -> TraceEvent {
        let gain = matches!(event, Event::Found | Event::Shifted).into();
        TraceEvent {
            event,
            steps: steps as u64,
            gain,
            chosen: self.pairs().collect(),
            focus: focus.collect(),
        }
    }

    /// The end of the search from `root`, which has left `path` behind if it succeeded.
    fn shot_of_search(&self, edges: &Lists, root: u32, path: &[Stop]) -> TraceEvent {
        match self.of_left(root) {
            NONE => self.trace_event(Event::Stuck, 1, edges.get(root).iter().map(|&right| (root, right))),
            _ => self.trace_event(
                Event::Shifted,
                1,
                path.iter().map(|stop| (stop.left, self.of_left(stop.left))),
            ),
        }
    }

    /// A path whose last edge leads to the mate of `next`.
    fn shot_of_path(&self, path: &[Stop], next: u32) -> TraceEvent {
        let later = path.iter().skip(1).map(|stop| stop.left).chain([next]);
        self.trace_event(
            Event::Tried,
            0,
            path.iter().zip(later).map(|(stop, later)| (stop.left, self.of_left(later))),
        )
    }

    /// Grows the matching until it is a largest one. If it is stopped, what there is stays a matching.
    pub fn complete(&mut self, edges: &Lists, budget: &Budget) -> Result<()> {
        self.right.iter_mut().for_each(|right| right.seen = 0);
        let mut roots = self.match_greedily(edges, budget)?;
        budget.spend(edges.items.len())?;
        let (mut path, mut tree, mut meter) = (Vec::new(), Vec::new(), budget.meter());
        let (mut search, mut forwards, at_first) = (0, true, roots.len());
        while !roots.is_empty() {
            if search > DEAD / 2 {
                self.right.iter_mut().filter(|right| right.seen != DEAD).for_each(|right| right.seen = 0);
                search = 0;
            }
            let (phase, mut kept) = (search + 1, 0);
            for at in 0..roots.len() {
                search += 1;
                let settled = match forwards {
                    true => {
                        self.search::<true>(edges, roots[at], (phase, search), &mut path, &mut tree, budget)
                    }
                    false => {
                        self.search::<false>(edges, roots[at], (phase, search), &mut path, &mut tree, budget)
                    }
                }?;
                budget.trace(|| self.shot_of_search(edges, roots[at], &path));
                roots[kept] = roots[at];
                kept += usize::from(!settled);
                meter.step(20 * tree.len() + 20)?;
            }
            roots.truncate(kept);
            forwards = !forwards;
            budget.report(at_first - kept, at_first);
        }
        Ok(())
    }

    /// Returns the left vertices that have edges and stay free.
    fn match_greedily(&mut self, edges: &Lists, budget: &Budget) -> Result<Vec<u32>> {
        let mut roots = Vec::new();
        for (left, rights) in (0..).zip(edges.iter()) {
            budget.pace(left as usize)?;
            if rights.is_empty() || self.left[left as usize] != NONE {
                continue;
            }
            match rights.iter().find(|&&right| self.is_free_right(right)) {
                Some(&right) => (self.left[left as usize], self.right[right as usize].mate) = (right, left),
                None => roots.push(left),
            }
            budget.trace(|| {
                let event = if self.of_left(left) == NONE { Event::Attacked } else { Event::Found };
                self.trace_event(event, rights.len(), rights.iter().map(|&right| (left, right)))
            });
        }
        Ok(roots)
    }

    /// Returns whether `root` is now matched or dead.
    #[inline(always)]
    fn search<const FORWARDS: bool>(
        &mut self,
        edges: &Lists,
        root: u32,
        (phase, search): (u32, u32),
        path: &mut Vec<Stop>,
        tree: &mut Vec<u32>,
        budget: &Budget,
    ) -> Result<bool> {
        path.clear();
        tree.clear();
        let (mut left, mut crossed) = (root, false);
        loop {
            let mut frame =
                Stop { left, from: edges.starts[left as usize], to: edges.starts[left as usize + 1] };
            if let Some(&free) = edges.get(left).iter().find(|&&right| self.is_free_right(right)) {
                let mut right = free;
                self.right[free as usize].seen = search;
                for left in std::iter::once(left).chain(path.iter().rev().map(|frame| frame.left)) {
                    self.right[right as usize].mate = left;
                    right = std::mem::replace(&mut self.left[left as usize], right);
                }
                return Ok(true);
            }
            left = loop {
                if frame.from == frame.to {
                    match path.pop() {
                        Some(parent) => frame = parent,
                        None if crossed => return Ok(false),
                        None => {
                            tree.iter().for_each(|&right| self.right[right as usize].seen = DEAD);
                            return Ok(true);
                        }
                    }
                    continue;
                }
                let edge = if FORWARDS { frame.from } else { frame.to - 1 };
                (frame.from, frame.to) = if FORWARDS { (edge + 1, frame.to) } else { (frame.from, edge) };
                let next = edges.items[edge as usize];
                let right = &mut self.right[next as usize];
                if right.seen < phase {
                    right.seen = search;
                    tree.push(next);
                    break right.mate;
                }
                crossed |= right.seen < search;
            };
            path.push(frame);
            budget.trace(|| self.shot_of_path(path, left));
            budget.pace(tree.len())?;
        }
    }
}
