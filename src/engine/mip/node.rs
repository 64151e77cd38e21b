//! A node of the branch-and-cut tree.
//! Each expansion is one round: the LP, heuristics, reduced-cost fixing and cuts. When rounds stall, it branches.

use super::changes::Changes;
use super::domain::{Decision, Domain};
use super::dual_bound::{DualBound, centre_duals};
use super::problem::Mip;
use super::rounding::round;
use super::rows::Rows;
use super::strong_branching::{self, Child};
use super::{cliques, local_cuts, local_fixing, sifting, zero_half};
use crate::budget::Budget;
use crate::engine::support::and_or::{Aim, AndOrSearch, Left, Pick, Subproblem};
use crate::model::{Graph, Total};
use crate::{Error, Result};
use std::sync::Arc;

/// A primal value nearer than this to 0 or 1 is taken for that.
const WHOLE: f32 = 0.02;
/// The model is rebuilt once one column in so many is decided.
const WORTH_REBUILDING: usize = 8;
/// The steps of the programme in a round: in the first and the longest at the top, and in each below it.
const FIRST_STEPS: usize = 80;
const MOST_STEPS: usize = 150;
const BRANCH_STEPS: usize = 50;
/// The passes that centre the duals at the top. Below it there is one.
const CENTRINGS: usize = 3;
/// Below the top, a model with no more columns than this is searched without cuts or local fixing.
const FEW_COLUMNS: usize = 150;
/// One round in so many has a probe, if the model has more columns than the second.
const PROBE_PERIOD: usize = 4;
const WORTH_PROBING: usize = 60;
/// A probe fixes a primal value that is this near to the guess, and ends after so many expansions with no gain.
const AGREED: f32 = 0.05;
const PROBE_PATIENCE: usize = 20;
/// A round has stalled if it closes less of the gap than this, at the top and below it.
const TOP_STALL: f64 = 0.03;
const BRANCH_STALL: f64 = 0.25;
/// No cuts are sought after a round that closes this much of the gap.
const BRISK: f64 = 0.5;

pub struct Node {
    /// What every choice of it has beside the columns of its model.
    pub taken: Pick,
    pub mip: Mip,
    /// That of the model's present duals, if it has been worked out.
    dual_bound: Option<DualBound>,
    /// On the choices of the model alone.
    bound: Total,
    stage: Stage,
    /// Columns whose values are settled, though the model still has them.
    decisions: Vec<Decision>,
    /// Its children, if a spare thread has made them ahead of time.
    pub ahead: Option<Ahead>,
}

pub struct Ahead {
    /// The weight that they were made for.
    pub needed: Total,
    pub children: Vec<Node>,
    pub nanos: u64,
}

/// What a node hands down to those that come of it.
#[derive(Clone, Copy)]
struct Stage {
    has_duals: bool,
    /// The branchings above it, since the last split.
    depth: usize,
    /// The rounds since the last branching or split.
    rounds: usize,
    /// The latest rounds that have closed little of the gap.
    stalls: usize,
    balance: f32,
}

pub struct Shared {
    pub graph: Arc<Graph>,
    scratch: cliques::Scratch,
    is_probing: bool,
    /// Whether the nodes below the top take [`strong_branching`] in place of rounds.
    pub branches_strongly: bool,
    /// The work on children that were made ahead and have now been used.
    pub nanos_ahead: u64,
}

impl Shared {
    pub fn new(graph: Arc<Graph>, branches_strongly: bool) -> Self {
        let scratch = cliques::Scratch::new(&graph);
        Self { graph, scratch, is_probing: false, branches_strongly, nanos_ahead: 0 }
    }
}

impl Node {
    pub fn root(mip: Mip) -> Self {
        let bound = mip.gains.iter().map(|&gain| Total::from(gain.max(0))).sum();
        Self::new(mip, bound, Stage { has_duals: false, depth: 0, rounds: 0, stalls: 0, balance: 1.0 })
    }

    fn new(mip: Mip, bound: Total, stage: Stage) -> Self {
        Self {
            taken: Pick::default(),
            mip,
            dual_bound: None,
            bound,
            stage,
            decisions: Vec::new(),
            ahead: None,
        }
    }

    /// Whether it has had a round, with no branching above it.
    pub fn is_solved_at_top(&self) -> bool {
        self.stage.depth == 0 && self.stage.rounds > 0
    }

    /// Whether it is below the top, with columns that are all free.
    pub fn is_ready_to_branch(&self) -> bool {
        self.stage.depth > 0 && self.decisions.is_empty() && self.mip.len() > 0
    }

    /// By strong branching. `needed` is the weight that a choice of the model alone must have.
    pub fn children(&self, graph: &Graph, needed: Total, budget: &Budget) -> Result<Vec<Self>> {
        let node = |Child { taken, mip, bound }| {
            let bound = bound.min(self.bound - taken.weight);
            Self { taken, ..Self::new(mip, bound, self.stage) }
        };
        Ok(strong_branching::children(&self.mip, graph, needed, budget)?.into_iter().map(node).collect())
    }

    /// What is left once `domain` is made final.
    fn after(&self, mut domain: Domain, stage: Stage, aim: &mut Aim, budget: &Budget) -> Result<Left<Self>> {
        domain.decide_the_easy();
        budget.charge(domain.effort as u64);
        let (weight, vertices) = self.mip.pick(|column| domain.values[column] == Some(true));
        aim.take(weight, vertices);
        let mut parts = Vec::new();
        for mut mip in self.mip.parts(&domain.values, budget)? {
            if !stage.has_duals {
                centre_duals(&mut mip, CENTRINGS, budget)?;
            }
            let dual_bound = DualBound::new(&mip, budget)?;
            let is_lesser = !parts.is_empty();
            let own = if is_lesser { Stage { depth: 0, rounds: 0, stalls: 0, ..stage } } else { stage };
            let (bound, stage) = (dual_bound.bound(), Stage { has_duals: true, ..own });
            parts.push(Self { dual_bound: Some(dual_bound), ..Self::new(mip, bound, stage) });
        }
        if let [only] = &mut parts[..] {
            only.bound = only.bound.min(self.bound - weight);
        }
        Ok(Left::AllOf(parts))
    }

    /// Improves the duals and the primal values. Returns the bounds before and after.
    fn solve(&mut self, budget: &Budget) -> Result<[DualBound; 2]> {
        let before = self.dual_bound.take().map_or_else(|| DualBound::new(&self.mip, budget), Ok)?;
        let stage = &mut self.stage;
        let steps =
            if stage.depth == 0 { (FIRST_STEPS + 10 * stage.rounds).min(MOST_STEPS) } else { BRANCH_STEPS };
        let balance = sifting::solve(&mut self.mip, &before, steps, stage.balance, budget)?;
        stage.rounds += 1;
        centre_duals(&mut self.mip, if stage.depth == 0 { CENTRINGS } else { 1 }, budget)?;
        let after = DualBound::new(&self.mip, budget)?;
        stage.balance = (stage.balance * balance).sqrt().clamp(0.01, 20.0);
        Ok([before, after])
    }

    /// Rounds the primal values, and now and then searches round them. Offers and returns the best that it can make of those
    /// and the guess.
    fn seek(
        &self,
        dual_bound: &DualBound,
        by_column: &Rows,
        domain: &mut Domain,
        aim: &mut Aim,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<Option<Vec<bool>>> {
        let (mip, decided) = (&self.mip, domain.decided());
        let mut best = Some(mip.guess.clone()).filter(|guess| mip.is_choice(guess));
        let mut blend = |best: &mut Option<Vec<bool>>, found: Vec<bool>| {
            let blended = best.take().map(|best| Changes::new(mip, by_column, &best).blended(&found, budget));
            let choice = best.insert(blended.transpose()?.unwrap_or(found));
            debug_assert!(mip.meets_constraints(choice), "a heuristic has broken a constraint");
            let (weight, vertices) = mip.pick(|column| choice[column]);
            aim.offer(weight, vertices);
            Ok::<_, Error>(aim.needed())
        };
        let mut needed = Total::MIN;
        if round(mip, dual_bound, domain, budget)? {
            needed = blend(&mut best, domain.values.iter().map(|&value| value == Some(true)).collect())?;
        }
        domain.undo(decided);
        let is_due = self.stage.depth == 0
            && (self.stage.rounds + 1).is_multiple_of(PROBE_PERIOD)
            && mip.len() > WORTH_PROBING;
        if is_due && !shared.is_probing && !shared.branches_strongly && dual_bound.bound() >= needed {
            shared.is_probing = true;
            let found = self.probe(best.as_ref().unwrap_or(&mip.guess), domain, shared, budget);
            shared.is_probing = false;
            found?.map(|found| blend(&mut best, found)).transpose()?;
            domain.undo(decided);
        }
        Ok(best)
    }

    /// Searches briefly with the columns fixed on which the primal values and `guess` agree.
    fn probe(
        &self,
        guess: &[bool],
        domain: &mut Domain,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<Option<Vec<bool>>> {
        let mip = &self.mip;
        for (column, (&primal, &is_guessed)) in mip.primals.iter().zip(guess).enumerate() {
            if (primal - f32::from(is_guessed)).abs() < AGREED {
                domain.decide(column, is_guessed);
            }
        }
        domain.decide_the_easy();
        let mut is_chosen = Vec::from_iter(domain.values.iter().map(|&value| value == Some(true)));
        for mut part in mip.parts(&domain.values, budget)? {
            part.guess = mip.columns_of(&part.vertices).map(|column| guess[column]).collect();
            let node =
                Self { stage: Stage { depth: 0, rounds: 0, stalls: 0, ..self.stage }, ..Self::root(part) };
            let Some(pick) = AndOrSearch::probe(node, Total::MIN, PROBE_PATIENCE, shared, budget)? else {
                return Ok(None);
            };
            mip.columns_of(&pick.vertices).for_each(|column| is_chosen[column] = true);
        }
        Ok(Some(is_chosen))
    }

    fn separate(&mut self, shared: &mut Shared, budget: &Budget) -> Result<usize> {
        let mut cuts = cliques::separate(&mut self.mip, &shared.graph, &mut shared.scratch, budget)?;
        if self.stage.depth == 0
            && self.stage.stalls > 0
            && !shared.is_probing
            && local_cuts::may_exist(&shared.graph)
        {
            cuts += local_cuts::separate(&mut self.mip, &shared.graph, budget)?;
        }
        // Their long rows would slow every lookahead by more than they save.
        if shared.branches_strongly {
            return Ok(cuts);
        }
        Ok(cuts + zero_half::separate(&mut self.mip, budget)?)
    }

    /// The free column whose two values seem to differ most from its primal value.
    fn pivot(&self, by_column: &Rows, values: &[Option<bool>]) -> Option<usize> {
        let mip = &self.mip;
        let doubt = |column: usize| {
            let primal = mip.primals[column];
            let charged =
                by_column.get(column).map(|(row, factor)| mip.duals[row] * factor.abs() as f64).sum::<f64>();
            f64::from(primal.min(1.0 - primal).max(WHOLE / 4.0))
                * (charged + mip.gains[column].abs() as f64 + 1e-3)
        };
        let free =
            (0..mip.len()).filter(|&column| values[column].is_none()).map(|column| (doubt(column), column));
        free.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, column)| column)
    }
}

impl Subproblem for Node {
    type Shared = Shared;

    fn bound(&self) -> Total {
        self.taken.weight + self.bound
    }

    fn expand(mut self, aim: &mut Aim, shared: &mut Shared, budget: &Budget) -> Result<Left<Self>> {
        let Pick { weight, vertices } = std::mem::take(&mut self.taken);
        aim.take(weight, vertices);
        if shared.branches_strongly && self.is_ready_to_branch() {
            let Some(ahead) = self.ahead.take().filter(|ahead| ahead.needed == aim.needed()) else {
                return self.children(&shared.graph, aim.needed(), budget).map(Left::OneOf);
            };
            shared.nanos_ahead += ahead.nanos;
            return Ok(Left::OneOf(ahead.children));
        }
        if !self.stage.has_duals || !self.decisions.is_empty() || self.mip.len() == 0 {
            let by_column = self.mip.by_column(budget)?;
            let Some(mut domain) = Domain::new(&self.mip, &by_column) else { return Ok(Left::nothing()) };
            let holds = self.decisions.iter().all(|&(column, value)| domain.decide(column, value));
            return if holds { self.after(domain, self.stage, aim, budget) } else { Ok(Left::nothing()) };
        }
        let [before, dual_bound] = self.solve(budget)?;
        let old_bound = self.bound;
        self.bound = self.bound.min(dual_bound.bound());
        if self.bound < aim.needed() {
            return Ok(Left::nothing());
        }
        let by_column = self.mip.by_column(budget)?;
        let Some(mut domain) = Domain::new(&self.mip, &by_column) else { return Ok(Left::nothing()) };
        let found = self.seek(&dual_bound, &by_column, &mut domain, aim, shared, budget)?;
        if self.bound < aim.needed()
            || !dual_bound.forced(aim.needed()).all(|(column, value)| domain.decide(column, value))
        {
            return Ok(Left::nothing());
        }
        let fixes_locally =
            !shared.branches_strongly && (self.stage.depth == 0 || self.mip.len() > FEW_COLUMNS);
        if let Some(choice) = found.as_ref().filter(|_| fixes_locally)
            && let Some(is_doubtful) =
                local_fixing::doubtful(&self.mip, &by_column, &dual_bound, choice, budget)?
            && !(0..choice.len()).all(|column| is_doubtful[column] || domain.decide(column, choice[column]))
        {
            return Ok(Left::nothing());
        }
        let decided = (0..self.mip.len()).filter_map(|column| Some((column, domain.values[column]?)));
        let (decisions, pivot) = (Vec::from_iter(decided), self.pivot(&by_column, &domain.values));
        found.into_iter().for_each(|found| self.mip.guess = found);

        let gap = 1.0
            + if aim.has_target() {
                dual_bound.rough_bound() - aim.needed() as f64
            } else {
                dual_bound.rough_bound()
            }
            .abs();
        let gain = before.rough_bound().min(old_bound as f64 + 1.0) - dual_bound.rough_bound();
        let is_top = self.stage.depth == 0;
        let has_stalled = gain < gap * if is_top { TOP_STALL } else { BRANCH_STALL };
        self.stage.stalls = if has_stalled { self.stage.stalls + 1 } else { 0 };
        let patience = match is_top && !shared.is_probing {
            true if shared.branches_strongly && local_cuts::may_exist(&shared.graph) => 4,
            true if shared.branches_strongly => 2,
            true => 2 + self.mip.len().ilog2() as usize / 2,
            false => 1,
        };
        let goes_on = self.stage.stalls < patience && self.stage.rounds < 12 * patience;
        if (is_top && goes_on && gain < gap * BRISK) || (self.mip.len() > FEW_COLUMNS && !is_top) {
            self.separate(shared, budget)?;
        }
        let Some(pivot) = pivot.filter(|_| !goes_on) else {
            if pivot.is_none() || decisions.len() * WORTH_REBUILDING >= self.mip.len() {
                self.decisions = decisions;
            }
            // Cuts come in at no dual.
            self.dual_bound = Some(dual_bound);
            return Ok(Left::OneOf(vec![self]));
        };
        let stage = Stage { depth: self.stage.depth + 1, rounds: 0, stalls: 0, ..self.stage };
        if shared.branches_strongly {
            return Ok(Left::OneOf(vec![Self { decisions, ..Self::new(self.mip, self.bound, stage) }]));
        }
        let child = |mip, value| Self {
            decisions: decisions.iter().copied().chain([(pivot, value)]).collect(),
            ..Self::new(mip, self.bound.min(dual_bound.bound_with(pivot, value)), stage)
        };
        let likelier = self.mip.primals[pivot] > 0.3;
        Ok(Left::OneOf(vec![child(self.mip.copy(budget)?, !likelier), child(self.mip, likelier)]))
    }
}
