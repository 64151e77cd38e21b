//! Rejection sampling.
//!
//! Idea: draw a uniform set of cells of the wanted size, and start again at the first attack or missed
//! quota. It needs no count, so it serves a few pieces on a board far too large for one.
//! Where every line of one family needs a piece, draw a cell of each; where those of two do, shuffle one family.
//! Invariant: every legal set is equally likely to survive a trial, so the sample is exactly uniform.
//! Cost: the size, divided by the share of sets that are legal. Source: von Neumann's rejection (1951).

use crate::Result;
use crate::budget::Budget;
use crate::draw::Draw;
use crate::engine::{Engine, Estimate, Plan, Question, Run, Visit};
use crate::model::{Graph, Lists, NONE, Packing, Partition};
use std::sync::Arc;

pub struct Rejection;

const TRIALS: usize = 20_000;

struct Trials {
    packing: Packing,
    graph: Arc<Graph>,
    quotas_of: Lists,
    proposal: Proposal,
    chosen: Vec<u32>,
}

/// Sets that include every choice, each as likely as the next.
enum Proposal {
    AnyCells,
    /// One vertex from each of these cliques.
    OneOfEach(Lists),
    /// A shuffle of `columns`. `crossings` has the vertex of each row and column, or `NONE`.
    Shuffle {
        columns: Vec<u32>,
        crossings: Vec<u32>,
    },
}

impl Proposal {
    fn new(graph: &Graph, size: usize, budget: &Budget) -> Result<Self> {
        let mut partitions = Partition::all(graph, budget)?;
        partitions.retain(|partition| partition.cliques == size);
        Ok(match &partitions[..] {
            [] => Self::AnyCells,
            [rows, cols, ..] if size.saturating_mul(size) <= 4 * graph.len() => {
                let mut crossings = budget.filled(size * size, NONE)?;
                let mut cross_once = true;
                budget.each(
                    rows.clique_of.iter().zip(&cols.clique_of).zip(0..),
                    |((&row, &col), vertex)| {
                        cross_once &=
                            std::mem::replace(&mut crossings[row as usize * size + col as usize], vertex)
                                == NONE;
                    },
                )?;
                match cross_once {
                    true => Self::Shuffle { columns: (0..size as u32).collect(), crossings },
                    false => Self::OneOfEach(rows.members(budget)?),
                }
            }
            [cliques, ..] => Self::OneOfEach(cliques.members(budget)?),
        })
    }

    /// The vertex of piece number `piece`, or `NONE`. They are drawn in order.
    fn draw(&mut self, piece: usize, vertices: usize, draw: &mut Draw) -> u32 {
        match self {
            Self::AnyCells => draw.below(vertices) as u32,
            Self::OneOfEach(cliques) => {
                let clique = cliques.get(piece as u32);
                clique[draw.below(clique.len())]
            }
            Self::Shuffle { columns, crossings } => {
                let size = columns.len();
                columns.swap(piece, piece + draw.below(size - piece));
                crossings[piece * size + columns[piece] as usize]
            }
        }
    }
}

impl Trials {
    /// Draws a set into `chosen`, and says whether it is a choice.
    fn survives(&mut self, draw: &mut Draw) -> bool {
        self.chosen.clear();
        while self.chosen.len() < self.packing.size.hi {
            let vertex = self.proposal.draw(self.chosen.len(), self.graph.len(), draw);
            if vertex == NONE
                || self.chosen.iter().any(|&other| other == vertex || self.graph.adjacent(vertex, other))
            {
                return false;
            }
            self.chosen.push(vertex);
        }
        self.packing.admits(&self.quotas_of, &self.chosen)
    }

    /// The nanoseconds of the last trial.
    fn effort(&self) -> usize {
        20 + self.chosen.len().saturating_mul(3 * self.chosen.len()).min(1 << 30)
    }
}

impl Engine for Rejection {
    type View = Packing;

    /// It serves only where a fixed run of trials has shown that a choice exists.
    fn plan(&self, packing: Packing, question: Question, budget: &Budget) -> Result<Option<Plan>> {
        if question != Question::Sample || packing.size.lo != packing.size.hi {
            return Ok(None);
        }
        let graph = Arc::clone(packing.graph(budget)?);
        let quotas_of = packing.quotas_of(&graph, budget)?;
        let proposal = Proposal::new(&graph, packing.size.hi, budget)?;
        let mut trials = Trials { packing, graph, quotas_of, proposal, chosen: Vec::new() };
        let (mut draw, mut nanos, mut survivors) = (Draw::new(0), 0, 0);
        for _ in 0..TRIALS {
            survivors += usize::from(trials.survives(&mut draw));
            nanos += trials.effort();
            budget.check()?;
            if survivors == 8 || nanos > 100_000_000 {
                break;
            }
        }
        // The other engines pay once for any number of samples, so this is the price of a hundred.
        let estimate = Estimate::nanos(100.0 * nanos as f64 / survivors as f64, 0.0);
        Ok((survivors > 0).then(|| Plan::new(estimate, trials)))
    }
}

impl Run for Trials {
    fn sample(
        mut self: Box<Self>,
        wanted: usize,
        draw: &mut Draw,
        budget: &Budget,
        visit: Visit,
    ) -> Result<()> {
        let mut meter = budget.meter();
        for done in 0..wanted {
            budget.report(done, wanted);
            while !self.survives(draw) {
                meter.step(self.effort())?;
            }
            meter.step(1000)?;
            if visit(&self.graph.cells_of(&self.chosen)).is_break() {
                break;
            }
        }
        Ok(())
    }
}
