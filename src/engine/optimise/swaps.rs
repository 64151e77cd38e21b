//! Iterated local search for a maximum independent set.
//! Local search for a large placement. It proves nothing, but often meets a bound that does.
//!
//! Idea: part the cells into cliques. Pick an empty clique, put a piece on its least attacked cell, and
//! evict the attacker if there is one. Only after a long stall does a move evict two.
//! Invariant: the pieces are always a placement. Cost: a move scans one clique.
//! Source: min-conflicts (Minton and others, 1992). Evicting one piece for another is plateau search, which
//! Andrade, Resende and Werneck (2012) describe as common to many earlier heuristics.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::draw::Draw;
use crate::engine::support::local_search::LocalSearch;
use crate::engine::{Bounds, Choice};
use crate::model::{Graph, Lists, NONE, Partition};
use std::sync::Arc;

pub struct Swaps {
    graph: Arc<Graph>,
    clique_of: Vec<u32>,
    cliques: Lists,
    /// The piece in each clique, or for an empty one its place in `empty`.
    holders: Vec<u32>,
    empty: Vec<u32>,
    is_piece: Vec<bool>,
    on_line: Vec<u32>,
    /// How many pieces attack each vertex by a step.
    stepped_on: Vec<u16>,
    /// A placement larger than the present one, if there has been one.
    record: Vec<u32>,
    stalled: usize,
    draw: Draw,
    _lease: Lease,
}

impl Swaps {
    /// Starts from the greedy placement in row-major order.
    pub fn new(graph: &Arc<Graph>, budget: &Budget) -> Result<Self> {
        let _lease = budget.lease(graph.len() * (28 + 4 * graph.families) + 4 * graph.lines.len())?;
        let partition = Partition::smallest(graph, budget)?;
        let cliques = partition.cliques;
        let mut swaps = Self {
            graph: Arc::clone(graph),
            cliques: partition.members(budget)?,
            clique_of: partition.clique_of,
            holders: (0..cliques as u32).collect(),
            empty: (0..cliques as u32).collect(),
            is_piece: vec![false; graph.len()],
            on_line: vec![NONE; graph.lines.len()],
            stepped_on: vec![0; graph.len()],
            record: Vec::new(),
            stalled: 0,
            draw: Draw::new(0),
            _lease,
        };
        swaps.restart(graph.vertices(), budget)?;
        Ok(swaps)
    }

    /// No placement is larger.
    pub fn bound(&self) -> usize {
        self.cliques.len()
    }

    fn len(&self) -> usize {
        self.cliques.len() - self.empty.len()
    }

    pub fn best_len(&self) -> usize {
        self.len().max(self.record.len())
    }

    fn pieces(&self) -> Vec<u32> {
        let holds = |&(&piece, clique): &(&u32, u32)| {
            self.is_piece[piece as usize] && self.clique_of[piece as usize] == clique
        };
        self.holders.iter().zip(0..).filter(holds).map(|(&piece, _)| piece).collect()
    }

    pub fn best(&self) -> Vec<u32> {
        if self.record.len() > self.len() { self.record.clone() } else { self.pieces() }
    }

    fn keep_record(&mut self) {
        if self.len() > self.record.len() {
            self.record = self.pieces();
        }
    }

    /// Clears the board, and takes each of `vertices` that is free when its turn comes.
    pub fn restart(&mut self, vertices: impl Iterator<Item = u32>, budget: &Budget) -> Result<()> {
        self.keep_record();
        self.stalled = 0;
        budget.each(self.pieces(), |piece| self.remove(piece))?;
        budget.each(vertices, |vertex| {
            if !self.is_piece[vertex as usize] && self.attackers(vertex) == 0 {
                self.add(vertex);
            }
        })
    }

    #[inline]
    fn attackers(&self, vertex: u32) -> usize {
        let riders =
            self.graph.lines_of(vertex).iter().filter(|&&line| self.on_line[line as usize] != NONE).count();
        riders + usize::from(self.stepped_on[vertex as usize])
    }

    fn add(&mut self, vertex: u32) {
        let clique = self.clique_of[vertex as usize] as usize;
        let place = self.holders[clique];
        self.holders[self.empty[self.empty.len() - 1] as usize] = place;
        self.empty.swap_remove(place as usize);
        (self.holders[clique], self.is_piece[vertex as usize]) = (vertex, true);
        self.graph.lines_of(vertex).iter().for_each(|&line| self.on_line[line as usize] = vertex);
        self.graph.near.get(vertex).iter().for_each(|&other| self.stepped_on[other as usize] += 1);
    }

    fn remove(&mut self, vertex: u32) {
        let clique = self.clique_of[vertex as usize];
        (self.holders[clique as usize], self.is_piece[vertex as usize]) = (self.empty.len() as u32, false);
        self.empty.push(clique);
        self.graph.lines_of(vertex).iter().for_each(|&line| self.on_line[line as usize] = NONE);
        self.graph.near.get(vertex).iter().for_each(|&other| self.stepped_on[other as usize] -= 1);
    }

    fn force(&mut self, graph: &Graph, vertex: u32) {
        for &line in graph.lines_of(vertex) {
            if self.on_line[line as usize] != NONE {
                self.remove(self.on_line[line as usize]);
            }
        }
        for &other in graph.near.get(vertex) {
            if self.is_piece[other as usize] {
                self.remove(other);
            }
        }
        self.add(vertex);
    }

    /// Moves until there are `goal` pieces, or `effort` cells have been looked at.
    pub fn run(&mut self, goal: usize, effort: usize, budget: &Budget) -> Result<()> {
        let graph = Arc::clone(&self.graph);
        let (mut spent, mut meter) = (0, budget.meter());
        while spent < effort && self.best_len() < goal.min(self.bound()) {
            // A piece also moves within its own clique, which no empty clique may ever ask of it.
            let clique = match self.draw.below(4) {
                0 => self.draw.below(self.cliques.len()) as u32,
                _ => self.empty[self.draw.below(self.empty.len())],
            };
            let members = self.cliques.get(clique);
            let (before, after) = members.split_at(self.draw.below(members.len()));
            let options = after.iter().chain(before).filter(|&&vertex| !self.is_piece[vertex as usize]);
            let least = options
                .map(|&vertex| (self.attackers(vertex), vertex))
                .min_by_key(|&(attackers, _)| attackers);
            spent += members.len() + 4;
            meter.step(4 * members.len() + 30)?;
            self.stalled += 1;
            match least {
                Some((0 | 1, vertex)) => self.force(&graph, vertex),
                Some((2, vertex)) if self.stalled > 24 * self.empty.len() + self.cliques.len() => {
                    self.keep_record();
                    self.force(&graph, vertex);
                    self.stalled = 0;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl LocalSearch for Swaps {
    fn wander(&mut self, bounds: &mut Bounds, budget: &Budget) -> Result<u64> {
        let effort = 20_000;
        let outcome = self.run(bounds.target(), effort, budget);
        if self.best_len() >= bounds.target() {
            bounds.offer(Choice::List(self.graph.cells_of(&self.best())));
        }
        bounds.lower_bound_to(self.bound());
        outcome.map(|()| 12 * effort as u64)
    }
}
