//! Speculative parallel branching: spare threads make the children of the next few nodes ahead of time.
//!
//! Invariant: under strong branching, a node's children depend only on it and on the weight that is needed. So the search
//! takes the very same steps on any number of threads. What was made for an old target is made again.

use super::node::{Ahead, Node};
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::and_or::Subproblem;
use crate::model::{Graph, Total};

/// How many generations may be made ahead.
const DEEPEST: usize = 8;
const NODES_A_THREAD: usize = 4;

/// Does nothing unless the first of the `upcoming` nodes lacks its children. Each comes with the weight that it needs.
pub fn work_ahead<'a>(
    upcoming: impl Iterator<Item = (&'a mut Node, Total)>,
    graph: &Graph,
    budget: &Budget,
) -> Result<()> {
    let mut upcoming = upcoming.peekable();
    if !upcoming.peek().is_some_and(|(node, needed)| will_branch(node, *needed) && !is_made(node, *needed)) {
        return Ok(());
    }
    let mut batch = Vec::with_capacity(NODES_A_THREAD * budget.threads());
    upcoming.for_each(|(node, needed)| gather(node, needed, DEEPEST, &mut batch));
    budget.map(batch, |(node, needed)| {
        let (counted, work) = budget.allowing(u64::MAX);
        let children = node.children(graph, needed, &counted)?;
        node.ahead = Some(Ahead { needed, children, nanos: work.used() });
        Ok(())
    })?;
    Ok(())
}

fn will_branch(node: &Node, needed: Total) -> bool {
    node.is_ready_to_branch() && node.bound() >= needed
}

fn is_made(node: &Node, needed: Total) -> bool {
    node.ahead.as_ref().is_some_and(|ahead| ahead.needed == needed - node.taken.weight)
}

/// Adds the nodes from this one down whose children will be needed soonest, until `batch` is full.
fn gather<'a>(node: &'a mut Node, needed: Total, depth: usize, batch: &mut Vec<(&'a mut Node, Total)>) {
    if batch.len() == batch.capacity() || !will_branch(node, needed) {
        return;
    }
    let needed_below = needed - node.taken.weight;
    if !is_made(node, needed) {
        batch.push((node, needed_below));
    } else if let Some(ahead) = node.ahead.as_mut().filter(|_| depth > 0) {
        ahead.children.iter_mut().rev().for_each(|child| gather(child, needed_below, depth - 1, batch));
    }
}
