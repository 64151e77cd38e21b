//! The tree of the branch and bound, depth first. It can pause between any two programmes.

use super::cuts;
use super::incumbents::Incumbents;
use super::node::Node;
use super::open::Open;
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::relaxation::{Relaxation, UNIT};
use crate::engine::{Bounds, Division, Resumed, Solver, Turn};
use crate::model::{Graph, Linear};
use std::sync::Arc;

pub struct Brancher {
    linear: Linear,
    graph: Arc<Graph>,
    incumbents: Incumbents,
    phase: Phase,
    /// Every choice that is better than the incumbent lies below one of these.
    open: Vec<Open>,
    visited: usize,
    /// No choice has less value.
    least: usize,
}

#[derive(Clone, Copy)]
enum Phase {
    Start,
    Root(Tightening),
    Tree,
}

/// The root's programme is solved well, with cliques added, until its bound stops falling.
#[derive(Clone, Copy)]
struct Tightening {
    lowest: i64,
    stalled: usize,
    steps: usize,
}

impl Solver for Brancher {
    fn resume(&mut self, bounds: &mut Bounds, turn: &mut Turn, budget: &Budget) -> Resumed<Option<Division>> {
        if let Phase::Start = self.phase {
            self.start(bounds, budget)?;
        }
        while !bounds.is_settled() {
            turn.check()?;
            match (self.open.pop(), self.phase) {
                (None, _) => bounds.close(),
                (Some(open), _) if open.node.ceiling < self.target(bounds) => {}
                (Some(root), Phase::Root(tightening)) => {
                    self.tighten(root.node, tightening, bounds, turn, budget)?
                }
                (Some(open), _) => self.expand(open, bounds, turn, budget)?,
            }
            // What has been pruned may hold choices up to the target.
            let highest = self.open.iter().map(|open| open.node.ceiling).max();
            bounds.lower_bound_to(highest.unwrap_or(0).max(bounds.target().saturating_sub(1)));
            bounds.report(budget);
        }
        Ok(None)
    }
}

impl Brancher {
    pub fn new(linear: Linear, budget: &Budget) -> Result<Self> {
        Ok(Self {
            graph: Arc::clone(linear.graph(budget)?),
            incumbents: Incumbents::new(&linear, budget)?,
            phase: Phase::Start,
            open: Vec::new(),
            visited: 0,
            least: linear.values().lo,
            linear,
        })
    }

    /// The least value that is still of interest.
    fn target(&self, bounds: &Bounds) -> usize {
        bounds.target().max(self.least)
    }

    fn start(&mut self, bounds: &mut Bounds, budget: &Budget) -> Result<()> {
        let ceiling = self.incumbents.bound().min(self.linear.values().hi);
        bounds.lower_bound_to(ceiling);
        self.incumbents.start(bounds, budget)?;
        if !bounds.is_settled() {
            self.open.push(Node::root(&self.linear, &self.graph, ceiling, budget)?.into());
        }
        self.phase = Phase::Root(Tightening { lowest: i64::MAX, stalled: 0, steps: 32 });
        Ok(())
    }

    fn tighten(
        &mut self,
        mut root: Node,
        last: Tightening,
        bounds: &mut Bounds,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Result<()> {
        let places = root.places(&self.graph);
        turn.charge(cuts::separate(&mut root, &self.graph, &places, budget)?);
        let mut relaxation = Relaxation::<1>::default();
        relaxation.solve(&root.programme(), &[], last.steps, turn, budget)?;
        (root.primals, root.duals) = relaxation.lane(0);
        let (bound, _) = root.bound(&root.duals, None);
        root.lower_ceiling(bound);
        bounds.lower_bound_to(root.ceiling);
        self.incumbents.round(&root, bounds, turn, budget)?;
        let next = Tightening {
            lowest: last.lowest.min(bound),
            stalled: if bound < last.lowest - UNIT / 50 { 0 } else { last.stalled + 1 },
            steps: (last.steps * 3 / 2).min(32 + 16 * root.vertices.len().isqrt()),
        };
        self.phase = if next.stalled < 3 { Phase::Root(next) } else { Phase::Tree };
        self.open.push(root.into());
        Ok(())
    }

    fn expand(&mut self, open: Open, bounds: &mut Bounds, turn: &mut Turn, budget: &Budget) -> Result<()> {
        self.visited += 1;
        budget.spend(1)?;
        if open.node.vertices.is_empty() {
            self.incumbents.offer(open.node.chosen, bounds);
            return Ok(());
        } else if self.visited.is_multiple_of(8) {
            self.incumbents.round(&open.node, bounds, turn, budget)?;
        }
        let target = self.target(bounds);
        turn.charge(open.expand(&mut self.open, &self.graph, target, budget)?);
        Ok(())
    }
}
