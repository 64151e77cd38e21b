//! The constraints around one cell, as offsets. On an open board every inner cell has the same, so they define the model
//! on any small torus.

use super::occurrences::Occurrences;
use crate::budget::Budget;
use crate::model::encode::Encoder;
use crate::model::{Ground, Instance, Lattice, Literal, Model, Objective, Scope, Term, Terrain};
use crate::problem::{Offset, Set};
use crate::{Board, Cell, Result, Topology};
use std::sync::Arc;

/// The cell whose constraints are read is the best of so many, since some lie near holes.
const SAMPLES: usize = 41;
/// With more literals, the small tori would cost as much as the board.
const MOST_LITERALS: usize = 400;

pub(crate) struct Templates {
    constraints: Vec<Count>,
    objective: Objective,
}

/// An attack, a clause or a cardinality, from the cell of its first literal.
#[derive(PartialEq)]
struct Count {
    literals: Vec<(Offset, bool)>,
    guard: Option<Offset>,
    /// `None` for a clause.
    allowed: Option<[Set; 2]>,
}

impl Templates {
    /// `None` unless cells are counted under short attacks, clauses and cardinalities alone.
    pub fn of(model: &Model, budget: &Budget) -> Result<Option<Self>> {
        let (scope, graph) = (&model.scope, model.scope.graph(budget)?);
        let is_plain =
            model.is_linear() && model.gains.is_none() && model.sums.is_empty() && model.ties.is_none();
        if !is_plain || !model.gates.is_empty() || !scope.is_free() || graph.families > 0 {
            return Ok(None);
        }
        let occurrences = Occurrences::new(model, budget)?;
        let offset = |from: u32, to: u32| {
            let [from, to] = [from, to].map(|vertex| graph.cell(vertex));
            (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
        };
        let count = |literals: &[Literal], guard: Option<u32>, allowed: Option<&[Set; 2]>| {
            let first = literals.first().map_or(guard.unwrap_or(0), |literal| literal.variable());
            let literals =
                literals.iter().map(|it| (offset(first, it.variable()), it.is_positive())).collect();
            Count { literals, guard: guard.map(|guard| offset(first, guard)), allowed: allowed.cloned() }
        };
        let around = |vertex: u32| {
            let touched = occurrences.touched(&[vertex], model);
            let later = graph.near.get(vertex).iter().filter(|&&other| other > vertex);
            let mut all = Vec::from_iter(
                later.map(|&other| count(&[vertex, other].map(|it| !Literal::of(it)), None, None)),
            );
            for clause in model.clauses.iter().flat_map(|all| touched.clauses.iter().map(|&it| all.get(it))) {
                all.push(count(&Vec::from_iter(clause), None, None));
            }
            for own in
                model.cardinalities.iter().flat_map(|all| touched.cardinalities.iter().map(|&it| all.get(it)))
            {
                all.push(count(&Vec::from_iter(own.literals()), own.guard, Some(own.allowed)));
            }
            all
        };
        let literals = |all: &[Count]| all.iter().map(|count| count.literals.len()).sum::<usize>();
        let mut best = Vec::new();
        for sample in 0..SAMPLES {
            // They lie in the middle third of each side.
            let along = |side: usize, at: usize| (side + side * (at % SAMPLES) / SAMPLES) / 3;
            let cell = Cell::new(along(scope.rows(), sample), along(scope.cols(), 17 * sample));
            let own = graph
                .cells
                .binary_search(&cell.index(scope.cols()))
                .map_or(Vec::new(), |at| around(at as u32));
            budget.check()?;
            if literals(&own) > MOST_LITERALS.pow(2) {
                return Ok(None);
            } else if literals(&own) > literals(&best) {
                best = own;
            }
        }
        let mut constraints = Vec::new();
        for count in best {
            if !constraints.contains(&count) {
                constraints.push(count);
            }
        }
        let is_usable = (1..=MOST_LITERALS).contains(&literals(&constraints));
        Ok(is_usable.then_some(Self { constraints, objective: model.objective }))
    }

    /// The instance of the patterns that repeat so. Its cells are those of the lattice. `None` if only the worst pattern can.
    pub fn on(&self, lattice: Lattice, budget: &Budget) -> Result<Option<Instance>> {
        let attacks_itself = |count: &Count| {
            let is_same = |&(offset, value): &(Offset, bool)| {
                value != self.objective.wants_chosen() && lattice.cell_at(offset) == 0
            };
            count.allowed.is_none() && count.literals.iter().all(is_same)
        };
        if self.constraints.iter().any(attacks_itself) {
            return Ok(None);
        }
        let board = Board::open(lattice.rows, lattice.cols)?;
        let open = Arc::clone(board.open_plane());
        let terrain = Terrain { board, topology: Topology::Flat, moves: Default::default() };
        let ground = Arc::new(Ground::new(Arc::new(terrain), open, lattice.cells()));
        let (mut encoder, mut terms, mut meter) =
            (Encoder::new(&ground, &[], budget), Vec::new(), budget.meter());
        for (cell, count) in Cell::all(lattice.rows, lattice.cols)
            .flat_map(|cell| self.constraints.iter().map(move |it| (cell, it)))
        {
            meter.tick(50 + 30 * count.literals.len())?;
            let chosen = |(down, right): Offset| {
                Term::Literal(Literal::of(
                    lattice.cell_at((cell.row as isize + down, cell.col as isize + right)),
                ))
            };
            terms.clear();
            terms.extend(count.literals.iter().map(|&(offset, value)| chosen(offset).is(value)));
            let can_hold = match &count.allowed {
                Some(allowed) => encoder.require_count_by(
                    count.guard.map_or(Term::Constant(true), chosen),
                    &terms,
                    allowed.each_ref(),
                )?,
                None => encoder.require_some(terms.iter().copied())?,
            };
            if !can_hold {
                return Ok(None);
            }
        }
        Ok(Some(
            Instance::new(Scope::free(&ground), encoder.finish()?.conditions).with_objective(self.objective),
        ))
    }
}
