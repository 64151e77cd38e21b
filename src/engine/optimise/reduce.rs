//! Kernelization for a maximum independent set. Reductions that keep the size of the largest placement.
//!
//! Idea: suppose that every largest placement holds a vertex, and follow what that forces. If some
//! neighbour could then always replace a piece, the supposition fails and the vertex can go. This covers
//! dominated cells, and so the neighbours of a simplicial one. A vertex with no neighbour is taken. Under
//! quotas, a replacement must break none: it leaves no set that wants cells, and enters none that limits them.
//! Invariant: a largest placement of what is left, with those taken, is a largest one of the whole.
//! Cost: a few short local searches a vertex. Source: the unconfined vertices of Xiao and Nagamochi (2013).

use crate::Result;
use crate::budget::Budget;
use crate::model::{Graph, Lists, Quota};
use std::collections::VecDeque;

/// A vertex with more neighbours is seldom reduced, and is costly to try.
const CROWDED: usize = 48;
const LONGEST_CHAIN: usize = 24;

/// In place of a number of attackers: two or more, or a piece itself.
const BARRED: u8 = 2;
const REMOVED: u8 = 3;

struct Reducer<'a> {
    graph: &'a Graph,
    quotas: &'a [Quota],
    quotas_of: &'a Lists,
    /// For a vertex that one supposed piece attacks, that piece. Empty if there are no quotas.
    attackers: Vec<u32>,
    /// How many of the supposed pieces attack each vertex.
    reached: Vec<u8>,
    touched: Vec<u32>,
}

impl Reducer<'_> {
    fn is_left(&self, vertex: u32) -> bool {
        self.reached[vertex as usize] != REMOVED
    }

    fn neighbours(&self, vertex: u32) -> impl Iterator<Item = u32> {
        self.graph.neighbours(vertex).filter(|&other| self.is_left(other))
    }

    fn suppose(&mut self, piece: u32) {
        self.reached[piece as usize] = BARRED;
        self.touched.push(piece);
        self.graph.neighbours(piece).for_each(|other| {
            let reached = &mut self.reached[other as usize];
            if *reached == 0 {
                self.touched.push(other);
                self.attackers.get_mut(other as usize).into_iter().for_each(|attacker| *attacker = piece);
            }
            *reached += u8::from(*reached < BARRED);
        });
    }

    fn is_limited(&self, quota: u32) -> bool {
        self.quotas[quota as usize].span.hi < usize::MAX
    }

    /// Whether the quotas let `rival` stand in for its attacker, whatever else is chosen.
    fn can_replace(&self, rival: u32) -> bool {
        let Some(&piece) = self.attackers.get(rival as usize) else { return true };
        let (old, new) = (self.quotas_of.get(piece), self.quotas_of.get(rival));
        old.iter().all(|quota| self.quotas[*quota as usize].span.lo == 0 || new.contains(quota))
            && new.iter().all(|quota| !self.is_limited(*quota) || old.contains(quota))
    }

    fn forget(&mut self) {
        self.touched.drain(..).for_each(|other| self.reached[other as usize] = 0);
    }

    fn is_unconfined(&mut self, vertex: u32) -> bool {
        let mut forced = Some(vertex);
        for _ in 0..LONGEST_CHAIN {
            let Some(piece) = forced.take().filter(|&piece| self.graph.degree(piece) <= CROWDED) else {
                break;
            };
            self.suppose(piece);
            // A cell with one attacker could replace it, unless a piece stands further out.
            for &rival in self.touched.iter().filter(|&&rival| self.reached[rival as usize] == 1) {
                let is_further = |&other: &u32| self.reached[other as usize] == 0;
                // Counting the steps needs no branches, and settles most rivals.
                let further = self.graph.near.get(rival).iter().filter(|&other| is_further(other)).count();
                if further > 1 || (further == 1 && forced.is_some()) || !self.can_replace(rival) {
                    continue;
                }
                let mut further = self.graph.neighbours(rival).filter(is_further);
                match (further.next(), further.next()) {
                    (None, _) => return true,
                    (only, None) => forced = forced.or(only),
                    _ => {}
                }
            }
        }
        false
    }
}

/// The vertices to take, and for each vertex whether it is still undecided.
pub fn reduce(
    graph: &Graph,
    quotas: &[Quota],
    quotas_of: &Lists,
    budget: &Budget,
) -> Result<(Vec<u32>, Vec<bool>)> {
    let _lease = budget.lease(20 * graph.len())?;
    let mut reducer = Reducer {
        graph,
        quotas,
        quotas_of,
        attackers: vec![0; if quotas.is_empty() { 0 } else { graph.len() }],
        reached: vec![0; graph.len()],
        touched: Vec::new(),
    };
    let (mut taken, mut meter) = (Vec::new(), budget.meter());
    let (mut queue, mut is_queued) = (VecDeque::new(), vec![false; graph.len()]);
    // The queue catches what a removal frees nearby; another round catches the long chains.
    for _ in 0..3 {
        let mut removed = false;
        for first in graph.vertices() {
            queue.push_back(first);
            while let Some(vertex) = queue.pop_front() {
                is_queued[vertex as usize] = false;
                if !reducer.is_left(vertex) {
                    continue;
                }
                meter.step(200 + graph.degree(vertex))?;
                let is_alone = reducer.neighbours(vertex).next().is_none();
                let can_go = match is_alone {
                    true => !quotas_of.get(vertex).iter().any(|&quota| reducer.is_limited(quota)),
                    false => reducer.is_unconfined(vertex),
                };
                reducer.forget();
                if !can_go {
                    continue;
                }
                taken.extend(is_alone.then_some(vertex));
                reducer.reached[vertex as usize] = REMOVED;
                removed = true;
                let near = reducer.neighbours(vertex).filter(|&other| graph.degree(other) <= CROWDED);
                for other in near
                    .flat_map(|other| reducer.neighbours(other).chain([other]))
                    .filter(|&other| other < first)
                {
                    queue.extend((!std::mem::replace(&mut is_queued[other as usize], true)).then_some(other));
                }
            }
        }
        if !removed {
            break;
        }
    }
    Ok((taken, graph.vertices().map(|vertex| reducer.is_left(vertex)).collect()))
}
