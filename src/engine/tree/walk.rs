//! Moving in a depth-first tree of choices.

use crate::Result;
use crate::budget::{Budget, Meter};
use crate::model::{Scope, View};
use std::ops::{AddAssign, Deref};

/// A position in a tree whose nodes are sets of vertices, each node its parent and one more.
pub(crate) trait Walk: Clone + Send + Sync + 'static {
    type View: View + Deref<Target = Scope>;

    /// Whether even a few probes of the tree are slow.
    const HAS_SLOW_NODES: bool;

    /// The root, where nothing is chosen.
    fn root(view: &Self::View, budget: &Budget) -> Result<Self>;

    fn chosen(&self) -> &[u32];

    /// Whether the chosen vertices are themselves a choice.
    fn is_choice(&self) -> bool;

    /// Takes the next child's vertex off this node. The later children go without it.
    fn next(&mut self) -> Option<u32>;

    /// Enters the child that `next` has just given.
    fn descend(&mut self, vertex: u32);

    fn ascend(&mut self);

    /// Counts the choices strictly below a fresh node without visiting them, if that is easy here.
    /// They are added to `census`, except for the heat of the vertices already chosen.
    fn count_below(&mut self, census: &mut Census) -> Option<u128>;

    /// About what share of the nodes below this one, from the last `next` on, are in that child.
    fn odds(&self) -> f64;

    /// What the moves since the root have taken.
    fn effort(&self) -> Effort;

    /// No choice is larger.
    fn ceiling(&self) -> usize;

    /// From now on only the largest choices matter, and only those of at least `size`.
    fn raise_floor(&mut self, size: usize);
}

/// Nominal nanoseconds.
#[derive(Clone, Copy, Default)]
pub struct Effort(pub u64);

impl AddAssign<usize> for Effort {
    #[inline(always)]
    fn add_assign(&mut self, nanos: usize) {
        self.0 += nanos as u64;
    }
}

impl Effort {
    /// For a few moves.
    #[inline(always)]
    pub fn since(self, earlier: Self) -> usize {
        usize::try_from(self.0 - earlier.0).unwrap_or(usize::MAX)
    }
}

/// The choices counted so far.
#[derive(Default)]
pub struct Census {
    pub by_size: Vec<u128>,
    /// Empty unless a heatmap is wanted.
    pub heat: Vec<u128>,
}

impl Census {
    #[inline]
    pub fn add(&mut self, size: usize, choices: u128) -> u128 {
        if self.by_size.len() <= size {
            self.by_size.resize(size + 1, 0);
        }
        self.by_size[size] += choices;
        choices
    }

    pub fn merge(mut self, other: Self) -> Self {
        other.by_size.into_iter().enumerate().for_each(|(size, choices)| _ = self.add(size, choices));
        self.heat.iter_mut().zip(other.heat).for_each(|(heat, more)| *heat += more);
        self
    }
}

/// What to do on meeting a node.
pub enum Next {
    Enter,
    Pass,
    Stop,
}

/// Calls `meet` on the current node and its descendants, parents first. Returns whether it ran to the end.
#[inline]
pub fn traverse<W: Walk>(
    walk: &mut W,
    meter: &mut Meter,
    mut meet: impl FnMut(&mut W) -> Result<Next>,
) -> Result<bool> {
    let top = walk.chosen().len();
    loop {
        let before = walk.effort();
        let child = match meet(walk)? {
            Next::Enter => walk.next(),
            Next::Pass => None,
            Next::Stop => {
                (top..walk.chosen().len()).for_each(|_| walk.ascend());
                return Ok(false);
            }
        };
        if !advance(walk, child, top, before, meter)? {
            return Ok(true);
        }
    }
}

/// Enters `child`, or else the next node below depth `top`, and says whether there was one. The effort
/// from `before` on is still to be counted.
#[inline(always)]
pub fn advance<W: Walk>(
    walk: &mut W,
    mut child: Option<u32>,
    top: usize,
    mut before: Effort,
    meter: &mut Meter,
) -> Result<bool> {
    loop {
        match child {
            Some(vertex) => break walk.descend(vertex),
            None if walk.chosen().len() == top => return Ok(false),
            None => walk.ascend(),
        }
        child = walk.next();
        meter.tick(walk.effort().since(before))?;
        before = walk.effort();
    }
    meter.step(walk.effort().since(before))?;
    Ok(true)
}
