//! Reliability branching: strong branching until a variable's pseudo-costs can be trusted.
//!
//! Source: Achterberg, Koch and Martin (2005).

use super::lp::{Ending, Lp, Scratch};
use crate::Result;
use crate::budget::Budget;
use crate::model::Total;
use crate::sort::SortIndirect;
use foldhash::HashMap;

/// A variable's pseudo-costs are trusted after so many branchings each way.
const RELIABLE: f64 = 2.0;
/// Strong branching makes at most so many pivots in a child, and ends after so many candidates that are no better.
const PIVOTS: usize = 30;
const LOOKAHEAD: usize = 4;
/// A value nearer than this to 0 or 1 is taken for that.
pub const WHOLE: f64 = 1e-6;

/// By variable and by value: the bound that was lost for each unit that the variable moved.
#[derive(Default)]
pub struct PseudoCosts {
    of: HashMap<u32, [Mean; 2]>,
    of_all: [Mean; 2],
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: f64,
}

/// What a branching did, to be held against the bound that follows.
#[derive(Clone, Copy)]
pub struct Branch {
    pub variable: u32,
    pub value: bool,
    pub distance: f64,
    /// The bound before it, above `weight`.
    pub before: f64,
    pub weight: Total,
}

/// A column to branch on.
pub struct Pick {
    pub column: usize,
    /// What the bound is expected to lose at 0, and at 1.
    pub losses: [f64; 2],
    /// The LPs of those, if they were tried.
    pub tried: Option<[Lp; 2]>,
}

impl Mean {
    fn get(self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }
}

impl Branch {
    pub fn of(lp: &Lp, column: usize, value: bool) -> Self {
        let (variable, weight) = (lp.matrix.programme.variables[column], lp.matrix.programme.constant);
        let distance = (f64::from(value) - lp.value(column)).abs();
        Self { variable, value, distance, before: lp.above(weight), weight }
    }

    pub fn loss(self, after: &Lp) -> f64 {
        (self.before - after.above(self.weight)).max(0.0)
    }
}

/// The product rule. No loss counts for less than `least`.
pub fn score(losses: [f64; 2], least: f64) -> f64 {
    losses[0].max(least) * losses[1].max(least)
}

impl PseudoCosts {
    /// No loss is taken for more than `most`, which is enough to prune.
    pub fn learn(&mut self, branch: Branch, after: &Lp, most: f64) {
        if branch.distance > WHOLE {
            let rate = branch.loss(after).min(most) / branch.distance.max(0.01);
            for means in [self.of.entry(branch.variable).or_default(), &mut self.of_all] {
                let mean = &mut means[usize::from(branch.value)];
                *mean = Mean { sum: mean.sum + rate, count: mean.count + 1.0 };
            }
        }
    }

    /// The losses that are expected, and the fewer of the numbers of branchings that they rest on.
    fn expected(&self, variable: u32, value: f64) -> ([f64; 2], f64) {
        let own = self.of.get(&variable).copied().unwrap_or_default();
        let rate = |side: usize| own[side].get().or(self.of_all[side].get()).unwrap_or(1.0);
        ([rate(0) * value, rate(1) * (1.0 - value)], own[0].count.min(own[1].count))
    }

    /// `None` if no free column is fractional. It tries up to so many `trials` by strong branching.
    pub fn pick(
        &mut self,
        lp: &Lp,
        needed: Total,
        trials: usize,
        scratch: &mut Scratch,
        budget: &Budget,
    ) -> Result<Option<Pick>> {
        let (programme, room) = (&lp.matrix.programme, lp.above(needed).max(0.0));
        let least = 1e-5 * programme.unit.min(room + 1.0);
        let is_fractional = |&(column, value): &(usize, f64)| {
            lp.fixed[column].is_none() && (WHOLE..1.0 - WHOLE).contains(&value)
        };
        let candidate = |(column, value): (usize, f64)| {
            let (losses, count) = self.expected(programme.variables[column], value);
            (score(losses, least), count, Pick { column, losses, tried: None })
        };
        let mut candidates = Vec::from_iter(lp.basic_columns().filter(is_fractional).map(candidate));
        budget.charge((lp.matrix.rows() + 30 * candidates.len()) as u64);
        let by_score = |a: &(f64, f64, Pick), b: &(f64, f64, Pick)| {
            b.0.total_cmp(&a.0).then(a.2.column.cmp(&b.2.column))
        };
        if candidates.len() > trials + 1 {
            candidates.select_nth_unstable_by(trials, by_score);
            candidates.truncate(trials + 1);
        }
        candidates.sort_indirect_by(by_score);
        let (mut best, mut misses) = (None::<(f64, Pick)>, 0);
        let is_only = candidates.len() == 1;
        for (mut own, count, mut pick) in candidates {
            let mut prunes = false;
            if count < RELIABLE && !is_only {
                let mut attempt = |value: bool| {
                    let (branch, mut child) = (Branch::of(lp, pick.column, value), lp.clone());
                    child.fix(pick.column, value);
                    budget.charge(child.bytes() as u64 / 16);
                    prunes |= child.solve(Some(needed), PIVOTS, scratch, budget)? == Ending::CutOff;
                    self.learn(branch, &child, 2.0 * room);
                    pick.losses[usize::from(value)] = branch.loss(&child).min(2.0 * room);
                    Ok::<_, crate::Error>(child)
                };
                pick.tried = Some([attempt(false)?, attempt(true)?]);
                own = score(pick.losses, least);
            }
            if prunes {
                return Ok(Some(pick));
            } else if best.as_ref().is_none_or(|(most, _)| own > *most) {
                (best, misses) = (Some((own, pick)), 0);
            } else if misses >= LOOKAHEAD {
                break;
            } else {
                misses += 1;
            }
        }
        Ok(best.map(|(_, pick)| pick))
    }
}
