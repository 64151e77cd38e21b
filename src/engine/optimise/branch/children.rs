//! Strong branching. The branching of one node: eight cells are tried both ways at once, and the best of them is decided.

use super::cuts;
use super::lookahead::{Fate, fates_after};
use super::node::Node;
use crate::Result;
use crate::budget::Budget;
use crate::engine::Turn;
use crate::engine::support::relaxation::{Lookahead, Relaxation, UNIT};
use crate::model::Graph;

const CANDIDATES: usize = 8;
/// Steps of the programme at each node, which starts from its parent's solution.
const STEPS: usize = 48;

/// The attacks among the cells of one node.
struct Around<'a> {
    graph: &'a Graph,
    /// For each vertex of the node, its place there.
    places: Vec<u32>,
}

/// The nodes below `node` that may reach the value `target`, the most promising last; and the nanoseconds spent.
pub fn children(node: &mut Node, graph: &Graph, target: usize, budget: &Budget) -> Result<(Vec<Node>, u64)> {
    let (around, turn) = (Around { graph, places: node.places(graph) }, &mut Turn::new(u64::MAX));
    turn.charge(cuts::separate(node, graph, &around.places, budget)?);
    turn.charge(40 * (node.rows.items.len() + 2 * node.vertices.len()) as u64);
    let mut relaxation = Relaxation::<{ 2 * CANDIDATES }>::default();
    let trials = around.trials(node);
    let bounds = relaxation.solve(&node.programme(), &trials, STEPS, turn, budget)?;
    let slack = |lane: usize| bounds[lane] + node.value() as f32 - target as f32;
    let fails = |lane: usize| {
        slack(lane) < 0.0
            && node.bound(&relaxation.lane(lane).1, Some(&trials[lane])).0 < target as i64 * UNIT
    };
    let failed: Vec<bool> = (0..trials.len()).map(fails).collect();
    // The tree below a lane grows steeply with its bound.
    let work = |lane: usize| if failed[lane] { 0.0 } else { (slack(lane) + 0.2).max(0.01).powi(3) };
    let lighter = |&a: &usize, &b: &usize| (work(a) + work(a + 1)).total_cmp(&(work(b) + work(b + 1)));
    let pair = (0..trials.len()).step_by(2).min_by(lighter).unwrap_or(0);
    let mut lanes = [pair, pair + 1];
    lanes.sort_by(|&a, &b| bounds[a].total_cmp(&bounds[b]));
    let refuted: Vec<&Lookahead> =
        trials.iter().zip(&failed).filter(|(_, failed)| **failed).map(|(trial, _)| trial).collect();
    let mut children = Vec::new();
    for lane in lanes.into_iter().filter(|&lane| !failed[lane]) {
        let child = around.child(node, relaxation.lane(lane), &trials[lane], &refuted, target, budget)?;
        children.extend(child);
    }
    Ok((children, turn.spent))
}

impl Around<'_> {
    /// The node that follows `trial`, with all that its duals and the `refuted` trials decide.
    fn child(
        &self,
        node: &Node,
        (primals, duals): (Vec<f32>, Vec<f32>),
        trial: &Lookahead,
        refuted: &[&Lookahead],
        target: usize,
        budget: &Budget,
    ) -> Result<Option<Node>> {
        let (bound, profits) = node.bound(&duals, Some(trial));
        let needed = target as i64 * UNIT;
        if bound < needed {
            return Ok(None);
        }
        let mut fates = fates_after(trial, node.vertices.len());
        let is_forced = |at: &usize| fates[*at] == Fate::Free && bound - profits[*at].abs() < needed;
        let mut forced: Vec<_> =
            (0..fates.len()).filter(is_forced).map(|at| (at as u32, profits[at] > 0)).collect();
        forced.extend(refuted.iter().map(|trial| (trial.place, !trial.takes)));
        if !forced.into_iter().all(|(place, takes)| self.decide(node, &mut fates, place, takes)) {
            return Ok(None);
        }
        node.child(&fates, &primals, &duals, bound, budget)
    }

    /// Returns false if that contradicts an earlier decision.
    fn decide(&self, node: &Node, fates: &mut [Fate], place: u32, takes: bool) -> bool {
        let mut settle = |place: u32, fate| {
            [Fate::Free, fate].contains(&std::mem::replace(&mut fates[place as usize], fate))
        };
        if takes {
            settle(place, Fate::Taken)
                && node.neighbours(place, self.graph, &self.places).all(|other| settle(other, Fate::Dropped))
        } else {
            settle(place, Fate::Dropped)
        }
    }

    /// A take and a drop for each of the cells that the programme is least sure of.
    fn trials(&self, node: &Node) -> Vec<Lookahead> {
        let doubt = |place: &u32| (node.primals[*place as usize] - 0.55).abs();
        let mut places: Vec<u32> = (0..node.vertices.len() as u32).collect();
        if places.len() > CANDIDATES {
            places.select_nth_unstable_by(CANDIDATES, |a, b| doubt(a).total_cmp(&doubt(b)));
        }
        let both = |place| {
            [
                Lookahead {
                    place,
                    takes: true,
                    dropped: node.neighbours(place, self.graph, &self.places).collect(),
                },
                Lookahead { place, takes: false, dropped: vec![place] },
            ]
        };
        places.into_iter().take(CANDIDATES).flat_map(both).collect()
    }
}
