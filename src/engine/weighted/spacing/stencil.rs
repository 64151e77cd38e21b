//! The programme of one shape of clique, laid round every cell.
//!
//! The shape is a run of cells in each of some rows, and is its own half turn. So what a clique holds and what a cell is
//! charged are the same sum over a raster: a difference of running sums for each run. The steps are those of the
//! primal-dual hybrid gradient method, anchored as in Lu and Yang (2024).

use crate::budget::{Budget, Lease};
use crate::model::Terrain;
use crate::{Error, Result};
use fearless_simd::dispatch;
use std::ops::{Add, Sub};

/// How much further the duals move than the primal values.
const BALANCE: f32 = 0.5;

/// The rasters have a margin of the shape's size on each side. A clique is known by the corner of its box.
pub struct Stencil {
    /// For each row of the shape, its first column and the one after its last.
    runs: Vec<[usize; 2]>,
    width: usize,
    board_cols: usize,
    cols: usize,
    shares: Vec<f32>,
    /// In profit.
    duals: Vec<f32>,
    _lease: Lease,
}

impl Stencil {
    pub fn new(terrain: &Terrain, budget: &Budget) -> Result<Self> {
        let runs = shape(terrain);
        let width = runs.iter().map(|run| run[1]).max().unwrap_or(1);
        let (rows, cols) = (terrain.board.rows() + 2 * runs.len(), terrain.board.cols() + 2 * width);
        let _lease = budget.lease((rows * cols).saturating_mul(48))?;
        let (shares, duals) = (budget.filled(rows * cols, 0.0)?, budget.filled(rows * cols, 0.0)?);
        Ok(Self { runs, width, board_cols: terrain.board.cols(), cols, shares, duals, _lease })
    }

    /// In the rasters, from a row-major number on the board.
    fn place(&self, cell: u32) -> usize {
        (cell as usize / self.board_cols + self.runs.len()) * self.cols
            + cell as usize % self.board_cols
            + self.width
    }

    pub fn share(&self, cell: u32) -> f32 {
        self.shares[self.place(cell)]
    }

    /// The cells of a clique.
    pub fn area(&self) -> usize {
        self.runs.iter().map(|[from, to]| to - from).sum()
    }

    /// How far the last cell of a clique's box lies from its corner.
    fn reach(&self) -> usize {
        (self.runs.len() - 1) * self.cols + self.width - 1
    }

    /// Gives `visit` each row's place, and the sum of `values` over the shape at each corner from there. The last rows
    /// and columns have no room for it. `running` is scratch.
    #[inline(always)]
    fn sums<T>(&self, values: &[T], running: &mut Vec<T>, mut visit: impl FnMut(usize, &[T]))
    where
        T: Copy + Default + Add<Output = T> + Sub<Output = T>,
    {
        let (height, stride, len) = (self.runs.len(), self.cols + 1, self.cols - self.width + 1);
        running.resize(height * stride, T::default());
        let mut sums = vec![T::default(); len];
        for (row, values) in values.chunks(self.cols).enumerate() {
            let mut total = T::default();
            for (running, &value) in running[row % height * stride + 1..].iter_mut().zip(values) {
                total = total + value;
                *running = total;
            }
            let Some(top) = (row + 1).checked_sub(height) else { continue };
            sums.fill(T::default());
            for (down, &[from, to]) in self.runs.iter().enumerate() {
                let running = &running[(top + down) % height * stride..];
                for ((sum, &after), &before) in sums.iter_mut().zip(&running[to..]).zip(&running[from..]) {
                    *sum = *sum + (after - before);
                }
            }
            visit(top * self.cols, &sums);
        }
    }

    /// `profits` are those of `cells`.
    pub fn solve(&mut self, cells: &[u32], profits: &[i64], steps: usize, budget: &Budget) -> Result<()> {
        let positive = profits.iter().filter(|&&profit| profit > 0);
        let unit = (positive.clone().map(|&profit| profit as f64).sum::<f64>()
            / positive.count().max(1) as f64)
            .max(1.0) as f32;
        let mut gains = budget.filled(self.shares.len(), -unit)?;
        budget.each(cells.iter().zip(profits), |(&cell, &profit)| gains[self.place(cell)] = profit as f32)?;
        let area = self.area() as f32;
        let (share_step, dual_step) = (1.0 / (BALANCE * unit * area), BALANCE * unit / area);
        let (mut shares, mut duals, mut ahead) =
            (self.shares.clone(), self.duals.clone(), self.shares.clone());
        let (mut running, mut meter) = (Vec::new(), budget.meter());
        dispatch!(budget.vectors, _ => {
            for step in 0..steps {
                // The last step is a plain one, which lands within the bounds.
                let (reach, pull) = if step + 1 == steps { (0.0, 0.0) } else { (1.0, 1.0 / (step + 2) as f32) };
                let blend = |old: f32, new: f32, first: f32| (new + reach * (new - old)) * (1.0 - pull) + first * pull;
                self.sums(&duals, &mut running, #[inline(always)] |corner, paid| {
                    let at = corner + self.reach();
                    let given = paid.iter().zip(&gains[at..]).zip(&self.shares[at..]);
                    for ((share, ahead), ((paid, gain), &first)) in shares[at..].iter_mut().zip(&mut ahead[at..]).zip(given) {
                        let new = (*share + share_step * (gain - paid)).clamp(0.0, 1.0);
                        *ahead = 2.0 * new - *share;
                        *share = blend(*share, new, first);
                    }
                });
                self.sums(&ahead, &mut running, #[inline(always)] |corner, loads| {
                    for (dual, (load, &first)) in duals[corner..].iter_mut().zip(loads.iter().zip(&self.duals[corner..])) {
                        *dual = blend(*dual, (*dual + dual_step * (load - 1.0)).clamp(0.0, f32::MAX), first);
                    }
                });
                meter.tick(shares.len() * (4 + self.runs.len() / 3))?;
            }
            Ok::<_, Error>(())
        })?;
        self.shares = shares;
        self.duals = duals;
        Ok(())
    }

    /// The sum of the duals, and what is left of the profit of each of `cells` once its cliques are paid.
    pub fn charge(&self, cells: &[u32], profits: &[i64], budget: &Budget) -> Result<(i128, Vec<i64>)> {
        let dearest = i64::MAX / 4 / (self.cols * self.runs.len()) as i64;
        let duals = budget
            .collect(self.duals.len(), self.duals.iter().map(|&dual| (dual as i64).clamp(0, dearest)))?;
        let mut paid = budget.filled(duals.len(), 0)?;
        self.sums(&duals, &mut Vec::new(), |corner, sums| {
            paid[corner + self.reach()..][..sums.len()].copy_from_slice(sums)
        });
        budget.charge((duals.len() * (10 + self.runs.len() / 2)) as u64);
        let left = cells.iter().zip(profits).map(|(&cell, profit)| profit - paid[self.place(cell)]);
        Ok((duals.iter().map(|&dual| i128::from(dual)).sum(), budget.collect(cells.len(), left)?))
    }
}

/// The largest clique among the discs that are centred on a cell, a corner or an edge's middle.
fn shape(terrain: &Terrain) -> Vec<[usize; 2]> {
    let is_step = |down: isize, right: isize| {
        terrain.steps().binary_search(&(down, right).max((-down, -right))).is_ok()
    };
    // Twice the offsets from the centre, which are odd where that lies between cells.
    let disc = |odd: [isize; 2], square: isize| {
        let halves = (-square.isqrt()..=square.isqrt()).filter(|down| (down - odd[0]) % 2 == 0);
        let widths = halves
            .map(|down| (square - down * down).isqrt())
            .map(|half| half - (half - odd[1]).rem_euclid(2));
        Vec::from_iter(widths.filter(|&half| half >= 0))
    };
    // Whether two rows of it are a clique depends only on how far apart they are, and on their widths.
    let is_clique = |halves: &[isize]| {
        let widest =
            |down: usize| halves.iter().zip(&halves[down..]).map(|(a, b)| (a + b) / 2).max().unwrap_or(0);
        let has_steps = |down: usize| {
            (-widest(down)..=widest(down))
                .all(|right| (down, right) == (0, 0) || is_step(down as isize, right))
        };
        (0..halves.len()).all(has_steps)
    };
    let largest = |odd: [isize; 2]| {
        let (mut lo, mut hi) = (0, 2 * terrain.steps().len() as isize + 4);
        while hi - lo > 1 {
            let middle = (lo + hi) / 2;
            if is_clique(&disc(odd, middle)) { lo = middle } else { hi = middle }
        }
        disc(odd, lo)
    };
    let area = |halves: &Vec<isize>| halves.iter().map(|half| half + 1).sum::<isize>();
    let halves =
        [[0, 1], [1, 0], [1, 1], [0, 0]].map(largest).into_iter().max_by_key(area).unwrap_or_default();
    let widest = halves.iter().copied().max().unwrap_or(0);
    halves.iter().map(|half| [(widest - half) / 2, (widest + half) / 2 + 1].map(|col| col as usize)).collect()
}
