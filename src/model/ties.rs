//! The orbits of a symmetry among the cells in play.

use super::{Ground, Lists, Motion, NONE, Numbering};
use crate::Result;
use crate::budget::{Budget, Lease};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The vertices in sets, each of which is chosen whole or not at all.
#[derive(Debug)]
pub(crate) struct Ties {
    /// Each is in rising order, and so are their first vertices.
    pub orbits: Lists,
    pub orbit_of: Vec<u32>,
    _lease: Lease,
}

impl Ties {
    /// A cell out of play is alike in every choice, and so are its images. They need no tie to it.
    pub(super) fn new(ground: &Ground, motion: Motion, budget: &Budget) -> Result<Self> {
        let open = ground.open.as_ref().expect("a whole problem has its plane");
        let (numbering, _lease) = (Numbering::new(Arc::clone(open)), budget.lease(12 * ground.cells)?);
        let (mut orbit_of, mut orbits) = (budget.filled(ground.cells, NONE)?, 0);
        let mut meter = budget.meter();
        for (first, cell) in open.cells().enumerate() {
            if orbit_of[first] == NONE {
                for vertex in motion.orbit(cell).filter_map(|cell| numbering.vertex(cell)) {
                    orbit_of[vertex as usize] = orbits;
                    meter.tick(10)?;
                }
                orbits += 1;
            }
        }
        let orbits = Lists::group(orbits as usize, orbit_of.iter().copied().zip(0..), budget)?;
        Ok(Self { orbits, orbit_of, _lease })
    }

    /// The vertices that are tied to this one, with itself.
    pub fn with(&self, vertex: u32) -> &[u32] {
        self.orbits.get(self.orbit_of[vertex as usize])
    }

    pub fn are_kept_by(&self, is_chosen: impl Fn(u32) -> bool) -> bool {
        self.orbits.iter().all(|orbit| orbit.iter().all(|&vertex| is_chosen(vertex) == is_chosen(orbit[0])))
    }

    /// The same order, with the rest of each orbit moved up behind its first vertex there.
    pub fn gather(&self, order: &[u32], budget: &Budget) -> Result<Vec<u32>> {
        let mut is_met = vec![false; self.orbits.len()];
        let firsts = order.iter().filter(|&&vertex| {
            !std::mem::replace(&mut is_met[self.orbit_of[vertex as usize] as usize], true)
        });
        budget.collect(order.len(), firsts.flat_map(|&vertex| self.with(vertex)).copied())
    }

    /// The mean size of an orbit.
    pub fn folds(&self) -> f64 {
        self.orbit_of.len() as f64 / self.orbits.len() as f64
    }
}

impl Hash for Ties {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.orbit_of.iter().for_each(|&orbit| state.write_u64(orbit.into()));
    }
}
