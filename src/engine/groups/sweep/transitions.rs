//! What the sweep asks of tiles and of districts: from a state, the states that may follow.

use crate::Result;
use crate::budget::Budget;
use crate::model::Total;
use std::ops::Range;

/// A state is a key of a few words, and the first is all zeros. An arc has a label, which says what its step decides.
pub trait Transitions: Send + Sync {
    fn shape(&self) -> &Shape;

    /// It is called for each step in turn, before the step is expanded. A step may be prepared more than once.
    fn prepare(&mut self, _step: usize, _: &Budget) -> Result<()> {
        Ok(())
    }

    /// Adds the arcs from each of `keys` in turn, whose states are numbered from `first`.
    fn expand(&self, step: usize, keys: &[u64], first: u32, children: &mut Children);

    /// If a key that has passed every step ends a choice, its size. That is 0 unless sizes are wanted.
    fn size(&self, key: &[u64]) -> Option<usize>;

    /// Adds the variables that an arc makes true.
    fn variables(&self, step: usize, label: u32, variables: &mut Vec<u32>);

    /// What an arc adds to the weight.
    fn gain(&self, step: usize, label: u32) -> i64;

    /// Works for about `nanos` on a relaxation, and returns the best that it has.
    fn relax(&mut self, nanos: u64, budget: &Budget) -> Result<Relaxation>;

    /// What an arc takes from the bound of the latest relaxation. It is never negative.
    fn loss(&self, step: usize, label: u32) -> i64;
}

pub struct Shape {
    /// The length of a key.
    pub words: usize,
    pub steps: usize,
    /// The most cells on the frontier.
    pub width: usize,
    /// For about so many steps after the frontier is full, the states go on growing.
    pub growing: usize,
    /// About what it takes to make one arc.
    pub nanos_an_arc: u64,
    pub repetition: Repetition,
}

/// The weight of a choice, times `unit`, is at most `bound` less the losses of its arcs.
#[derive(Clone, Copy)]
pub struct Relaxation {
    pub bound: Total,
    pub unit: i64,
}

/// Among these steps, any two that are a period apart have the same arcs from the same key.
#[derive(Clone, Default)]
pub struct Repetition {
    pub period: usize,
    pub steps: Range<usize>,
}

impl Repetition {
    /// The one that repeats the most steps, with one of these periods. It is empty unless some step comes three times.
    pub fn find(steps: usize, periods: &[usize], are_alike: impl Fn(usize, usize) -> bool) -> Self {
        let (mut best, mut most) = (Self::default(), 0);
        for &period in periods {
            let mut run = 0;
            for step in period..steps {
                run = if are_alike(step - period, step) { run + 1 } else { 0 };
                if run > most && run > period {
                    (best, most) = (Self { period, steps: step + 1 - run - period..step + 1 }, run);
                }
            }
        }
        best
    }
}

/// Some arcs, in the order of their parents.
#[derive(Default)]
pub struct Children {
    /// The key that each leads to.
    pub keys: Vec<u64>,
    pub parents: Vec<u32>,
    pub labels: Vec<u32>,
}

impl Children {
    /// For the key that has just been added.
    #[inline]
    pub fn add_arc(&mut self, parent: u32, label: u32) {
        self.parents.push(parent);
        self.labels.push(label);
    }
}
