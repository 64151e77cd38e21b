//! Makes the layers and the arcs of a sweep, a step at a time.
//!
//! Where the steps repeat, as they do from row to row of an open board, the layers that are a period apart are one layer
//! that grows, and so are their arcs. Only the new states are expanded. After a few rows there are none, and a step costs
//! no hashing at all. A state that an earlier row had, and this one cannot reach, just has no paths to it.

use super::layer::{Arcs, Layer};
use super::transitions::{Repetition, Transitions};
use crate::Result;
use crate::budget::Budget;

/// What a step costs beside its arcs.
pub const NANOS_A_STEP: u64 = 300;
/// The repetition is given up once its layers and arcs take so many bytes, or a quarter of the memory.
const MOST_REPEATED_BYTES: usize = 400 << 20;

pub struct Unfolding {
    /// How many are done.
    pub steps: usize,
    /// The counted work of making the arcs.
    pub nanos: u64,
    /// The layer after the latest step, unless it is one of the repeated ones.
    layer: Layer,
    repetition: Repetition,
    /// By phase: the layer before a step, and how many of its states have their arcs.
    repeated: Vec<(Layer, usize)>,
    /// One for each phase, and then one for each other step that is kept.
    pub tables: Vec<Arcs>,
    keeps_all: bool,
}

/// The arcs of one step are the first so many of a table.
#[derive(Clone, Copy)]
pub struct Step {
    pub table: usize,
    pub arcs: usize,
    /// The states of the layers before it and after it.
    pub states: [usize; 2],
}

impl Unfolding {
    /// If it `keeps_all`, the arcs of every step stay in its tables, with their labels.
    pub fn new(transitions: &dyn Transitions, keeps_all: bool, budget: &Budget) -> Result<Self> {
        let (words, repetition) = (transitions.shape().words, transitions.shape().repetition.clone());
        let repeated = (0..repetition.period).map(|_| (Layer::new(words, 0, true), 0)).collect();
        let tables = (0..repetition.period).map(|_| Arcs::default()).collect();
        let mut unfolding =
            Self { steps: 0, nanos: 0, layer: Layer::default(), repetition, repeated, tables, keeps_all };
        let phase = unfolding.phase_of(0);
        *unfolding.layer_mut(phase) = Layer::start(words, phase.is_some(), budget)?;
        Ok(unfolding)
    }

    /// That of the layer before `step`, if it is a repeated one.
    fn phase_of(&self, step: usize) -> Option<usize> {
        let Repetition { period, steps } = &self.repetition;
        (*period > 0 && (steps.start..=steps.end).contains(&step)).then(|| step % period)
    }

    fn layer_mut(&mut self, phase: Option<usize>) -> &mut Layer {
        phase.map_or(&mut self.layer, |phase| &mut self.repeated[phase].0)
    }

    /// The one after the latest step.
    pub fn layer(&self) -> &Layer {
        self.phase_of(self.steps).map_or(&self.layer, |phase| &self.repeated[phase].0)
    }

    pub fn advance(&mut self, transitions: &mut dyn Transitions, budget: &Budget) -> Result<Step> {
        let (budget, work) = budget.allowing(u64::MAX);
        budget.charge(NANOS_A_STEP);
        transitions.prepare(self.steps, &budget)?;
        let (words, states) = (transitions.shape().words, self.layer().len());
        let (source, target) = (self.phase_of(self.steps), self.phase_of(self.steps + 1));
        let phase = source.filter(|_| target.is_some());
        let first = phase.map_or(0, |phase| std::mem::replace(&mut self.repeated[phase].1, states));
        let table = phase.unwrap_or_else(|| self.new_table());
        if phase.is_none() || first < states {
            let fresh = Layer::new(words, states, false);
            let receiver = target.map_or(&fresh, |target| &self.repeated[target].0);
            let batches = receiver.expand(
                transitions,
                self.steps,
                (&self.layer().keys[first * words..], first),
                None,
                &budget,
            )?;
            self.layer = fresh;
            if source.is_some() && target.is_none() {
                self.drop_repeated();
            }
            let receiver = target.map_or(&mut self.layer, |target| &mut self.repeated[target].0);
            receiver.receive(batches, &mut self.tables[table], self.keeps_all, &budget)?;
            if phase.is_some() && !self.repetition_fits(&budget) {
                self.repetition.steps.end = self.steps + 1;
            }
        }
        self.steps += 1;
        self.nanos += work.used();
        budget.spend(states)?;
        Ok(Step { table, arcs: self.tables[table].ends.len(), states: [states, self.layer().len()] })
    }

    fn new_table(&mut self) -> usize {
        if !self.keeps_all {
            self.tables.truncate(self.repetition.period);
        }
        self.tables.push(Arcs::default());
        self.tables.len() - 1
    }

    fn drop_repeated(&mut self) {
        self.repeated.iter_mut().for_each(|(layer, _)| *layer = Layer::default());
        if !self.keeps_all {
            self.tables[..self.repetition.period].fill_with(Arcs::default);
        }
    }

    fn repetition_fits(&self, budget: &Budget) -> bool {
        let of_phase = |((layer, _), arcs): (&(Layer, usize), &Arcs)| layer.bytes() + 8 * arcs.ends.len();
        let bytes: usize = self.repeated.iter().zip(&self.tables).map(of_phase).sum();
        bytes <= MOST_REPEATED_BYTES && budget.allows(4.0 * bytes as f64)
    }
}
