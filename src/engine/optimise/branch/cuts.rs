//! Separation of clique cuts. Finds the cliques that the programme overfills, greedily from each cell that it uses.

use super::node::{CLIQUE, Node};
use crate::Result;
use crate::budget::Budget;
use crate::draw::scramble_set;
use crate::model::Graph;
use foldhash::HashSet;

/// The programme is solved roughly, so a smaller excess is noise.
const OVERFULL: f32 = 1.05;
const USED: f32 = 0.05;

/// Returns the nanoseconds.
pub fn separate(node: &mut Node, graph: &Graph, places: &[u32], budget: &Budget) -> Result<u64> {
    let mut nanos = 4 * node.rows.items.len() as u64;
    // Two cliques with one hash only cost a cut.
    let _lease = budget.lease(24 * node.rows.len() + 48 * node.vertices.len())?;
    let mut known = HashSet::<u64>::default();
    known.reserve(node.rows.len());
    budget.each(node.rows.iter(), |row| _ = known.insert(scramble_set(row)))?;
    let (mut clique, mut candidates) = (Vec::new(), Vec::new());
    let mut meter = budget.meter();
    for seed in 0..node.vertices.len() as u32 {
        if node.primals[seed as usize] < USED {
            continue;
        }
        clique.clear();
        clique.push(seed);
        candidates.clear();
        candidates.extend(node.neighbours(seed, graph, places));
        let mut effort = 10 + 5 * graph.degree(node.vertices[seed as usize]);
        let primal = |place: &u32| node.primals[*place as usize];
        let mut filled = primal(&seed);
        while filled + candidates.iter().map(primal).sum::<f32>() > OVERFULL
            && let Some(&next) = candidates.iter().max_by(|a, b| primal(a).total_cmp(&primal(b)))
        {
            meter.tick(10 * candidates.len())?;
            effort += 10 * candidates.len();
            clique.push(next);
            filled += primal(&next);
            candidates
                .retain(|&other| graph.adjacent(node.vertices[next as usize], node.vertices[other as usize]));
        }
        meter.tick(effort)?;
        nanos += effort as u64;
        if filled > OVERFULL && known.insert(scramble_set(&clique)) {
            node.push_row(clique.iter().copied(), CLIQUE);
        }
    }
    Ok(nanos)
}
