//! One thing to solve: a whole problem, or a component of one. Engines see only its views.

use super::groups::{Districts, Tiling};
use super::{Amounts, Clauses, Gates, Global, Ground, Motion, Moves, Quota, Rest, Scope, Sum, Ties, Touch};
use crate::budget::Budget;
use crate::problem::Span;
use crate::{Cell, Result};
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// What is left of a problem's rules and constraints for the cells in play. A rule between neighbours
/// brings the ground that says who those are.
#[derive(Clone, Debug, Hash)]
pub(crate) enum Condition {
    Apart(Arc<Ground>),
    Connected(Arc<Ground>, Touch),
    Size(Span),
    Quotas(Arc<[Quota]>),
    RestConnected(Arc<Rest>),
    Clauses(Arc<Clauses>),
    /// At least one.
    Sums(Arc<[Sum]>),
    Tied(Arc<Ties>),
    /// The auxiliary variables that the sums, the cardinalities and the gains speak of. They restrict nothing themselves.
    Gates(Arc<Gates>),
    /// The gains or a sum have shortfalls. They restrict nothing themselves either.
    Shortfalls,
    Global(Global),
    /// The vertices are no cells, and only their own engines read this. Any motion must fix the choice.
    Groups(Grouping, Option<Motion>),
}

#[derive(Clone, Debug, Hash)]
pub(crate) enum Grouping {
    Tiles(Arc<Tiled>),
    Districts(Arc<Districts>),
}

/// A tiling, and the rules of the cells that it covers.
#[derive(Debug)]
pub(crate) struct Tiled {
    pub tiling: Tiling,
    pub(super) cells: Instance,
    /// The covered cells that `cells` leaves out.
    pub(super) placed: Vec<Cell>,
    /// Whether `cells` asks for more than the tiling states.
    pub(super) is_limited: bool,
    pub(super) has_cell_variables: bool,
    pub(super) encoded: OnceLock<EncodedTiles>,
}

#[derive(Debug)]
pub(super) struct EncodedTiles {
    pub conditions: Vec<Condition>,
    pub sums: Vec<Sum>,
    pub gates: Option<Arc<Gates>>,
}

impl Hash for Tiled {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.tiling, &self.cells).hash(state);
    }
}

impl Grouping {
    /// Whether no tile may be laid, or no edge lie within a district.
    fn admits_nothing(&self) -> bool {
        match self {
            Self::Districts(districts) => districts.admits_singletons(),
            Self::Tiles(tiled) => {
                let mut stocks = tiled.tiling.placements.stocks.iter();
                tiled.placed.is_empty()
                    && tiled.cells.admits_nothing()
                    && stocks.all(|it| it.copies.contains(0))
            }
        }
    }
}

/// What a search makes greatest. That is the value of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Objective {
    Size,
    /// The number of cells in play that are not chosen.
    Unchosen,
}

impl Objective {
    /// Whether a cell adds to the value by being chosen, or else by not being.
    pub fn wants_chosen(self) -> bool {
        match self {
            Self::Size => true,
            Self::Unchosen => false,
        }
    }

    /// The value of a choice of `size` among so many cells in play.
    pub fn value(self, size: usize, cells: usize) -> usize {
        if self.wants_chosen() { size } else { cells.saturating_sub(size) }
    }

    /// The values of the choices of these sizes, or the other way round.
    pub fn values(self, sizes: Span, cells: usize) -> Span {
        let [a, b] = [sizes.lo, sizes.hi.min(cells)].map(|size| self.value(size, cells));
        match self.wants_chosen() {
            true => Span { lo: a, hi: b },
            false if sizes.lo > cells => Span { lo: 1, hi: 0 },
            false => Span { lo: b, hi: a },
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Instance {
    /// The topology and the cells in play. Every condition numbers its vertices as this does. Its moves are
    /// those of `Apart`, or else of `Connected`, or else none.
    pub(super) ground: Arc<Ground>,
    /// Each kind at most once, but for `Global`.
    pub(super) conditions: Arc<[Condition]>,
    pub(super) objective: Objective,
    /// If there are any, their total takes the objective's place.
    pub(super) gains: Option<Arc<Amounts>>,
}

impl Instance {
    /// The instance of a scope under these rules.
    pub(super) fn new(scope: Scope, rules: impl IntoIterator<Item = Condition>) -> Self {
        let Scope { ground, size, quotas } = scope;
        debug_assert!(
            ground.cells == 0 || size.is_empty() || size.hi <= ground.cells,
            "the size is past the cells"
        );
        let conditions =
            rules.into_iter().chain([Condition::Size(size), Condition::Quotas(quotas)]).collect();
        Self { ground, conditions, objective: Objective::Size, gains: None }
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    pub fn objective(&self) -> Objective {
        self.objective
    }

    pub fn with_objective(&self, objective: Objective) -> Self {
        Self { objective, ..self.clone() }
    }

    /// The same, for the choices of one of its sizes.
    pub fn with_size(&self, size: usize) -> Self {
        self.with_sizes(Span::exactly(size))
    }

    pub(super) fn with_sizes(&self, sizes: Span) -> Self {
        let others = self.conditions.iter().filter(|condition| !matches!(condition, Condition::Size(_)));
        let conditions = others.cloned().chain([Condition::Size(sizes)]).collect();
        Self { conditions, ..self.clone() }
    }

    /// No choice has fewer cells.
    pub fn least_cells(&self) -> usize {
        let least = |condition: &Condition| match condition {
            Condition::Apart(_) | Condition::Connected(_, _) | Condition::RestConnected(_) => 0,
            Condition::Clauses(clauses) => clauses.some_ask(true).into(),
            Condition::Sums(_) | Condition::Tied(_) | Condition::Gates(_) | Condition::Shortfalls => 0,
            Condition::Global(global) => global.sizes(self.ground.cells).lo,
            Condition::Groups(..) => 0,
            Condition::Size(size) => size.lo,
            Condition::Quotas(quotas) => quotas.iter().map(|quota| quota.span.lo).max().unwrap_or(0),
        };
        self.conditions.iter().map(least).max().unwrap_or(0)
    }

    /// No choice has more cells.
    pub fn most_cells(&self) -> usize {
        let limit =
            |condition: &Condition| if let Condition::Size(size) = condition { Some(size.hi) } else { None };
        let stated = self.conditions.iter().find_map(limit).unwrap_or(self.ground.cells);
        self.globals().map(|global| global.sizes(self.ground.cells).hi).fold(stated, usize::min)
    }

    /// No choice has another value.
    pub fn values(&self) -> Span {
        self.objective.values(Span { lo: self.least_cells(), hi: self.most_cells() }, self.ground.cells)
    }

    pub fn clauses(&self) -> Option<&Arc<Clauses>> {
        self.conditions
            .iter()
            .find_map(|it| if let Condition::Clauses(clauses) = it { Some(clauses) } else { None })
    }

    pub fn globals(&self) -> impl Iterator<Item = &Global> {
        self.conditions
            .iter()
            .filter_map(|it| if let Condition::Global(global) = it { Some(global) } else { None })
    }

    /// Whether these vertices meet the global constraints.
    fn meets_globals(&self, chosen: &[u32]) -> bool {
        if self.globals().next().is_none() {
            return true;
        }
        let values = self.gates().map_or(&Gates::new(self.ground.cells), |gates| gates).values_for(chosen);
        self.globals().all(|global| global.holds(&values))
    }

    /// The conditions that stand most in the way of the objective, as an instance that the fastest engines take.
    /// It has every choice of this one. `None` if there are no such conditions.
    pub fn core(&self, budget: &Budget) -> Result<Option<Self>> {
        let has_attacks = self.conditions.iter().any(|condition| matches!(condition, Condition::Apart(_)));
        let attacks = has_attacks.then(|| Condition::Apart(Arc::clone(&self.ground)));
        let against = !self.objective.wants_chosen();
        let clauses = match self.clauses() {
            _ if has_attacks && self.objective.wants_chosen() => None,
            Some(clauses) if clauses.all_ask(against) => Some(Arc::clone(clauses)),
            Some(clauses) if clauses.some_ask(against) => Some(Arc::new(clauses.asking(against, budget)?)),
            _ => return Ok(None),
        };
        let ground =
            if has_attacks { Some(Arc::clone(&self.ground)) } else { self.ground.with(Moves::default()) };
        let rules = attacks.into_iter().chain(clauses.map(Condition::Clauses));
        Ok(ground.map(|ground| Self::new(Scope::free(&ground), rules).with_objective(self.objective)))
    }

    /// Whether these row-major cell numbers are a choice.
    pub fn admits(&self, cells: &[u32], budget: &Budget) -> Result<bool> {
        let graph = self.ground.graph(budget)?;
        let chosen = budget.collect(cells.len(), graph.vertices_of(cells))?;
        let mut marks = budget.filled(graph.len(), false)?;
        budget.each(&chosen, |&vertex| marks[vertex as usize] = true)?;
        let is_chosen = |vertex: u32| marks[vertex as usize];
        for condition in self.conditions.iter() {
            let holds = match condition {
                Condition::Apart(ground) => {
                    let graph = ground.graph(budget)?;
                    !chosen.iter().any(|&piece| graph.neighbours(piece).any(is_chosen))
                }
                Condition::Connected(ground, _) => {
                    ground.graph(budget)?.near.is_one_region(is_chosen, budget)?
                }
                Condition::RestConnected(rest) => rest.is_joined(is_chosen, budget)?,
                Condition::Clauses(clauses) => clauses.are_met_by(is_chosen),
                Condition::Sums(sums) => sums.iter().all(|sum| sum.holds_for(&chosen)),
                Condition::Tied(ties) => ties.are_kept_by(is_chosen),
                Condition::Groups(..) => unreachable!("groups have no relaxation to test"),
                Condition::Gates(_) | Condition::Shortfalls | Condition::Global(_) => true,
                Condition::Size(size) => size.contains(chosen.len()),
                Condition::Quotas(quotas) => {
                    let scope = Scope { quotas: Arc::clone(quotas), ..Scope::free(&self.ground) };
                    scope.admits(&scope.quotas_of(graph, budget)?, &chosen)
                }
            };
            if !holds {
                return Ok(false);
            }
        }
        Ok(self.meets_globals(&chosen))
    }

    /// Whether the empty set is a choice.
    pub fn admits_nothing(&self) -> bool {
        let meets_the_others = self.conditions.iter().all(|condition| match condition {
            Condition::Apart(_)
            | Condition::Tied(_)
            | Condition::Gates(_)
            | Condition::Shortfalls
            | Condition::Global(_) => true,
            Condition::Connected(_, _) => false,
            Condition::Groups(grouping, _) => grouping.admits_nothing(),
            Condition::RestConnected(rest) => rest.is_whole,
            Condition::Clauses(clauses) => !clauses.some_ask(true),
            Condition::Sums(sums) => sums.iter().all(|sum| sum.holds_for(&[])),
            Condition::Size(size) => size.lo == 0,
            Condition::Quotas(quotas) => quotas.iter().all(|quota| quota.span.lo == 0),
        });
        meets_the_others && self.meets_globals(&[])
    }

    /// Whether some condition asks for more than any one cell. Otherwise choices abound.
    pub fn may_have_few(&self) -> bool {
        self.conditions.iter().any(|condition| match condition {
            Condition::Apart(_)
            | Condition::Connected(_, _)
            | Condition::Tied(_)
            | Condition::Gates(_)
            | Condition::Shortfalls => false,
            Condition::RestConnected(_)
            | Condition::Clauses(_)
            | Condition::Sums(_)
            | Condition::Global(_) => true,
            // No engine lists all the divisions sooner than it counts them.
            Condition::Groups(grouping, _) => matches!(grouping, Grouping::Tiles(_)),
            Condition::Size(size) => size.lo > 1,
            Condition::Quotas(quotas) => quotas.iter().any(|quota| quota.span.lo > 0),
        })
    }
}
