//! Numbers the lines along which a piece slides, in the order of their first open cells.

use super::{NONE, Numbering, Terrain};
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::problem::Offset;
use crate::{Cell, Result};
use std::collections::VecDeque;

/// Each vertex's line in each family, and the number of lines.
pub(super) fn number_lines(
    terrain: &Terrain,
    open: &Plane,
    numbering: &Numbering,
    budget: &Budget,
) -> Result<(Vec<u32>, usize)> {
    let (families, cells) = (terrain.slides().len(), open.count());
    let mut lining =
        Lining { terrain, open, families, line_of: budget.filled(cells * families, NONE)?, lines: 0 };
    let is_dense = terrain.board.rows() * terrain.board.cols() / 4 <= cells;
    for (family, &slide) in terrain.slides().iter().enumerate() {
        match terrain.topology.is_flat() && is_dense {
            true => lining.carry(family, slide, budget)?,
            false => lining.walk(family, slide, numbering, budget)?,
        }
    }
    Ok((lining.line_of, lining.lines as usize))
}

struct Lining<'a> {
    terrain: &'a Terrain,
    open: &'a Plane,
    families: usize,
    line_of: Vec<u32>,
    lines: u32,
}

impl Lining<'_> {
    /// Hands each line down a flat board, through every cell, open or not.
    fn carry(&mut self, family: usize, (down, right): Offset, budget: &Budget) -> Result<()> {
        let (rows, cols) = (self.terrain.board.rows(), self.terrain.board.cols());
        let down = down.unsigned_abs().min(rows);
        // The line through each cell of the last rows, if it has had an open cell.
        let _lease = budget.lease((down + 1) * (4 * cols + 24))?;
        let mut recent = VecDeque::from(vec![vec![NONE; cols]; down.max(1)]);
        let mut here = vec![NONE; cols];
        let (mut place, mut meter) = (family, budget.meter());
        for row in 0..rows {
            meter.tick(3 * cols)?;
            let behind = recent.pop_front().expect("a row goes in for each that comes out");
            for col in 0..cols {
                let (cell, from) = (Cell { row, col }, col.wrapping_add_signed(-right));
                let mut line = if down == 0 { &here } else { &behind }.get(from).copied().unwrap_or(NONE);
                if self.open.get(cell) {
                    if line == NONE {
                        line = self.lines;
                        self.lines += 1;
                    }
                    self.line_of[place] = line;
                    place += self.families;
                } else if self.terrain.is_wall(cell) {
                    line = NONE;
                }
                here[col] = line;
            }
            recent.push_back(here);
            here = behind;
        }
        Ok(())
    }

    /// Follows each line from its first open cell.
    fn walk(&mut self, family: usize, slide: Offset, numbering: &Numbering, budget: &Budget) -> Result<()> {
        let place = |vertex: u32| vertex as usize * self.families + family;
        let mut meter = budget.meter();
        for (vertex, cell) in (0..).zip(self.open.cells()) {
            meter.tick(10)?;
            if self.line_of[place(vertex)] != NONE {
                continue;
            }
            let ways = [slide, (-slide.0, -slide.1)].map(|way| self.terrain.slide(cell, way));
            for to in ways.into_iter().flatten().chain([cell]) {
                meter.tick(5)?;
                if let Some(member) = numbering.vertex(to) {
                    self.line_of[place(member)] = self.lines;
                }
            }
            self.lines += 1;
        }
        Ok(())
    }
}
