//! The LP relaxation, by the primal-dual hybrid gradient method (PDHG).
//! It is solved roughly, with variables from 0 to 1: the greatest gain with no row over its cap.
//!
//! The step sizes are diagonal (Pock and Chambolle, 2011), and the steps are reflected and
//! anchored as in Halpern's iteration (Lu and Yang, 2024). Rows and columns are sorted by length and stored eight abreast
//! (Kreutzer and others, 2014), so that a step is vector arithmetic with no branch to mispredict.

use super::lanes::{each_lane, larger, smaller};
use crate::budget::Budget;
use crate::model::{Lists, sorted_by};
use crate::{Error, Result};
use fearless_simd::dispatch;

const ABREAST: usize = 8;
/// A longer list lies across all the lanes by itself.
const LONG: usize = 96;

type Lanes = [f32; ABREAST];

/// Each row's factors are at most 1.
pub struct Programme {
    pub gains: Vec<f32>,
    pub rows: Lists,
    pub factors: Vec<f32>,
    pub caps: Vec<f32>,
    /// The solution to start from, and then the one found.
    pub primals: Vec<f32>,
    pub duals: Vec<f32>,
}

/// The rows, or the columns, in the order in which they are stored.
struct Side {
    /// For each, its place.
    places: Vec<u32>,
    /// For each bundle of eight short lists, and then for each long one, its entries in each lane.
    depths: Vec<u32>,
    short_bundles: usize,
    entries: Vec<([u32; ABREAST], Lanes)>,
    /// For each list, where its next entry goes and how far on the one after does, in lanes.
    cursors: Vec<(usize, usize)>,
    /// By place: the sum of the sizes of a list's factors.
    breadths: Vec<f32>,
}

impl Side {
    fn new(lengths: &[u32], budget: &Budget) -> Result<Self> {
        let order = sorted_by(lengths.len(), |list| lengths[list as usize].min(LONG as u32 + 1), budget)?;
        let (short, long) =
            order.split_at(order.partition_point(|&list| lengths[list as usize] as usize <= LONG));
        let short_bundles = short.len().div_ceil(ABREAST);
        let (mut places, mut cursors) = (vec![0; lengths.len()], vec![(0, 0); lengths.len()]);
        let (mut depths, mut start) = (Vec::with_capacity(short_bundles + long.len()), 0);
        for bundle in short.chunks(ABREAST) {
            for (lane, &list) in bundle.iter().enumerate() {
                places[list as usize] = (depths.len() * ABREAST + lane) as u32;
                cursors[list as usize] = (start + lane, ABREAST);
            }
            depths.push(lengths[bundle[bundle.len() - 1] as usize]);
            start += ABREAST * depths[depths.len() - 1] as usize;
        }
        for (&list, place) in long.iter().zip(short_bundles * ABREAST..) {
            places[list as usize] = place as u32;
            cursors[list as usize] = (start, 1);
            depths.push(lengths[list as usize].div_ceil(ABREAST as u32));
            start += ABREAST * depths[depths.len() - 1] as usize;
        }
        let entries = budget.filled(start / ABREAST, ([0; ABREAST], [0.0; ABREAST]))?;
        let breadths = vec![0.0; ABREAST * (short_bundles + long.len().div_ceil(ABREAST))];
        Ok(Self { places, depths, short_bundles, entries, cursors, breadths })
    }

    #[inline]
    fn add(&mut self, list: usize, place: u32, factor: f32) {
        let (at, stride) = &mut self.cursors[list];
        let (places, factors) = &mut self.entries[*at / ABREAST];
        places[*at % ABREAST] = place;
        factors[*at % ABREAST] = factor;
        *at += *stride;
        self.breadths[self.places[list] as usize] += factor.abs();
    }

    /// These values by place, and 0 in the spare places.
    fn arranged(&self, values: &[f32]) -> Vec<f32> {
        let mut arranged = vec![0.0; self.breadths.len()];
        self.places.iter().zip(values).for_each(|(&place, &value)| arranged[place as usize] = value);
        arranged
    }

    fn steps(&self, scale: f32) -> Vec<f32> {
        self.breadths.iter().map(|&breadth| scale / breadth.max(0.01)).collect()
    }

    /// `values` has a length that is a power of two, so that no index needs a check.
    #[inline(always)]
    fn multiply(&self, values: &[f32], products: &mut [f32]) {
        let (mask, mut rest) = (values.len() - 1, &self.entries[..]);
        let values = &values[..=mask];
        let (short, long) = products.split_at_mut(self.short_bundles * ABREAST);
        let mut bundles = short.as_chunks_mut().0.iter_mut();
        let mut long = long.iter_mut();
        for &depth in &self.depths {
            let (own, later) = rest.split_at(depth as usize);
            let mut sums = [0.0; ABREAST];
            for (places, factors) in own {
                let picked: Lanes = each_lane(|lane| values[places[lane] as usize & mask]);
                sums = each_lane(|lane| sums[lane] + factors[lane] * picked[lane]);
            }
            match bundles.next() {
                Some(bundle) => *bundle = sums,
                None => long.next().into_iter().for_each(|product| *product = sums.iter().sum()),
            }
            rest = later;
        }
    }
}

impl Programme {
    pub fn with_room(columns: usize, rows: usize, entries: usize) -> Self {
        let [gains, primals, caps, duals, factors] =
            [columns, columns, rows, rows, entries].map(Vec::with_capacity);
        Self { gains, rows: Lists::with_room(rows, entries), factors, caps, primals, duals }
    }

    /// `balance` is how much further the duals move than the primal values. Returns what it seems that it should be.
    pub fn solve(&mut self, steps: usize, balance: f32, budget: &Budget) -> Result<f32> {
        let (columns, rows) = self.sides(budget)?;
        let (gains, caps) = (columns.arranged(&self.gains), rows.arranged(&self.caps));
        let (first_primals, first_duals) = (columns.arranged(&self.primals), rows.arranged(&self.duals));
        let (primal_steps, dual_steps) = (columns.steps(1.0 / balance), rows.steps(balance));
        let padded = |values: &[f32]| {
            Vec::from_iter(
                values.iter().copied().chain(std::iter::repeat(0.0)).take(values.len().next_power_of_two()),
            )
        };
        let (mut primals, mut ahead, mut duals) =
            (first_primals.clone(), padded(&first_primals), padded(&first_duals));
        let (mut paid, mut loads) = (vec![0.0; gains.len()], vec![0.0; caps.len()]);
        let (mut meter, effort) =
            (budget.meter(), 4 * (columns.entries.len() + rows.entries.len()) + gains.len() / 2 + 30);
        dispatch!(budget.vectors, _ => {
            for step in 0..steps {
                // The last step is a plain one, which lands within the bounds.
                let (reach, pull) = if step + 1 == steps { (0.0, 0.0) } else { (1.0, 1.0 / (step + 2) as f32) };
                let blend = |old: f32, new: f32, first: f32| (new + reach * (new - old)) * (1.0 - pull) + first * pull;
                columns.multiply(&duals, &mut paid);
                let given = gains.iter().zip(&paid).zip(primal_steps.iter().zip(&first_primals));
                for ((primal, ahead), ((gain, paid), (stride, &first))) in primals.iter_mut().zip(&mut ahead).zip(given) {
                    let new = larger(smaller(*primal + stride * (gain - paid), 1.0), 0.0);
                    *ahead = 2.0 * new - *primal;
                    *primal = blend(*primal, new, first);
                }
                rows.multiply(&ahead, &mut loads);
                let given = loads.iter().zip(&caps).zip(dual_steps.iter().zip(&first_duals));
                for (dual, ((load, cap), (stride, &first))) in duals.iter_mut().zip(given) {
                    *dual = blend(*dual, larger(*dual + stride * (load - cap), 0.0), first);
                }
                meter.tick(effort)?;
            }
            Ok::<_, Error>(())
        })?;
        self.primals = columns.places.iter().map(|&place| primals[place as usize]).collect();
        self.duals = rows.places.iter().map(|&place| duals[place as usize]).collect();
        let moves = [
            distance(&duals, &first_duals, &rows.breadths),
            distance(&primals, &first_primals, &columns.breadths),
        ];
        Ok(if moves.iter().all(|&moved| moved > 1e-4) { moves[0] / moves[1] } else { balance })
    }

    /// The Lagrangian bound at the present duals, in floating point.
    pub fn bound(&self) -> f32 {
        let mut profits = self.gains.clone();
        for (&dual, row) in self.duals.iter().zip(0..) {
            for entry in self.rows.entries(row) {
                profits[self.rows.items[entry] as usize] -= dual * self.factors[entry];
            }
        }
        let of_rows: f32 = self.duals.iter().zip(&self.caps).map(|(dual, cap)| dual * cap).sum();
        of_rows + profits.iter().map(|profit| profit.max(0.0)).sum::<f32>()
    }

    /// The columns and the rows.
    fn sides(&self, budget: &Budget) -> Result<(Side, Side)> {
        let mut lengths = vec![0; self.gains.len()];
        self.rows.items.iter().for_each(|&column| lengths[column as usize] += 1);
        let mut columns = Side::new(&lengths, budget)?;
        let mut rows = Side::new(&Vec::from_iter(self.rows.iter().map(|row| row.len() as u32)), budget)?;
        budget.each(0..self.rows.len(), |row| {
            for entry in self.rows.entries(row as u32) {
                let (column, factor) = (self.rows.items[entry] as usize, self.factors[entry]);
                rows.add(row, columns.places[column], factor);
                columns.add(column, rows.places[row], factor);
            }
        })?;
        budget.charge(8 * self.factors.len() as u64 + 20 * (self.gains.len() + self.caps.len()) as u64);
        Ok((columns, rows))
    }
}

fn distance(now: &[f32], first: &[f32], breadths: &[f32]) -> f32 {
    now.iter()
        .zip(first)
        .zip(breadths)
        .map(|((now, first), breadth)| (now - first).powi(2) * breadth)
        .sum::<f32>()
        .sqrt()
}
