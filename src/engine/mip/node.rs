//! A subproblem. Each expansion is one round of the programme, and then whatever that makes possible.

use super::changes::Changes;
use super::fixing::Fixing;
use super::model::Model;
use super::pricing::{Pricing, centre_prices};
use super::rounding::round;
use super::rows::Rows;
use super::{cliques, halves, moats, sifting};
use crate::budget::Budget;
use crate::engine::weighted::dividing::{Aim, Dividing, Left, Subproblem};
use crate::model::{Graph, Total};
use crate::{Error, Result};
use std::sync::Arc;

/// A share nearer than this to 0 or 1 is taken for that.
const WHOLE: f32 = 0.02;
/// The model is rebuilt once one column in so many is decided.
const WORTH_REBUILDING: usize = 8;
/// The steps of the programme in a round: in the first and the longest at the top, and in each below it.
const FIRST_STEPS: usize = 80;
const MOST_STEPS: usize = 150;
const BRANCH_STEPS: usize = 50;
/// The passes that centre the prices at the top. Below it there is one.
const CENTRINGS: usize = 3;
/// Below the top, a model with no more columns than this is searched without cuts or moats.
const FEW_COLUMNS: usize = 150;
/// One round in so many has a probe, if the model has more columns than the second.
const PROBE_PERIOD: usize = 4;
const WORTH_PROBING: usize = 60;
/// A probe fixes a share that is this near to the guess, and ends after so many expansions with no gain.
const AGREED: f32 = 0.05;
const PROBE_PATIENCE: usize = 20;
/// A round has stalled if it closes less of the gap than this, at the top and below it.
const TOP_STALL: f64 = 0.03;
const BRANCH_STALL: f64 = 0.25;
/// No cuts are sought after a round that closes this much of the gap.
const BRISK: f64 = 0.5;

pub struct Node {
    model: Model,
    /// That of the model's present prices, if it has been worked out.
    pricing: Option<Pricing>,
    bound: Total,
    stage: Stage,
    /// Columns whose values are settled, though the model still has them.
    decisions: Vec<(usize, bool)>,
}

/// What a node hands down to those that come of it.
#[derive(Clone, Copy)]
struct Stage {
    is_priced: bool,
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
}

impl Shared {
    pub fn new(graph: Arc<Graph>) -> Self {
        Self { scratch: cliques::Scratch::new(&graph), graph, is_probing: false }
    }
}

impl Node {
    pub fn root(model: Model) -> Self {
        let bound = model.gains.iter().map(|&gain| Total::from(gain.max(0))).sum();
        Self {
            model,
            pricing: None,
            bound,
            stage: Stage { is_priced: false, depth: 0, rounds: 0, stalls: 0, balance: 1.0 },
            decisions: Vec::new(),
        }
    }

    /// What is left once `fixing` is made final.
    fn after(&self, mut fixing: Fixing, stage: Stage, aim: &mut Aim, budget: &Budget) -> Result<Left<Self>> {
        fixing.decide_the_easy();
        budget.charge(fixing.effort as u64);
        let (weight, vertices) = self.model.pick(|column| fixing.values[column] == Some(true));
        aim.take(weight, vertices);
        let mut parts = Vec::new();
        for mut model in self.model.parts(&fixing.values, budget)? {
            if !stage.is_priced {
                centre_prices(&mut model, CENTRINGS, budget)?;
            }
            let pricing = Pricing::new(&model, budget)?;
            let is_lesser = !parts.is_empty();
            let own = if is_lesser { Stage { depth: 0, rounds: 0, stalls: 0, ..stage } } else { stage };
            let (bound, stage) = (pricing.bound(), Stage { is_priced: true, ..own });
            parts.push(Self { model, pricing: Some(pricing), bound, stage, decisions: Vec::new() });
        }
        if let [only] = &mut parts[..] {
            only.bound = only.bound.min(self.bound - weight);
        }
        Ok(Left::AllOf(parts))
    }

    /// Improves the prices and the shares. Returns the bounds before and after.
    fn solve(&mut self, budget: &Budget) -> Result<[Pricing; 2]> {
        let before = self.pricing.take().map_or_else(|| Pricing::new(&self.model, budget), Ok)?;
        let stage = &mut self.stage;
        let steps =
            if stage.depth == 0 { (FIRST_STEPS + 10 * stage.rounds).min(MOST_STEPS) } else { BRANCH_STEPS };
        let balance = sifting::solve(&mut self.model, &before, steps, stage.balance, budget)?;
        stage.rounds += 1;
        centre_prices(&mut self.model, if stage.depth == 0 { CENTRINGS } else { 1 }, budget)?;
        let after = Pricing::new(&self.model, budget)?;
        stage.balance = (stage.balance * balance).sqrt().clamp(0.01, 20.0);
        Ok([before, after])
    }

    /// Rounds the shares, and now and then searches round them. Offers and returns the best that it can make of those
    /// and the guess.
    fn seek(
        &self,
        pricing: &Pricing,
        by_column: &Rows,
        fixing: &mut Fixing,
        aim: &mut Aim,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<Option<Vec<bool>>> {
        let (model, decided) = (&self.model, fixing.decided());
        let mut best = Some(model.guess.clone()).filter(|guess| model.is_choice(guess));
        let mut blend = |best: &mut Option<Vec<bool>>, found: Vec<bool>| {
            let blended =
                best.take().map(|best| Changes::new(model, by_column, &best).blended(&found, budget));
            let choice = best.insert(blended.transpose()?.unwrap_or(found));
            debug_assert!(model.meets_constraints(choice), "a heuristic has broken a constraint");
            let (weight, vertices) = model.pick(|column| choice[column]);
            aim.offer(weight, vertices);
            Ok::<_, Error>(aim.needed())
        };
        let mut needed = Total::MIN;
        if round(model, pricing, fixing, budget)? {
            needed = blend(&mut best, fixing.values.iter().map(|&value| value == Some(true)).collect())?;
        }
        fixing.undo(decided);
        let is_due = self.stage.depth == 0
            && (self.stage.rounds + 1).is_multiple_of(PROBE_PERIOD)
            && model.len() > WORTH_PROBING;
        if is_due && !shared.is_probing && pricing.bound() >= needed {
            shared.is_probing = true;
            let found = self.probe(best.as_ref().unwrap_or(&model.guess), fixing, shared, budget);
            shared.is_probing = false;
            found?.map(|found| blend(&mut best, found)).transpose()?;
            fixing.undo(decided);
        }
        Ok(best)
    }

    /// Searches briefly with the columns fixed on which the shares and `guess` agree.
    fn probe(
        &self,
        guess: &[bool],
        fixing: &mut Fixing,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<Option<Vec<bool>>> {
        let model = &self.model;
        for (column, (&share, &is_guessed)) in model.shares.iter().zip(guess).enumerate() {
            if (share - f32::from(is_guessed)).abs() < AGREED {
                fixing.decide(column, is_guessed);
            }
        }
        fixing.decide_the_easy();
        let mut is_chosen = Vec::from_iter(fixing.values.iter().map(|&value| value == Some(true)));
        for mut part in model.parts(&fixing.values, budget)? {
            part.guess = model.columns_of(&part.vertices).map(|column| guess[column]).collect();
            let node =
                Self { stage: Stage { depth: 0, rounds: 0, stalls: 0, ..self.stage }, ..Self::root(part) };
            let Some(pick) = Dividing::probe(node, Total::MIN, PROBE_PATIENCE, shared, budget)? else {
                return Ok(None);
            };
            model.columns_of(&pick.vertices).for_each(|column| is_chosen[column] = true);
        }
        Ok(Some(is_chosen))
    }

    fn separate(&mut self, shared: &mut Shared, budget: &Budget) -> Result<usize> {
        let cliques = cliques::separate(&mut self.model, &shared.graph, &mut shared.scratch, budget)?;
        Ok(cliques + halves::separate(&mut self.model, budget)?)
    }

    /// The free column whose two values seem to differ most from its share.
    fn pivot(&self, by_column: &Rows, values: &[Option<bool>]) -> Option<usize> {
        let model = &self.model;
        let doubt = |column: usize| {
            let share = model.shares[column];
            let charged = by_column
                .get(column)
                .map(|(row, factor)| model.prices[row] * factor.abs() as f64)
                .sum::<f64>();
            f64::from(share.min(1.0 - share).max(WHOLE / 4.0))
                * (charged + model.gains[column].abs() as f64 + 1e-3)
        };
        let free =
            (0..model.len()).filter(|&column| values[column].is_none()).map(|column| (doubt(column), column));
        free.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, column)| column)
    }
}

impl Subproblem for Node {
    type Shared = Shared;

    fn bound(&self) -> Total {
        self.bound
    }

    fn expand(mut self, aim: &mut Aim, shared: &mut Shared, budget: &Budget) -> Result<Left<Self>> {
        if !self.stage.is_priced || !self.decisions.is_empty() {
            let by_column = self.model.by_column(budget)?;
            let Some(mut fixing) = Fixing::new(&self.model, &by_column) else { return Ok(Left::nothing()) };
            let holds = self.decisions.iter().all(|&(column, value)| fixing.decide(column, value));
            return if holds { self.after(fixing, self.stage, aim, budget) } else { Ok(Left::nothing()) };
        }
        let [before, pricing] = self.solve(budget)?;
        let old_bound = self.bound;
        self.bound = self.bound.min(pricing.bound());
        if self.bound < aim.needed() {
            return Ok(Left::nothing());
        }
        let by_column = self.model.by_column(budget)?;
        let Some(mut fixing) = Fixing::new(&self.model, &by_column) else { return Ok(Left::nothing()) };
        let found = self.seek(&pricing, &by_column, &mut fixing, aim, shared, budget)?;
        if self.bound < aim.needed()
            || !pricing.forced(aim.needed()).all(|(column, value)| fixing.decide(column, value))
        {
            return Ok(Left::nothing());
        }
        if let Some(choice) =
            found.as_ref().filter(|_| self.stage.depth == 0 || self.model.len() > FEW_COLUMNS)
            && let Some(is_doubtful) = moats::doubtful(&self.model, &by_column, &pricing, choice, budget)?
            && !(0..choice.len()).all(|column| is_doubtful[column] || fixing.decide(column, choice[column]))
        {
            return Ok(Left::nothing());
        }
        let decided = (0..self.model.len()).filter_map(|column| Some((column, fixing.values[column]?)));
        let (decisions, pivot) = (Vec::from_iter(decided), self.pivot(&by_column, &fixing.values));
        found.into_iter().for_each(|found| self.model.guess = found);

        let gap = 1.0
            + if aim.has_target() {
                pricing.rough_bound() - aim.needed() as f64
            } else {
                pricing.rough_bound()
            }
            .abs();
        let gain = before.rough_bound().min(old_bound as f64 + 1.0) - pricing.rough_bound();
        let is_top = self.stage.depth == 0;
        let has_stalled = gain < gap * if is_top { TOP_STALL } else { BRANCH_STALL };
        self.stage.stalls = if has_stalled { self.stage.stalls + 1 } else { 0 };
        let patience =
            if is_top && !shared.is_probing { 2 + self.model.len().ilog2() as usize / 2 } else { 1 };
        let goes_on = self.stage.stalls < patience && self.stage.rounds < 12 * patience;
        if (is_top && goes_on && gain < gap * BRISK) || (self.model.len() > FEW_COLUMNS && !is_top) {
            self.separate(shared, budget)?;
        }
        let Some(pivot) = pivot.filter(|_| !goes_on) else {
            if pivot.is_none() || decisions.len() * WORTH_REBUILDING >= self.model.len() {
                self.decisions = decisions;
            }
            // Cuts come in at no price.
            self.pricing = Some(pricing);
            return Ok(Left::OneOf(vec![self]));
        };
        let stage = Stage { depth: self.stage.depth + 1, rounds: 0, stalls: 0, ..self.stage };
        let child = |model, value| Self {
            model,
            pricing: None,
            bound: self.bound.min(pricing.bound_with(pivot, value)),
            stage,
            decisions: decisions.iter().copied().chain([(pivot, value)]).collect(),
        };
        let likelier = self.model.shares[pivot] > 0.3;
        Ok(Left::OneOf(vec![child(self.model.copy(budget)?, !likelier), child(self.model, likelier)]))
    }
}
