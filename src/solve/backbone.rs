//! The backbone. Finds the cells on which all the choices of the best weight agree, so that only the others stay in play.
//!
//! Idea: multiply the gains, and add 1 for each doubtful cell that differs from a known best choice. If that choice is
//! still the best, no other differs from it there. If not, the cells in which the new one differs are in doubt no more:
//! they stay in play.
//! Invariant: a cell is only ever fixed by a proven optimum. One that stays in play needlessly costs only time.
//! Cost: a few searches for an optimum. Source: the backbones of Kilby, Slaney, Thiébaux and Walsh (2005).

use super::maximise::{Start, improve};
use super::planner::Request;
use crate::Result;
use crate::budget::Budget;
use crate::engine::{Choice, Question};
use crate::model::{Amounts, Instance, Total, WORD_TOTAL};
use std::sync::Arc;

/// A choice that is one worse wins only if it differs in more cells than this.
const EMPHASIS: Total = 32;
/// If ties are this hard to find, the count is left to the engines.
const MOST_ROUNDS: usize = 24;

/// For each vertex, whether every best choice holds it or none does; `None` where that is not known.
/// `best` is the row-major cell numbers of a best choice under the `gains` of `instance`.
pub fn agreed(
    instance: &Instance,
    gains: &Amounts,
    best: &[u32],
    budget: &Budget,
) -> Result<Vec<Option<bool>>> {
    let mut agreed = budget.filled(instance.ground().cells, Some(false))?;
    if gains.shortfalls.is_some() {
        // Choices that tie may differ by the rounding of the rates, and a nudge could not tell them from worse ones.
        agreed.fill(None);
        return Ok(agreed);
    }
    gains.vertices_of(best).for_each(|vertex| agreed[vertex as usize] = Some(true));
    if gains.of.len() == agreed.len() && gains.total(gains.vertices_of(best)) == gains.highest {
        // Only a cell that weighs nothing can differ.
        agreed.iter_mut().zip(gains.of.iter()).filter(|&(_, &gain)| gain == 0).for_each(|(it, _)| *it = None);
        return Ok(agreed);
    }
    let emphasis = (WORD_TOTAL / 4 / (gains.highest - gains.lowest).max(1)).clamp(1, EMPHASIS) as i64;
    for _ in 0..MOST_ROUNDS {
        let nudge = |vertex: usize| agreed[vertex].map_or(0, |is_chosen| if is_chosen { -1 } else { 1 });
        let instance =
            instance.with_gains(Arc::new(gains.nudged(instance.ground(), emphasis, nudge, budget)?));
        let request = Request::new(Question::MAX, None);
        let rival = improve(
            &instance,
            request,
            Start { choice: Some(Choice::List(best.to_vec())), bound: None },
            None,
            budget,
        )?;
        rival.stopped.map_or(Ok(()), Err)?;
        let mut is_chosen = budget.filled(agreed.len(), false)?;
        let cells = rival.choice.map(|choice| choice.into_list(instance.ground().cols())).unwrap_or_default();
        gains.vertices_of(&cells).for_each(|vertex| is_chosen[vertex as usize] = true);
        let mut differs = false;
        for (agreed, is_chosen) in agreed.iter_mut().zip(is_chosen) {
            differs |= agreed.take_if(|agreed| *agreed != is_chosen).is_some();
        }
        if !differs {
            return Ok(agreed);
        }
    }
    agreed.fill(None);
    Ok(agreed)
}
