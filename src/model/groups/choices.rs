//! Reading a choice of variables as the tiles or the districts that it stands for.

use crate::budget::Budget;
use crate::model::instance::{Grouping, Tiled};
use crate::model::{Condition, Instance, Lists, Motion, Tiling, sorted_by};
use crate::{Cell, Result};
use std::sync::Arc;

impl Instance {
    /// With the symmetry that must fix every choice, if there is one.
    pub fn grouping(&self) -> Option<(&Grouping, Option<Motion>)> {
        self.conditions.iter().find_map(|it| {
            if let Condition::Groups(kind, motion) = it { Some((kind, *motion)) } else { None }
        })
    }

    pub(in crate::model) fn tiled(&self) -> Option<(&Arc<Tiled>, Option<Motion>)> {
        match self.grouping()? {
            (Grouping::Tiles(tiled), motion) => Some((tiled, motion)),
            (Grouping::Districts(_), _) => None,
        }
    }

    pub fn tiling(&self) -> Option<&Tiling> {
        self.tiled().map(|(tiled, _)| &tiled.tiling)
    }

    /// If it has tiles, the instance of the cells that they cover, and the covered cells that that leaves out.
    pub fn covered_cells(&self) -> Option<(&Self, &[Cell])> {
        self.tiled().map(|(tiled, _)| (&tiled.cells, &tiled.placed[..]))
    }

    /// What a count by size goes by: the chosen cells, those that the tiles cover, or the districts that are counted.
    pub fn size_of(&self, choice: &[u32]) -> usize {
        match self.grouping() {
            None => choice.len(),
            Some((Grouping::Districts(districts), _)) => districts.counted(choice),
            Some((Grouping::Tiles(tiled), _)) => {
                let tiling = &tiled.tiling;
                tiling
                    .placements_in(choice)
                    .map(|placement| tiling.placements.cells.get(placement).len())
                    .sum()
            }
        }
    }
}

impl Grouping {
    /// The row-major numbers of the cells of each group. Each is in rising order, and so are their first cells.
    pub fn groups_of(&self, choice: &[u32], budget: &Budget) -> Result<Lists> {
        match self {
            Self::Districts(districts) => {
                let (labels, count) = districts.labels(choice);
                Lists::group(count, labels.into_iter().zip(districts.cells.iter().copied()), budget)
            }
            Self::Tiles(tiled) => {
                let (laid, cells) =
                    (Vec::from_iter(tiled.tiling.placements_in(choice)), &tiled.tiling.placements.cells);
                let first_cell = |at: u32| cells.get(laid[at as usize])[0];
                let mut order = Vec::from_iter(0..laid.len() as u32);
                if !order.is_sorted_by_key(|&at| first_cell(at)) {
                    order = sorted_by(laid.len(), first_cell, budget)?;
                }
                let mut groups = Lists::default();
                order.into_iter().for_each(|at| groups.push(cells.get(laid[at as usize]).iter().copied()));
                Ok(groups)
            }
        }
    }

    /// By variable, the one that `motion` takes it to. A cell has none, nor has a placement that is in no choice.
    pub fn images(&self, motion: Motion, budget: &Budget) -> Result<Vec<Option<u32>>> {
        match self {
            Self::Districts(districts) => Ok(districts.images(motion)[1].iter().copied().map(Some).collect()),
            Self::Tiles(tiled) => {
                let Tiling { placements, sides, first, .. } = &tiled.tiling;
                let images = placements
                    .images(motion, sides[1], budget)?
                    .into_iter()
                    .map(|image| Some(first + image?));
                Ok(std::iter::repeat_n(None, *first as usize).chain(images).collect())
            }
        }
    }
}
