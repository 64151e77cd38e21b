//! Writes an instance as a model.

use super::cliques;
use super::model::Model;
use super::rows::Rows;
use crate::Result;
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::model::{Graph, Limits, NONE, Total, WeightedLinear};
use std::sync::Arc;

/// The columns are the vertices of the graph, which has just the `candidates` if there are any.
pub fn state(
    linear: &WeightedLinear,
    candidates: Option<&[bool]>,
    budget: &Budget,
) -> Result<(Model, Arc<Graph>)> {
    let WeightedLinear { weighted, clauses } = linear;
    let limits = Limits::new(&weighted.scope, &weighted.sums, 0, budget)?;
    let loss_is_useless = clauses.len() == 0 && limits.only_cap();
    let is_kept = |vertex: u32| {
        candidates.is_none_or(|all| all[vertex as usize])
            && (weighted.gains.of[vertex as usize] > 0 || !loss_is_useless)
    };
    let kept = budget.collect(0, (0..weighted.cells as u32).filter(|&vertex| is_kept(vertex)))?;
    let graph = if kept.len() == weighted.cells {
        Arc::clone(weighted.graph(budget)?)
    } else {
        let cells = weighted.cell_numbers(budget)?;
        let open = Plane::from_indices(
            weighted.rows(),
            weighted.cols(),
            kept.iter().map(|&vertex| cells[vertex as usize]),
        );
        Arc::new(Graph::new(&weighted.terrain, &Arc::new(open), budget)?)
    };
    let _lease =
        budget.lease(16 * (clauses.lists.items.len() + kept.len() * (2 + 4 * limits.len().min(4))))?;
    let mut rows = Rows::default();
    cliques::cover(&graph, &mut rows, budget)?;

    let mut columns = vec![NONE; weighted.cells];
    kept.iter().zip(0..).for_each(|(&vertex, column)| columns[vertex as usize] = column);
    budget.each(clauses.iter(), |clause| {
        let negative = clause.clone().filter(|literal| !literal.is_positive()).count();
        let entries = clause.map(|literal| {
            (columns[literal.variable() as usize], if literal.is_positive() { -1 } else { 1 })
        });
        rows.push(entries.filter(|&(column, _)| column != NONE), negative as Total - 1);
    })?;

    let mut by_limit = vec![Vec::new(); limits.len()];
    budget.each(kept.iter().zip(0..), |(&vertex, column)| {
        let entries = limits.entries(vertex).filter(|&(_, amount)| amount != 0);
        entries.for_each(|(limit, amount)| by_limit[limit].push((column, amount)));
    })?;
    for (entries, &[lo, hi]) in by_limit.iter().zip(&limits.ranges) {
        rows.push(entries.iter().copied(), hi);
        rows.push(entries.iter().map(|&(column, amount)| (column, -amount)), -lo);
    }
    let gains = kept.iter().map(|&vertex| weighted.gains.of[vertex as usize]).collect();
    Ok((Model::new(graph.vertices().collect(), gains, rows, budget)?, graph))
}
