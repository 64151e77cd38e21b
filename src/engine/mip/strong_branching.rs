//! Strong branching, for a model whose gains are all alike.
//!
//! Idea: equal gains leave the LP with many optima, so its solution says little about which column to branch on. Up to
//! eight columns with values near a half are therefore tried both ways at once (`lookahead`). The one whose two LP
//! bounds predict the smallest subtrees is taken. A trial that cannot reach the target fixes its column the other way
//! in both children.
//! Invariant: the children depend only on the model and the weight that is needed. Every bound is a `DualBound`.
//! Cost: one lookahead a node. Source: Applegate, Bixby, Chvátal and Cook (1995).

use super::cliques::{self, Scratch};
use super::domain::{Decision, Domain};
use super::dual_bound::DualBound;
use super::lookahead::{LANES, Lookahead};
use super::problem::Mip;
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::and_or::Pick;
use crate::model::{Graph, Total};
use crate::sort::SortIndirect;

const CANDIDATES: usize = LANES / 2;
/// The steps of the lookahead.
const STEPS: usize = 80;
/// The candidates are the columns whose primal values are nearest to this.
const LEAST_SURE: f32 = 0.55;

/// What is left of a model after a branching.
pub struct Child {
    pub taken: Pick,
    pub mip: Mip,
    /// On the choices of `mip`.
    pub bound: Total,
}

/// The children of `mip` that may reach the weight `needed`, the most promising last.
pub fn children(mip: &Mip, graph: &Graph, needed: Total, budget: &Budget) -> Result<Vec<Child>> {
    let mut mip = mip.copy(budget)?;
    cliques::separate(&mut mip, graph, &mut Scratch::new(graph), budget)?;
    // It holds the solution of one lane after another, while the domain reads the rows of `mip`.
    let mut solved = mip.copy(budget)?;
    let by_column = mip.by_column(budget)?;
    let Some(mut domain) = Domain::new(&mip, &by_column) else { return Ok(Vec::new()) };
    let decisions = candidates(&mip);
    let outcomes = Vec::from_iter(decisions.iter().map(|&decision| domain.implied_by(decision)));
    let mut is_refuted = Vec::from_iter(outcomes.iter().map(Option::is_none));
    let trials = Vec::from_iter(outcomes.into_iter().map(Option::unwrap_or_default));
    let lookahead = Lookahead::new(&mip, &trials, STEPS, budget)?;
    let slack = |lane: usize| lookahead.bounds[lane] - needed as f32;
    let dual_bound = |lane: usize, solved: &mut Mip| {
        lookahead.load(lane, solved);
        DualBound::new(solved, budget).map(|dual_bound| dual_bound.given(&trials[lane]))
    };

    // A column that fails both ways ends the node, so those are checked first.
    let mut doubtful = Vec::from_iter((0..trials.len()).filter(|&lane| slack(lane) < 0.0));
    doubtful.sort_indirect_by_key(|&lane| slack(lane ^ 1) >= 0.0);
    for lane in doubtful {
        is_refuted[lane] = is_refuted[lane] || dual_bound(lane, &mut solved)?.bound() < needed;
        if is_refuted[lane] && is_refuted[lane ^ 1] {
            return Ok(Vec::new());
        }
    }
    // The tree below a lane grows steeply with its bound.
    let work = |lane: usize| if is_refuted[lane] { 0.0 } else { (slack(lane) + 0.2).max(0.01).powi(3) };
    let lighter = |&a: &usize, &b: &usize| (work(a) + work(a + 1)).total_cmp(&(work(b) + work(b + 1)));
    let pair = (0..trials.len()).step_by(2).min_by(lighter).unwrap_or(0);
    let mut lanes = [pair, pair + 1];
    lanes.sort_indirect_by(|&a, &b| slack(a).total_cmp(&slack(b)));

    let mut refuted = (0..trials.len()).filter(|&lane| is_refuted[lane]).map(|lane| decisions[lane]);
    if !refuted.all(|(column, value)| domain.decide(column, !value)) {
        return Ok(Vec::new());
    }
    let (mut children, shared) = (Vec::new(), domain.decided());
    for lane in lanes.into_iter().filter(|&lane| !is_refuted[lane]) {
        let dual_bound = dual_bound(lane, &mut solved)?;
        let mut fixed = [decisions[lane]].into_iter().chain(dual_bound.forced(needed));
        if dual_bound.bound() >= needed && fixed.all(|(column, value)| domain.decide(column, value)) {
            domain.decide_the_easy();
            let (weight, vertices) = mip.pick(|column| domain.values[column] == Some(true));
            let left = solved.restricted(&domain.values, budget)?;
            children.push(Child {
                taken: Pick { weight, vertices },
                mip: left,
                bound: dual_bound.bound() - weight,
            });
        }
        domain.undo(shared);
    }
    budget.charge(domain.effort as u64);
    Ok(children)
}

/// Both values of each column that the LP is least sure of.
fn candidates(mip: &Mip) -> Vec<Decision> {
    let doubt = |column: &usize| (mip.primals[*column] - LEAST_SURE).abs();
    let mut columns = Vec::from_iter(0..mip.len());
    if columns.len() > CANDIDATES {
        columns.select_nth_unstable_by(CANDIDATES, |a, b| doubt(a).total_cmp(&doubt(b)));
    }
    columns.into_iter().take(CANDIDATES).flat_map(|column| [(column, true), (column, false)]).collect()
}
