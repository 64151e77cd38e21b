//! The chosen cells form one region, if there are any. For the rest of the board, read "not chosen" throughout.
//!
//! Idea: search depth first from the first chosen cell, through all that is not ruled out. A cell that is not
//! reached cannot be chosen, and one that is the only way to a chosen cell must be. The reason is the same
//! each time: the cells that are ruled out make a wall between two chosen ones.
//! Invariant: `root` is the earliest chosen cell on the trail.
//! Cost: linear in the graph for each call. Source: Hopcroft and Tarjan (1973) for the cut vertices; de Uña,
//! Gange, Schachte and Stuckey (2016) for the reasons.

use super::Propagator;
use crate::engine::learning::trail::{Forced, Trail};
use crate::model::{Graph, Lists, Literal, NONE, Rest};
use std::ops::Range;
use std::sync::Arc;

const UNREACHED: u32 = 0;

pub struct Connected {
    members: Side,
    root: Option<Literal>,
    /// When the search came to each vertex, from 1.
    arrivals: Vec<u32>,
    path: Vec<Visit>,
    is_flooded: Vec<bool>,
    flooded: Vec<u32>,
}

/// The cells that are to be connected. Each node is the variable of its number.
pub enum Side {
    Chosen(Arc<Graph>),
    Unchosen(Arc<Rest>),
}

impl Side {
    #[inline]
    fn near(&self) -> &Lists {
        match self {
            Self::Chosen(graph) => &graph.near,
            Self::Unchosen(rest) => &rest.near,
        }
    }

    /// That `node` is a member.
    #[inline]
    fn has(&self, node: u32) -> Literal {
        Literal::with(node, matches!(self, Self::Chosen(_)))
    }
}

struct Visit {
    vertex: u32,
    /// How many of its neighbours have been tried.
    tried: u32,
    /// The earliest arrival next to its subtree.
    earliest: u32,
    /// A chosen cell in its subtree, or `NONE`.
    chosen: u32,
}

impl Connected {
    pub fn new(members: Side) -> Self {
        let nodes = members.near().len();
        let (arrivals, is_flooded) = (vec![UNREACHED; nodes], vec![false; nodes]);
        Self { members, root: None, arrivals, path: Vec::new(), is_flooded, flooded: Vec::new() }
    }

    /// Marks all that `root` reaches, and forces the cells that others depend on.
    fn search(&mut self, root: u32, trail: &mut Trail) -> Forced {
        let near = self.members.near();
        self.arrivals.fill(UNREACHED);
        self.arrivals[root as usize] = 1;
        self.path.clear();
        let mut clock = 1;
        let mut here = Visit { vertex: root, tried: 0, earliest: clock, chosen: root };
        loop {
            let Some(&next) = near.get(here.vertex).get(here.tried as usize) else {
                let Some(mut parent) = self.path.pop() else { return Ok(()) };
                if here.chosen != NONE && here.earliest >= self.arrivals[parent.vertex as usize] {
                    trail.promise(self.members.has(parent.vertex), here.chosen)?;
                }
                parent.earliest = parent.earliest.min(here.earliest);
                parent.chosen = parent.chosen.min(here.chosen);
                here = parent;
                continue;
            };
            here.tried += 1;
            if self.arrivals[next as usize] != UNREACHED {
                here.earliest = here.earliest.min(self.arrivals[next as usize]);
            } else if !trail.holds(!self.members.has(next)) {
                clock += 1;
                self.arrivals[next as usize] = clock;
                let chosen = if trail.holds(self.members.has(next)) { next } else { NONE };
                let child = Visit { vertex: next, tried: 0, earliest: clock, chosen };
                self.path.push(std::mem::replace(&mut here, child));
            }
        }
    }
}

impl Propagator for Connected {
    fn propagate(&mut self, fresh: Range<usize>, trail: &mut Trail) -> Forced {
        let is_cell = |literal: &&Literal| (literal.variable() as usize) < self.arrivals.len();
        let mut cells = trail.literals[fresh].iter().filter(is_cell).peekable();
        if cells.peek().is_none() {
            return Ok(());
        }
        self.root =
            self.root.or_else(|| cells.find(|&&cell| cell == self.members.has(cell.variable())).copied());
        let Some(root) = self.root else { return Ok(()) };
        trail.effort += 6 * self.members.near().items.len();
        self.search(root.variable(), trail)?;
        let mut cut_off =
            (0..self.arrivals.len() as u32).filter(|&vertex| self.arrivals[vertex as usize] == UNREACHED);
        cut_off.try_for_each(|vertex| trail.promise(!self.members.has(vertex), vertex))
    }

    fn undo(&mut self, literals: &[Literal]) {
        self.root.take_if(|root| literals.contains(root));
    }

    /// `hint` is the cell on the far side of the wall.
    fn explain(&mut self, literal: Literal, hint: u32, trail: &Trail, clause: &mut Vec<Literal>) {
        clause.extend(self.root.map(|root| !root));
        let gate = Some(literal.variable()).filter(|&node| literal == self.members.has(node));
        clause.extend(gate.map(|_| !self.members.has(hint)));
        self.flooded.extend(gate);
        let (mut done, then) = (self.flooded.len(), trail.place_or_end(literal));
        self.flooded.push(hint);
        self.flooded.iter().for_each(|&vertex| self.is_flooded[vertex as usize] = true);
        while let Some(&vertex) = self.flooded.get(done) {
            done += 1;
            if trail.place_or_end(!self.members.has(vertex)) < then {
                clause.push(self.members.has(vertex));
                continue;
            }
            let unseen = |other: &&u32| !std::mem::replace(&mut self.is_flooded[**other as usize], true);
            self.flooded.extend(self.members.near().get(vertex).iter().filter(unseen));
        }
        self.flooded.drain(..).for_each(|vertex| self.is_flooded[vertex as usize] = false);
    }
}
