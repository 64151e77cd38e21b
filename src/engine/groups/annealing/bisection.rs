//! Recursive bisection by greedy graph growing: a first division, whose districts are connected, compact and about equal.
//!
//! Idea: to split a set of nodes in a ratio, grow a part from one end of it, always by the neighbour that lies furthest
//! that way. Pieces of the rest that it cuts off are added to it.
//! Cost: n log n for each level. Source: Karypis and Kumar (1998).

use crate::budget::Budget;
use crate::draw::Draw;
use crate::model::{Districts, Lists};
use crate::{Cell, Result};
use std::collections::BinaryHeap;

struct Bisection<'a> {
    districts: &'a Districts,
    /// By node: its share of what the districts are to have alike.
    loads: Vec<f64>,
    /// By node: the set that it is in. New numbers are taken for each split.
    sets: Vec<u32>,
    used: u32,
}

/// The district of each node, and how many there are: `number`, unless the board has more components. The cuts are straight
/// and halve the longer side, unless it `is_random`.
pub fn divide(
    districts: &Districts,
    number: usize,
    is_random: bool,
    draw: &mut Draw,
    budget: &Budget,
) -> Result<(Vec<u32>, usize)> {
    let (sets, count) = districts.labels(&Vec::from_iter(0..districts.edges.len() as u32));
    let components = Lists::group(count, sets.iter().copied().zip(0..), budget)?;
    let mut bisection = Bisection { districts, loads: loads(districts), sets, used: count as u32 };
    let mut stack =
        Vec::from_iter(components.iter().map(<[u32]>::to_vec).zip(bisection.apportion(&components, number)));
    let (mut labels, mut done, mut meter) = (vec![0; districts.nodes()], 0, budget.meter());
    while let Some((nodes, number)) = stack.pop() {
        meter.tick(200 + 80 * nodes.len())?;
        if number > 1 {
            stack.extend(bisection.split(nodes, number, is_random.then_some(&mut *draw), budget)?);
        } else {
            nodes.iter().for_each(|&node| labels[node as usize] = done as u32);
            done += 1;
        }
    }
    Ok((labels, done))
}

/// The size and each sum that is never negative count alike.
fn loads(districts: &Districts) -> Vec<f64> {
    let nodes = districts.nodes() as f64;
    let mut loads = vec![if districts.are_sizes_implied { 1e-3 } else { 1.0 }; districts.nodes()];
    for sum in districts.sums.iter().filter(|sum| sum.amounts.iter().all(|&amount| amount >= 0)) {
        let mean = sum.amounts.iter().sum::<i64>().max(1) as f64 / nodes;
        loads.iter_mut().zip(&sum.amounts).for_each(|(load, &amount)| *load += amount as f64 / mean);
    }
    loads
}

impl Bisection<'_> {
    fn load(&self, nodes: &[u32]) -> f64 {
        nodes.iter().map(|&node| self.loads[node as usize]).sum()
    }

    /// Each component has a district, and each further one goes where the districts are heaviest.
    fn apportion(&self, components: &Lists, number: usize) -> Vec<usize> {
        let (loads, mut numbers) =
            (Vec::from_iter(components.iter().map(|nodes| self.load(nodes))), vec![1; components.len()]);
        let claim = |at: usize, number: usize| {
            (number < components.get(at as u32).len())
                .then(|| ((loads[at] / number as f64).to_bits() as i64, at as u32))
        };
        let mut claims = BinaryHeap::from_iter((0..components.len()).filter_map(|at| claim(at, 1)));
        for _ in components.len()..number {
            let Some((_, at)) = claims.pop() else { break };
            numbers[at as usize] += 1;
            claims.extend(claim(at as usize, numbers[at as usize]));
        }
        numbers
    }

    /// `nodes` are a connected set, and at least `number`. Returns two such sets, each with its number of districts.
    fn split(
        &mut self,
        nodes: Vec<u32>,
        number: usize,
        draw: Option<&mut Draw>,
        budget: &Budget,
    ) -> Result<[(Vec<u32>, usize); 2]> {
        let (total, whole) = (self.load(&nodes), self.sets[nodes[0] as usize]);
        let (direction, share) = self.cut_of(&nodes, number, draw);
        self.grow(&nodes, direction, total * share as f64 / number as f64, budget)?;
        let mut pieces = Vec::new();
        for &node in &nodes {
            if self.sets[node as usize] == whole {
                pieces.push(self.flood(node, budget)?);
            }
        }
        let rest = pieces.into_iter().max_by_key(Vec::len).expect("growth leaves a node");
        let (rest_set, first_set) = (self.sets[rest[0] as usize], self.new_set());
        let first = Vec::from_iter(nodes.into_iter().filter(|&node| self.sets[node as usize] != rest_set));
        first.iter().for_each(|&node| self.sets[node as usize] = first_set);
        let share = (self.load(&first) / total * number as f64).round() as usize;
        let share = share.clamp(number.saturating_sub(rest.len()).max(1), first.len().min(number - 1));
        Ok([(first, share), (rest, number - share)])
    }

    fn cell(&self, node: u32) -> [i64; 2] {
        let Cell { row, col } =
            Cell::from_index(self.districts.cells[node as usize], self.districts.sides[1]);
        [row as i64, col as i64]
    }

    /// The direction in which the first part lies, and its number of districts.
    fn cut_of(&self, nodes: &[u32], number: usize, draw: Option<&mut Draw>) -> ([i64; 2], usize) {
        let extent = |axis: usize| {
            let places = nodes.iter().map(|&node| self.cell(node)[axis]);
            1 + places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
        };
        let ([height, width], straight) = ([extent(0), extent(1)], [1 << 21, 1]);
        let Some(draw) = draw else {
            return (if height >= width { straight } else { [1, 1 << 21] }, number / 2);
        };
        let is_by_rows = draw.chance((height * height) as f64 / (height * height + width * width) as f64);
        let slant = if draw.chance(0.3) { draw.below(1 << 21) as i64 } else { 1 };
        let [along, across] = [straight[0], slant].map(|part| if draw.chance(0.5) { part } else { -part });
        let share = number / 2 - draw.below(number / 6 + 1);
        (if is_by_rows { [along, across] } else { [across, along] }, share)
    }

    fn new_set(&mut self) -> u32 {
        self.used += 1;
        self.used - 1
    }

    /// Moves a connected part of about this `load` to a new set. It takes one node at least, and leaves one.
    fn grow(&mut self, nodes: &[u32], direction: [i64; 2], load: f64, budget: &Budget) -> Result<()> {
        let (whole, part) = (self.sets[nodes[0] as usize], self.new_set());
        let ranked = |own: &Self, node: u32| {
            (own.cell(node)[0] * direction[0] + own.cell(node)[1] * direction[1], node)
        };
        let mut candidates = BinaryHeap::from_iter(nodes.iter().map(|&node| ranked(self, node)).max());
        let (mut held, mut taken) = (0.0, 0);
        while let Some((_, node)) = candidates.pop() {
            if self.sets[node as usize] != whole {
                continue;
            } else if taken > 0 && (held + self.loads[node as usize] / 2.0 > load || taken + 1 == nodes.len())
            {
                break;
            }
            self.sets[node as usize] = part;
            held += self.loads[node as usize];
            taken += 1;
            budget.pace(taken)?;
            let beside =
                self.districts.near.get(node).iter().filter(|&&other| self.sets[other as usize] == whole);
            candidates.extend(beside.map(|&other| ranked(self, other)));
        }
        Ok(())
    }

    /// Moves the piece of its set that holds `first` to a new set, and returns its nodes.
    fn flood(&mut self, first: u32, budget: &Budget) -> Result<Vec<u32>> {
        let new = self.new_set();
        let old = std::mem::replace(&mut self.sets[first as usize], new);
        let (mut piece, mut done) = (vec![first], 0);
        while let Some(&node) = piece.get(done) {
            for &other in self.districts.near.get(node) {
                if self.sets[other as usize] == old {
                    self.sets[other as usize] = new;
                    piece.push(other);
                }
            }
            done += 1;
            budget.pace(done)?;
        }
        Ok(piece)
    }
}
