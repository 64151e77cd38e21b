//! The LP relaxations of strong branching, one to a vector lane.
//!
//! Idea: the trials of a node differ only in the bounds of some columns. So they share each pass over the matrix, and
//! one vector holds a variable's value in all of them. The method is that of `support::pdhg`, from the node's solution.
//! Invariant: the results are only suggestions, in floating point.
//! Cost: two passes over the rows a step.

use super::domain::Decision;
use super::problem::Mip;
use crate::budget::Budget;
use crate::engine::support::lanes::{each_lane, larger, smaller};
use crate::model::sorted_by;
use crate::{Error, Result};
use fearless_simd::dispatch;

pub const LANES: usize = 16;
/// A row is left out if it has no dual and this much room.
const ROOMY: f32 = 0.3;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

/// The rows, or the columns, as lists of a place on the other side and a factor.
struct Matrix {
    starts: Vec<u32>,
    entries: Vec<(u32, f32)>,
}

/// One of them, with its gain or its cap.
struct List<'a> {
    at: usize,
    entries: &'a [(u32, f32)],
    step_size: f32,
    constant: f32,
    first: f32,
}

/// The solutions of all the trials.
pub struct Lookahead {
    /// The rows of the model that took part.
    rows: Vec<usize>,
    primals: Vec<Lanes>,
    duals: Vec<Lanes>,
    pub bounds: [f32; LANES],
}

impl Matrix {
    fn of_rows(mip: &Mip, rows: &[usize]) -> Self {
        let (mut starts, mut entries) = (vec![0], Vec::with_capacity(mip.rows.entries()));
        for &row in rows {
            entries.extend(mip.rows.get(row).map(|(column, factor)| (column as u32, factor as f32)));
            starts.push(entries.len() as u32);
        }
        Self { starts, entries }
    }

    fn get(&self, list: usize) -> &[(u32, f32)] {
        &self.entries[self.starts[list] as usize..self.starts[list + 1] as usize]
    }

    fn transposed(&self, lists: usize) -> Self {
        let mut starts = vec![0; lists + 2];
        self.entries.iter().for_each(|&(place, _)| starts[place as usize + 2] += 1);
        (2..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut entries = vec![(0, 0.0); self.entries.len()];
        for list in 0..self.starts.len() - 1 {
            for &(place, factor) in self.get(list) {
                let next = &mut starts[place as usize + 1];
                entries[*next as usize] = (list as u32, factor);
                *next += 1;
            }
        }
        starts.pop();
        Self { starts, entries }
    }

    /// In order of length, so that the processor predicts where each ends. `given` has a list's constant and first value.
    fn lists(&self, given: impl Fn(usize) -> (f32, f32), budget: &Budget) -> Result<Vec<List<'_>>> {
        let order = sorted_by(self.starts.len() - 1, |list| self.get(list as usize).len() as u32, budget)?;
        let list = |at: usize| {
            let (entries, (constant, first)) = (self.get(at), given(at));
            let breadth: f32 = entries.iter().map(|(_, factor)| factor.abs()).sum();
            List { at, entries, step_size: 1.0 / breadth.max(1.0), constant, first }
        };
        Ok(order.into_iter().map(|at| list(at as usize)).collect())
    }
}

impl List<'_> {
    #[inline(always)]
    fn times(&self, values: &[Lanes]) -> [f32; LANES] {
        let mut sum = [0.0; LANES];
        for &(place, factor) in self.entries {
            let Lanes(value) = &values[place as usize];
            sum = each_lane(|lane| sum[lane] + factor * value[lane]);
        }
        sum
    }
}

impl Lookahead {
    /// Each of the `trials` is the columns that are fixed in its lane.
    pub fn new(mip: &Mip, trials: &[Vec<Decision>], steps: usize, budget: &Budget) -> Result<Self> {
        let _lease = budget.lease(320 * mip.len() + 128 * mip.rows.len() + 16 * mip.rows.entries())?;
        let active = Vec::from_iter((0..mip.rows.len()).filter(|&row| !mip.is_idle(row, ROOMY)));
        let by_row = Matrix::of_rows(mip, &active);
        let by_column = by_row.transposed(mip.len());
        let of_row = |at: usize| (mip.rows.rough_cap(active[at]) as f32, mip.duals[active[at]] as f32);
        let rows = by_row.lists(of_row, budget)?;
        let columns = by_column.lists(|at| (mip.gains[at] as f32, mip.primals[at]), budget)?;

        let (mut least, mut most) =
            (vec![Lanes([0.0; LANES]); mip.len()], vec![Lanes([1.0; LANES]); mip.len()]);
        for (lane, trial) in trials.iter().enumerate() {
            for &(column, value) in trial {
                least[column].0[lane] = f32::from(value);
                most[column].0[lane] = f32::from(value);
            }
        }
        let mut primals = Vec::from_iter(mip.primals.iter().map(|&primal| Lanes([primal; LANES])));
        let mut duals = Vec::from_iter((0..active.len()).map(|at| Lanes([of_row(at).1; LANES])));
        let mut ahead = primals.clone();
        let mut meter = budget.meter();
        let bounds = dispatch!(budget.vectors, _ => {
            for step in 0..steps {
                // The last step is a plain one, which lands within the bounds.
                let (is_last, pull) = (step + 1 == steps, 1.0 / (step + 2) as f32);
                let blend = |new: f32, reflected: f32, first: f32| {
                    if is_last { new } else { reflected * (1.0 - pull) + first * pull }
                };
                for column in &columns {
                    let &List { at, step_size, constant: gain, first, .. } = column;
                    let (paid, old) = (column.times(&duals), primals[at].0);
                    let (least, most) = (least[at].0, most[at].0);
                    let moved: [f32; LANES] = each_lane(|lane| old[lane] + step_size * (gain - paid[lane]));
                    let new: [f32; LANES] = each_lane(|lane| smaller(larger(moved[lane], least[lane]), most[lane]));
                    let reflected: [f32; LANES] = each_lane(|lane| 2.0 * new[lane] - old[lane]);
                    ahead[at].0 = reflected;
                    primals[at].0 = each_lane(|lane| blend(new[lane], reflected[lane], first));
                }
                for row in &rows {
                    let &List { at, step_size, constant: cap, first, .. } = row;
                    let (load, old) = (row.times(&ahead), duals[at].0);
                    duals[at].0 = each_lane(|lane| {
                        let new = larger(old[lane] + step_size * (load[lane] - cap), 0.0);
                        blend(new, 2.0 * new - old[lane], first)
                    });
                }
                meter.tick(by_row.entries.len() + 2 * columns.len())?;
            }
            let mut bounds = [0.0; LANES];
            for row in &rows {
                bounds = each_lane(|lane| bounds[lane] + duals[row.at].0[lane] * row.constant);
            }
            for column in &columns {
                let (paid, least, most) = (column.times(&duals), least[column.at].0, most[column.at].0);
                bounds = each_lane(|lane| {
                    let profit = column.constant - paid[lane];
                    bounds[lane] + larger(profit * least[lane], profit * most[lane])
                });
            }
            Ok::<_, Error>(bounds)
        })?;
        Ok(Self { rows: active, primals, duals, bounds })
    }

    /// Makes the solution of one lane that of `mip`.
    pub fn load(&self, lane: usize, mip: &mut Mip) {
        mip.primals.iter_mut().zip(&self.primals).for_each(|(primal, all)| *primal = all.0[lane]);
        self.rows.iter().zip(&self.duals).for_each(|(&row, all)| mip.duals[row] = f64::from(all.0[lane]));
    }
}
