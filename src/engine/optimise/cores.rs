//! The most pieces, where nearly every clique of a partition can hold one.
//!
//! Idea: wish for a piece in every clique. A search that learns from its conflicts either grants all the
//! wishes, or names a core: some that cannot all be granted. Each core lowers the bound by one, and its
//! wishes give way to one fewer, which ask for all of them but one.
//! Invariant: a placement that fails `k` of the wishes, at best, has `k` pieces fewer than the bound.
//! Cost: exponential in the number of cores, but seldom in the size of the board.
//! Source: MaxSAT resolution of cores (Narodytska and Bacchus, 2014), put off until no disjoint core is
//! left (Berg and Järvisalo, 2017).

use super::swaps::Swaps;
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::learning::{Attacks, Learner, Literal, Order};
use crate::engine::{
    Choice, Division, Engine, Estimate, Halt, Outlook, Plan, Question, Resumed, Run, Solver, Standing, Turn,
};
use crate::model::{Graph, Packing, Partition};
use std::sync::Arc;

/// With more disjoint cores than this, each further one about doubles the work.
const FEW_CORES: usize = 12;
const FIRST_TURN: u64 = 300_000_000;

pub struct Cores;

struct Wishes {
    graph: Arc<Graph>,
    learner: Learner,
    /// In the order of their variables.
    asked: Vec<Literal>,
    put_off: Vec<Literal>,
    best: Vec<u32>,
    bound: usize,
    _lease: Lease,
}

impl Wishes {
    fn new(graph: &Arc<Graph>, budget: &Budget) -> Result<Self> {
        let _lease = budget.lease(100 * graph.len())?;
        let members = Partition::smallest(graph, budget)?.members(budget)?;
        let mut learner = Learner::new(graph.len(), Order::by_recency(), budget)?;
        learner.add_propagator(Attacks(Arc::clone(graph)));
        let wish = |clique: &[u32]| {
            let wish = learner.add_variable();
            learner.require(clique.iter().copied().map(Literal::of).chain([!wish]));
            wish
        };
        let asked = budget.collect(members.len(), members.iter().map(wish))?;
        Ok(Self {
            graph: Arc::clone(graph),
            learner,
            bound: asked.len(),
            asked,
            put_off: Vec::new(),
            best: Vec::new(),
            _lease,
        })
    }

    /// Finds one core, or grants all the wishes that are asked.
    fn advance(&mut self, turn: &mut Turn, budget: &Budget) -> Resumed<()> {
        if let Some(core) = self.learner.refute(&self.asked, turn, budget)? {
            self.relax(core);
            return Ok(());
        }
        let holds = |&vertex: &u32| self.learner.holds(Literal::of(vertex));
        let pieces: Vec<u32> = self.graph.vertices().filter(holds).collect();
        if pieces.len() > self.best.len() {
            self.best = pieces;
        }
        self.asked.append(&mut self.put_off);
        Ok(())
    }

    /// Two wishes are granted as often as 'either' and 'both' are. So a core folds, pair by pair, into
    /// 'eithers' and one last 'both', which is known to fail.
    fn relax(&mut self, mut core: Vec<Literal>) {
        core.sort_unstable();
        self.asked.retain(|wish| core.binary_search(wish).is_err());
        let mut fold = |pair: &[Literal]| {
            let &[a, b] = pair else { return pair[0] };
            let [either, both] = [(); 2].map(|()| self.learner.add_variable());
            self.learner.require([!either, a, b]);
            self.learner.require([!both, a]);
            self.learner.require([!both, b]);
            self.put_off.push(either);
            both
        };
        while core.len() > 1 {
            core = core.chunks(2).map(&mut fold).collect();
        }
        self.learner.require([!core[0]]);
        self.bound -= 1;
    }
}

impl Engine for Cores {
    type View = Packing;

    fn plan(&self, packing: Packing, question: Question, budget: &Budget) -> Result<Option<Plan>> {
        if !question.is_max() || !packing.is_free() {
            return Ok(None);
        }
        let graph = packing.graph(budget)?;
        // Long lines and the odd rings of a torus need counting, which clauses do badly. Holes may break the rings.
        if !packing.is_flat() || !packing.terrain.slides().is_empty() {
            let outlook = match packing.terrain.slides() {
                [] => Outlook::Hope { first_turn: FIRST_TURN / 2 },
                _ => Outlook::LastResort,
            };
            return Ok(Some(Plan::new(Estimate::UNKNOWN, Unwished(Arc::clone(graph))).with(outlook)));
        }
        // The first cores come cheaply, so a short run tells whether they are many.
        let mut wishes = Wishes::new(graph, budget)?;
        let (cliques, mut trial) = (wishes.bound, Turn::new(1000 * packing.cells as u64));
        while wishes.best.len() < wishes.bound {
            match wishes.advance(&mut trial, budget) {
                Ok(()) => {}
                Err(Halt::Paused) => break,
                Err(Halt::Stopped(error)) => return Err(error),
            }
        }
        let beyond = (cliques - wishes.bound).saturating_sub(FEW_CORES);
        let estimate = Estimate::nanos(2e4 + 2e3 * packing.cells as f64 * (beyond as f64).exp2(), 0.0);
        Ok(Some(Plan::new(estimate, wishes).with(Outlook::Hope { first_turn: FIRST_TURN })))
    }
}

/// It is seldom run, so its clauses are made only then.
struct Unwished(Arc<Graph>);

impl Run for Unwished {
    fn max(self: Box<Self>, budget: &Budget) -> Result<Box<dyn Solver>> {
        Box::new(Wishes::new(&self.0, budget)?).max(budget)
    }
}

impl Run for Wishes {
    fn max(mut self: Box<Self>, budget: &Budget) -> Result<Box<dyn Solver>> {
        let greedy = Swaps::new(&self.graph, budget)?.best();
        if greedy.len() > self.best.len() {
            self.best = greedy;
        }
        Ok(self)
    }
}

impl Solver for Wishes {
    fn resume(
        &mut self,
        standing: &mut Standing,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Resumed<Option<Division>> {
        loop {
            if self.best.len() >= standing.target() {
                standing.offer(Choice::List(self.graph.cells_of(&self.best)));
            }
            standing.lower_bound_to(self.bound);
            standing.report(budget);
            if standing.is_settled() {
                return Ok(None);
            }
            self.advance(turn, budget)?;
        }
    }
}
