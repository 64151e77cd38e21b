//! LP-based branch and bound, best first with plunges.
//!
//! Idea: a node solves its LP from its parent's basis, fixes columns by their reduced costs, and branches. Once half of
//! its columns are fixed it is presolved into a smaller programme, so deep nodes are cheap and tight. There it may also
//! branch on the number of cells, which closes the gap where costs are much alike.
//! Invariant: every choice is below an open node, or weighs no more than `dropped`. Only a `DualBound` drops one.
//! Cost: exponential in the gap at the root.
//! Source: Land and Doig (1960); Vasquez and Vimont (2005) for the number of cells.

use super::branching::{Branch, Pick, PseudoCosts, score};
use super::dual_bound::DualBound;
use super::lp::{Ending, Lp, Matrix, Scratch, WarmStart};
use super::presolve::{Added, Restriction};
use super::programme::{DenseRow, HARD, Programme, Solution, rough};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::Total;
use crate::sort::SortIndirect;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Less than any weight.
pub const NO_WEIGHT: Total = Total::MIN / 4;
/// With this many bytes of nodes set aside, or one part in so many of the memory limit, the search goes on depth first.
const MOST_PARKED: (usize, usize) = (128 << 20, 8);
/// A plunge ends at a node that has lost this share of the gap.
const PLUNGE_SHARE: f64 = 0.3;
/// A programme with fewer columns is not made smaller.
const FEW_COLUMNS: usize = 24;
/// A step makes at most so many pivots, so that the search can pause.
const PIVOTS: usize = 300;

/// What the trees of one search share.
#[derive(Default)]
pub struct Shared {
    pub pseudo_costs: PseudoCosts,
    pub scratch: Scratch,
}

/// Whether a solution of the programme meets the constraints that it leaves out.
pub type Accepts<'a> = &'a dyn Fn(&Solution) -> Result<bool>;

struct Node {
    lp: Lp,
    bound: Total,
    /// The one that made it, if its outcome is yet to be learnt.
    branch: Option<Branch>,
    /// Whether its programme is new, so that the number of cells is worth trying.
    is_rebuilt: bool,
    /// The steps that have not ended its LP.
    stalls: usize,
    _lease: Lease,
}

struct Parked {
    matrix: Arc<Matrix>,
    start: WarmStart,
    branch: Option<Branch>,
    lease: Lease,
    bytes: usize,
}

#[derive(Default)]
pub struct Tree {
    /// The present plunge. Its last node is the next.
    stack: Vec<(Node, Total)>,
    /// By bound, and then by when it was set aside.
    parked: BTreeMap<(Total, usize), Parked>,
    parked_bytes: usize,
    has_backtracked: bool,
    dropped: Option<Total>,
    /// The nodes that had no children.
    pub leaves: usize,
    serial: usize,
    /// The most candidates for strong branching at a node.
    trials: usize,
}

impl Tree {
    pub fn new(lp: Lp, trials: usize, budget: &Budget) -> Result<Self> {
        let (bound, mut tree) = (lp.matrix.programme.highest, Self { trials, ..Self::default() });
        tree.push(Node { is_rebuilt: true, ..Node::new(lp, bound, None, budget)? });
        Ok(tree)
    }

    pub fn of(programme: Programme, start: WarmStart, trials: usize, budget: &Budget) -> Result<Self> {
        Self::new(Lp::new(Arc::new(Matrix::new(programme, budget)?), start, budget)?, trials, budget)
    }

    /// No choice of its programme weighs more, but for those that it has given.
    pub fn bound(&self) -> Total {
        self.open_bound().max(self.dropped.unwrap_or(NO_WEIGHT))
    }

    fn open_bound(&self) -> Total {
        let parked = self.parked.last_key_value().map(|(&(bound, _), _)| bound);
        parked.max(self.stack.last().map(|&(_, highest)| highest)).unwrap_or(NO_WEIGHT)
    }

    /// Whether a choice of at least `needed` may still be found.
    pub fn is_open(&self, needed: Total) -> bool {
        self.open_bound() >= needed.max(NO_WEIGHT + 1)
    }

    fn push(&mut self, node: Node) {
        let highest = self.stack.last().map_or(node.bound, |&(_, highest)| highest.max(node.bound));
        self.stack.push((node, highest));
    }

    fn drop_at(&mut self, bound: Total) {
        self.dropped = self.dropped.max(Some(bound));
    }

    /// Works on one node, and gives any choice that it finds. A stop loses that node, and with it the bound.
    pub fn step(
        &mut self,
        needed: Total,
        accepts: Accepts,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<Option<Solution>> {
        let Some(mut node) = self.next(needed, budget)? else { return Ok(None) };
        let depth = self.stack.len();
        let outcome = match self.solve(&mut node, needed, shared, budget)? {
            Solved::Dropped => None,
            Solved::Unfinished => {
                self.push(node);
                return Ok(None);
            }
            Solved::Bounded(dual_bound) => self.expand(node, &dual_bound, needed, accepts, shared, budget)?,
        };
        self.has_backtracked = self.stack.len() == depth;
        self.leaves += usize::from(self.has_backtracked);
        budget.spend(1).map(|()| outcome)
    }

    /// The plunge goes on, unless it has come back to a node that is far below the best.
    fn next(&mut self, needed: Total, budget: &Budget) -> Result<Option<Node>> {
        while let Some((node, _)) = self.stack.pop_if(|(node, _)| node.bound < needed) {
            self.drop_at(node.bound);
        }
        let best = self.open_bound();
        let is_far = |(node, _): &(Node, _)| rough(best - node.bound) > PLUNGE_SHARE * rough(best - needed);
        if self.has_backtracked
            && self.parked_bytes < MOST_PARKED.0.min(budget.memory_limit() / MOST_PARKED.1)
            && self.stack.last().is_some_and(is_far)
        {
            for (node, _) in std::mem::take(&mut self.stack) {
                self.park(node, needed, budget)?;
            }
        }
        if let Some((node, _)) = self.stack.pop() {
            return Ok(Some(node));
        }
        let Some(((bound, _), parked)) = self.parked.pop_last() else { return Ok(None) };
        self.parked_bytes -= parked.bytes;
        drop(parked.lease);
        Node::new(Lp::new(parked.matrix, parked.start, budget)?, bound, parked.branch, budget).map(Some)
    }

    fn park(&mut self, Node { lp, bound, branch, .. }: Node, needed: Total, budget: &Budget) -> Result<()> {
        if bound < needed {
            self.drop_at(bound);
            return Ok(());
        }
        let start = lp.warm_start();
        // It keeps its programme alive, though others may share that.
        let bytes = start.bytes() + 2 * Matrix::bytes(&lp.matrix.programme) / Arc::strong_count(&lp.matrix);
        let parked = Parked { lease: budget.lease(start.bytes())?, bytes, matrix: lp.matrix, start, branch };
        self.parked_bytes += bytes;
        self.serial += 1;
        self.parked.insert((bound, self.serial), parked);
        Ok(())
    }

    fn solve(
        &mut self,
        node: &mut Node,
        needed: Total,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<Solved> {
        // Where floating point has cut off a node that the exact bound does not, the LP is solved to its end.
        for cutoff in [Some(needed), None] {
            let lp = &mut node.lp;
            let ending = lp.solve(cutoff, PIVOTS, &mut shared.scratch, budget)?;
            node.stalls += 1;
            let is_cycling = node.stalls * PIVOTS > lp.most_pivots();
            if ending == Ending::OutOfPivots && !is_cycling {
                return Ok(Solved::Unfinished);
            }
            if let Some(branch) = node.branch.take() {
                shared.pseudo_costs.learn(
                    branch,
                    lp,
                    2.0 * (branch.before - rough(needed - branch.weight)).max(0.0),
                );
            }
            let programme = &lp.matrix.programme;
            let dual_bound = DualBound::new(programme, &lp.duals(), &lp.fixed, budget)?;
            node.bound = node.bound.min(dual_bound.bound());
            if node.bound < programme.lowest {
                return Ok(Solved::Dropped);
            } else if node.bound < needed {
                self.drop_at(node.bound);
                return Ok(Solved::Dropped);
            } else if ending != Ending::CutOff || cutoff.is_none() {
                return Ok(Solved::Bounded(dual_bound));
            }
        }
        unreachable!("the second solve has no cutoff")
    }

    fn expand(
        &mut self,
        mut node: Node,
        dual_bound: &DualBound,
        needed: Total,
        accepts: Accepts,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<Option<Solution>> {
        let lp = &mut node.lp;
        for (column, value, others) in Vec::from_iter(dual_bound.forced(needed, &lp.fixed)) {
            lp.fix(column, value);
            self.drop_at(others);
        }
        let free = lp.free_columns();
        if lp.fixed.len() > FEW_COLUMNS && 2 * free < lp.fixed.len() {
            if let Some(lp) = rebuilt(lp, &Added::default(), budget)? {
                self.push(Node { is_rebuilt: true, ..Node::new(lp, node.bound, None, budget)? });
            }
            return Ok(None);
        }
        let Some(pick) = shared.pseudo_costs.pick(lp, needed, self.trials, &mut shared.scratch, budget)?
        else {
            return self.take_leaf(node, dual_bound, accepts, budget);
        };
        if !node.is_rebuilt || !self.branch_on_size(&node, &pick, needed, shared, budget)? {
            self.branch(node, pick, dual_bound, budget)?;
        }
        Ok(None)
    }

    /// The LP's solution is whole. Unless the bound shows that it is the node's best, the node still branches.
    fn take_leaf(
        &mut self,
        node: Node,
        dual_bound: &DualBound,
        accepts: Accepts,
        budget: &Budget,
    ) -> Result<Option<Solution>> {
        let lp = &node.lp;

        let mut found = lp.matrix.programme.solution(&lp.rounded(), budget)?;
        if found.as_ref().map(accepts).transpose()? == Some(false) {
            found = None;
        }
        let free = (0..lp.fixed.len()).filter(|&column| lp.fixed[column].is_none());
        let column = free.min_by(|&a, &b| lp.profit(a).abs().total_cmp(&lp.profit(b).abs()));
        if let Some(column) = column.filter(|_| found.as_ref().is_none_or(|found| found.weight < node.bound))
        {
            self.branch(node, Pick { column, losses: [0.0; 2], tried: None }, dual_bound, budget)?;
        }
        Ok(found)
    }

    fn branch(
        &mut self,
        node: Node,
        Pick { column, losses, tried }: Pick,
        dual_bound: &DualBound,
        budget: &Budget,
    ) -> Result<()> {
        let branches =
            [false, true].map(|value| tried.is_none().then(|| Branch::of(&node.lp, column, value)));
        let first = losses[1] < losses[0];
        let mut children = tried.unwrap_or_else(|| {
            let mut children = [node.lp.clone(), node.lp];
            children.iter_mut().zip([false, true]).for_each(|(child, value)| child.fix(column, value));
            children
        });
        if !first {
            children.reverse();
        }
        for (lp, value) in children.into_iter().zip([!first, first]) {
            let bound = node.bound.min(dual_bound.bound_with(column, value));
            self.push(Node::new(lp, bound, branches[usize::from(value)], budget)?);
        }
        Ok(())
    }

    /// Branches on the number of chosen columns if that does better than `pick`. Returns whether it did.
    fn branch_on_size(
        &mut self,
        node: &Node,
        pick: &Pick,
        needed: Total,
        shared: &mut Shared,
        budget: &Budget,
    ) -> Result<bool> {
        let (lp, columns) = (&node.lp, node.lp.fixed.len());
        let size: f64 = (0..columns).map(|column| lp.value(column)).sum();
        if (size - size.round()).abs() < 0.01 || !lp.matrix.programme.sparse.caps.is_empty() {
            return Ok(false);
        }
        let (amounts, room) = (Arc::new(vec![1; columns]), lp.above(needed));
        let (mut children, mut losses) = (Vec::new(), [2.0 * room; 2]);
        for (loss, (sign, cap)) in losses.iter_mut().zip([(1, size.floor()), (-1, -size.ceil())]) {
            let row = DenseRow { amounts: Arc::clone(&amounts), sign, cap: cap as Total, penalty: HARD };
            let Some(mut child) = rebuilt(lp, &Added { dense: Some(row), ..Added::default() }, budget)?
            else {
                continue;
            };
            child.solve(Some(needed), PIVOTS, &mut shared.scratch, budget)?;
            *loss = (room - child.above(needed)).clamp(0.0, 2.0 * room.max(0.0));
            children.push((*loss, child));
        }
        let least = 0.01 * (pick.losses[0] + pick.losses[1]);
        if score(losses, least) <= score(pick.losses, least) {
            return Ok(false);
        }
        children.sort_indirect_by(|a, b| b.0.total_cmp(&a.0));
        for (_, child) in children {
            self.push(Node::new(child, node.bound, None, budget)?);
        }
        Ok(true)
    }
}

enum Solved {
    Dropped,
    Unfinished,
    Bounded(DualBound),
}

impl Node {
    fn new(lp: Lp, bound: Total, branch: Option<Branch>, budget: &Budget) -> Result<Self> {
        budget.charge(200 + lp.bytes() as u64 / 30);
        Ok(Self { _lease: budget.lease(lp.bytes())?, lp, bound, branch, is_rebuilt: false, stalls: 0 })
    }
}

/// The same LP on its free columns, with the rows that are `added`. `None` if it plainly has no choice.
pub fn rebuilt(lp: &Lp, added: &Added, budget: &Budget) -> Result<Option<Lp>> {
    let Some(restriction) = Restriction::new(&lp.matrix.programme, &lp.fixed, added, budget)? else {
        return Ok(None);
    };
    let start = lp.warm_start().restricted(&restriction);
    Lp::new(Arc::new(Matrix::new(restriction.programme, budget)?), start, budget).map(Some)
}
