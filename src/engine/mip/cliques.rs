//! Clique constraints and clique cuts.
//! Cliques of attacks as rows: enough of them to state every attack, and those that the primal values overfill.

use super::problem::Mip;
use super::rows::Rows;
use crate::Result;
use crate::budget::Budget;
use crate::draw::scramble_set;
use crate::model::{Graph, NONE};
use foldhash::HashSet;
use std::cmp::Reverse;

/// The programme is solved roughly, so a smaller excess is noise.
const OVERFULL: f32 = 1.04;
const USED: f32 = 0.05;

/// Grows cliques, each from candidates that are beside all its members.
struct Grower<'a> {
    graph: &'a Graph,
    is_marked: &'a mut [bool],
    candidates: Vec<u32>,
    clique: Vec<u32>,
    effort: usize,
}

impl Grower<'_> {
    /// Takes the last candidate each time, until there are none.
    fn grow(&mut self) {
        while let Some(member) = self.candidates.pop() {
            self.clique.push(member);
            self.keep_beside(member);
        }
    }

    fn keep_beside(&mut self, member: u32) {
        let near = self.graph.near.get(member);
        self.effort += 10 + near.len() + 3 * self.candidates.len();
        near.iter().for_each(|&other| self.is_marked[other as usize] = true);
        self.candidates.retain(|&other| {
            self.is_marked[other as usize] || (other != member && self.graph.share_line(member, other))
        });
        near.iter().for_each(|&other| self.is_marked[other as usize] = false);
    }
}

/// The lines, and cliques that hold each other attack.
pub fn cover(graph: &Graph, rows: &mut Rows, budget: &Budget) -> Result<()> {
    let mut add = |clique: &[u32]| rows.push(clique.iter().map(|&vertex| (vertex, 1)), 1);
    budget.each(graph.lines.iter().filter(|line| line.len() > 1), &mut add)?;
    let (mut is_covered, is_marked) =
        (budget.filled(graph.near.items.len(), false)?, &mut vec![false; graph.len()]);
    let mut grower = Grower { graph, is_marked, candidates: Vec::new(), clique: Vec::new(), effort: 0 };
    let (mut meter, mut leases) = (budget.meter(), Vec::new());
    let places = budget.collect(graph.len(), graph.vertices().map(|vertex| graph.cell(vertex)))?;
    let (mut entries, mut leased) = (0, 0);
    for vertex in graph.vertices() {
        // The longest steps come last, and their cliques hold most of the others.
        for entry in graph.near.entries(vertex).rev() {
            let other = graph.near.items[entry];
            if other < vertex || is_covered[entry] {
                continue;
            }
            grower.clique = vec![vertex, other];
            grower.candidates.extend(graph.near.get(vertex));
            grower.keep_beside(other);
            let (a, b) = (places[vertex as usize], places[other as usize]);
            let off_centre = |&third: &u32| {
                let cell = places[third as usize];
                let offsets =
                    [(2 * cell.row).abs_diff(a.row + b.row), (2 * cell.col).abs_diff(a.col + b.col)];
                Reverse(offsets.map(|offset| (offset as u64).pow(2)).iter().sum::<u64>())
            };
            grower.candidates.sort_by_cached_key(off_centre);
            grower.grow();
            let Grower { clique, is_marked, effort, .. } = &mut grower;
            clique.iter().for_each(|&member| is_marked[member as usize] = true);
            for entry in clique
                .iter()
                .filter(|&&member| member >= vertex)
                .flat_map(|&member| graph.near.entries(member))
            {
                is_covered[entry] |= is_marked[graph.near.items[entry] as usize];
            }
            clique.iter().for_each(|&member| is_marked[member as usize] = false);
            add(clique);
            entries += clique.len();
            meter.tick(2 * std::mem::take(effort))?;
        }
        if entries > leased {
            leases.push(budget.lease(24 * (entries - leased + 4096))?);
            leased = entries + 4096;
        }
    }
    Ok(())
}

/// Room for [`separate`], by vertex of the graph.
pub struct Scratch {
    columns: Vec<u32>,
    is_marked: Vec<bool>,
}

impl Scratch {
    pub fn new(graph: &Graph) -> Self {
        Self { columns: vec![NONE; graph.len()], is_marked: vec![false; graph.len()] }
    }
}

/// Grows a clique from each column that is partly used, fullest first. Adds those that are overfull, and returns how many.
pub fn separate(mip: &mut Mip, graph: &Graph, scratch: &mut Scratch, budget: &Budget) -> Result<usize> {
    let Scratch { columns, is_marked } = scratch;
    // The gates come last, and attack nothing.
    let cells = mip.vertices.partition_point(|&variable| (variable as usize) < graph.len());
    mip.vertices[..cells].iter().zip(0..).for_each(|(&vertex, column)| columns[vertex as usize] = column);
    let mut grower = Grower { graph, is_marked, candidates: Vec::new(), clique: Vec::new(), effort: 0 };
    let (mut known, mut meter, before) = (HashSet::default(), budget.meter(), mip.rows.len());
    let mut unused = Vec::new();
    // A rough solution also overfills cliques that are rows already. Two cliques with one hash only cost a cut.
    let overfull = (0..before).filter(|&row| mip.rows.load(row, &mip.primals) > OVERFULL);
    let mut rows = HashSet::from_iter(overfull.map(|row| scramble_set(mip.rows.columns.get(row as u32))));
    for seed in 0..cells {
        if !(USED..1.0 - USED).contains(&mip.primals[seed]) {
            continue;
        }
        let (vertex, primal) =
            (mip.vertices[seed], |vertex: &u32| mip.primals[columns[*vertex as usize] as usize]);
        grower.clique.clear();
        grower.clique.push(vertex);
        unused.clear();
        for other in graph.neighbours(vertex).filter(|&other| columns[other as usize] != NONE) {
            if primal(&other) > USED / 4.0 { grower.candidates.push(other) } else { unused.push(other) }
        }
        grower.candidates.sort_unstable_by(|a, b| primal(a).total_cmp(&primal(b)).then(a.cmp(b)));
        grower.grow();
        if grower.clique.iter().map(primal).sum::<f32>() > OVERFULL
            && known.insert(scramble_set(&grower.clique))
        {
            grower.candidates.append(&mut unused);
            (1..grower.clique.len()).for_each(|at| grower.keep_beside(grower.clique[at]));
            grower.grow();
            grower.clique.iter_mut().for_each(|member| *member = columns[*member as usize]);
            if rows.insert(scramble_set(&grower.clique)) {
                mip.add_cut(grower.clique.iter().map(|&column| (column, 1)), 1);
            }
        }
        meter.tick(4 * graph.degree(vertex) + std::mem::take(&mut grower.effort))?;
    }
    mip.vertices[..cells].iter().for_each(|&vertex| columns[vertex as usize] = NONE);
    Ok(mip.rows.len() - before)
}
