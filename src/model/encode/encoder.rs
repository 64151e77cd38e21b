//! What a rule is written with. It speaks of cells, and this turns them into variables or constants.

use super::normal_count::NormalCount;
use crate::budget::Budget;
use crate::model::{
    Amounts, Cardinalities, Cardinality, Clauses, Condition, Gates, Global, Ground, Literal, Numbering,
    Regular, Sum, Term, Total, reach,
};
use crate::problem::{Set, Span};
use crate::{Cell, Result};
use foldhash::HashMap;
use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A sum of terms, each with a coefficient.
#[derive(Default)]
pub struct Expression {
    pub constant: Total,
    /// By variable. They stop at the ends of the type.
    pub coefficients: Vec<i64>,
}

impl Expression {
    pub fn add(&mut self, coefficient: i64, term: Term) {
        let Term::Literal(literal) = term else {
            self.constant += Total::from(if term == Term::Constant(true) { coefficient } else { 0 });
            return;
        };
        let variable = literal.variable() as usize;
        self.coefficients.resize(self.coefficients.len().max(variable + 1), 0);
        let own = &mut self.coefficients[variable];
        if literal.is_positive() {
            *own = own.saturating_add(coefficient);
        } else {
            *own = own.saturating_sub(coefficient);
            self.constant += Total::from(coefficient);
        }
    }

    /// The least and the greatest value that it could have, whatever the constraints.
    fn range(&self) -> RangeInclusive<Total> {
        let [lowest, highest] = reach(&self.coefficients);
        self.constant + lowest..=self.constant + highest
    }
}

#[derive(Default)]
pub struct Encoded {
    /// The clauses, the global constraints and the gates, where there are any.
    pub conditions: Vec<Condition>,
    pub sums: Vec<Sum>,
}

pub struct Encoder<'a> {
    pub ground: &'a Ground,
    pub budget: &'a Budget,
    /// Made at its first use, so that a huge board with nothing to encode does not pay for it.
    numbering: OnceCell<Numbering>,
    /// Chosen, and out of play. In row-major order.
    placed: &'a [Cell],
    clauses: Clauses,
    cardinalities: Cardinalities,
    regular: Vec<Regular>,
    gates: Gates,
    /// The gates that it began with, by their inputs.
    known: HashMap<Vec<Literal>, u32>,
    linear: Vec<(Expression, RangeInclusive<Total>)>,
    literals: Vec<Literal>,
    /// Whether an objective will speak of the gates.
    keeps_gates: bool,
}

impl<'a> Encoder<'a> {
    /// `ground` is no component.
    pub fn new(ground: &'a Ground, placed: &'a [Cell], budget: &'a Budget) -> Self {
        Self {
            ground,
            budget,
            numbering: OnceCell::new(),
            placed,
            clauses: Clauses::default(),
            cardinalities: Cardinalities::default(),
            regular: Vec::new(),
            gates: Gates::new(ground.cells),
            known: HashMap::default(),
            linear: Vec::new(),
            literals: Vec::new(),
            keeps_gates: false,
        }
    }

    /// For a model that has so many vertices in all, of which the cells are the first.
    pub fn among(self, vertices: usize) -> Self {
        Self { gates: Gates::new(vertices), ..self }
    }

    pub fn keeping_gates(self) -> Self {
        Self { keeps_gates: true, ..self }
    }

    /// Goes on from the gates of an instance, and uses them where they fit.
    pub fn after(mut self, gates: &Gates) -> Result<Self> {
        self.gates = gates.copy(self.budget)?;
        self.budget
            .each(gates.variables(), |gate| _ = self.known.insert(gates.inputs(gate).collect(), gate))?;
        Ok(self)
    }

    /// `None` if there are none.
    pub fn into_gates(self) -> Option<Arc<Gates>> {
        (!self.gates.is_empty()).then(|| Arc::new(self.gates))
    }

    /// That `cell` is chosen.
    #[inline]
    pub fn chosen(&self, cell: Cell) -> Term {
        let in_play = || self.ground.open.clone().expect("a whole board has its plane");
        match self.numbering.get_or_init(|| Numbering::new(in_play())).vertex(cell) {
            Some(vertex) => Term::Literal(Literal::of(vertex)),
            None => Term::Constant(self.placed.binary_search(&cell).is_ok()),
        }
    }

    /// Leases room for so many literals of clauses, so that a lack of memory shows at once.
    pub fn reserve(&mut self, literals: usize) -> Result<()> {
        self.clauses.reserve(literals, self.budget)
    }

    /// The same for cardinality constraints.
    pub fn reserve_counts(&mut self, literals: usize) -> Result<()> {
        self.cardinalities.reserve(literals, self.budget)
    }

    /// Requires that one of the cells is chosen, or is not, as it says. Returns false if none can be.
    #[inline]
    pub fn require_any(&mut self, cells: impl Iterator<Item = (Cell, bool)>) -> Result<bool> {
        self.require_clause(cells, |encoder, (cell, is_chosen)| encoder.chosen(cell).is(is_chosen))
    }

    /// Requires that one of the terms holds. Returns false if none can.
    pub fn require_some(&mut self, terms: impl IntoIterator<Item = Term>) -> Result<bool> {
        self.require_clause(terms, |_, term| term)
    }

    #[inline]
    fn require_clause<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        term: impl Fn(&Self, T) -> Term,
    ) -> Result<bool> {
        self.literals.clear();
        for item in items {
            match term(self, item) {
                Term::Constant(true) => return Ok(true),
                Term::Constant(false) => {}
                Term::Literal(literal) => self.literals.push(literal),
            }
        }
        let always_holds = self.sort_literals();
        if !always_holds && !self.literals.is_empty() {
            self.clauses.push(self.literals.iter().copied(), self.budget)?;
        }
        Ok(!self.literals.is_empty())
    }

    /// Requires that the number of `terms` that hold is in `allowed`. Returns false if it plainly cannot be.
    pub fn require_count(&mut self, terms: &[Term], allowed: &Set) -> Result<bool> {
        self.require_count_by(Term::Constant(true), terms, [allowed; 2])
    }

    /// The same, with one set for where `guard` fails and one for where it holds.
    pub fn require_count_by(&mut self, guard: Term, terms: &[Term], allowed: [&Set; 2]) -> Result<bool> {
        let Some(count) = NormalCount::new(guard, terms, allowed, &mut self.literals) else {
            return Ok(false);
        };
        if let Some(unit) = count.unit {
            self.clauses.push([unit].into_iter(), self.budget)?;
        }
        if !count.allowed.iter().all(|set| set.is(Span::of(..=self.literals.len()))) {
            self.cardinalities.push(&self.literals, count.guard, count.allowed, self.budget)?;
        }
        Ok(true)
    }

    /// Returns false if it plainly cannot hold.
    pub fn require_regular(&mut self, regular: Regular) -> Result<bool> {
        let can_hold = regular.can_hold(self.budget)?;
        if can_hold && regular.variables().next().is_some() {
            self.regular.push(regular);
        }
        Ok(can_hold)
    }

    /// That all of `terms` hold. It is a new variable unless it comes down to a constant or to one of them.
    pub fn all(&mut self, terms: impl IntoIterator<Item = Term>) -> Result<Term> {
        self.literals.clear();
        for term in terms {
            match term {
                Term::Constant(true) => {}
                Term::Constant(false) => return Ok(term),
                Term::Literal(literal) => self.literals.push(literal),
            }
        }
        if self.sort_literals() {
            return Ok(Term::Constant(false));
        }
        Ok(match self.literals[..] {
            [] => Term::Constant(true),
            [only] => Term::Literal(only),
            _ if let Some(&gate) = self.known.get(&self.literals) => Term::Literal(Literal::of(gate)),
            _ => Term::Literal(Literal::of(self.gates.add(&self.literals, self.budget)?)),
        })
    }

    /// Requires that `expression` lies in `range`. Returns false if it plainly cannot.
    pub fn require_within(&mut self, expression: Expression, range: RangeInclusive<Total>) -> bool {
        let possible = expression.range();
        let wanted = *range.start().max(possible.start())..=*range.end().min(possible.end());
        if wanted.is_empty() {
            return false;
        } else if wanted != possible {
            self.linear.push((expression, wanted));
        }
        true
    }

    /// Sorts them, and drops repeats. Returns whether one is there with its negation.
    fn sort_literals(&mut self) -> bool {
        self.literals.sort_unstable();
        self.literals.dedup();
        self.literals.array_windows().any(|&[a, b]| a == !b)
    }

    /// More engines take clauses, so cardinalities become those if all of them can. No clause speaks of a gate.
    fn counts_into_clauses(&mut self) -> Result<()> {
        let counts = std::mem::take(&mut self.cardinalities);
        let is_clausal = |count: Cardinality| {
            count.is_clausal() && count.variables().all(|it| (it as usize) < self.ground.cells)
        };
        if !counts.iter().all(is_clausal) {
            self.cardinalities = counts;
            return Ok(());
        }
        let mut meter = self.budget.meter();
        for clause in counts.iter().flat_map(Cardinality::clauses) {
            meter.tick(50 + 10 * clause.len())?;
            self.require_some(clause.into_iter().map(Term::Literal))?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Encoded> {
        self.counts_into_clauses()?;
        let mut encoded = Encoded::default();
        if self.clauses.len() > 0 {
            encoded.conditions.push(Condition::Clauses(Arc::new(self.clauses)));
        }
        // Only these can speak of a gate.
        let is_spoken_of = self.keeps_gates || !self.linear.is_empty() || self.cardinalities.len() > 0;
        let gates = (!self.gates.is_empty() && is_spoken_of).then(|| Arc::new(self.gates));
        let counts =
            (self.cardinalities.len() > 0).then(|| Global::Cardinalities(Arc::new(self.cardinalities)));
        let regular = self.regular.into_iter().map(|regular| Global::Regular(Arc::new(regular)));
        encoded.conditions.extend(counts.into_iter().chain(regular).map(Condition::Global));
        encoded.conditions.extend(gates.clone().map(Condition::Gates));
        for (Expression { constant, mut coefficients }, range) in self.linear {
            coefficients.resize(coefficients.len().max(self.ground.cells), 0);
            let amounts =
                Arc::new(Amounts::new(self.ground, coefficients, self.budget)?.with_gates(gates.clone()));
            let (lo, hi) = (range.start() - constant, range.end() - constant);
            encoded.sums.push(Sum { amounts, lo, hi, is_optimum: false });
        }
        Ok(encoded)
    }
}
