//! The heaviest placement where the attacks join cells of two colours, as a knight's do.
//!
//! Idea: each light cell pours its gain along its attacks into the dark cells, which soak up theirs. The cells that can
//! still reach a thirsty one are one side of a minimum cut: its dark cells and the other side's light ones are the best
//! placement, and weigh all the gains less what is soaked up.
//! Invariant: a cell's height is at most its distance to a thirsty cell.
//! Cost: cubic at worst, and near cells^1.3 on a board. Source: push and relabel (Goldberg and Tarjan, 1988), with the
//! global relabelling of Cherkassky and Goldberg (1997).

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::{Choice, Engine, Estimate, Plan, Question, Run, Solver, Standing, in_one_turn};
use crate::model::{Graph, Lists, NONE, Total, Weighted, WeightedPacking};
use std::collections::VecDeque;

/// With more steps, the graph is not built to see whether it has two colours.
const MOST_STEPS: usize = 16;
/// The heights are measured again after one rise for so many nodes.
const MEASURE_PERIOD: usize = 8;

pub struct Flow;

impl Engine for Flow {
    type View = WeightedPacking;

    fn plan(
        &self,
        WeightedPacking(weighted): WeightedPacking,
        question: Question,
        budget: &Budget,
    ) -> Result<Option<Plan>> {
        let (terrain, (height, width)) = (&weighted.terrain, weighted.terrain.block());
        let may_have_colours =
            terrain.slides().is_empty() && terrain.steps().len() <= MOST_STEPS && height * width <= 2;
        if !question.is_max() || weighted.is_limited(0) || !may_have_colours {
            return Ok(None);
        }
        let colours = colours(weighted.graph(budget)?, &weighted.gains.of, budget)?;
        let estimate = Estimate::nanos(250.0 * weighted.cells as f64, 150.0 * weighted.cells as f64);
        Ok(colours.map(|colours| Plan::new(estimate, Coloured { weighted, colours })))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Colour {
    /// It gains nothing.
    None,
    Light,
    Dark,
}

/// `None` if two colours will not do.
fn colours(graph: &Graph, gains: &[i64], budget: &Budget) -> Result<Option<Vec<Colour>>> {
    let (mut colours, mut stack, mut pulse) =
        (budget.filled(graph.len(), Colour::None)?, Vec::new(), budget.pulse());
    for start in graph.vertices().filter(|&vertex| gains[vertex as usize] > 0) {
        if colours[start as usize] == Colour::None {
            colours[start as usize] = Colour::Light;
            stack.push(start);
        }
        while let Some(vertex) = stack.pop() {
            pulse.tick(30)?;
            let opposite =
                if colours[vertex as usize] == Colour::Light { Colour::Dark } else { Colour::Light };
            for &other in graph.near.get(vertex).iter().filter(|&&other| gains[other as usize] > 0) {
                match std::mem::replace(&mut colours[other as usize], opposite) {
                    Colour::None => stack.push(other),
                    before if before != opposite => return Ok(None),
                    _ => {}
                }
            }
        }
    }
    Ok(Some(colours))
}

struct Coloured {
    weighted: Weighted,
    colours: Vec<Colour>,
}

impl Run for Coloured {
    fn max(self: Box<Self>, _: &Budget) -> Result<Box<dyn Solver>> {
        Ok(in_one_turn(move |standing, budget| {
            let graph = self.weighted.graph(budget)?;
            Network::new(graph, &self.weighted.gains.of, &self.colours, budget)?.solve(standing, budget)
        }))
    }
}

/// Its nodes are the light cells, and then the dark ones.
struct Network {
    cells: Vec<u32>,
    lights: usize,
    near: Lists,
    /// For each entry of `near`, the one that goes back.
    twins: Vec<u32>,
    /// For each entry of a dark cell, what it has had from that light one.
    flows: Vec<i64>,
    /// What a node has to pass on. A dark cell is thirsty while this is negative.
    excess: Vec<i64>,
    /// `NONE` once no thirsty cell can be reached.
    heights: Vec<u32>,
    /// The gain of all the light cells.
    poured: Total,
    _lease: Lease,
}

impl Network {
    fn new(graph: &Graph, gains: &[i64], colours: &[Colour], budget: &Budget) -> Result<Self> {
        let _lease = budget.lease(36 * graph.len() + 16 * graph.near.items.len())?;
        let coloured = |colour| graph.vertices().filter(move |&vertex| colours[vertex as usize] == colour);
        let vertices = budget.collect(graph.len(), coloured(Colour::Light).chain(coloured(Colour::Dark)))?;
        let (mut node_of, mut near) = (budget.filled(graph.len(), NONE)?, Lists::default());
        budget.each(vertices.iter().zip(0..), |(&vertex, node)| node_of[vertex as usize] = node)?;
        budget.each(&vertices, |&vertex| {
            near.push(
                graph
                    .near
                    .get(vertex)
                    .iter()
                    .map(|&other| node_of[other as usize])
                    .filter(|&node| node != NONE),
            )
        })?;
        let near = near.inverse(vertices.len(), budget)?;
        let excess = |&vertex: &u32| {
            gains[vertex as usize] * if colours[vertex as usize] == Colour::Light { 1 } else { -1 }
        };
        let excess = budget.collect(vertices.len(), vertices.iter().map(excess))?;
        Ok(Self {
            cells: graph.cells_of(&vertices),
            lights: coloured(Colour::Light).count(),
            twins: near.twins(budget)?,
            flows: budget.filled(near.items.len(), 0)?,
            poured: excess.iter().map(|&excess| Total::from(excess.max(0))).sum(),
            heights: vec![0; excess.len()],
            excess,
            near,
            _lease,
        })
    }

    fn solve(mut self, standing: &mut Standing, budget: &Budget) -> Result<()> {
        standing.offer(Choice::List(self.cells[..self.lights].to_vec()));
        loop {
            self.measure_heights(budget)?;
            let thirst: Total = self.excess.iter().map(|&excess| Total::from((-excess).max(0))).sum();
            standing.lower_weight_bound_to(self.poured + thirst);
            standing.report(budget);
            let is_active =
                |&node: &u32| self.excess[node as usize] > 0 && self.heights[node as usize] != NONE;
            let active = budget.collect(0, (0..self.cells.len() as u32).filter(is_active))?;
            if active.is_empty() {
                break;
            } else if let Err(error) = self.discharge(active.into(), budget) {
                standing.offer(Choice::List(self.placement()));
                return Err(error);
            }
        }
        standing.offer(Choice::List(self.placement()));
        standing.close();
        Ok(())
    }

    /// The light cells that are cut off, and the dark ones that they do not attack.
    fn placement(&self) -> Vec<u32> {
        let is_cut_off = |node: u32| self.heights[node as usize] == NONE;
        let is_chosen = |&node: &u32| match (node as usize) < self.lights {
            true => is_cut_off(node),
            false => !self.near.get(node).iter().copied().any(is_cut_off),
        };
        (0..self.cells.len() as u32).filter(is_chosen).map(|node| self.cells[node as usize]).collect()
    }

    /// By a search backwards from the thirsty cells.
    fn measure_heights(&mut self, budget: &Budget) -> Result<()> {
        self.heights.fill(NONE);
        let thirsty =
            (self.lights as u32..self.cells.len() as u32).filter(|&node| self.excess[node as usize] < 0);
        let (mut queue, mut done, mut pulse) =
            (budget.collect(self.cells.len(), thirsty)?, 0, budget.pulse());
        queue.iter().for_each(|&node| self.heights[node as usize] = 0);
        while let Some(&node) = queue.get(done) {
            done += 1;
            pulse.tick(20)?;
            let (is_dark, above) = (node as usize >= self.lights, self.heights[node as usize] + 1);
            for entry in self.near.entries(node) {
                let other = self.near.items[entry] as usize;
                if self.heights[other] == NONE && (is_dark || self.flows[self.twins[entry] as usize] > 0) {
                    self.heights[other] = above;
                    queue.push(other as u32);
                }
            }
        }
        Ok(())
    }

    /// Passes excess downhill, until there is none or it is time to measure the heights again.
    fn discharge(&mut self, mut active: VecDeque<u32>, budget: &Budget) -> Result<()> {
        let (mut pulse, mut rises) = (budget.pulse(), 0);
        while rises <= self.cells.len() / MEASURE_PERIOD
            && let Some(node) = active.pop_front()
        {
            let is_dark = node as usize >= self.lights;
            while self.excess[node as usize] > 0 {
                pulse.step(20)?;
                let height = |entry: usize| {
                    let is_open = !is_dark || self.flows[entry] > 0;
                    u64::from(if is_open { self.heights[self.near.items[entry] as usize] } else { NONE })
                        << 32
                        | entry as u64
                };
                let lowest = self.near.entries(node).map(height).min().unwrap_or(u64::MAX);
                let (below, entry) = ((lowest >> 32) as u32, lowest as u32 as usize);
                if below as usize >= self.cells.len() {
                    self.heights[node as usize] = NONE;
                    break;
                }
                rises += usize::from(std::mem::replace(&mut self.heights[node as usize], below + 1) <= below);
                let (other, mut amount) = (self.near.items[entry] as usize, self.excess[node as usize]);
                if is_dark {
                    amount = amount.min(self.flows[entry]);
                    self.flows[entry] -= amount;
                } else {
                    self.flows[self.twins[entry] as usize] += amount;
                }
                self.excess[node as usize] -= amount;
                if self.excess[other] <= 0 && self.excess[other] + amount > 0 {
                    active.push_back(other as u32);
                }
                self.excess[other] += amount;
            }
        }
        Ok(())
    }
}
