//! A subproblem: the cells still undecided, and the rows of its linear programme.

use super::lookahead::Fate;
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::support::relaxation::{Lookahead, Programme, UNIT};
use crate::model::{Graph, Linear, Lists, NONE, Objective};
use crate::problem::Span;

/// Higher duals are cut to this, so that no sum overflows. Any duals give a true bound.
const DEAREST: f32 = 4096.0;

/// A clique filled less than this has room to spare.
const ROOMY: f32 = 0.7;

pub const CLIQUE: Span = Span { lo: 0, hi: 1 };

#[derive(Clone, Copy)]
struct Goal {
    objective: Objective,
    /// In play at the root.
    cells: usize,
}

/// A cell is known here by its place in `vertices`.
pub struct Node {
    pub vertices: Vec<u32>,
    pub chosen: Vec<u32>,
    /// Sets of cells, each with bounds on its pieces. The first `quotas` are constraints; the rest are
    /// cliques, which only repeat what the graph says.
    pub rows: Lists,
    pub spans: Vec<Span>,
    pub quotas: usize,
    /// The programme's latest solution: how much of a piece is on each cell, and each row's dual.
    pub primals: Vec<f32>,
    pub duals: Vec<f32>,
    /// No choice below this node has a greater value.
    pub ceiling: usize,
    goal: Goal,
    _lease: Lease,
}

impl Node {
    fn empty(cells: usize, entries: usize, ceiling: usize, goal: Goal, budget: &Budget) -> Result<Self> {
        let (rows, _lease) = (Lists::default(), budget.lease(24 * cells + 8 * entries)?);
        Ok(Self {
            vertices: vec![],
            chosen: vec![],
            rows,
            spans: vec![],
            quotas: 0,
            primals: vec![],
            duals: vec![],
            ceiling,
            goal,
            _lease,
        })
    }

    /// No clause of `linear` is mixed.
    pub fn root(linear: &Linear, graph: &Graph, ceiling: usize, budget: &Budget) -> Result<Self> {
        let (goal, clauses) = (Goal { objective: linear.objective, cells: linear.cells }, &linear.clauses);
        let entries = graph.lines.items.len() + graph.near.items.len() + clauses.lists.items.len();
        let mut root = Self::empty(graph.len() + clauses.len(), entries, ceiling, goal, budget)?;
        let primal = if goal.objective.wants_chosen() { 0.5 } else { 0.0 };
        (root.vertices, root.primals) = (graph.vertices().collect(), vec![primal; graph.len()]);
        for (members, quota) in linear.quota_members(graph, budget)?.iter().zip(&*linear.quotas) {
            root.push_row(
                members.iter().copied(),
                Span { hi: quota.span.hi.min(members.len()), ..quota.span },
            );
        }
        budget.each(0..clauses.len() as u32, |at| {
            let clause = clauses.get(at);
            let span = if clauses.asks_only(at, true) {
                Span::of(1..=clause.len())
            } else {
                Span::of(..clause.len())
            };
            root.push_row(clause.map(|literal| literal.variable()), span);
        })?;
        // The other end of the size is a floor under the value.
        let size = match goal.objective {
            Objective::Size => Span { lo: 0, ..linear.size },
            Objective::Unchosen => Span { hi: linear.cells, ..linear.size },
        };
        if size != Span::of(..=linear.cells) {
            root.push_row(graph.vertices(), size);
        }
        root.quotas = root.spans.len();
        let lines = graph.lines.iter().filter(|line| line.len() > 1);
        budget.each(lines, |line| root.push_row(line.iter().copied(), CLIQUE))?;
        Ok(root)
    }

    /// The value if no more cells are taken.
    pub fn value(&self) -> usize {
        self.goal.objective.value(self.chosen.len(), self.goal.cells)
    }

    /// What taking a cell adds to that.
    fn gain(&self) -> i64 {
        if self.goal.objective.wants_chosen() { 1 } else { -1 }
    }

    pub fn programme(&self) -> Programme<'_> {
        let Self { rows, spans, primals, duals, .. } = self;
        Programme { gain: self.gain() as f32, rows, spans, primals, duals }
    }

    pub fn push_row(&mut self, places: impl IntoIterator<Item = u32>, span: Span) {
        self.rows.push(places);
        self.spans.push(span);
        self.duals.push(0.0);
    }

    /// Drops all but the first `rows`.
    pub fn keep_rows(&mut self, rows: usize) {
        self.rows.starts.truncate(rows + 1);
        self.rows.items.truncate(self.rows.starts[rows] as usize);
        self.spans.truncate(rows);
        self.duals.truncate(rows);
    }

    /// For each vertex that is undecided, its place here.
    pub fn places(&self, graph: &Graph) -> Vec<u32> {
        let mut places = vec![NONE; graph.len()];
        self.vertices.iter().zip(0..).for_each(|(&vertex, place)| places[vertex as usize] = place);
        places
    }

    /// The undecided cells that the one at `place` attacks. `places` is from [`places`](Self::places).
    #[inline]
    pub fn neighbours<'a>(
        &self,
        place: u32,
        graph: &'a Graph,
        places: &'a [u32],
    ) -> impl Iterator<Item = u32> + use<'a> {
        let attacked = graph.neighbours(self.vertices[place as usize]);
        attacked.map(|other| places[other as usize]).filter(|&place| place != NONE)
    }

    /// The Lagrangian bound at these duals, and each cell's profit, both exact and in `UNIT`s.
    pub fn bound(&self, duals: &[f32], trial: Option<&Lookahead>) -> (i64, Vec<i64>) {
        let (mut bound, mut profits) =
            (self.value() as i64 * UNIT, vec![self.gain() * UNIT; self.vertices.len()]);
        for ((row, span), dual) in
            self.rows.iter().zip(&self.spans).zip(duals).filter(|(_, dual)| **dual != 0.0)
        {
            let dual = (dual.clamp(-DEAREST, DEAREST) * UNIT as f32) as i64;
            bound += dual * if dual > 0 { span.hi } else { span.lo } as i64;
            row.iter().for_each(|&place| profits[place as usize] -= dual);
        }
        if let Some(trial) = trial {
            bound += if trial.takes { std::mem::take(&mut profits[trial.place as usize]) } else { 0 };
            trial.dropped.iter().for_each(|&place| profits[place as usize] = 0);
        }
        (bound + profits.iter().map(|&profit| profit.max(0)).sum::<i64>(), profits)
    }

    pub fn lower_ceiling(&mut self, bound: i64) {
        self.ceiling = self.ceiling.min((bound.max(0) / UNIT) as usize);
    }

    /// The node in which these fates are sealed, or `None` if a quota can then not be met.
    pub fn child(
        &self,
        fates: &[Fate],
        primals: &[f32],
        duals: &[f32],
        bound: i64,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let mut child = Self::empty(
            self.vertices.len() + self.chosen.len(),
            self.rows.items.len(),
            self.ceiling,
            self.goal,
            budget,
        )?;
        child.lower_ceiling(bound);
        child.chosen = self.chosen.clone();
        let count = |row: &[u32], fates: &[Fate], fate| {
            row.iter().filter(|&&place| fates[place as usize] == fate).count()
        };
        let mut fates = fates.to_vec();
        for (row, span) in self.rows.iter().zip(&self.spans).take(self.quotas) {
            if count(row, &fates, Fate::Taken) == span.hi {
                row.iter().for_each(|&place| {
                    fates[place as usize] =
                        if fates[place as usize] == Fate::Taken { Fate::Taken } else { Fate::Dropped }
                });
            }
        }
        if !self.goal.objective.wants_chosen() {
            self.drop_idle(&mut fates);
        }
        let mut places = Vec::with_capacity(fates.len());
        for ((&vertex, &fate), &primal) in self.vertices.iter().zip(&fates).zip(primals) {
            places.push(child.vertices.len() as u32);
            child.chosen.extend((fate == Fate::Taken).then_some(vertex));
            if fate == Fate::Free {
                child.vertices.push(vertex);
                child.primals.push(primal);
            }
        }
        child.rows.items.reserve(self.rows.items.len());
        let mut meter = budget.meter();
        for (at, row) in self.rows.iter().enumerate() {
            meter.tick(4 * row.len())?;
            let free = row.iter().filter(|&&place| fates[place as usize] == Fate::Free);
            let (start, mut span) = (child.rows.items.len(), CLIQUE);
            child.rows.items.extend(free.clone().map(|&place| places[place as usize]));
            let left = child.rows.items.len() - start;
            if at < self.quotas {
                span = self.spans[at].less(count(row, &fates, Fate::Taken)).meet(Span { lo: 0, hi: left });
                if span.is_empty() {
                    return Ok(None);
                } else if span == (Span { lo: 0, hi: left }) {
                    child.rows.items.truncate(start);
                    continue;
                }
                child.quotas += 1;
            } else if left < 2
                || (duals[at] == 0.0 && free.map(|&place| primals[place as usize]).sum::<f32>() < ROOMY)
            {
                // A clique with room to spare is found again if it is ever needed.
                child.rows.items.truncate(start);
                continue;
            }
            child.rows.push([]);
            child.spans.push(span);
            child.duals.push(duals[at]);
        }
        Ok(Some(child))
    }

    /// Drops the cells that no constraint still needs.
    fn drop_idle(&self, fates: &mut [Fate]) {
        let mut is_needed = vec![false; fates.len()];
        for (row, span) in self.rows.iter().zip(&self.spans).take(self.quotas) {
            if row.iter().filter(|&&place| fates[place as usize] == Fate::Taken).count() < span.lo {
                row.iter().for_each(|&place| is_needed[place as usize] = true);
            }
        }
        let idle =
            fates.iter_mut().zip(is_needed).filter(|(fate, is_needed)| **fate == Fate::Free && !is_needed);
        idle.for_each(|(fate, _)| *fate = Fate::Dropped);
    }
}
