//! The orbits of some symmetries among the cells in play.

use super::{Graph, Ground, Lists, Motion, NONE, Numbering, UnionFind};
use crate::budget::{Budget, Lease};
use crate::{Cell, Result};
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
    /// The orbits are joined with those of any `earlier` ties on the same ground.
    pub(super) fn new(
        ground: &Ground,
        motions: &[Motion],
        earlier: Option<&Self>,
        budget: &Budget,
    ) -> Result<Self> {
        let open = ground.open.as_ref().expect("a whole problem has its plane");
        let (numbering, _lease) = (Numbering::new(Arc::clone(open)), budget.lease(16 * ground.cells)?);
        let cells = ground.cell_numbers(budget)?;
        let (mut orbit_of, mut orbits) = (budget.filled(ground.cells, NONE)?, 0);
        let (mut stack, mut meter) = (Vec::new(), budget.meter());
        for first in 0..ground.cells as u32 {
            stack.extend((orbit_of[first as usize] == NONE).then_some(first));
            let is_new = !stack.is_empty();
            while let Some(vertex) = stack.pop() {
                if std::mem::replace(&mut orbit_of[vertex as usize], orbits) != NONE {
                    continue;
                }
                meter.tick(20)?;
                let cell = Cell::from_index(cells[vertex as usize], ground.cols());
                let next_in_play =
                    |motion: &Motion| motion.orbit(cell).skip(1).find_map(|it| numbering.vertex(it));
                stack.extend(motions.iter().filter_map(next_in_play));
                stack.extend(earlier.into_iter().flat_map(|earlier| earlier.with(vertex)));
            }
            orbits += u32::from(is_new);
        }
        let orbits = Lists::group(orbits as usize, orbit_of.iter().copied().zip(0..), budget)?;
        Ok(Self { orbits, orbit_of, _lease })
    }

    /// Each vertex is tied to its image, where it has one.
    pub(super) fn of_images(images: &[Option<u32>], budget: &Budget) -> Result<Self> {
        let (_lease, mut joined) = (budget.lease(20 * images.len())?, UnionFind::new(images.len()));
        budget.each(images.iter().zip(0..), |(image, vertex)| {
            image.iter().for_each(|&other| joined.join(vertex, other))
        })?;
        let (orbit_of, count) = joined.labels();
        let orbits = Lists::group(count, orbit_of.iter().copied().zip(0..), budget)?;
        Ok(Self { orbits, orbit_of, _lease })
    }

    /// The vertices that are tied to this one, with itself.
    pub fn with(&self, vertex: u32) -> &[u32] {
        self.orbits.get(self.orbit_of[vertex as usize])
    }

    /// Whether two vertices of the orbit of `vertex` are neighbours in `graph`.
    pub fn meets_itself(&self, vertex: u32, graph: &Graph) -> bool {
        let orbit = self.orbit_of[vertex as usize];
        let is_tied = |other: u32| self.orbit_of[other as usize] == orbit;
        self.with(vertex).iter().any(|&member| graph.neighbours(member).any(is_tied))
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
