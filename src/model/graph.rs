//! The open cells as a graph. Slides are stored as lines, so that a queen costs four numbers a cell.

use super::line_numbering::number_lines;
use super::{Lists, NONE, Numbering, Terrain, sorted_by};
use crate::board::plane::Plane;
use crate::budget::{Budget, Lease, Place, Spot};
use crate::{Cell, Result};
use std::sync::Arc;
use strength_reduce::StrengthReducedU32;

/// The bytes of a graph with no vertex, and of the instance that holds it.
const SMALLEST: usize = 1000;
/// With 32 bits, a kilobyte for each vertex must still be a number.
const MOST_VERTICES: usize = usize::MAX / 1024;

/// Vertices are the open cells in row-major order. Two are neighbours if they are `near` or share a line.
#[derive(Debug)]
pub(crate) struct Graph {
    /// The row-major number of each vertex's cell.
    pub cells: Vec<u32>,
    pub cols: usize,
    /// The rows and columns of a block whose cells are all one step apart: 2x2 for a king.
    pub block: (usize, usize),
    /// Neighbours by one step, each once, less those on a shared line.
    pub near: Lists,
    /// The number of slides. Every vertex is on one line of each family, perhaps alone.
    pub families: usize,
    line_of: Vec<u32>,
    pub lines: Lists,
    _lease: Lease,
}

impl Graph {
    pub fn new(terrain: &Terrain, open: &Arc<Plane>, budget: &Budget) -> Result<Self> {
        let (len, families, cols) = (open.count(), terrain.slides().len(), terrain.board.cols());
        let entries = len.saturating_mul(families.max(2 * terrain.steps().len()));
        let words = if entries < NONE as usize && len <= MOST_VERTICES {
            len.saturating_mul(2 + 2 * terrain.steps().len() + 3 * families)
        } else {
            usize::MAX
        };
        let lease = budget.lease(words.saturating_add(open.words().len()).saturating_mul(4))?;
        let numbering = Numbering::new(Arc::clone(open));
        let cells = budget.collect(len, open.cells().map(|cell| cell.index(cols)))?;
        let (line_of, lines) = number_lines(terrain, open, &numbering, budget)?;
        let mut graph = Self::with_lines(cells, cols, families, line_of, lines, lease, budget)?;
        graph.block = terrain.block();
        if terrain.steps().is_empty() {
            graph.near.starts = vec![0; len + 1];
            return Ok(graph);
        }
        graph.near.starts.reserve_exact(len);
        graph.near.items.reserve_exact(len * 2 * terrain.steps().len());
        let (mut list, mut meter) = (Vec::new(), budget.meter());
        for (vertex, cell) in (0..).zip(open.cells()) {
            meter.tick(4 + terrain.steps().len() * (8 + families))?;
            list.clear();
            terrain.around(cell).for_each(|to| list.extend(numbering.vertex(to)));
            list.retain(|&other| !graph.share_line(vertex, other));
            if !terrain.topology.is_flat() {
                list.sort_unstable();
                list.dedup();
            }
            graph.near.push(list.iter().copied());
        }
        Ok(graph)
    }

    fn with_lines(
        cells: Vec<u32>,
        cols: usize,
        families: usize,
        line_of: Vec<u32>,
        lines: usize,
        _lease: Lease,
        budget: &Budget,
    ) -> Result<Self> {
        let per_vertex = StrengthReducedU32::new(families.max(1) as u32);
        let pairs = line_of.iter().zip(0u32..).map(|(&line, place)| (line, place / per_vertex));
        let lines = Lists::group(lines, pairs, budget)?;
        Ok(Self { cells, cols, block: (1, 1), near: Lists::default(), families, line_of, lines, _lease })
    }

    /// The same vertices, with these neighbours and no lines.
    pub fn with_near(&self, near: Lists, budget: &Budget) -> Result<Self> {
        let lease = budget.lease(4 * (2 * self.len() + near.items.len()))?;
        Ok(Self { near, ..Self::with_lines(self.cells.clone(), self.cols, 0, Vec::new(), 0, lease, budget)? })
    }

    /// The graphs on disjoint sets of vertices, each given in rising order.
    pub fn subgraphs(&self, sets: &Lists, budget: &Budget) -> Result<Vec<Self>> {
        let _lease = budget.lease(4 * (self.len() + self.lines.len()))?;
        let (mut vertex_in, mut line_in) = (vec![NONE; self.len()], vec![NONE; self.lines.len()]);
        let (mut graphs, mut meter) = (Vec::new(), budget.meter());
        graphs.try_reserve_exact(sets.len())?;
        for set in sets.iter() {
            meter.tick(500)?;
            let steps: usize = set.iter().map(|&vertex| self.near.get(vertex).len()).sum();
            let lease = budget.lease(SMALLEST + 4 * (steps + set.len() * (2 + 3 * self.families)))?;
            set.iter().zip(0..).for_each(|(&vertex, local)| vertex_in[vertex as usize] = local);
            let (mut line_of, mut lines) = (Vec::with_capacity(set.len() * self.families), Vec::new());
            budget.each(set.iter().flat_map(|&vertex| self.lines_of(vertex)), |&line| {
                if line_in[line as usize] == NONE {
                    line_in[line as usize] = lines.len() as u32;
                    lines.push(line);
                }
                line_of.push(line_in[line as usize]);
            })?;
            let cells = self.cells_of(set);
            let mut graph =
                Self::with_lines(cells, self.cols, self.families, line_of, lines.len(), lease, budget)?;
            graph.block = self.block;
            graph.near.starts.reserve_exact(set.len());
            graph.near.items.reserve_exact(steps);
            budget.each(set, |&vertex| {
                let near = self.near.get(vertex).iter().map(|&other| vertex_in[other as usize]);
                graph.near.push(near.filter(|&local| local != NONE));
            })?;
            set.iter().for_each(|&vertex| vertex_in[vertex as usize] = NONE);
            lines.iter().for_each(|&line| line_in[line as usize] = NONE);
            graphs.push(graph);
        }
        Ok(graphs)
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn vertices(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    #[inline]
    pub fn cell(&self, vertex: u32) -> Cell {
        Cell::from_index(self.cells[vertex as usize], self.cols)
    }

    /// The row-major numbers of these vertices' cells.
    pub fn cells_of(&self, vertices: &[u32]) -> Vec<u32> {
        vertices.iter().map(|&vertex| self.cells[vertex as usize]).collect()
    }

    /// The cell of each vertex, for a tracer.
    pub fn places(&self) -> Vec<(Place, Spot)> {
        self.vertices()
            .map(|vertex| ((vertex, vertex), [self.cell(vertex).row, self.cell(vertex).col]))
            .collect()
    }

    /// The vertices of those of these cells that are in the graph.
    pub fn vertices_of(&self, cells: &[u32]) -> impl Iterator<Item = u32> {
        cells.iter().filter_map(|cell| Some(self.cells.binary_search(cell).ok()? as u32))
    }

    #[inline]
    pub fn lines_of(&self, vertex: u32) -> &[u32] {
        &self.line_of[vertex as usize * self.families..][..self.families]
    }

    /// The lines of each vertex, if there are two families.
    pub fn pairs_of_lines(&self) -> &[[u32; 2]] {
        self.line_of.as_chunks().0
    }

    #[inline]
    pub fn share_line(&self, a: u32, b: u32) -> bool {
        self.lines_of(a).iter().zip(self.lines_of(b)).any(|(a, b)| a == b)
    }

    #[inline]
    pub fn adjacent(&self, a: u32, b: u32) -> bool {
        a != b && (self.share_line(a, b) || self.near.get(a).contains(&b))
    }

    /// One that shares two lines with `vertex` comes twice.
    #[inline]
    pub fn neighbours(&self, vertex: u32) -> impl Iterator<Item = u32> {
        let on_lines = self.lines_of(vertex).iter().flat_map(|&line| self.lines.get(line));
        self.near.get(vertex).iter().chain(on_lines).copied().filter(move |&other| other != vertex)
    }

    /// The length of [`neighbours`](Self::neighbours).
    pub fn degree(&self, vertex: u32) -> usize {
        self.near.get(vertex).len()
            + self.lines_of(vertex).iter().map(|&line| self.lines.get(line).len() - 1).sum::<usize>()
    }

    /// The connected components of the vertices that are `kept`, each in rising order.
    pub fn components(&self, kept: impl Fn(u32) -> bool, budget: &Budget) -> Result<Lists> {
        self.components_with(&Lists::default(), &Lists::default(), kept, budget)
    }

    /// The same, where the members of each of `sets` are joined too.
    pub fn components_with(
        &self,
        sets_of: &Lists,
        sets: &Lists,
        kept: impl Fn(u32) -> bool,
        budget: &Budget,
    ) -> Result<Lists> {
        let mut set_seen = vec![false; sets.len()];
        let (_lease, mut meter) = (budget.lease(12 * self.len() + self.lines.len())?, budget.meter());
        let (mut component, mut total) = (vec![NONE; self.len()], 0);
        let (mut line_seen, mut stack) = (vec![false; self.lines.len()], Vec::new());
        for start in self.vertices().filter(|&vertex| kept(vertex)) {
            if component[start as usize] != NONE {
                continue;
            }
            component[start as usize] = total;
            stack.push(start);
            while let Some(vertex) = stack.pop() {
                meter.tick(10 + 8 * self.families + 2 * self.near.get(vertex).len())?;
                let fresh = self
                    .lines_of(vertex)
                    .iter()
                    .filter(|&&line| !std::mem::replace(&mut line_seen[line as usize], true));
                let own_sets = if sets.len() == 0 { &[] } else { sets_of.get(vertex) };
                let fresh_sets =
                    own_sets.iter().filter(|&&set| !std::mem::replace(&mut set_seen[set as usize], true));
                let afar = fresh
                    .flat_map(|&line| self.lines.get(line))
                    .chain(fresh_sets.flat_map(|&set| sets.get(set)));
                for &other in afar.chain(self.near.get(vertex)) {
                    if component[other as usize] == NONE && kept(other) {
                        component[other as usize] = total;
                        stack.push(other);
                    }
                }
            }
            total += 1;
        }
        let pairs = component.iter().copied().zip(0..).filter(|&(component, _)| component != NONE);
        Lists::group(total as usize, pairs, budget)
    }

    /// The vertices in rising order of `key`, and in row-major order where that ties.
    pub fn order_by(&self, key: impl Fn(Cell) -> usize, budget: &Budget) -> Result<Vec<u32>> {
        sorted_by(self.len(), |vertex| key(self.cell(vertex)) as u32, budget)
    }
}
