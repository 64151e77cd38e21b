//! A first choice under limits on regions, from the restriction to just one region.
//!
//! Idea: where one region is allowed, any connected choice of a fitting size is a choice. Connectivity has fast
//! heuristics, and a limit on several regions has none.
//! Cost: a short allowance.

use super::maximise::{Start, improve};
use super::planner::Request;
use super::session::Session;
use crate::engine::{Choice, Gap, Question};
use crate::model::{Global, Instance, Objective, Prepared, prepare, with_objective};
use crate::policy::relaxation::{BRIEF, RESTRICTION_A_CELL};
use crate::problem::Extreme;
use crate::{Problem, Result, Rule, Share};

/// `instance` seeks this `extreme` of `problem`. `None` if it has no such limits, or no choice is found in time.
pub fn first_choice(
    problem: &Problem,
    instance: &Instance,
    extreme: Extreme,
    gap: Option<Share>,
    session: &Session,
) -> Result<Option<Choice>> {
    let allows_one =
        |global: &Global| matches!(global, Global::Regions(it) if it.are_chosen && it.number.contains(1));
    // The session may have narrowed the instance to its best choices, which the restriction knows nothing of.
    let is_narrowed = problem.only.is_some() || problem.optimal.is_some();
    if !instance.globals().any(allows_one) || is_narrowed || session.forced.is_some() {
        return Ok(None);
    }
    let (restricted, budget) = (problem.clone().and(Rule::Connected), &session.budget);
    let Prepared { instance: own, placed, obstacle: _ } = prepare(&restricted, budget)?;
    let (own, gap) = match (instance.gains(), extreme) {
        (Some(_), _) => {
            let (own, scale) = with_objective(&own, &restricted, &placed, extreme, budget)?;
            (own, gap.map(|share| Gap::Relative(share, scale)))
        }
        (None, Extreme::Largest) => (own, None),
        (None, Extreme::Smallest) => (own.with_objective(Objective::Unchosen), None),
    };
    // Only on one thread does an allowance always end at the same step.
    let (limited, _) =
        budget.alone_if(true).unreported().allowing(BRIEF + RESTRICTION_A_CELL * own.ground().cells as u64);
    let best = improve(&own, Request::new(Question::MAX, None), Start::default(), gap, &limited)?;
    let (ground, cols) = (instance.ground(), instance.ground().cols());
    let in_play = ground.cell_numbers(&budget.winding_up())?;
    let without_placed = |choice: Choice| {
        choice.into_list(cols).into_iter().filter(|cell| in_play.binary_search(cell).is_ok())
    };
    Ok(best.choice.map(|choice| Choice::List(without_placed(choice).collect())))
}
