//! Maximum bipartite matching and König's theorem. The most pieces, where that is a bipartite matching.
//!
//! Idea: a piece with two slides joins the two lines that it stands on, so a placement is a matching of
//! lines (`riders`, `sparsify`). A piece whose attacks always change colour needs one cell given up for
//! each edge of a largest matching of cells (`leapers`, `push`).
//! Invariant: König's theorem gives a cover as small as the answer, which proves it.
//! Cost: near linear on boards, O(vertices x edges) at worst. Source: König (1931); see `augment` and `push`.

mod augment;
mod lanes;
mod leapers;
mod push;
mod riders;
mod sparsify;

pub use push::Pushing;

use crate::Result;
use crate::budget::Budget;
use crate::engine::{Best, Engine, Estimate, Plan, Question, Run, Solver, at_once};
use crate::model::Packing;
use lanes::Lanes;
use leapers::Colouring;

pub struct Matching;

impl Engine for Matching {
    type View = Packing;

    fn plan(&self, packing: Packing, question: Question, budget: &Budget) -> Result<Option<Plan>> {
        let Question::Max { wants_cover } = question else { return Ok(None) };
        if !packing.is_free() {
            return Ok(None);
        }
        let pieces = match packing.terrain.slides().len() {
            0 => Colouring::of(&packing, budget)?.map(Pieces::Leapers),
            1 | 2 if Lanes::of(&packing).is_some() => Some(Pieces::Riders),
            1 | 2 => packing.graph(budget)?.near.items.is_empty().then_some(Pieces::Riders),
            _ => None,
        };
        let estimate = Estimate::nanos(30.0 * packing.cells as f64, 0.0);
        Ok(pieces.map(|pieces| Plan::new(estimate, Matcher { packing, pieces, wants_cover })))
    }
}

enum Pieces {
    Leapers(Colouring),
    Riders,
}

struct Matcher {
    packing: Packing,
    pieces: Pieces,
    wants_cover: bool,
}

impl Matcher {
    fn solve(self, budget: &Budget) -> Result<Best> {
        let Self { packing, pieces, wants_cover } = self;
        match (pieces, Lanes::of(&packing)) {
            (Pieces::Leapers(colouring), _) => leapers::max(&packing, colouring, wants_cover, budget),
            (Pieces::Riders, Some((open, lanes))) if sparsify::pays(&packing) => {
                sparsify::max(&packing, open, lanes, wants_cover, budget)
            }
            (Pieces::Riders, Some((open, lanes))) => {
                riders::max_on_lanes(&packing, open, lanes, wants_cover, budget)
            }
            (Pieces::Riders, None) => riders::max_on_graph(&packing, wants_cover, budget),
        }
    }
}

impl Run for Matcher {
    fn max(self: Box<Self>, _: &Budget) -> Result<Box<dyn Solver>> {
        Ok(at_once(move |budget| self.solve(budget)))
    }
}
