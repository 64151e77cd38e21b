//! The nodes still to be searched, depth first, with the children of the next few worked out ahead.
//!
//! A node's children depend only on it and on the target. So spare threads can make them early, and the search
//! takes the very same steps on any number of threads. What was made for an old target is made again.

use super::children::children;
use super::node::Node;
use crate::Result;
use crate::budget::Budget;
use crate::model::Graph;

/// How many generations may be made ahead.
const DEEPEST: usize = 8;
const NODES_A_THREAD: usize = 4;

pub struct Open {
    pub node: Node,
    ahead: Option<Brood>,
}

struct Brood {
    target: usize,
    /// The most promising last.
    children: Vec<Open>,
    nanos: u64,
}

impl From<Node> for Open {
    fn from(node: Node) -> Self {
        Self { node, ahead: None }
    }
}

impl Open {
    /// Puts the children that may reach the value `target` on `stack`, and returns the nanoseconds that they took.
    pub fn expand(
        mut self,
        stack: &mut Vec<Self>,
        graph: &Graph,
        target: usize,
        budget: &Budget,
    ) -> Result<u64> {
        if !self.is_made_for(target) {
            let wanted = if budget.threads() == 1 { 1 } else { NODES_A_THREAD * budget.threads() };
            let mut batch = vec![&mut self];
            gather(stack, target, wanted, DEEPEST, &mut batch);
            budget.map(batch, |open| open.make(graph, target, budget))?;
        }
        let Some(Brood { children, nanos, .. }) = self.ahead else { unreachable!("it has just been made") };
        stack.extend(children);
        Ok(nanos)
    }

    fn is_made_for(&self, target: usize) -> bool {
        self.ahead.as_ref().is_some_and(|brood| brood.target == target)
    }

    fn make(&mut self, graph: &Graph, target: usize, budget: &Budget) -> Result<()> {
        let rows = self.node.spans.len();
        let (children, nanos) = children(&mut self.node, graph, target, budget)?;
        // Its cuts must not count if it is made again.
        self.node.keep_rows(rows);
        self.ahead = Some(Brood { target, children: children.into_iter().map(Self::from).collect(), nanos });
        Ok(())
    }
}

/// Adds the nodes whose children will be needed soonest, until `batch` has `wanted`.
fn gather<'a>(
    stack: &'a mut [Open],
    target: usize,
    wanted: usize,
    depth: usize,
    batch: &mut Vec<&'a mut Open>,
) {
    for open in stack.iter_mut().rev() {
        if batch.len() == wanted {
            return;
        } else if open.node.ceiling < target || open.node.vertices.is_empty() {
            continue;
        } else if !open.is_made_for(target) {
            batch.push(open);
        } else if let Some(brood) = open.ahead.as_mut().filter(|_| depth > 0) {
            gather(&mut brood.children, target, wanted, depth - 1, batch);
        }
    }
}
