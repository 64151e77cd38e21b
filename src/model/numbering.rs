//! Finds the vertex of a cell by counting the open cells before it.

use crate::Cell;
use crate::board::plane::Plane;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    open: Arc<Plane>,
    before: Vec<u32>,
}

impl Numbering {
    pub fn new(open: Arc<Plane>) -> Self {
        let running =
            |total: &mut u32, word: &u64| Some(std::mem::replace(total, *total + word.count_ones()));
        Self { before: open.words().iter().scan(0, running).collect(), open }
    }

    #[inline]
    pub fn vertex(&self, cell: Cell) -> Option<u32> {
        let at = cell.row * self.open.stride() + cell.col / 64;
        let up_to = self.open.words()[at] << (63 - cell.col % 64);
        (up_to >> 63 == 1).then(|| self.before[at] + up_to.count_ones() - 1)
    }
}
