//! Local search for a placement under quotas.
//!
//! Idea: the size wanted is one more quota. Take a quota that is missed, and draw a move near it. A move puts down
//! a piece and evicts its one attacker, if any, or lifts a piece. One that leaves no more missed in all is always
//! made, and a worse one now and then.
//! Invariant: the pieces are always a placement. Cost: a few neighbourhoods a move.
//! Source: the focused search of Selman, Kautz and Cohen (1994), with the acceptance of Metropolis and
//! others (1953).

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::draw::Draw;
use crate::engine::support::local_search::LocalSearch;
use crate::engine::support::subset::Subset;
use crate::engine::{Bounds, Choice};
use crate::model::{Graph, Lists, NONE, Packing, Partition};
use crate::problem::Span;
use std::sync::Arc;

/// Nanoseconds in one call.
const BOUT: usize = 200_000;

pub struct Repair {
    graph: Arc<Graph>,
    /// The size comes last.
    spans: Vec<Span>,
    members: Lists,
    quotas_of: Lists,
    filled: Vec<usize>,
    missed: Subset,
    pieces: Subset,
    /// The vertices that are neither chosen nor attacked.
    free: Subset,
    /// Those that one piece attacks.
    loose: Subset,
    /// For each vertex, how many pieces attack it, and the exclusive or of them all.
    attackers: Vec<(u32, u32)>,
    bound: usize,
    /// The size of the incumbent that the search last started from.
    start: Option<Option<usize>>,
    draw: Draw,
    effort: usize,
    _lease: Lease,
}

/// Either may be `NONE`.
#[derive(Clone, Copy)]
struct Move {
    lifted: u32,
    put: u32,
}

impl Repair {
    pub fn new(packing: &Packing, budget: &Budget) -> Result<Self> {
        let graph = Arc::clone(packing.graph(budget)?);
        let (cells, _lease) = (graph.len(), budget.lease(80 * graph.len())?);
        let mut members = packing.quota_members(&graph, budget)?;
        members.push(graph.vertices());
        let spans: Vec<Span> = packing.quotas.iter().map(|quota| quota.span).chain([packing.size]).collect();
        let mut repair = Self {
            quotas_of: members.inverse(cells, budget)?,
            members,
            filled: vec![0; spans.len()],
            missed: Subset::new(spans.len()),
            spans,
            pieces: Subset::new(cells),
            free: Subset::new(cells),
            loose: Subset::new(cells),
            attackers: vec![(0, 0); cells],
            bound: Partition::bound(&graph, budget)?,
            start: None,
            draw: Draw::new(0),
            effort: 0,
            graph,
            _lease,
        };
        budget.each(0..cells as u32, |vertex| repair.free.set(vertex, true))?;
        (0..repair.spans.len() as u32).for_each(|quota| repair.review(quota));
        Ok(repair)
    }

    /// Clears the board, and takes each of `vertices` that is free and has room when its turn comes.
    pub fn restart(&mut self, vertices: impl Iterator<Item = u32>, budget: &Budget) -> Result<()> {
        budget.each(self.pieces.to_vec(), |piece| self.flip(piece))?;
        budget.each(vertices, |vertex| {
            let has_room = |&quota: &u32| self.filled[quota as usize] < self.spans[quota as usize].hi;
            if self.free.contains(vertex) && self.quotas_of.get(vertex).iter().all(has_room) {
                self.flip(vertex);
            }
        })
    }

    fn review(&mut self, quota: u32) {
        self.missed.set(quota, !self.spans[quota as usize].contains(self.filled[quota as usize]));
    }

    /// Lifts a piece, or puts one on a free vertex.
    fn flip(&mut self, vertex: u32) {
        let puts = !self.pieces.contains(vertex);
        self.pieces.set(vertex, puts);
        self.free.set(vertex, !puts);
        let change = if puts { 1 } else { -1 };
        self.graph.neighbours(vertex).for_each(|other| {
            let (count, all) = &mut self.attackers[other as usize];
            *count = count.wrapping_add_signed(change);
            *all ^= vertex;
            self.effort += 10;
            if *count <= 2 {
                self.free.set(other, *count == 0);
                self.loose.set(other, *count == 1);
            }
        });
        for &quota in self.quotas_of.get(vertex) {
            let filled = &mut self.filled[quota as usize];
            *filled = filled.wrapping_add_signed(change as isize);
            self.missed.set(quota, !self.spans[quota as usize].contains(*filled));
        }
    }

    /// How much more would be missed after `step`.
    fn cost(&self, step: Move) -> isize {
        let quotas = |vertex: u32| if vertex == NONE { &[] } else { self.quotas_of.get(vertex) };
        let (old, new) = (quotas(step.lifted), quotas(step.put));
        let state = |quota: &u32| (self.filled[*quota as usize], self.spans[*quota as usize]);
        let losses = old.iter().filter(|quota| !new.contains(quota)).map(state);
        let gains = new.iter().filter(|quota| !old.contains(quota)).map(state);
        losses
            .map(|(filled, span)| isize::from(filled <= span.lo) - isize::from(filled > span.hi))
            .sum::<isize>()
            + gains
                .map(|(filled, span)| isize::from(filled >= span.hi) - isize::from(filled < span.lo))
                .sum::<isize>()
    }

    /// A move near a member of `quota`, or if that is a large set, anywhere.
    fn propose(&mut self, quota: u32) -> Option<Move> {
        let members = self.members.get(quota);
        let pool = match self.draw.below(8) {
            _ if 4 * members.len() < self.graph.len() => members,
            0..3 if !self.free.is_empty() => &self.free,
            3 => &self.pieces,
            _ => &self.loose,
        };
        let vertex = self.draw.pick(pool)?;
        match self.attackers[vertex as usize] {
            _ if self.pieces.contains(vertex) => Some(Move { lifted: vertex, put: NONE }),
            (0, _) => Some(Move { lifted: NONE, put: vertex }),
            (1, attacker) => Some(Move { lifted: attacker, put: vertex }),
            _ => None,
        }
    }

    fn step(&mut self) {
        let Some(quota) = self.draw.pick(&self.missed) else { return };
        self.effort += 40;
        let Some(step) = self.propose(quota) else { return };
        let cost = self.cost(step);
        // A larger board has more places to go wrong, so each must do so more rarely.
        let odds = 1.0 / (self.pieces.len() + 8) as f64;
        if cost <= 0 || self.draw.chance(odds.powi(cost as i32)) {
            [step.lifted, step.put]
                .into_iter()
                .filter(|&vertex| vertex != NONE)
                .for_each(|vertex| self.flip(vertex));
        }
    }

    /// Goes on from the present placement for about `nanos`, and returns what it has spent since the last call.
    pub fn improve(&mut self, nanos: usize, bounds: &mut Bounds, budget: &Budget) -> Result<u64> {
        let (size, until, mut meter) = (self.spans.len() - 1, self.effort + nanos, budget.meter());
        let (mut record, mut outcome) = (None, Ok(()));
        self.spans[size].lo = self.spans[size].lo.max(bounds.target());
        self.review(size as u32);
        while outcome.is_ok()
            && self.effort < until
            && self.spans[size].lo <= self.spans[size].hi.min(self.bound)
        {
            let before = self.effort;
            if self.missed.is_empty() {
                record = Some(self.pieces.to_vec());
                self.effort += self.pieces.len() / 4;
                self.spans[size].lo = self.pieces.len() + 1;
                self.review(size as u32);
                if self.pieces.len() >= bounds.enough.min(bounds.bound().unwrap_or(0)) {
                    break;
                }
            }
            self.step();
            outcome = meter.tick(self.effort - before);
        }
        record.into_iter().for_each(|pieces| bounds.offer(Choice::List(self.graph.cells_of(&pieces))));
        bounds.lower_bound_to(self.bound);
        if self.spans[size].lo > self.bound {
            bounds.close();
        }
        outcome.map(|()| std::mem::take(&mut self.effort) as u64 + 100)
    }
}

impl LocalSearch for Repair {
    fn wander(&mut self, bounds: &mut Bounds, budget: &Budget) -> Result<u64> {
        if self.start != Some(bounds.value()) {
            let (graph, near) =
                (Arc::clone(&self.graph), bounds.nearest(self.graph.cols).unwrap_or_default());
            self.restart(graph.vertices_of(&near).chain(graph.vertices()), budget)?;
        }
        let outcome = self.improve(BOUT, bounds, budget);
        self.start = Some(bounds.value());
        outcome
    }
}
