//! The cells and attacks as a network, and the flow through it. The work is done a square tile of the board at a time,
//! which stays in the cache.

use crate::Result;
use crate::board::plane::bits;
use crate::budget::{Budget, Lease, Meter};
use crate::engine::support::colours::Colour;
use crate::engine::{Bounds, Choice};
use crate::model::{Graph, Lists, NONE, Total};
use std::collections::VecDeque;

/// The heights are measured again after one rise for so many nodes.
const MEASURE_PERIOD: usize = 8;
const TILE_SIDE: usize = 64;
/// So many nodes in a row share a queue.
const QUEUE_NODES: usize = TILE_SIDE * TILE_SIDE;

#[derive(Clone, Copy)]
struct Node {
    /// What it has to pass on. A dark cell is in deficit while this is negative.
    excess: i64,
    /// A bit for each of its entries that has a flow. Few do.
    carrying: u64,
    is_dark: bool,
}

pub struct Network {
    cells: Vec<u32>,
    nodes: Vec<Node>,
    near: Lists,
    /// For each entry of `near`, the one that goes back.
    twins: Vec<u32>,
    /// For each entry of a dark cell, what it has had from that light one.
    flows: Vec<i64>,
    /// `NONE` once no deficit can be reached.
    heights: Vec<u32>,
    _lease: Lease,
}

impl Network {
    pub fn new(graph: &Graph, gains: &[i64], colours: &[Colour], budget: &Budget) -> Result<Self> {
        let _lease = budget.lease(56 * graph.len() + 16 * graph.near.items.len())?;
        let tiles_across = graph.cols.div_ceil(TILE_SIDE);
        let mut vertices =
            graph.order_by(|cell| cell.row / TILE_SIDE * tiles_across + cell.col / TILE_SIDE, budget)?;
        vertices.retain(|&vertex| colours[vertex as usize] != Colour::None);
        let (mut node_of, mut near) = (budget.filled(graph.len(), NONE)?, Lists::default());
        budget.each(vertices.iter().zip(0..), |(&vertex, node)| node_of[vertex as usize] = node)?;
        budget.each(&vertices, |&vertex| {
            let others = graph.near.get(vertex).iter().map(|&other| node_of[other as usize]);
            near.push(others.filter(|&node| node != NONE));
        })?;
        let near = near.inverse(vertices.len(), budget)?;
        let node = |&vertex: &u32| {
            let (gain, is_dark) = (gains[vertex as usize], colours[vertex as usize] == Colour::Dark);
            Node { excess: if is_dark { -gain } else { gain }, carrying: 0, is_dark }
        };
        Ok(Self {
            cells: graph.cells_of(&vertices),
            nodes: budget.collect(vertices.len(), vertices.iter().map(node))?,
            twins: near.twins(budget)?,
            flows: budget.filled(near.items.len(), 0)?,
            heights: vec![NONE; vertices.len()],
            near,
            _lease,
        })
    }

    pub fn solve(mut self, bounds: &mut Bounds, budget: &Budget) -> Result<()> {
        let supplied: Total = self.nodes.iter().map(|node| Total::from(node.excess.max(0))).sum();
        bounds.offer(Choice::List(self.placement()));
        loop {
            self.measure_heights(budget)?;
            let deficit: Total = self.nodes.iter().map(|node| Total::from((-node.excess).max(0))).sum();
            bounds.lower_weight_bound_to(supplied + deficit);
            bounds.report(budget);
            let queues = self.queues();
            if queues.iter().all(VecDeque::is_empty) {
                break;
            } else if let Err(error) = self.discharge_all(queues, budget) {
                bounds.offer(Choice::List(self.placement()));
                return Err(error);
            }
        }
        bounds.offer(Choice::List(self.placement()));
        bounds.close();
        Ok(())
    }

    fn all(&self) -> std::ops::Range<u32> {
        0..self.nodes.len() as u32
    }

    /// The light cells that are cut off, and the dark ones that they do not attack.
    fn placement(&self) -> Vec<u32> {
        let is_cut_off = |node: u32| self.heights[node as usize] == NONE;
        let is_chosen = |&node: &u32| match self.nodes[node as usize].is_dark {
            false => is_cut_off(node),
            true => !self.near.get(node).iter().copied().any(is_cut_off),
        };
        self.all().filter(is_chosen).map(|node| self.cells[node as usize]).collect()
    }

    /// A bit for each entry of `node`, or only for each with a flow, which is all that can go from dark to light.
    fn ways(&self, node: u32, is_all: bool) -> u64 {
        match is_all {
            true => ((1u128 << self.near.get(node).len()) - 1) as u64,
            false => self.nodes[node as usize].carrying,
        }
    }

    /// By a search backwards from the deficits.
    fn measure_heights(&mut self, budget: &Budget) -> Result<()> {
        self.heights.fill(NONE);
        let deficits = self.all().filter(|&node| self.nodes[node as usize].excess < 0);
        let (mut level, mut meter) = (budget.collect(0, deficits)?, budget.meter());
        level.iter().for_each(|&node| self.heights[node as usize] = 0);
        let (mut reached, mut height) = (Vec::new(), 0);
        while !level.is_empty() {
            // The cells in deficit are dark, and the levels alternate.
            let is_dark = height % 2 == 0;
            height += 1;
            // Heights are tested in a loop of their own, so that no branch waits for the lists to come from memory.
            for batch in std::mem::take(&mut level).chunks(256) {
                meter.tick(20 * batch.len())?;
                for &node in batch {
                    let near = self.near.get(node);
                    reached.extend(bits(self.ways(node, is_dark)).map(|place| near[place]));
                }
                for node in reached.drain(..) {
                    if self.heights[node as usize] == NONE {
                        self.heights[node as usize] = height;
                        level.push(node);
                    }
                }
            }
        }
        Ok(())
    }

    /// The nodes whose excess can still reach a deficit, by tile.
    fn queues(&self) -> Vec<VecDeque<u32>> {
        let mut queues = vec![VecDeque::new(); self.nodes.len().div_ceil(QUEUE_NODES)];
        let is_active =
            |&node: &u32| self.nodes[node as usize].excess > 0 && self.heights[node as usize] != NONE;
        self.all().filter(is_active).for_each(|node| queues[node as usize / QUEUE_NODES].push_back(node));
        queues
    }

    /// Passes excess downhill, until there is none or it is time to measure the heights again.
    fn discharge_all(&mut self, mut queues: Vec<VecDeque<u32>>, budget: &Budget) -> Result<()> {
        let (mut meter, mut rises) = (budget.meter(), 0);
        let turn = self.nodes.len().min(QUEUE_NODES) / MEASURE_PERIOD;
        while rises <= self.nodes.len() / MEASURE_PERIOD && !queues.iter().all(VecDeque::is_empty) {
            for tile in 0..queues.len() {
                let last_rise = rises + turn;
                while rises <= last_rise
                    && let Some(node) = queues[tile].pop_front()
                {
                    rises += self.discharge(node, &mut queues, &mut meter)?;
                }
            }
        }
        Ok(())
    }

    /// Passes on the excess of one node, and gives the number of times that it rose.
    fn discharge(&mut self, node: u32, queues: &mut [VecDeque<u32>], meter: &mut Meter) -> Result<usize> {
        let mut rises = 0;
        while let Some((below, place)) = self.way_down(node) {
            meter.step(20)?;
            rises += usize::from(self.heights[node as usize] <= below);
            self.heights[node as usize] = below + 1;
            if let Some(woken) = self.push(node, place) {
                queues[woken as usize / QUEUE_NODES].push_back(woken);
            }
        }
        Ok(rises)
    }

    /// The height and place of the lowest neighbour that can take excess. A node with excess and no way is cut off.
    fn way_down(&mut self, node: u32) -> Option<(u32, usize)> {
        let Node { excess, is_dark, .. } = self.nodes[node as usize];
        if excess <= 0 {
            return None;
        }
        let (near, mut lowest) = (self.near.get(node), u64::MAX);
        for place in bits(self.ways(node, !is_dark)) {
            lowest = lowest.min(u64::from(self.heights[near[place] as usize]) << 32 | place as u64);
        }
        let (below, place) = ((lowest >> 32) as u32, lowest as u32 as usize);
        if below as usize >= self.nodes.len() {
            self.heights[node as usize] = NONE;
            return None;
        }
        Some((below, place))
    }

    /// Passes all that it can to the neighbour in `place`, and gives that one if it had nothing to pass on before.
    fn push(&mut self, node: u32, place: usize) -> Option<u32> {
        let entry = self.near.entries(node).start + place;
        let (other, twin) = (self.near.items[entry], self.twins[entry] as usize);
        let Node { excess: mut amount, carrying, is_dark } = self.nodes[node as usize];
        let starts_or_ends = if is_dark {
            amount = amount.min(self.flows[entry]);
            self.flows[entry] -= amount;
            self.flows[entry] == 0
        } else {
            self.flows[twin] += amount;
            carrying >> place & 1 == 0
        };
        if starts_or_ends {
            self.nodes[node as usize].carrying ^= 1 << place;
            self.nodes[other as usize].carrying ^= 1 << (twin - self.near.entries(other).start);
        }
        let before = self.nodes[other as usize].excess;
        self.nodes[node as usize].excess -= amount;
        self.nodes[other as usize].excess += amount;
        (before <= 0 && before + amount > 0).then_some(other)
    }
}
