//! Loads the general model into the CDCL solver: what each kind of constraint becomes there.

use super::covers::Covers;
use super::first_regions::first_regions;
use super::order::Order;
use super::propagators::{
    Attacks, Connected, Counts, Limits, PseudoBoolean, RegionLimits, Rim, ShortfallLimit, Side,
};
use super::solver::CdclSolver;
use super::totalizer::Totalizer;
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::{Halt, Resumed, Turn};
use crate::model::{
    Amounts, Clauses, Graph, Literal, Members, Model, Objective, Regular, Rest, Scope, Sum, Ties, Total,
    Touch,
};
use crate::problem::Span;
use crate::sort::SortIndirect;
use std::sync::Arc;

/// So many covers of the whole board count its pieces, and so many of each band of lines.
const SIZE_COVERS: usize = 3;
const BAND_COVERS: usize = 2;

pub struct Formula {
    pub cdcl: CdclSolver,
    pub graph: Arc<Graph>,
    layout: Layout,
    objective: Objective,
    /// Each of these sets has as many true literals as a choice has cells.
    sizes: Vec<Vec<Literal>>,
    size: Span,
    size_propagator: usize,
    /// If they take the objective's place, with the number of the propagator that demands a weight.
    gains: Option<(Arc<Amounts>, usize)>,
    totalizer: Totalizer,
    leases: Vec<Lease>,
}

/// The solver's variables are the vertices, then the patches of a connected rest, and then the model's gates.
#[derive(Clone, Copy)]
struct Layout {
    vertices: u32,
    patches: u32,
}

impl Layout {
    /// The solver's literal for one of the model.
    fn literal(self, literal: Literal) -> Literal {
        if literal.variable() < self.vertices { literal } else { Literal(literal.0 + 2 * self.patches) }
    }

    /// By the solver's variables.
    fn coefficients(self, amounts: &Amounts) -> impl Iterator<Item = i64> {
        let (of_vertices, of_gates) = amounts.of.split_at(self.vertices as usize);
        let of_patches = std::iter::repeat_n(&0, if of_gates.is_empty() { 0 } else { self.patches as usize });
        of_vertices.iter().chain(of_patches).chain(of_gates).copied()
    }
}

/// At most so many of these literals.
type Limit = (Vec<Literal>, usize);

impl Formula {
    /// For an optimum.
    pub fn new(model: &Model, budget: &Budget) -> Result<Self> {
        Self::stating(model, true, budget)
    }

    /// For [`solve`](Self::solve) alone: no value is asked for or demanded.
    pub fn for_listing(model: &Model, budget: &Budget) -> Result<Self> {
        Self::stating(model, false, budget)
    }

    fn stating(model: &Model, has_value: bool, budget: &Budget) -> Result<Self> {
        let Model {
            scope,
            gates,
            has_shortfalls: _,
            clauses: _,
            sums,
            attacks,
            connected,
            rest,
            ties,
            cardinalities,
            regular,
            regions,
            objective,
            gains,
            region: _,
            linear: _,
        } = model;
        let (ground, rest) = (&scope.ground, rest.as_ref());
        let graph = Arc::clone(ground.graph(budget)?);
        let lease = budget.lease(model.variables() * 400)?;
        let attacks = attacks.as_ref().map(|ground| ground.graph(budget).cloned()).transpose()?;
        let touches =
            connected.as_ref().map(|(ground, touch)| ground.graph(budget).map(|it| (Arc::clone(it), *touch)));
        let touches = touches.transpose()?;

        let layout = Layout {
            vertices: graph.len() as u32,
            patches: rest.map_or(0, |rest| rest.patches().len() as u32),
        };
        let nodes = (layout.vertices + layout.patches) as usize + gates.len();
        let mut builder = Builder {
            cdcl: CdclSolver::new(nodes, Order::by_activity(), budget)?,
            covers: Covers::new(attacks.clone(), budget)?,
            limits: Vec::new(),
            totalizer: Totalizer::default(),
            leases: vec![lease],
            budget,
        };
        rest.into_iter().for_each(|rest| builder.add_rest(rest));
        model.all_clauses(budget)?.iter().try_for_each(|clauses| builder.add_clauses(clauses, layout))?;
        ties.iter().try_for_each(|ties| builder.add_ties(ties))?;
        regular.iter().try_for_each(|regular| builder.add_regular(regular))?;
        builder.add_quotas(scope, &graph, attacks.as_ref().map_or((1, 1), |graph| graph.block))?;
        // That a region is not empty is one clause, which needs no cover.
        let sizes = match has_value || scope.size.lo > 1 || scope.size.hi < graph.len() {
            true => builder.tightest_covers(&Vec::from_iter(graph.vertices()), SIZE_COVERS)?,
            false => vec![graph.vertices().map(Literal::of).collect()],
        };
        let Builder { mut cdcl, limits, mut totalizer, leases, .. } = builder;
        // Crossing quotas have mostly settled the size, and count its parts already.
        if !scope.has_crossing_quotas() {
            totalizer.offer(&sizes[0], scope.size);
        }
        if let Some(attacks) = attacks {
            cdcl.add_propagator(Attacks(attacks));
        }
        if let Some(all) = cardinalities.clone() {
            cdcl.add_propagator(Counts::new(
                all,
                model.variables(),
                (layout.vertices, layout.patches),
                budget,
            )?);
        }
        cdcl.add_propagator(Limits::new(limits, cdcl.variables(), budget)?);
        let size_propagator = cdcl.add_propagator(Limits::new(Vec::new(), 0, budget)?);
        sums.iter().try_for_each(|sum| add_sum(&mut cdcl, sum, layout, budget))?;
        let unasked = Limits::new(Vec::new(), 0, budget)?;
        let gains = gains.clone().map(|gains| (gains, cdcl.add_propagator(unasked)));
        if let (Some((_, Touch::Edges)), Some(rest)) =
            (&touches, rest.filter(|rest| rest.touch == Touch::Edges))
            && let Some(rim) = Rim::new(ground, &graph, rest)
        {
            cdcl.add_propagator(rim);
        }
        if let Some((touches, _)) = touches {
            cdcl.add_propagator(Connected::new(Side::Chosen(touches)));
        }
        if let Some(rest) = rest {
            cdcl.add_propagator(Connected::new(Side::Unchosen(Arc::clone(rest))));
        }
        for regions in regions {
            let truth = cdcl.add_variable();
            cdcl.require([truth]);
            cdcl.add_propagator(RegionLimits::new(Arc::clone(regions), truth));
        }
        let mut formula = Self {
            cdcl,
            graph,
            layout,
            objective: *objective,
            sizes,
            size: Span::ANY,
            size_propagator,
            gains,
            totalizer,
            leases,
        };
        formula.narrow_size(scope.size, budget)?;
        if let Some(many) =
            regions.iter().filter(|it| it.number.hull().lo > 1).max_by_key(|it| it.number.hull().lo)
        {
            formula.cdcl.follow(first_regions(many, budget)?.into_iter(), budget)?;
        }
        Ok(formula)
    }

    /// Whether there is one more solution.
    pub fn solve(&mut self, turn: &mut Turn, budget: &Budget) -> Resumed<bool> {
        while let Some(nanos) = self.totalizer.nanos_to_next() {
            let mut stint = Turn::new(nanos.min(turn.left()));
            let outcome = self.cdcl.refute(&[], &mut stint, budget);
            turn.charge(stint.spent);
            let Err(Halt::Paused) = outcome else { return Ok(outcome?.is_none()) };
            self.totalizer.state(stint.spent, &mut self.cdcl, budget)?;
            turn.check()?;
        }
        Ok(self.cdcl.refute(&[], turn, budget)?.is_none())
    }

    /// With the leases that must last as long.
    pub fn into_cdcl(self) -> (CdclSolver, Vec<Lease>) {
        (self.cdcl, self.leases)
    }

    /// No choice has a greater value.
    pub fn bound(&self) -> usize {
        if self.gains.is_some() {
            return usize::MAX;
        }
        let sizes = self.size.meet(Span::of(..=self.sizes[0].len()));
        self.objective.values(sizes, self.graph.len()).hi
    }

    /// Literals of which as many are true as a choice has value.
    pub fn gains(&self) -> Vec<Literal> {
        match self.objective {
            Objective::Size => self.sizes[0].clone(),
            Objective::Unchosen => self.graph.vertices().map(|vertex| !Literal::of(vertex)).collect(),
        }
    }

    /// From now on, only choices of at least this weight are solutions. Where cells are counted, it is the value.
    pub fn demand(&mut self, weight: Total, budget: &Budget) -> Result<()> {
        if let Some((gains, propagator)) = &self.gains {
            match shortfall_limit(&mut self.cdcl, gains, self.layout, weight) {
                Some(limit) => self.cdcl.replace_propagator(*propagator, limit),
                None => {
                    let limit = pseudo_boolean(&mut self.cdcl, gains, self.layout, -1, -weight, budget)?;
                    self.cdcl.replace_propagator(*propagator, limit);
                }
            }
            return Ok(());
        }
        let value = weight as usize;
        let sizes = match self.objective {
            Objective::Size => Span::of(value..),
            Objective::Unchosen => Span::of(..(self.graph.len() + 1).saturating_sub(value)),
        };
        self.narrow_size(sizes, budget)
    }

    fn narrow_size(&mut self, size: Span, budget: &Budget) -> Result<()> {
        if self.size.meet(size) == self.size {
            return Ok(());
        }
        self.size = self.size.meet(size);
        let mut limits = Vec::new();
        for literals in &self.sizes {
            limit(&mut self.cdcl, literals, self.size, &mut limits);
        }
        let limits = Limits::new(limits, self.cdcl.variables(), budget)?;
        self.cdcl.replace_propagator(self.size_propagator, limits);
        Ok(())
    }

    /// The row-major cell numbers of the solution just found.
    pub fn choice(&self) -> Vec<u32> {
        let chosen = self.graph.vertices().filter(|&vertex| self.cdcl.holds(Literal::of(vertex)));
        chosen.map(|vertex| self.graph.cells[vertex as usize]).collect()
    }

    /// Makes the search stay near these cells.
    pub fn follow(&mut self, cells: &[u32], budget: &Budget) -> Result<()> {
        let mut literals: Vec<Literal> = self.graph.vertices().map(|vertex| !Literal::of(vertex)).collect();
        for vertex in self.graph.vertices_of(cells) {
            literals[vertex as usize] = Literal::of(vertex);
        }
        literals.sort_indirect_by_key(|literal| !literal.is_positive());
        self.cdcl.follow(literals.into_iter(), budget)
    }
}

struct Builder<'a> {
    cdcl: CdclSolver,
    covers: Covers,
    limits: Vec<Limit>,
    totalizer: Totalizer,
    leases: Vec<Lease>,
    budget: &'a Budget,
}

impl Builder<'_> {
    /// The variables of its patches come just after the vertices.
    fn add_rest(&mut self, rest: &Rest) {
        rest.patches().for_each(|patch| self.cdcl.require([!Literal::of(patch)]));
        self.cdcl.require((0..rest.near.len() as u32).map(|node| !Literal::of(node)));
    }

    fn add_clauses(&mut self, clauses: &Clauses, layout: Layout) -> Result<()> {
        let mut meter = self.budget.meter();
        for clause in clauses.iter() {
            meter.tick(50 + 5 * clause.len())?;
            self.cdcl.require(clause.map(|literal| layout.literal(literal)));
            self.cdcl.lease(self.budget)?;
        }
        Ok(())
    }

    /// Its word has no gate.
    fn add_regular(&mut self, regular: &Regular) -> Result<()> {
        let (clauses, variables) = regular.clauses(self.cdcl.variables() as u32, self.budget)?;
        (self.cdcl.variables() as u32..variables).for_each(|_| _ = self.cdcl.add_variable());
        self.budget.each(clauses, |clause| self.cdcl.require(clause))?;
        self.cdcl.lease(self.budget)
    }

    /// Each vertex of an orbit implies the next, and the last the first.
    fn add_ties(&mut self, ties: &Ties) -> Result<()> {
        let mut meter = self.budget.meter();
        for orbit in ties.orbits.iter().filter(|orbit| orbit.len() > 1) {
            meter.tick(60 * orbit.len())?;
            for (&vertex, &next) in orbit.iter().zip(orbit.iter().cycle().skip(1)) {
                self.cdcl.require([!Literal::of(vertex), Literal::of(next)]);
            }
            self.cdcl.lease(self.budget)?;
        }
        Ok(())
    }

    /// `block` is a rectangle that holds one piece at most.
    fn add_quotas(&mut self, scope: &Scope, graph: &Graph, block: (usize, usize)) -> Result<()> {
        let members = scope.quota_members(graph, self.budget)?;
        let (mut rows, mut cols) = (vec![None; scope.rows()], vec![None; scope.cols()]);
        for (quota, members) in scope.quotas.iter().zip(members.iter()) {
            let is_clause = quota.span == Span::of(1..) && matches!(quota.members, Members::Cells(_));
            let counted = match is_clause || self.covers.is_plain(members) {
                true => members.iter().copied().map(Literal::of).collect(),
                false => self.tightest_covers(members, 1)?.swap_remove(0),
            };
            self.add_count(&counted, quota.span)?;
            match quota.members {
                Members::Row(row) => rows[row] = Some((members, quota.span)),
                Members::Col(col) => cols[col] = Some((members, quota.span)),
                Members::Label(_) | Members::Cells(_) => {}
            }
        }
        // Lines that are close enough to share cliques may have little room together, though each has much.
        for (lines, thickness) in [(rows, block.0), (cols, block.1)] {
            let bands = lines.windows(thickness).filter(|_| thickness > 1);
            for band in bands.filter(|band| band.iter().all(Option::is_some)) {
                self.add_band(band.iter().flatten().copied())?;
            }
        }
        Ok(())
    }

    fn add_band<'m>(&mut self, lines: impl Iterator<Item = (&'m [u32], Span)>) -> Result<()> {
        let (mut members, mut least) = (Vec::new(), 0);
        for (line, span) in lines {
            members.extend(line);
            least += span.lo;
        }
        members.sort_unstable();
        let covers = self.covers.of(&members, self.budget)?.into_iter().take(BAND_COVERS);
        for cover in covers.filter(|cover| 3 * least >= 2 * cover.len()) {
            let literals = self.covers.literals(&cover, &mut self.cdcl, self.budget)?;
            self.add_count(&literals, Span::of(least..))?;
        }
        Ok(())
    }

    /// The literals of the smallest cover, and of a few that are nearly as small.
    fn tightest_covers(&mut self, members: &[u32], most: usize) -> Result<Vec<Vec<Literal>>> {
        let covers = self.covers.of(members, self.budget)?;
        let least = covers[0].len();
        let tight = covers.into_iter().take(most).filter(|cover| 4 * cover.len() <= 5 * least);
        tight.map(|cover| self.covers.literals(&cover, &mut self.cdcl, self.budget)).collect()
    }

    fn add_count(&mut self, literals: &[Literal], span: Span) -> Result<()> {
        self.leases.push(self.budget.lease(100 + 32 * literals.len())?);
        limit(&mut self.cdcl, literals, span, &mut self.limits);
        self.totalizer.offer(literals, span);
        self.budget.check()
    }
}

/// Adds limits that keep the count of `literals` within `span`, or clauses where those say as much.
fn limit(cdcl: &mut CdclSolver, literals: &[Literal], span: Span, limits: &mut Vec<Limit>) {
    let Some(most_false) = literals.len().checked_sub(span.lo).filter(|_| !span.is_empty()) else {
        return cdcl.require([]);
    };
    let negated = literals.iter().map(|&literal| !literal).collect();
    for (literals, most) in [(literals.to_vec(), span.hi), (negated, most_false)] {
        if most == 0 {
            literals.into_iter().for_each(|literal| cdcl.require([!literal]));
        } else if most.checked_add(1) == Some(literals.len()) {
            cdcl.require(literals.into_iter().map(|literal| !literal));
        } else if most < literals.len() {
            limits.push((literals, most));
        }
    }
}

fn add_sum(cdcl: &mut CdclSolver, sum: &Sum, layout: Layout, budget: &Budget) -> Result<()> {
    let Sum { amounts, lo, hi, is_optimum: _ } = sum;
    if let Some(limit) = shortfall_limit(cdcl, amounts, layout, *lo) {
        debug_assert!(*hi == amounts.highest, "a shortfall is only ever kept low");
        cdcl.add_propagator(limit);
        return Ok(());
    }
    for (sign, most, binds) in [(1, *hi, *hi < amounts.highest), (-1, -lo, *lo > amounts.lowest)] {
        if binds {
            let pseudo_boolean = pseudo_boolean(cdcl, amounts, layout, sign, most, budget)?;
            cdcl.add_propagator(pseudo_boolean);
        }
    }
    Ok(())
}

/// The propagator for the total being at least `least`, if it has shortfalls.
fn shortfall_limit(
    cdcl: &mut CdclSolver,
    amounts: &Amounts,
    layout: Layout,
    least: Total,
) -> Option<ShortfallLimit> {
    let shortfalls = amounts.shortfalls.clone()?;
    let limit = ShortfallLimit::new(layout.coefficients(amounts).collect(), shortfalls, least);
    if !limit.can_hold() {
        cdcl.require([]);
    }
    Some(limit)
}

/// The propagator for `sign` times the total being at most `most`. What follows at once is required here.
fn pseudo_boolean(
    cdcl: &mut CdclSolver,
    amounts: &Amounts,
    layout: Layout,
    sign: i64,
    most: Total,
    budget: &Budget,
) -> Result<PseudoBoolean> {
    let coefficients = layout.coefficients(amounts).map(|amount| sign * amount);
    let (pseudo_boolean, units) = PseudoBoolean::new(coefficients.collect(), most, budget)?;
    match units {
        Some(units) => units.into_iter().for_each(|unit| cdcl.require([unit])),
        None => cdcl.require([]),
    }
    Ok(pseudo_boolean)
}
