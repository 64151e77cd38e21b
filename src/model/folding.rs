//! The choices that a symmetry fixes: those that take each of its orbits whole or not at all.

use super::{Condition, Ground, Instance, Motion, Region, Scope, Ties, Touch, View};
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::problem::Span;
use crate::{Cell, Result};
use std::sync::Arc;

/// Which choices a symmetry fixes.
pub(crate) enum Fixed {
    All,
    None,
    Those(Instance),
}

impl Instance {
    pub fn ties(&self) -> Option<&Arc<Ties>> {
        self.conditions.iter().find_map(|it| if let Condition::Tied(ties) = it { Some(ties) } else { None })
    }

    /// `motion` is a symmetry of the problem that this is the whole of.
    pub fn fixed_by(&self, motion: Motion, budget: &Budget) -> Result<Fixed> {
        if let Some((grouping, _)) = self.grouping() {
            let others =
                self.conditions.iter().filter(|condition| !matches!(condition, Condition::Groups(..)));
            let conditions =
                others.cloned().chain([Condition::Groups(grouping.clone(), Some(motion))]).collect();
            return Ok(Fixed::Those(Self { conditions, ..self.clone() }));
        }
        let untied = match Region::of(self).filter(|region| region.size.hi < region.cells) {
            Some(region) => near_their_images(&region, motion, budget)?,
            None => Some(self.clone()),
        };
        let Some(untied) = untied else { return Ok(Fixed::None) };
        let ties = Ties::new(&untied.ground, &[motion], self.ties().map(|ties| &**ties), budget)?;
        if ties.orbits.len() == self.ties().map_or(self.ground.cells, |earlier| earlier.orbits.len()) {
            return Ok(Fixed::All);
        }
        let others = untied.conditions.iter().filter(|condition| !matches!(condition, Condition::Tied(_)));
        let conditions = others.cloned().chain([Condition::Tied(Arc::new(ties))]).collect();
        Ok(Fixed::Those(Self { conditions, ..untied }))
    }
}

/// A region that holds a cell and its image holds a path between them, so a small one lies where cells move little.
/// `None` if too few cells are left.
fn near_their_images(region: &Region, motion: Motion, budget: &Budget) -> Result<Option<Instance>> {
    let (sides, wraps) = ([region.rows(), region.cols()], region.terrain.topology.wraps());
    let is_near = |cell: Cell| {
        let image = motion.of(cell);
        let gaps = [cell.row.abs_diff(image.row), cell.col.abs_diff(image.col)];
        let [down, right] = [0, 1]
            .map(|axis| if wraps[axis] { gaps[axis].min(sides[axis] - gaps[axis]) } else { gaps[axis] });
        let steps = if region.touch == Touch::Edges { down + right } else { down.max(right) };
        steps < region.size.hi && motion.orbit(cell).nth(region.size.hi).is_none()
    };
    let mut near = Plane::empty(sides[0], sides[1]);
    budget.each(region.open.iter().flat_map(|open| open.cells()), |cell| near.set(cell, is_near(cell)))?;
    let cells = near.count();
    if cells < region.size.lo
        || region.quotas.iter().any(|it| region.quota_plane(it, &near).count() < it.span.lo)
    {
        return Ok(None);
    }
    let ground = Arc::new(Ground::new(Arc::clone(&region.terrain), Arc::new(near), cells));
    let rule = Condition::Connected(Arc::clone(&ground), region.touch);
    let size = region.size.meet(Span { lo: 1, hi: cells });
    Ok(Some(Instance::new(Scope { ground, size, quotas: Arc::clone(&region.quotas) }, [rule])))
}
