//! The restriction of a model to a window: an instance on a small board, with all the variables outside it fixed.
//!
//! Invariant: its choices are those of the model that agree with the assignment outside the window, and their values are
//! in the same order. Cost: the constraints that read the window, and a flood of the board for each connected side.

use super::assignment::Assignment;
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::model::encode::{Encoder, Expression};
use crate::model::{
    Amounts, Condition, Global, Graph, Ground, Instance, LARGEST_AMOUNT, Lists, Literal, Model, Objective,
    Scope, Term, Terrain, Total,
};
use crate::problem::Span;
use crate::{Board, Cell, Result, Square, Topology};
use foldhash::HashMap;
use std::sync::Arc;

/// To cut out a window.
const NANOS_A_CELL: usize = 500;

/// A rectangle of the board. It goes on from the other side where it passes an edge.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub corner: Cell,
    pub sides: [usize; 2],
}

pub(crate) struct Restriction {
    pub instance: Instance,
    /// The choice of the assignment, as row-major cell numbers of the window.
    pub current: Vec<u32>,
    /// For each vertex of the instance, its cell and its vertex in the whole.
    vertices: Vec<(u32, u32)>,
}

/// Writes the constraints of the whole in the variables of the window.
struct Writer<'a> {
    whole: &'a Assignment,
    /// The vertices of the whole that are free, in the order of their own.
    free: &'a [u32],
    /// For those, and the gates that read them.
    terms: HashMap<u32, Term>,
    encoder: Encoder<'a>,
    can_hold: bool,
}

impl Restriction {
    /// The values in the whole for a choice of the instance.
    pub fn values_for(&self, mut cells: Vec<u32>) -> Vec<(u32, bool)> {
        cells.sort_unstable();
        self.vertices.iter().map(|(cell, vertex)| (*vertex, cells.binary_search(cell).is_ok())).collect()
    }
}

impl Assignment {
    /// `None` if the window has nothing to decide.
    pub fn restricted_to(&self, window: Window, budget: &Budget) -> Result<Option<Restriction>> {
        let reach = self.model.attacks.as_ref().map_or(0, |ground| ground.terrain.directions());
        budget.meter().tick((NANOS_A_CELL + 10 * reach).saturating_mul(window.sides[0] * window.sides[1]))?;
        let vertices = self.free_vertices(window);
        if vertices.is_empty() {
            return Ok(None);
        }
        let [rows, cols] = window.sides;
        let open = Plane::from_indices(rows, cols, vertices.iter().map(|&(cell, _)| cell));
        let ground =
            Arc::new(Ground::new(Arc::new(self.terrain_of(window)?), Arc::new(open), vertices.len()));
        let free = Vec::from_iter(vertices.iter().map(|&(_, vertex)| vertex));
        let current =
            vertices.iter().filter(|&&(_, vertex)| self.values[vertex as usize]).map(|it| it.0).collect();
        Ok(self.instance_on(&ground, &free, budget)?.map(|instance| Restriction {
            instance,
            current,
            vertices,
        }))
    }

    fn on_board(&self, window: Window, cell: Cell) -> Cell {
        let scope = &self.model.scope;
        Cell::new(
            (window.corner.row + cell.row) % scope.rows(),
            (window.corner.col + cell.col) % scope.cols(),
        )
    }

    /// Those in the window that no chosen vertex outside it attacks, each after its cell in the window.
    fn free_vertices(&self, window: Window) -> Vec<(u32, u32)> {
        let ([rows, cols], scope) = (window.sides, &self.model.scope);
        let is_inside = |Cell { row, col }: Cell| {
            (row + scope.rows() - window.corner.row) % scope.rows() < rows
                && (col + scope.cols() - window.corner.col) % scope.cols() < cols
        };
        let is_blocked =
            |vertex: u32| self.attacked(vertex).any(|cell| self.chosen.get(cell) && !is_inside(cell));
        let vertex_at = |cell: Cell| {
            let vertex = self.numbers.binary_search(&self.on_board(window, cell).index(scope.cols())).ok()?;
            Some((cell.index(cols), vertex as u32))
        };
        Cell::all(rows, cols).filter_map(vertex_at).filter(|&(_, vertex)| !is_blocked(vertex)).collect()
    }

    /// Its attacks are among those of the whole.
    fn terrain_of(&self, window: Window) -> Result<Terrain> {
        let (terrain, [rows, cols]) = (&self.model.scope.terrain, window.sides);
        let square = |cell| {
            if terrain.is_wall(self.on_board(window, cell)) { Square::Wall } else { Square::Open(None) }
        };
        let goes_round = terrain.topology.wraps()[1] && cols == terrain.board.cols();
        Ok(Terrain {
            board: Board::from_fn(rows, cols, square)?,
            topology: if goes_round { Topology::Cylinder } else { Topology::Flat },
            moves: self.model.attacks.as_ref().map(|ground| ground.terrain.moves.clone()).unwrap_or_default(),
        })
    }

    fn instance_on(&self, ground: &Arc<Ground>, free: &[u32], budget: &Budget) -> Result<Option<Instance>> {
        let terms =
            free.iter().zip(0..).map(|(&vertex, own)| (vertex, Term::Literal(Literal::of(own)))).collect();
        let encoder = Encoder::new(ground, &[], budget).keeping_gates();
        let mut writer = Writer { whole: self, free, terms, encoder, can_hold: true };
        let variables = writer.constraints(ground.graph(budget)?)?;
        let gains = writer.expression(&variables, |variable| self.model.gain(variable));
        let Writer { encoder, can_hold: true, .. } = writer else { return Ok(None) };
        let encoded = encoder.finish()?;
        let mut rules = encoded.conditions;
        for regions in &self.regions {
            let own = regions.restricted_to(free, &self.values, budget)?;
            rules.push(Condition::Global(Global::Regions(Arc::new(own))));
        }
        if self.model.attacks.is_some() || rules.is_empty() {
            rules.push(Condition::Apart(Arc::clone(ground)));
        }
        rules.extend((!encoded.sums.is_empty()).then(|| Condition::Sums(encoded.sums.into())));
        let inside = free.iter().filter(|&&vertex| self.values[vertex as usize]).count();
        let size = self.model.scope.size.less(self.size - inside).meet(Span::of(..=free.len()));
        let instance = Instance::new(Scope { size, ..Scope::free(ground) }, rules);
        with_gains(instance, gains, budget)
    }
}

/// `None` if a gain is too large.
fn with_gains(instance: Instance, mut gains: Expression, budget: &Budget) -> Result<Option<Instance>> {
    if gains.coefficients.iter().any(|gain| gain.abs() > LARGEST_AMOUNT) {
        return Ok(None);
    }
    gains.coefficients.resize(gains.coefficients.len().max(instance.ground().cells), 0);
    let gains =
        Amounts::new(instance.ground(), gains.coefficients, budget)?.with_gates(instance.gates().cloned());
    let weighted = instance.with_gains(Arc::new(gains));
    // More engines count cells than weigh them, but only those that weigh them take sums.
    let counted = Model::new(&weighted).counted_objective().filter(|_| instance.sums().is_empty());
    Ok(Some(counted.map_or(weighted, |objective: Objective| instance.with_objective(objective))))
}

impl Writer<'_> {
    fn term(&self, literal: Literal) -> Term {
        let fixed = Term::Constant(self.whole.values[literal.variable() as usize]);
        self.terms.get(&literal.variable()).copied().unwrap_or(fixed).is(literal.is_positive())
    }

    fn terms_of(&self, literals: impl Iterator<Item = Literal>) -> Vec<Term> {
        literals.map(|literal| self.term(literal)).collect()
    }

    /// By how much a total over the whole differs from its present one.
    fn expression(&self, variables: &[u32], amount: impl Fn(u32) -> i64) -> Expression {
        let mut change = Expression::default();
        for &variable in variables.iter().filter(|&&variable| amount(variable) != 0) {
            change.add(amount(variable), self.term(Literal::of(variable)));
            change.constant -=
                Total::from(amount(variable) * i64::from(self.whole.values[variable as usize]));
        }
        change
    }

    /// All but connectivity and the size. Returns the variables of the whole that may change.
    fn constraints(&mut self, kept: &Graph) -> Result<Vec<u32>> {
        let Assignment { model, occurrences, totals, .. } = self.whole;
        let (touched, mut meter) = (occurrences.touched(self.free, model), self.encoder.budget.meter());
        for &gate in &touched.gates {
            let term = self.encoder.all(self.terms_of(model.gates.inputs(gate)))?;
            self.terms.insert(gate, term);
        }
        for clause in model.clauses.iter().flat_map(|all| touched.clauses.iter().map(|&it| all.get(it))) {
            meter.tick(50 + 20 * clause.len())?;
            self.can_hold &= self.encoder.require_some(self.terms_of(clause))?;
        }
        for count in
            model.cardinalities.iter().flat_map(|all| touched.cardinalities.iter().map(|&it| all.get(it)))
        {
            meter.tick(300 + 20 * count.len())?;
            let guard = count.guard.map_or(Term::Constant(true), |guard| self.term(Literal::of(guard)));
            let terms = self.terms_of(count.literals());
            self.can_hold &= self.encoder.require_count_by(guard, &terms, count.allowed.each_ref())?;
        }
        let variables = [self.free, &touched.gates].concat();
        for (sum, total) in model.sums.iter().zip(totals) {
            meter.tick(30 * variables.len())?;
            let change = self.expression(&variables, |variable| sum.amounts.get(variable));
            self.can_hold &= self.encoder.require_within(change, sum.lo - total..=sum.hi - total);
        }
        self.quotas()?;
        self.attacks_across_edges(kept)?;
        Ok(variables)
    }

    fn quotas(&mut self) -> Result<()> {
        let Assignment { model, quotas_of, filled, values, .. } = self.whole;
        let pairs = self
            .free
            .iter()
            .flat_map(|&vertex| quotas_of.get(vertex).iter().map(move |&quota| (quota, vertex)));
        let members = Lists::group(filled.len(), pairs, self.encoder.budget)?;
        for ((quota, filled), members) in model.scope.quotas.iter().zip(filled).zip(members.iter()) {
            if !members.is_empty() {
                let outside = filled - members.iter().filter(|&&vertex| values[vertex as usize]).count();
                let terms = self.terms_of(members.iter().copied().map(Literal::of));
                self.can_hold &= self.encoder.require_count(&terms, &quota.span.less(outside).into())?;
            }
        }
        Ok(())
    }

    /// Where the board wraps, two free vertices may attack each other by a way that leaves the window.
    fn attacks_across_edges(&mut self, kept: &Graph) -> Result<()> {
        let (whole, scope) = (self.whole, &self.whole.model.scope);
        for (&vertex, own) in self.free.iter().zip(0..).filter(|_| !scope.is_flat()) {
            let others = whole
                .attacked(vertex)
                .filter_map(|cell| whole.numbers.binary_search(&cell.index(scope.cols())).ok());
            for other in others.map(|other| other as u32).filter(|&other| other > vertex) {
                if let Term::Literal(literal) = self.term(Literal::of(other))
                    && !kept.adjacent(own, literal.variable())
                {
                    self.encoder.require_some([!Literal::of(own), !literal].map(Term::Literal))?;
                }
            }
        }
        Ok(())
    }
}
