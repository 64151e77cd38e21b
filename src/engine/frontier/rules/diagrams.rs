//! Cardinality and regular constraints as decision diagrams. From its first variable to its last, each has a slot that
//! holds its node in its [OBDD](super::obdd) under the order of the sweep.

use super::obdd::{self, FAIL, Obdd, Role};
use super::rule::{AnyRule, Load, OpenDiagrams, Order, variables_in_use};
use super::slots::{Slot, Slots};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::{Cardinality, Lists, Model};
use crate::sort::SortIndirect;
use foldhash::HashMap;

pub struct Diagrams {
    ticks: Vec<Tick>,
    /// Where each step's ticks start.
    starts: Vec<u32>,
    /// The layers of all the diagrams.
    successors: Vec<[u16; 2]>,
    /// After each step.
    loads: Vec<OpenDiagrams>,
    _lease: Lease,
}

/// One constraint's share of a step.
#[derive(Clone, Copy)]
struct Tick {
    slot: Slot,
    /// Where its layer starts.
    layer: u32,
}

/// The diagrams, and the steps of the variables of each constraint.
#[derive(Default)]
struct Compiled {
    obdds: Vec<Obdd>,
    /// By constraint.
    obdd_of: Vec<usize>,
    steps: Lists,
}

impl Diagrams {
    /// `None` if the key would be too long, or a diagram too large.
    pub fn new(model: &Model, order: &Order, slots: &mut Slots, budget: &Budget) -> Result<Option<Self>> {
        let counted = model.cardinalities.as_ref().map_or(0, |all| all.entries() + all.len());
        let entries = counted + model.regular.iter().map(|regular| regular.word.len()).sum::<usize>();
        let _lease = budget.lease(20 * entries + 24 * order.vertices.len())?;
        let Some(compiled) = compile(model, order, budget)? else { return Ok(None) };
        let at_step = compiled.steps.inverse(order.vertices.len(), budget)?;
        let loads = loads(&compiled, &at_step, budget)?;
        let mut rule = Self { ticks: Vec::new(), starts: vec![0], successors: Vec::new(), loads, _lease };
        let stored = Vec::from_iter(compiled.obdds.iter().map(|obdd| rule.store(obdd)));

        // By constraint: its slot, and how many of its layers are passed.
        let mut passages = vec![(None, 0); compiled.steps.len()];
        let (mut ended, mut meter) = (Vec::new(), budget.meter());
        for due in at_step.iter() {
            meter.tick(20 + 20 * due.len())?;
            for &constraint in due {
                let (bits, layers) = &stored[compiled.obdd_of[constraint as usize]];
                let (own, passed) = &mut passages[constraint as usize];
                let Some(slot) = own.or_else(|| slots.take(*bits)) else { return Ok(None) };
                rule.ticks.push(Tick { slot, layer: layers[*passed] });
                *own = Some(slot);
                *passed += 1;
                ended.extend((*passed == layers.len()).then_some(slot));
            }
            ended.drain(..).for_each(|slot| slots.free(slot));
            rule.starts.push(rule.ticks.len() as u32);
        }
        Ok(Some(rule))
    }

    /// Both keys of a pair start with the same nodes, so one lookup serves them.
    fn apply_to_pairs<const N: usize>(&self, step: usize, keys: &mut [u64], is_alive: &mut [[bool; 2]]) {
        let ticks = &self.ticks[self.starts[step] as usize..self.starts[step + 1] as usize];
        let by_word: [Vec<_>; N] = std::array::from_fn(|word| {
            let own = ticks.iter().filter(|tick| tick.slot.word() == word);
            own.map(|Tick { slot, layer }| (slot.at % 64, slot.mask(), &self.successors[*layer as usize..]))
                .collect()
        });
        let pairs = keys.as_chunks_mut::<N>().0.as_chunks_mut::<2>().0;
        for ([skip, take], is_alive) in pairs.iter_mut().zip(is_alive) {
            let mut all_successors = [0; 2];
            for (word, ticks) in by_word.iter().enumerate() {
                let (before, mut changes) = (skip[word], [0; 2]);
                for &(shift, mask, layer) in ticks {
                    let node = (before & mask) >> shift;
                    for (way, successor) in layer[node as usize].into_iter().enumerate() {
                        all_successors[way] |= successor;
                        changes[way] |= (node ^ u64::from(successor & !FAIL)) << shift;
                    }
                }
                skip[word] ^= changes[0];
                take[word] ^= changes[1];
            }
            *is_alive = [0, 1].map(|way| is_alive[way] && all_successors[way] & FAIL == 0);
        }
    }

    /// Stores a diagram. Returns the bits of its slot, and where each of its layers starts.
    fn store(&mut self, obdd: &Obdd) -> (usize, Vec<u32>) {
        let widest = obdd.iter().map(Vec::len).max().unwrap_or(1);
        let start = |layer: &Vec<[u16; 2]>| {
            self.successors.extend(layer);
            (self.successors.len() - layer.len()) as u32
        };
        let bits = widest.next_power_of_two().ilog2() as usize;
        (bits.next_power_of_two(), obdd.iter().map(start).collect())
    }
}

/// Cardinalities that are alike under this order share a diagram.
fn compile(model: &Model, order: &Order, budget: &Budget) -> Result<Option<Compiled>> {
    let (mut compiled, mut known, mut meter) = (Compiled::default(), HashMap::default(), budget.meter());
    for constraint in model.cardinalities.iter().flat_map(|all| all.iter()) {
        meter.tick(100 + 30 * constraint.len())?;
        let (steps, roles): (Vec<u32>, Vec<Role>) = roles(constraint, order).into_iter().unzip();
        let shape = (constraint.kind, roles);
        if !known.contains_key(&shape) {
            let Some(obdd) = obdd::of_cardinality(constraint, &shape.1, budget)? else { return Ok(None) };
            known.insert(shape.clone(), compiled.obdds.len());
            compiled.obdds.push(obdd);
        }
        compiled.obdd_of.push(known[&shape]);
        compiled.steps.push(steps);
    }
    for regular in &model.regular {
        let mut variables = Vec::from_iter(regular.variables());
        variables.sort_indirect_by_key(|&variable| order.step_of(variable));
        let Some(obdd) = obdd::of_regular(regular, &variables, budget)? else { return Ok(None) };
        compiled.obdd_of.push(compiled.obdds.len());
        compiled.obdds.push(obdd);
        compiled.steps.push(variables.iter().map(|&variable| order.step_of(variable)));
    }
    Ok(Some(compiled))
}

/// What is open after each step. `at_step` gives the constraints that take part in each.
fn loads(compiled: &Compiled, at_step: &Lists, budget: &Budget) -> Result<Vec<OpenDiagrams>> {
    let (mut loads, mut open) = (Vec::new(), OpenDiagrams::default());
    let mut passed = vec![0; compiled.steps.len()];
    let steps = compiled.steps.iter().map(|steps| steps.iter().copied());
    let (variables, mut meter) = (variables_in_use(steps, at_step.len(), budget)?, budget.meter());
    for (due, variables) in at_step.iter().zip(variables) {
        meter.tick(20 + 40 * due.len())?;
        for &constraint in due {
            let (obdd, layer) =
                (&compiled.obdds[compiled.obdd_of[constraint as usize]], passed[constraint as usize]);
            let bits = |layer: usize| obdd.get(layer).map_or(0.0, |nodes| (nodes.len() as f32).log2());
            open.bits += bits(layer + 1) - bits(layer);
            open.constraints += i32::from(layer == 0) - i32::from(layer + 1 == obdd.len());
            passed[constraint as usize] += 1;
        }
        loads.push(OpenDiagrams { variables, ..open });
    }
    Ok(loads)
}

/// The step and the role of each variable, in the order of the steps.
fn roles(constraint: Cardinality, order: &Order) -> Vec<(u32, Role)> {
    let mut roles = Vec::from_iter(constraint.guard.map(|guard| (order.step_of(guard), Role::Guard)));
    for repeats in Vec::from_iter(constraint.literals()).chunk_by(|a, b| a == b) {
        let mut amounts = [0; 2];
        amounts[usize::from(repeats[0].is_positive())] = repeats.len() as u32;
        roles.push((order.step_of(repeats[0].variable()), Role::Adds(amounts)));
    }
    roles.sort_indirect_by_key(|&(step, _)| step);
    roles
}

impl AnyRule for Diagrams {
    fn apply(&self, step: usize, keys: &mut [u64], is_alive: &mut [[bool; 2]]) {
        match keys.len() / (2 * is_alive.len()) {
            1 => self.apply_to_pairs::<1>(step, keys, is_alive),
            2 => self.apply_to_pairs::<2>(step, keys, is_alive),
            4 => self.apply_to_pairs::<4>(step, keys, is_alive),
            _ => self.apply_to_pairs::<8>(step, keys, is_alive),
        }
    }

    fn accepts(&self, _: &[u64]) -> bool {
        true
    }

    fn load(&self, step: usize) -> Load<'_> {
        Load::Diagrams(self.loads[step], self.ticks.len() / self.loads.len())
    }
}
