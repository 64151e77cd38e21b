//! A maximum-weight independent set of a bipartite graph, by a minimum cut. A knight's attacks make such a graph.
//!
//! Idea: colour the cells of positive gain light and dark, so that every attack joins the two colours. A light cell
//! supplies its gain, a dark cell demands its gain, and attacks have unlimited capacity. After push-relabel has found
//! a maximum preflow, the cells that can reach an unmet demand in the residual graph are one side of a minimum cut.
//! Its dark cells and the other side's light cells are the best placement, which weighs the positive gains less the
//! flow.
//! Invariant: a cell's height is at most its distance to an unmet demand.
//! Cost: cubic at worst, and near cells^1.2 on a board. Source: push-relabel (Goldberg and Tarjan, 1988), with the
//! global relabelling of Cherkassky and Goldberg (1997).

mod network;

use crate::Result;
use crate::budget::Budget;
use crate::engine::support::colours::{Colour, colours};
use crate::engine::{Engine, Estimate, Plan, Question, Run, Solver, in_one_turn};
use crate::model::{Weighted, WeightedPacking};
use network::Network;

/// With more steps, the graph is not built to see whether it has two colours.
const MOST_STEPS: usize = 16;

pub struct Flow;

impl Engine for Flow {
    type View = WeightedPacking;

    fn plan(
        &self,
        WeightedPacking(weighted): WeightedPacking,
        question: Question,
        budget: &Budget,
    ) -> Result<Option<Plan>> {
        let (terrain, (height, width)) = (&weighted.terrain, weighted.terrain.block());
        let may_have_colours =
            terrain.slides().is_empty() && terrain.steps().len() <= MOST_STEPS && height * width <= 2;
        if !question.is_max() || weighted.is_limited(0) || !may_have_colours {
            return Ok(None);
        }
        let graph = weighted.graph(budget)?;
        let gains = |vertex: u32| weighted.gains.of[vertex as usize] > 0;
        // The network keeps a bit for each attack of a cell in one word.
        let is_crowded = |vertex| gains(vertex) && graph.near.get(vertex).len() > u64::BITS as usize;
        if graph.vertices().any(is_crowded) {
            return Ok(None);
        }
        let colours = colours(graph, gains, budget)?;
        let estimate = Estimate::nanos(250.0 * weighted.cells as f64, 150.0 * weighted.cells as f64);
        Ok(colours.map(|colours| Plan::new(estimate, Coloured { weighted, colours })))
    }
}

struct Coloured {
    weighted: Weighted,
    colours: Vec<Colour>,
}

impl Run for Coloured {
    fn max(self: Box<Self>, _: &Budget) -> Result<Box<dyn Solver>> {
        Ok(in_one_turn(move |bounds, budget| {
            let graph = self.weighted.graph(budget)?;
            Network::new(graph, &self.weighted.gains.of, &self.colours, budget)?.solve(bounds, budget)
        }))
    }
}
