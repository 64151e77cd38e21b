//! AND/OR branch and bound, for subproblems that fall apart as they are narrowed.
//!
//! Idea: go depth first through the alternatives. Where a subproblem is several independent parts, search each to its
//! end in a frame of its own, so that their gaps add up and do not multiply.
//! Invariant: every choice that a frame still needs lies below one of its open subproblems, or its parts.
//! Cost: that of the subproblems. Source: AND/OR branch and bound (Marinescu and Dechter, 2009).

use crate::Result;
use crate::budget::Budget;
use crate::engine::{Bounds, Choice, Resumed, Turn};
use crate::model::Total;

/// Less than any weight, and far from the end of the type.
pub const NO_WEIGHT: Total = Total::MIN / 4;

pub trait Subproblem: Sized {
    /// What all the subproblems of one search use.
    type Shared;

    /// No choice of it has more weight.
    fn bound(&self) -> Total;

    /// Does some work, and returns what is left. It may take cells and offer choices through `aim`.
    fn expand(self, aim: &mut Aim, shared: &mut Self::Shared, budget: &Budget) -> Result<Left<Self>>;
}

pub enum Left<S> {
    /// Any one of these, the most promising last. With none, nothing is worth having.
    OneOf(Vec<S>),
    /// A choice of each of these, the hardest first. With none, what is taken is a choice.
    AllOf(Vec<S>),
}

impl<S> Left<S> {
    pub fn nothing() -> Self {
        Self::OneOf(Vec::new())
    }
}

#[derive(Clone, Default)]
pub struct Pick {
    pub weight: Total,
    pub vertices: Vec<u32>,
}

/// What a frame has taken on the way to its present subproblem, and the best that it has found.
pub struct Aim {
    taken: Pick,
    /// The least weight that is worth having.
    target: Total,
    best: Option<Pick>,
}

impl Aim {
    /// The least weight of a choice of the present subproblem that is worth having.
    pub fn needed(&self) -> Total {
        self.target - self.taken.weight
    }

    /// Whether any choice would not do.
    pub fn has_target(&self) -> bool {
        self.target > NO_WEIGHT / 2
    }

    pub fn taken_weight(&self) -> Total {
        self.taken.weight
    }

    pub fn taken(&self) -> &[u32] {
        &self.taken.vertices
    }

    /// A choice of the whole frame, whatever is taken. Returns whether it is the best so far.
    pub fn offer_whole(&mut self, pick: Pick) -> bool {
        let is_better = pick.weight >= self.target;
        if is_better {
            self.target = pick.weight + 1;
            self.best = Some(pick);
        }
        is_better
    }

    /// Every choice of the present subproblem has these too.
    pub fn take(&mut self, weight: Total, vertices: impl IntoIterator<Item = u32>) {
        self.taken.weight += weight;
        self.taken.vertices.extend(vertices);
    }

    /// A choice of the present subproblem. Returns whether it is the best so far.
    pub fn offer(&mut self, weight: Total, vertices: impl IntoIterator<Item = u32>) -> bool {
        weight >= self.needed() && {
            let vertices = self.taken.vertices.iter().copied().chain(vertices).collect();
            self.offer_whole(Pick { weight: self.taken.weight + weight, vertices })
        }
    }
}

struct Open<S> {
    subproblem: S,
    /// The weight and the number of the vertices that are taken with it.
    taken: (Total, usize),
    /// The greatest bound of this one and those under it on the stack.
    highest: Total,
}

struct Frame<S> {
    aim: Aim,
    open: Vec<Open<S>>,
    /// Those of the latest split that are still to be searched, and the sum of their bounds.
    parts: Vec<S>,
    parts_bound: Total,
    /// The bound of the part that the next frame is searching.
    lent: Option<Total>,
    expansions: usize,
}

impl<S: Subproblem> Frame<S> {
    fn new(subproblem: S, target: Total) -> Self {
        let aim = Aim { taken: Pick::default(), target: target.max(NO_WEIGHT), best: None };
        let mut frame =
            Self { aim, open: Vec::new(), parts: Vec::new(), parts_bound: 0, lent: None, expansions: 0 };
        frame.push(subproblem);
        frame
    }

    fn push(&mut self, subproblem: S) {
        let Pick { weight, vertices } = &self.aim.taken;
        let highest =
            self.open.last().map_or(NO_WEIGHT, |open| open.highest).max(weight + subproblem.bound());
        self.open.push(Open { subproblem, taken: (*weight, vertices.len()), highest });
    }

    fn bound(&self) -> Total {
        let is_split = self.lent.is_some() || !self.parts.is_empty();
        let split = is_split.then(|| self.aim.taken.weight + self.parts_bound + self.lent.unwrap_or(0));
        self.open.last().map(|open| open.highest).max(split).unwrap_or(NO_WEIGHT)
    }

    fn expand(&mut self, open: Open<S>, shared: &mut S::Shared, budget: &Budget) -> Result<()> {
        debug_assert!(self.parts.is_empty() && self.lent.is_none(), "a split is still being searched");
        self.aim.taken.weight = open.taken.0;
        self.aim.taken.vertices.truncate(open.taken.1);
        if open.subproblem.bound() < self.aim.needed() {
            return Ok(());
        }
        self.expansions += 1;
        budget.spend(1)?;
        match open.subproblem.expand(&mut self.aim, shared, budget)? {
            Left::OneOf(alternatives) => alternatives.into_iter().for_each(|it| self.push(it)),
            Left::AllOf(parts) if parts.is_empty() => _ = self.aim.offer(0, []),
            Left::AllOf(parts) => {
                self.parts_bound = parts.iter().map(S::bound).sum();
                self.parts = parts;
            }
        }
        Ok(())
    }
}

pub struct AndOrSearch<S> {
    /// Each but the first searches a part of the one before.
    frames: Vec<Frame<S>>,
    /// A frame makes do with what it has after so many expansions.
    patience: usize,
}

impl<S: Subproblem> AndOrSearch<S> {
    pub fn new(root: S) -> Self {
        Self { frames: vec![Frame::new(root, NO_WEIGHT)], patience: usize::MAX }
    }

    /// A choice of at least `needed`, if a short search finds one.
    pub fn probe(
        root: S,
        needed: Total,
        patience: usize,
        shared: &mut S::Shared,
        budget: &Budget,
    ) -> Result<Option<Pick>> {
        let mut search = Self { frames: vec![Frame::new(root, needed)], patience };
        while search.advance(shared, budget)? {}
        Ok(search.frames.swap_remove(0).aim.best)
    }

    /// Searches until `bounds` is settled or `turn` is over. `cells` gives the row-major number of each vertex.
    /// Any variables after those are auxiliary.
    pub fn resume(
        &mut self,
        shared: &mut S::Shared,
        cells: &[u32],
        bounds: &mut Bounds,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Resumed<()> {
        while !bounds.is_settled() {
            turn.check()?;
            self.step(shared, cells, bounds, turn, budget)?;
        }
        Ok(())
    }

    /// One step of [`resume`](Self::resume).
    pub fn step(
        &mut self,
        shared: &mut S::Shared,
        cells: &[u32],
        bounds: &mut Bounds,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Result<()> {
        let (counted, work) = budget.allowing(u64::MAX);
        self.aim_at(bounds);
        let outcome = self.advance(shared, &counted);
        turn.charge(200 + work.used());
        if let Some(best) = self.frames[0].aim.best.take_if(|best| best.weight >= bounds.target_weight()) {
            let chosen = best.vertices.iter().filter_map(|&variable| cells.get(variable as usize).copied());
            bounds.offer(Choice::List(chosen.collect()));
        }
        outcome?;
        bounds.lower_weight_bound_to(self.frames[0].bound());
        bounds.report(budget);
        Ok(())
    }

    fn aim_at(&mut self, bounds: &Bounds) {
        let aim = &mut self.frames[0].aim;
        aim.target = aim.target.max(bounds.target_weight());
    }

    /// The subproblems that the next steps will take, the next one first, each with the weight that it needs.
    pub fn upcoming(&mut self, bounds: &Bounds) -> impl Iterator<Item = (&mut S, Total)> + use<'_, S> {
        self.aim_at(bounds);
        let Frame { aim, open, parts, .. } = self.frames.last_mut().expect("the first frame stays");
        let (target, is_next) = (aim.target, parts.is_empty());
        let next_first = open.iter_mut().rev().take_while(move |_| is_next);
        next_first.map(move |open| (&mut open.subproblem, target - open.taken.0))
    }

    /// The next subproblem and the vertices that are taken with it, unless it is only one part of the whole.
    pub fn next_of_whole(&self) -> Option<(&S, &[u32])> {
        let [frame] = &self.frames[..] else { return None };
        let open = frame.open.last().filter(|_| frame.parts.is_empty())?;
        Some((&open.subproblem, &frame.aim.taken.vertices[..open.taken.1]))
    }

    /// One step. Returns false at the end.
    fn advance(&mut self, shared: &mut S::Shared, budget: &Budget) -> Result<bool> {
        let depth = self.frames.len() - 1;
        let frame = &mut self.frames[depth];
        if let Some(part) = frame.parts.pop() {
            frame.parts_bound -= part.bound();
            if frame.parts.is_empty() {
                frame.push(part);
            } else {
                frame.lent = Some(part.bound());
                let target = frame.aim.needed() - frame.parts_bound;
                self.frames.push(Frame::new(part, target));
            }
        } else if let Some(open) = frame.open.pop().filter(|_| frame.expansions < self.patience) {
            frame.expand(open, shared, budget)?;
        } else if depth == 0 {
            return Ok(false);
        } else {
            let best = self.frames.pop().and_then(|frame| frame.aim.best);
            let frame = &mut self.frames[depth - 1];
            frame.lent = None;
            match best {
                Some(Pick { weight, vertices }) => frame.aim.take(weight, vertices),
                None => frame.parts.clear(),
            }
        }
        Ok(true)
    }
}
