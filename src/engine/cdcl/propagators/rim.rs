//! In the plane, a region and a connected rest meet the edge of the board in one stretch each.
//!
//! Idea: if chosen and unchosen cells took turns twice round the edge, the paths that join them would cross. This
//! follows from the two rules, but a search would have to learn it for every pair of paths.
//! Invariant: a cell between two of one kind is of that kind, once the other kind is known elsewhere on the edge.
//! Cost: linear in the edge, for each call that brings news of it.

use super::Propagator;
use crate::Cell;
use crate::engine::cdcl::trail::{Forced, Trail};
use crate::model::{Graph, Ground, Literal, NONE, Rest};
use std::ops::Range;

pub struct Rim {
    /// The variable of each open cell of the edge, in order round the board.
    ring: Vec<u32>,
    /// By variable.
    is_on_ring: Vec<bool>,
    /// By place in the ring: the true literals that forced it.
    causes: Vec<[Literal; 3]>,
    conflict: [Literal; 3],
    stretches: Vec<Stretch>,
}

/// From one place in the ring to another, between which all that is known is alike.
#[derive(Clone, Copy)]
struct Stretch {
    ends: [(usize, Literal); 2],
}

impl Rim {
    /// Both sides are connected through edges. `None` if the board has no such edge.
    pub fn new(ground: &Ground, graph: &Graph, rest: &Rest) -> Option<Self> {
        let (last_row, last_col) = (ground.rows() - 1, ground.cols() - 1);
        if !ground.terrain.topology.is_flat() || last_row == 0 || last_col == 0 {
            return None;
        }
        let top = (0..last_col).map(|col| Cell::new(0, col));
        let right = (0..last_row).map(|row| Cell::new(row, last_col));
        let first_half: Vec<Cell> = top.chain(right).collect();
        let second_half = first_half.iter().map(|cell| Cell::new(last_row - cell.row, last_col - cell.col));
        let is_open = |&cell: &Cell| ground.terrain.board.open_plane().get(cell);
        // An open cell that is out of play is in some patch, and all patches are unchosen.
        let variable = |cell: Cell| {
            graph.vertices_of(&[cell.index(ground.cols())]).next().unwrap_or(rest.patches().start)
        };
        let ring: Vec<u32> =
            first_half.iter().copied().chain(second_half).filter(is_open).map(variable).collect();
        let mut is_on_ring = vec![false; rest.near.len()];
        ring.iter().for_each(|&variable| is_on_ring[variable as usize] = true);
        let conflict = [Literal(0); 3];
        Some(Self { causes: vec![conflict; ring.len()], ring, is_on_ring, conflict, stretches: Vec::new() })
    }

    fn find_stretches(&mut self, trail: &Trail) {
        self.stretches.clear();
        for (place, &variable) in
            self.ring.iter().enumerate().filter(|(_, variable)| !trail.is_free(**variable))
        {
            let known = Literal::with(variable, trail.holds(Literal::of(variable)));
            match self.stretches.last_mut().filter(|last| last.is_chosen() == known.is_positive()) {
                Some(last) => last.ends[1] = (place, known),
                None => self.stretches.push(Stretch { ends: [(place, known); 2] }),
            }
        }
        if let [first, _, .., last] = &mut self.stretches[..]
            && first.is_chosen() == last.is_chosen()
        {
            first.ends[0] = last.ends[0];
            self.stretches.pop();
        }
    }

    fn fill(&mut self, stretch: Stretch, other: Stretch, trail: &mut Trail) -> Forced {
        let [(mut place, first), (end, last)] = stretch.ends;
        while place != end {
            if trail.is_free(self.ring[place]) {
                self.causes[place] = [first, last, other.first()];
                trail.promise(Literal::with(self.ring[place], stretch.is_chosen()), place as u32)?;
            }
            place = (place + 1) % self.ring.len();
        }
        Ok(())
    }
}

impl Stretch {
    fn first(self) -> Literal {
        self.ends[0].1
    }

    fn is_chosen(self) -> bool {
        self.first().is_positive()
    }
}

impl Propagator for Rim {
    fn propagate(&mut self, fresh: Range<usize>, trail: &mut Trail) -> Forced {
        let is_news = |literal: &Literal| self.is_on_ring.get(literal.variable() as usize) == Some(&true);
        if !trail.literals[fresh].iter().any(is_news) {
            return Ok(());
        }
        trail.effort += 4 * self.ring.len();
        self.find_stretches(trail);
        match self.stretches[..] {
            [] | [_] => Ok(()),
            [first, second] => self.fill(first, second, trail).and_then(|()| self.fill(second, first, trail)),
            [first, second, third, ..] => {
                self.conflict = [first, second, third].map(Stretch::first);
                trail.promise(!self.stretches[3].first(), NONE)
            }
        }
    }

    /// Stretches of one kind may start at the same patch, so a cause may come twice.
    fn explain(&mut self, _: Literal, hint: u32, _: &Trail, clause: &mut Vec<Literal>) {
        clause.extend(self.causes.get(hint as usize).unwrap_or(&self.conflict).map(|cause| !cause));
    }
}
