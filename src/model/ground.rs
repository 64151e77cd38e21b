//! The cells in play, and which of them neighbour each other under one rule.

use super::{Graph, Moves, Terrain};
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::{Board, Result, Topology};
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

#[derive(Debug)]
pub(crate) struct Ground {
    pub terrain: Arc<Terrain>,
    /// The cells that may be chosen. A component has only its graph.
    pub open: Option<Arc<Plane>>,
    pub cells: usize,
    graph: OnceLock<Arc<Graph>>,
}

impl Ground {
    pub(super) fn new(terrain: Arc<Terrain>, open: Arc<Plane>, cells: usize) -> Self {
        Self { terrain, open: Some(open), cells, graph: OnceLock::new() }
    }

    /// One with no geometry, for variables that are no cells. The row-major number of each vertex is the vertex itself.
    pub(super) fn of_variables(count: usize) -> Result<Arc<Self>> {
        const COLS: usize = 1024;
        let rows = count / COLS + 1;
        let mut words = vec![u64::MAX; count / 64];
        words.push((1 << (count % 64)) - 1);
        words.resize(rows * COLS / 64, 0);
        let terrain =
            Terrain { board: Board::open(rows, COLS)?, topology: Topology::Flat, moves: Moves::default() };
        Ok(Arc::new(Self::new(Arc::new(terrain), Arc::new(Plane::from_words(COLS, words)), count)))
    }

    /// The same terrain, with only the cells of a subgraph in play.
    pub(super) fn on(&self, graph: Graph) -> Self {
        Self {
            terrain: Arc::clone(&self.terrain),
            open: None,
            cells: graph.len(),
            graph: Arc::new(graph).into(),
        }
    }

    /// The same cells in play, with other neighbours. `None` for a component.
    pub(super) fn with(&self, moves: Moves) -> Option<Arc<Self>> {
        Some(Arc::new(Self::new(Arc::new(self.terrain.with(moves)), self.open.clone()?, self.cells)))
    }

    pub fn rows(&self) -> usize {
        self.terrain.board.rows()
    }

    pub fn cols(&self) -> usize {
        self.terrain.board.cols()
    }

    pub fn is_component(&self) -> bool {
        self.open.is_none()
    }

    pub fn is_flat(&self) -> bool {
        self.terrain.topology.is_flat()
    }

    /// The row-major number of each vertex's cell, without building a graph.
    pub fn cell_numbers(&self, budget: &Budget) -> Result<Vec<u32>> {
        let Some(open) = &self.open else { return Ok(self.graph(budget)?.cells.to_vec()) };
        budget.collect(self.cells, open.cells().map(|cell| cell.index(self.cols())))
    }

    /// Built at the first call, since the engines for huge boards work on the planes instead.
    pub fn graph(&self, budget: &Budget) -> Result<&Arc<Graph>> {
        if let Some(graph) = self.graph.get() {
            return Ok(graph);
        }
        let open = self.open.as_ref().expect("a ground has a plane or a graph");
        let graph = Arc::new(Graph::new(&self.terrain, open, budget)?);
        Ok(self.graph.get_or_init(|| graph))
    }
}

/// Of a whole problem's ground, which has its plane.
impl Hash for Ground {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Terrain { board, topology, moves } = &*self.terrain;
        (topology, moves, &self.open, board.wall_plane(), board.label_planes()).hash(state);
    }
}
