//! Writes domination and patterns as clauses on the cells in play.

use super::{Clauses, Literal, Numbering, Terrain};
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::problem::{Mark, Offset};
use crate::{Cell, Pattern, Result};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The room for a rule is judged from about so many cells, so that a lack of it shows at once.
const SAMPLES: usize = 16;

pub(super) struct Phrasing<'a> {
    pub clauses: Clauses,
    numbering: Numbering,
    /// Chosen, and out of play. In row-major order.
    placed: &'a [Cell],
    literals: Vec<Literal>,
    budget: &'a Budget,
}

impl<'a> Phrasing<'a> {
    pub fn new(in_play: &Arc<Plane>, placed: &'a [Cell], budget: &'a Budget) -> Self {
        let numbering = Numbering::new(Arc::clone(in_play));
        Self { clauses: Clauses::default(), numbering, placed, literals: Vec::new(), budget }
    }

    /// Returns a cell that nothing can dominate, if there is one.
    pub fn dominate(&mut self, terrain: &Terrain, is_total: bool) -> Result<Option<Cell>> {
        let open = terrain.board.open_plane();
        let guards = |cell| terrain.attacked(cell).chain((!is_total).then_some(cell));
        let gap = open.count() / SAMPLES + 1;
        let mut sampled = 0usize;
        for cell in open.cells().step_by(gap) {
            sampled += guards(cell).filter(|&guard| self.numbering.vertex(guard).is_some()).count();
            self.budget.check()?;
        }
        self.clauses.reserve(sampled.saturating_mul(gap) / 2, self.budget)?;
        let mut pulse = self.budget.pulse();
        for cell in open.cells() {
            let is_possible = self.add(guards(cell).map(|guard| (guard, true)))?;
            pulse.tick(20 * (1 + terrain.steps().len() + self.literals.len()))?;
            if !is_possible {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Returns a cell at which the pattern occurs whatever is chosen, if there is one.
    pub fn avoid(&mut self, terrain: &Terrain, pattern: &Pattern) -> Result<Option<Cell>> {
        let (open, mut pulse) = (terrain.board.open_plane(), self.budget.pulse());
        let shapes = orientations(pattern);
        self.clauses.reserve(open.count().saturating_mul(shapes.len()), self.budget)?;
        for (anchor, shape) in open.cells().flat_map(|anchor| shapes.iter().map(move |shape| (anchor, shape)))
        {
            pulse.tick(20 * shape.len())?;
            let at = |offset| terrain.shift(anchor, offset).filter(|&cell| open.get(cell));
            let fits = shape.iter().all(|&(offset, mark)| mark == Mark::Unchosen || at(offset).is_some());
            let escapes =
                shape.iter().filter_map(|&(offset, mark)| Some((at(offset)?, mark != Mark::Chosen)));
            if fits && !self.add(escapes)? {
                return Ok(Some(anchor));
            }
        }
        Ok(None)
    }

    /// Asks that one of the cells be chosen, or not, as it says. Returns false if none can.
    fn add(&mut self, cells: impl Iterator<Item = (Cell, bool)>) -> Result<bool> {
        self.literals.clear();
        for (cell, chosen) in cells {
            match self.numbering.vertex(cell) {
                Some(vertex) => self.literals.push(Literal::with(vertex, chosen)),
                None if self.placed.binary_search(&cell).is_ok() == chosen => return Ok(true),
                None => {}
            }
        }
        self.literals.sort_unstable();
        self.literals.dedup();
        let always_holds = self.literals.array_windows().any(|&[a, b]| a == !b);
        if !always_holds && !self.literals.is_empty() {
            self.clauses.push(self.literals.iter().copied(), self.budget)?;
        }
        Ok(!self.literals.is_empty())
    }
}

/// The different turns and reflections, each from its first mark that must lie on an open cell.
fn orientations(pattern: &Pattern) -> BTreeSet<Vec<(Offset, Mark)>> {
    let orient = |way: u8| {
        let sign = |bit: u8| if way & bit == 0 { 1 } else { -1 };
        let turn = |(down, right): Offset| if way & 4 == 0 { (down, right) } else { (right, down) };
        let turned = pattern.marks.iter().map(|&(offset, mark)| (turn(offset), mark));
        let mut marks: Vec<_> =
            turned.map(|((down, right), mark)| ((sign(1) * down, sign(2) * right), mark)).collect();
        marks.sort_unstable();
        let (top, left) =
            marks.iter().find(|(_, mark)| *mark != Mark::Unchosen).map_or((0, 0), |mark| mark.0);
        marks.into_iter().map(|((down, right), mark)| ((down - top, right - left), mark)).collect()
    };
    (0..8).map(orient).collect()
}
