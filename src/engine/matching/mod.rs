//! The most pieces, where that is a bipartite matching.
//!
//! Idea: a piece with two slides joins the two lines that it stands on, so a placement is a matching of
//! lines (`riders`, `sparsify`). A piece whose attacks always change colour needs one cell given up for
//! each edge of a largest matching of cells (`leapers`).
//! Invariant: König's theorem gives a cover as small as the answer, which proves it.
//! Cost: near linear on boards, O(vertices x edges) at worst. Source: König (1931); see `augment`.

mod augment;
mod lanes;
mod leapers;
mod riders;
mod sparsify;

use super::{Best, Engine, Estimate, Question};
use crate::Result;
use crate::budget::Budget;
use crate::model::Instance;
use lanes::Lanes;

pub struct Matching;

impl Engine for Matching {
    fn estimate(&self, instance: &Instance, question: Question, budget: &Budget) -> Result<Option<Estimate>> {
        if question != Question::Max || !instance.is_free_placement() {
            return Ok(None);
        }
        let serves = match instance.terrain.slides().len() {
            0 => leapers::is_bipartite(instance, budget)?,
            1 | 2 => Lanes::of(instance).is_some() || instance.graph(budget)?.near.items.is_empty(),
            _ => false,
        };
        Ok(serves.then(|| Estimate::nanos(30.0 * instance.cells as f64, 0.0)))
    }

    fn max(&self, instance: &Instance, budget: &Budget) -> Result<Best> {
        match Lanes::of(instance) {
            Some((open, lanes)) if sparsify::pays(instance) => sparsify::max(instance, open, lanes, budget),
            Some((open, lanes)) => riders::max_on_lanes(instance, open, lanes, budget),
            None if instance.terrain.slides().is_empty() => leapers::max(instance, budget),
            None => riders::max_on_graph(instance, budget),
        }
    }
}
