//! What packings and regions have in common: a ground, a size, and quotas.

use super::members::{self, Members};
use super::{Graph, Ground, Lists, NONE};
use crate::board::MAX_LABELS;
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::problem::Span;
use crate::{Cell, Result};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A bound on how many cells of a set are chosen.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Quota {
    pub members: Members,
    pub span: Span,
}

impl Quota {
    /// Its cells, if it lists them and asks for them all.
    pub fn whole_set(&self) -> Option<&[Cell]> {
        match &self.members {
            Members::Cells(cells) if self.span.lo >= cells.len() => Some(cells),
            _ => None,
        }
    }
}

/// Unless it has no cells: `size.lo <= size.hi <= cells`, a region's `size.lo` is at least 1, and each
/// quota has enough members and is on a set of its own.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub ground: Arc<Ground>,
    pub size: Span,
    pub quotas: Arc<[Quota]>,
}

impl std::ops::Deref for Scope {
    type Target = Ground;

    fn deref(&self) -> &Ground {
        &self.ground
    }
}

impl Scope {
    /// Any choice of the cells of `ground`.
    pub fn free(ground: &Arc<Ground>) -> Self {
        Self { ground: Arc::clone(ground), size: Span { lo: 0, hi: ground.cells }, quotas: Arc::default() }
    }

    pub fn any_size(&self) -> bool {
        self.size.lo == 0 && self.size.hi >= self.cells
    }

    /// Whether neither the size nor a quota restricts it.
    pub fn is_free(&self) -> bool {
        self.any_size() && self.quotas.is_empty()
    }

    /// For each vertex, the quotas that it counts towards.
    pub fn quotas_of(&self, graph: &Graph, budget: &Budget) -> Result<Lists> {
        self.quotas_of_cells(&graph.cells, budget)
    }

    /// The same, from the row-major number of each vertex's cell.
    pub fn quotas_of_cells(&self, numbers: &[u32], budget: &Budget) -> Result<Lists> {
        let _lease = budget.lease(4 * numbers.len() * (1 + 2 * self.quotas.len().min(4)))?;
        if self.quotas.is_empty() {
            return Ok(Lists { starts: vec![0; numbers.len() + 1], items: Vec::new() });
        }
        let (mut by_label, mut by_row, mut by_col) =
            (vec![NONE; MAX_LABELS + 1], vec![NONE; self.rows()], vec![NONE; self.cols()]);
        let (mut listed, mut meter) = (Vec::new(), budget.meter());
        for (quota, at) in self.quotas.iter().zip(0..) {
            match &quota.members {
                Members::Label(id) => by_label[*id] = at,
                Members::Row(row) => by_row[*row] = at,
                Members::Col(col) => by_col[*col] = at,
                Members::Cells(cells) => {
                    let vertex = |cell: &Cell| numbers.binary_search(&cell.index(self.cols())).ok();
                    budget
                        .each(cells.iter().filter_map(vertex), |vertex| listed.push((vertex as u32, at)))?;
                    meter.tick(cells.len())?;
                }
            }
        }
        let listed = Lists::group(numbers.len(), listed.iter().copied(), budget)?;
        let mut lists = Lists::default();
        lists.starts.reserve_exact(numbers.len());
        budget.each(numbers.iter().zip(0..), |(&number, vertex)| {
            let cell = Cell::from_index(number, self.cols());
            let lines = [by_label[self.terrain.board.label_id(cell)], by_row[cell.row], by_col[cell.col]];
            lists.push(lines.into_iter().filter(|&at| at != NONE).chain(listed.get(vertex).iter().copied()));
        })?;
        Ok(lists)
    }

    /// The cells of `open` that count towards `quota`.
    pub fn quota_plane(&self, quota: &Quota, open: &Plane) -> Plane {
        if let Members::Label(id) = quota.members {
            return self.terrain.board.label_plane(id, open);
        }
        let cells = members::listed(&self.terrain, &quota.members).filter(|&cell| open.get(cell));
        Plane::from_indices(self.rows(), self.cols(), cells.map(|cell| cell.index(self.cols())))
    }

    /// For each quota, the number of its vertices. `None` for a component that has quotas.
    pub fn quota_sizes(&self, budget: &Budget) -> Result<Option<Vec<usize>>> {
        let size = |quota: &Quota| {
            budget.check()?;
            Ok(self.open.as_ref().map(|open| members::count_members(&self.terrain, &quota.members, open)))
        };
        self.quotas.iter().map(size).collect()
    }

    /// For each quota, its vertices.
    pub fn quota_members(&self, graph: &Graph, budget: &Budget) -> Result<Lists> {
        self.quotas_of(graph, budget)?.inverse(self.quotas.len(), budget)
    }

    /// The quotas with these numbers, each once.
    pub fn quotas_among(&self, numbers: impl Iterator<Item = u32>) -> Vec<Quota> {
        let numbers: BTreeSet<u32> = numbers.collect();
        numbers.into_iter().map(|number| self.quotas[number as usize].clone()).collect()
    }

    /// The vertices that are `kept`, in as many sets as can be without an edge or a quota between two of them.
    /// Each is in rising order.
    pub fn independent_parts(
        &self,
        quotas_of: &Lists,
        kept: impl Fn(u32) -> bool,
        budget: &Budget,
    ) -> Result<Lists> {
        let graph = self.graph(budget)?;
        if self.quotas.is_empty() {
            return graph.components(kept, budget);
        }
        let members = quotas_of.inverse(self.quotas.len(), budget)?;
        graph.components_with(quotas_of, &members, kept, budget)
    }

    /// Whether there are many quotas of two kinds, such as on rows and on columns. That makes a puzzle, in which
    /// bounds and local search do little.
    pub fn has_crossing_quotas(&self) -> bool {
        are_crossing(self.quotas.iter())
    }

    /// No choice is smaller.
    pub fn least_cells(&self) -> usize {
        self.quotas.iter().map(|quota| quota.span.lo).fold(self.size.lo, usize::max)
    }

    /// No choice has another size.
    pub fn sizes(&self) -> Span {
        Span { lo: self.least_cells(), hi: self.size.hi }
    }

    /// Whether these vertices meet the size and the quotas. `quotas_of` is from [`Self::quotas_of`].
    pub fn admits(&self, quotas_of: &Lists, chosen: &[u32]) -> bool {
        if !self.size.contains(chosen.len()) {
            return false;
        }
        let mut filled = vec![0; self.quotas.len()];
        chosen
            .iter()
            .flat_map(|&vertex| quotas_of.get(vertex))
            .for_each(|&quota| filled[quota as usize] += 1);
        self.quotas.iter().zip(filled).all(|(quota, filled)| quota.span.contains(filled))
    }
}

pub(super) fn are_crossing<'a>(quotas: impl Iterator<Item = &'a Quota>) -> bool {
    let mut kinds = [0; 4];
    for quota in quotas {
        kinds[match quota.members {
            Members::Label(_) => 0,
            Members::Row(_) => 1,
            Members::Col(_) => 2,
            Members::Cells(_) => 3,
        }] += 1;
    }
    kinds.into_iter().filter(|&quotas| quotas >= 4).count() >= 2
}
