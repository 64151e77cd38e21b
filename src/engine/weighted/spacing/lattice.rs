//! The densest lattice on which no two pieces attack each other. Where weights vary little, it beats any greed.

use crate::budget::Budget;
use crate::model::Terrain;
use crate::{Cell, Result};

/// The cells at `(height * i, shear * i + width * j)`, for all whole `i` and `j`.
#[derive(Clone, Copy)]
pub struct Lattice {
    height: usize,
    shear: usize,
    width: usize,
}

impl Lattice {
    /// Among those with from `least` cells for each piece to twice that. `None` if there is none.
    pub fn densest(terrain: &Terrain, least: usize, budget: &Budget) -> Result<Option<Self>> {
        let reach = |axis: fn(&(isize, isize)) -> isize| terrain.steps().iter().map(axis).max().unwrap_or(0);
        let (down, right, mut meter) =
            (reach(|step| step.0) as usize, reach(|step| step.1.abs()), budget.meter());
        for area in least..=2 * least {
            for height in (1..=area.isqrt() + 1).filter(|height| area.is_multiple_of(*height)) {
                let width = area / height;
                meter.tick(30 * width)?;
                let attacks = |shear: usize, rows: usize| {
                    let first = -right + ((shear * rows) as isize + right).rem_euclid(width as isize);
                    let mut leaps =
                        (first..=right).step_by(width).map(|right| ((height * rows) as isize, right));
                    leaps.any(|leap| terrain.steps().binary_search(&leap).is_ok())
                };
                let is_peaceful =
                    |&shear: &usize| !(0..=(down / height).min(area)).any(|rows| attacks(shear, rows));
                if let Some(shear) = (0..width).find(is_peaceful) {
                    return Ok(Some(Self { height, shear, width }));
                }
            }
        }
        Ok(None)
    }

    /// How many shifts of it there are.
    pub fn area(self) -> usize {
        self.height * self.width
    }

    /// The shift of it that a cell lies on.
    pub fn shift_of(self, Cell { row, col }: Cell) -> usize {
        let sheared = (row / self.height % self.width) as u64 * (self.width - self.shear) as u64 + col as u64;
        row % self.height * self.width + (sheared % self.width as u64) as usize
    }
}
