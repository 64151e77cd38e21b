//! A periodic start for a mostly open board.
//!
//! Idea: a pattern that repeats along a lattice is a choice on a small, skewed torus. Try the lattices from small to large,
//! each with a short local search for a better density. Lay the best pattern on the board, and repair it at edges and holes.
//! Invariant: only what the repair finds is offered, so a pattern need not be legal on the board.
//! Cost: about the cube of the largest lattice's cells, and a pass over the board. Source: Chang (1992) for domination.

use super::improver::Improver;
use crate::Result;
use crate::budget::Budget;
use crate::engine::Bounds;
use crate::engine::optimise::Weighting;
use crate::model::{Lattice, Model, Templates};
use std::iter::Peekable;

const LARGEST_LATTICE: usize = 128;
/// The board must have this share of its cells in play, and this many for each cell of a lattice.
const LEAST_OPEN: f64 = 0.9;
const LEAST_COPIES: usize = 16;
/// For each cell of a lattice: to search it, and to set that up.
const SEARCH: (usize, u64) = (1500, 1500);
/// To repair the board: for each cell, and for each cell of its edge.
const REPAIR: (usize, usize) = (50, 5000);

pub struct Periodic {
    model: Model,
    templates: Templates,
    lattices: Peekable<Box<dyn Iterator<Item = Lattice>>>,
    /// The best value, and the cells of its lattice.
    density: (usize, usize),
}

impl Periodic {
    pub fn new(model: &Model, budget: &Budget) -> Result<Option<Self>> {
        let scope = &model.scope;
        if (scope.cells as f64) < LEAST_OPEN * (scope.rows() * scope.cols()) as f64 {
            return Ok(None);
        }
        let largest = LARGEST_LATTICE.min(scope.cells / LEAST_COPIES);
        let lattices: Box<dyn Iterator<Item = _>> =
            Box::new(Lattice::all().take_while(move |it| it.cells() <= largest));
        let lattices = lattices.peekable();
        Ok(Templates::of(model, budget)?.map(|templates| Self {
            model: model.clone(),
            templates,
            lattices,
            density: (0, 1),
        }))
    }

    /// The chosen cells of a pattern that is better than any before.
    fn search(&mut self, lattice: Lattice, budget: &Budget) -> Result<Option<Vec<u32>>> {
        budget.charge(SEARCH.1);
        let Some(instance) = self.templates.on(lattice, budget)? else { return Ok(None) };
        budget.charge(SEARCH.1 * lattice.cells() as u64);
        let mut bounds = Bounds::of(&instance);
        bounds.least = self.density.0 * lattice.cells() / self.density.1 + 1;
        let mut search = Weighting::new(&Model::new(&instance), instance.objective(), budget)?;
        search.improve(SEARCH.0 * lattice.cells(), &mut bounds, budget)?;
        self.density = bounds.value().map_or(self.density, |value| (value, lattice.cells()));
        Ok(bounds.choice.map(|choice| choice.into_list(lattice.cols)))
    }

    fn lay(&self, lattice: Lattice, pattern: &[u32], bounds: &mut Bounds, budget: &Budget) -> Result<()> {
        let (scope, graph) = (&self.model.scope, self.model.scope.graph(budget)?);
        let (edge, expected) = (
            2 * (scope.rows() + scope.cols()),
            scope.cells as f64 * self.density.0 as f64 / self.density.1 as f64,
        );
        if bounds.value().is_some_and(|value| value as f64 > expected + edge as f64 / 4.0) {
            return Ok(());
        }
        let mut is_chosen = vec![false; lattice.cells()];
        pattern.iter().for_each(|&cell| is_chosen[cell as usize] = true);
        let chosen = graph.vertices().filter(|&vertex| {
            let cell = graph.cell(vertex);
            is_chosen[lattice.cell_at((cell.row as isize, cell.col as isize)) as usize]
        });
        let mut repair = Weighting::new(&self.model, self.model.objective, budget)?;
        repair.restart(chosen, budget)?;
        repair.improve(REPAIR.0 * scope.cells + REPAIR.1 * edge, bounds, budget).map(drop)
    }
}

impl Improver for Periodic {
    fn advance(&mut self, bounds: &mut Bounds, nanos: u64, budget: &Budget) -> Result<bool> {
        let ((metered, work), mut best) = (budget.unreported().allowing(u64::MAX), None);
        while let Some(lattice) = self.lattices.next_if(|_| work.used() < nanos) {
            best = self.search(lattice, &metered)?.map(|pattern| (lattice, pattern)).or(best);
        }
        if let Some((lattice, pattern)) = best {
            self.lay(lattice, &pattern, bounds, budget)?;
        }
        Ok(self.lattices.peek().is_some())
    }
}
