//! The subproblems of a region under no limit.

use super::dual::{Dual, ENDLESS};
use super::network::Network;
use super::reduce::reduce;
use super::trees::Tree;
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::and_or::{Aim, AndOrSearch, Left, Subproblem};
use crate::model::{Lists, NONE, Total};
use crate::sort::SortIndirect;
use std::cmp::Reverse;

/// The nanoseconds of an ascent for each arc, at first. They double each time that a subproblem is tried again.
const EFFORT: usize = 300;
/// A subproblem is tried again, and not branched, if one part in so many of its nodes has been decided.
const PROGRESS: usize = 16;
/// So many pivots are tried both ways. Each fall of the bound counts as this much more, so that a zero hides nothing.
const TRIALS: usize = 8;
const LEAST_FALL: f64 = 3.0;
/// A probe needs so many nodes, and ends after so many expansions with no gain.
const WORTH_PROBING: usize = 40;
const PROBE_PATIENCE: usize = 40;

pub struct Free {
    network: Network,
    bound: Total,
    /// How often it has been tried since it was last split or branched.
    tries: u32,
    /// How often it has been branched since it was last split.
    depth: usize,
}

pub struct Shared {
    is_probing: bool,
    /// The rounds until the next probe below the top, and the gap between such probes.
    probes: (usize, usize),
}

pub fn start(network: Network) -> (Free, Shared) {
    (Free::new(network), Shared { is_probing: false, probes: (0, 1) })
}

impl Subproblem for Free {
    type Shared = Shared;

    fn bound(&self) -> Total {
        self.bound
    }

    fn expand(mut self, aim: &mut Aim, shared: &mut Shared, budget: &Budget) -> Result<Left<Self>> {
        let before = aim.taken_weight();
        self.network = reduce(self.network, aim, budget)?;
        self.bound -= aim.taken_weight() - before;
        if let Some(parts) = self.parts(budget)? {
            return Ok(parts);
        }
        self.tighten(aim, shared, budget)
    }
}

impl Free {
    fn new(network: Network) -> Self {
        Self { bound: network.richest(), network, tries: 0, depth: 0 }
    }

    /// What it falls into without its root, or with no root at all; `None` if that is one part.
    fn parts(&self, budget: &Budget) -> Result<Option<Left<Self>>> {
        let (network, root) = (&self.network, self.network.root);
        let union_find = network.union_find(|node| Some(node) != root, |_, _| true, budget)?;
        let pairs = union_find.iter().copied().zip(0..).filter(|&(leader, _)| leader != NONE);
        let by_leader = Lists::group(network.len(), pairs, budget)?;
        let mut parts = Vec::from_iter(by_leader.iter().filter(|part| !part.is_empty()));
        if parts.len() == 1 {
            return Ok(None);
        }
        parts.sort_indirect_by_key(|part| Reverse(part.len()));
        let mut node_of = vec![NONE; network.len()];
        let part = |nodes: &[u32]| {
            let items = Vec::from_iter(nodes.iter().copied().chain(root));
            let groups = Lists { items, ..Lists::singletons(nodes.len() + usize::from(root.is_some())) };
            network.grouped(&groups, &mut node_of, budget).map(Self::new)
        };
        let mut parts = parts.into_iter().map(part).collect::<Result<Vec<_>>>()?;
        if root.is_some() {
            parts.iter_mut().take(1).for_each(|hardest| hardest.depth = self.depth);
            return Ok(Some(Left::AllOf(parts)));
        }
        parts.sort_indirect_by_key(|part| part.bound);
        Ok(Some(Left::OneOf(parts)))
    }

    fn tighten(mut self, aim: &mut Aim, shared: &mut Shared, budget: &Budget) -> Result<Left<Self>> {
        let network = &self.network;
        let effort = (EFFORT << self.tries.min(8)).saturating_mul(network.near.items.len()).max(50_000_000);
        let dual = Dual::new(network, &[], effort, budget)?;
        if Total::from(dual.bound) < aim.needed() || dual.bound < -ENDLESS / 4 {
            return Ok(Left::nothing());
        }
        let likeliest =
            network.nodes().max_by_key(|&node| (dual.as_root[node as usize], network.gains[node as usize]));
        let root = likeliest.unwrap_or(0);
        let richest = network.nodes().max_by_key(|&node| network.gains[node as usize]).unwrap_or(0);
        let Some(tree) = Tree::beside(network, &dual, budget)? else { return Ok(Left::nothing()) };
        aim.offer(tree.weight, network.members_of(&tree.nodes));
        if Total::from(dual.bound) >= aim.needed()
            && network.root.is_some()
            && shared.is_due(self.depth, network.len())
        {
            self.probe(&dual, &tree, aim, shared, budget)?;
        }
        let mut duals = vec![dual];
        if network.root.is_some() && Total::from(duals[0].bound) >= aim.needed() {
            duals.push(Dual::new(network, &tree.before, effort, budget)?);
        }
        self.bound = duals.iter().map(|dual| Total::from(dual.bound)).fold(self.bound, Total::min);
        if self.bound < aim.needed() {
            return Ok(Left::nothing());
        }
        let (mut is_left, mut decided) = (vec![true; self.network.len()], 0);
        for dual in &duals {
            decided += self.narrow(dual, aim.needed(), &mut is_left, budget)?;
        }
        let network = &self.network;
        if network.is_required.iter().zip(&is_left).any(|(&is_required, &is_left)| is_required && !is_left) {
            return Ok(Left::nothing());
        }
        let goes_on = decided * PROGRESS >= network.len();
        let pivot = match network.root {
            _ if goes_on => None,
            None => Some(if is_left[richest as usize] { richest } else { root })
                .filter(|&it| is_left[it as usize]),
            Some(_) => {
                self.pivot(&duals, &tree, &is_left, if shared.is_probing { 1 } else { TRIALS }, budget)?
            }
        };
        let network = &self.network;
        let Some(pivot) = pivot else {
            let network = network.keeping(|node| is_left[node as usize], budget)?;
            return Ok(Left::OneOf(vec![Self { network, tries: self.tries + 1, ..self }]));
        };
        let (bound, depth) = (self.bound, self.depth + usize::from(network.root.is_some()));
        let child = |network| Self { network, bound, tries: 0, depth };
        let without = child(network.keeping(|node| is_left[node as usize] && node != pivot, budget)?);
        self.network.require(pivot);
        let with = child(self.network.keeping(|node| is_left[node as usize], budget)?);
        Ok(Left::OneOf(vec![without, with]))
    }

    /// Drops and requires nodes, and closes arcs, as `dual` shows. Returns about how many nodes that decides.
    fn narrow(&mut self, dual: &Dual, needed: Total, is_left: &mut [bool], budget: &Budget) -> Result<usize> {
        let network = &mut self.network;
        let needed = needed.max((-ENDLESS / 2).into()) as i64;
        let with = dual.bounds_with(network, needed.into(), budget)?;
        let onward = dual.ways_on(network, needed - dual.bound, budget)?;
        let (mut decided, mut closed) = (0, 0);
        let root = network.root;
        for node in network.nodes().filter(|&node| Some(node) != root) {
            let at = node as usize;
            if with[at] + onward[at] < needed {
                decided += usize::from(is_left[at]);
                is_left[at] = false;
            } else if network.root.is_some() {
                if dual.bound - dual.prizes[at] < needed && !network.is_required[at] {
                    network.is_required[at] = true;
                    decided += 1;
                }
                for entry in network.near.entries(node) {
                    let is_dear =
                        with[network.near.items[entry] as usize] - dual.slack[entry] + onward[at] < needed;
                    if is_dear && network.is_open[entry] {
                        network.is_open[entry] = false;
                        closed += 1;
                    }
                }
            }
        }
        Ok(decided + closed / 8)
    }

    /// Of the dear nodes at which the free arcs fork most, the one that lowers the bound most both ways.
    fn pivot(
        &mut self,
        duals: &[Dual],
        tree: &Tree,
        is_left: &[bool],
        trials: usize,
        budget: &Budget,
    ) -> Result<Option<u32>> {
        let network = &mut self.network;
        let dual = &duals[0];
        let free_arcs = |node: u32| {
            let is_free = |&(head, entry): &(u32, usize)| is_left[head as usize] && dual.slack[entry] == 0;
            let back = |&entry: &usize| is_left[network.near.items[entry] as usize] && dual.slack[entry] == 0;
            (network.arcs_from(node).filter(is_free).count()
                + network.near.entries(node).filter(back).count()) as i64
        };
        let undecided =
            network.nodes().filter(|&node| is_left[node as usize] && !network.is_required[node as usize]);
        let loss = |node: u32| -network.gains[node as usize];
        let merit = |node: u32| (tree.holds(node) && loss(node) > 0, free_arcs(node) * loss(node));
        let mut candidates = Vec::from_iter(undecided.map(|node| (Reverse(merit(node)), node)));
        candidates.sort_indirect_by(Ord::cmp);
        candidates.truncate(trials.max(1));
        if candidates.len() <= 1 {
            return Ok(candidates.first().map(|&(_, node)| node));
        }
        let (mut best, before) = ((f64::MIN, NONE), duals[duals.len() - 1].bound);
        for (_, node) in candidates {
            let entries = network.near.entries(node);
            network.is_required[node as usize] = true;
            let with = Dual::new(network, &tree.before, usize::MAX, budget)?.bound;
            network.is_required[node as usize] = false;
            let was_open = network.is_open[entries.clone()].to_vec();
            network.is_open[entries.clone()].fill(false);
            let without = Dual::new(network, &tree.before, usize::MAX, budget)?.bound;
            network.is_open[entries].copy_from_slice(&was_open);
            let score =
                [with, without].map(|bound| (before - bound).max(0) as f64 + LEAST_FALL).iter().product();
            best = if score > best.0 { (score, node) } else { best };
        }
        Ok(Some(best.1))
    }

    /// Searches the nodes that the root reaches by free arcs, with those of `tree`.
    fn probe(
        &self,
        dual: &Dual,
        tree: &Tree,
        aim: &mut Aim,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<()> {
        let network = &self.network;
        let with = dual.bounds_with(network, dual.bound.into(), budget)?;
        let onward = dual.ways_on(network, 0, budget)?;
        let is_kept =
            |node: u32| tree.holds(node) || with[node as usize] + onward[node as usize] == dual.bound;
        let support = Self::new(network.keeping(is_kept, budget)?);
        shared.is_probing = true;
        let found = AndOrSearch::probe(support, aim.needed(), PROBE_PATIENCE, shared, budget);
        shared.is_probing = false;
        let has_gained = found?.is_some_and(|pick| aim.offer(pick.weight, pick.vertices));
        if self.depth > 0 {
            shared.probes.1 = if has_gained { 1 } else { 2 * shared.probes.1 };
            shared.probes.0 = shared.probes.1;
        }
        Ok(())
    }
}

impl Shared {
    fn is_due(&mut self, depth: usize, nodes: usize) -> bool {
        if self.is_probing || nodes < WORTH_PROBING {
            return false;
        }
        self.probes.0 = self.probes.0.saturating_sub(1);
        depth == 0 || self.probes.0 == 0
    }
}
