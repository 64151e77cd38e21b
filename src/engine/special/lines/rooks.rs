//! The two families of lines, as the rows and columns of a board of rooks.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::{Graph, Lists, NONE, Packing, sorted_by};
use crate::problem::Span;
use std::sync::Arc;

pub struct Rooks {
    pub graph: Arc<Graph>,
    pub size: Span,
    /// The vertices of each row, short rows first.
    pub rows: Lists,
    /// The column of each vertex. Columns are numbered as the rows meet them.
    pub col_of: Vec<u32>,
    /// For each row, the number of columns met so far.
    pub met: Vec<usize>,
    _lease: Lease,
}

impl Rooks {
    pub fn new(packing: &Packing, budget: &Budget) -> Result<Option<Self>> {
        if packing.terrain.slides().len() != 2 || !packing.quotas.is_empty() {
            return Ok(None);
        }
        let graph = packing.graph(budget)?;
        if !graph.near.items.is_empty() {
            return Ok(None);
        }
        let along = |family| Self::along(graph, family, packing.size, budget);
        Ok([along(0)?, along(1)?]
            .into_iter()
            .flatten()
            .min_by(|a, b| a.subset_steps().total_cmp(&b.subset_steps())))
    }

    /// `None` if a row and a column cross twice, as on a torus.
    fn along(graph: &Arc<Graph>, family: usize, size: Span, budget: &Budget) -> Result<Option<Self>> {
        let _lease = budget.lease(12 * graph.len() + 24 * graph.lines.len())?;
        let mut lines = sorted_by(graph.lines.len(), |line| graph.lines.get(line).len() as u32, budget)?;
        lines.retain(|&line| {
            graph.lines.get(line).first().is_some_and(|&vertex| graph.lines_of(vertex)[family] == line)
        });
        let mut rooks = Self {
            graph: Arc::clone(graph),
            size,
            rows: Lists::default(),
            col_of: vec![0; graph.len()],
            met: Vec::new(),
            _lease,
        };
        let (mut crossings, mut cols) = (vec![(NONE, NONE); graph.lines.len()], 0);
        let mut meter = budget.meter();
        for line in lines {
            meter.tick(20 * graph.lines.get(line).len())?;
            for &vertex in graph.lines.get(line) {
                let (col, last_row) = &mut crossings[graph.lines_of(vertex)[1 - family] as usize];
                if *col == NONE {
                    *col = cols;
                    cols += 1;
                }
                if *last_row == line {
                    return Ok(None);
                }
                *last_row = line;
                rooks.col_of[vertex as usize] = *col;
            }
            rooks.rows.push(graph.lines.get(line).iter().copied());
            rooks.met.push(cols as usize);
        }
        Ok(Some(rooks))
    }

    pub fn cols(&self) -> usize {
        self.met[self.met.len() - 1]
    }

    pub fn nests(&self) -> bool {
        self.rows.iter().zip(&self.met).all(|(row, &met)| row.len() == met)
    }

    pub fn subset_steps(&self) -> f64 {
        self.rows
            .iter()
            .zip(&self.met)
            .map(|(row, &met)| (4.0 + row.len() as f64) * 2f64.powi(met.min(900) as i32))
            .sum()
    }

    /// The binary logarithm of a bound on the count.
    pub fn bits(&self) -> f64 {
        let mut heights = vec![0usize; self.cols()];
        self.col_of.iter().for_each(|&col| heights[col as usize] += 1);
        let bits = |len: usize| ((len + 1) as f64).log2();
        self.rows.iter().map(|row| bits(row.len())).sum::<f64>().min(heights.into_iter().map(bits).sum())
    }
}
