//! The cells that are still undecided, as columns; their rows; and the latest solution of the programme.

use super::rows::Rows;
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::UnionFind;
use crate::model::{Lists, NONE, Total};
use crate::sort::SortIndirect;
use std::cmp::Reverse;

/// A cut with no dual is dropped if it has this much room. Strong branching separates at every node, and keeps more.
const ROOMY: f32 = 0.1;
const ROOMY_UNDER_STRONG_BRANCHING: f32 = 0.6;

pub struct Mip {
    pub vertices: Vec<u32>,
    pub gains: Vec<i64>,
    pub rows: Rows,
    /// So many rows are constraints. The others are cuts, which follow from those.
    pub constraints: usize,
    pub primals: Vec<f32>,
    /// In gain for each unit of a row's factors.
    pub duals: Vec<f64>,
    /// The columns of the best choice that is known, or of what a branching has left of it.
    pub guess: Vec<bool>,
    _lease: Lease,
}

impl Mip {
    /// Every row is a constraint.
    pub fn new(vertices: Vec<u32>, gains: Vec<i64>, rows: Rows, budget: &Budget) -> Result<Self> {
        Ok(Self {
            // With room for the programme and a dual bound.
            _lease: budget.lease(500 + 100 * (vertices.len() + rows.len()) + 30 * rows.entries())?,
            constraints: rows.len(),
            primals: vec![0.0; vertices.len()],
            duals: vec![0.0; rows.len()],
            guess: vec![false; vertices.len()],
            vertices,
            gains,
            rows,
        })
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn copy(&self, budget: &Budget) -> Result<Self> {
        Ok(Self {
            constraints: self.constraints,
            primals: self.primals.clone(),
            duals: self.duals.clone(),
            guess: self.guess.clone(),
            ..Self::new(self.vertices.clone(), self.gains.clone(), self.rows.clone(), budget)?
        })
    }

    /// The constraints by column.
    pub fn by_column(&self, budget: &Budget) -> Result<Rows> {
        budget.charge(4 * self.rows.entries() as u64);
        self.rows.transposed(self.constraints, self.len(), budget)
    }

    pub fn add_cut(&mut self, entries: impl IntoIterator<Item = (u32, i64)>, cap: Total) {
        self.rows.push(entries, cap);
        self.duals.push(0.0);
    }

    /// The vertices are in rising order, so each is found by halving.
    pub fn columns_of(&self, vertices: &[u32]) -> impl Iterator<Item = usize> {
        vertices.iter().filter_map(|vertex| self.vertices.binary_search(vertex).ok())
    }

    /// Whether it meets the cuts too.
    pub fn is_choice(&self, is_chosen: &[bool]) -> bool {
        self.meets_rows(self.rows.len(), is_chosen)
    }

    pub fn meets_constraints(&self, is_chosen: &[bool]) -> bool {
        self.meets_rows(self.constraints, is_chosen)
    }

    fn meets_rows(&self, rows: usize, is_chosen: &[bool]) -> bool {
        let load = |row: usize| {
            self.rows
                .get(row)
                .filter(|&(column, _)| is_chosen[column])
                .map(|(_, factor)| Total::from(factor))
                .sum()
        };
        (0..rows).all(|row| self.rows.caps[row] >= load(row))
    }

    /// The weight and the vertices of the columns for which `is_chosen`.
    pub fn pick(&self, is_chosen: impl Fn(usize) -> bool) -> (Total, Vec<u32>) {
        let mut chosen = Vec::with_capacity(self.len());
        chosen.extend((0..self.len()).filter(|&column| is_chosen(column)));
        let weight = chosen.iter().map(|&column| Total::from(self.gains[column])).sum();
        (weight, chosen.into_iter().map(|column| self.vertices[column]).collect())
    }

    /// Whether a row has no dual, and the primal values leave it so much room.
    pub fn is_idle(&self, row: usize, room: f32) -> bool {
        self.duals[row] == 0.0 && self.rows.load(row, &self.primals) < self.rows.rough_cap(row) as f32 - room
    }

    /// What is left once these `values` are fixed. They break no constraint.
    pub fn restricted(&self, values: &[Option<bool>], budget: &Budget) -> Result<Self> {
        let (mut rows, sources) = self.rows_left(values, ROOMY_UNDER_STRONG_BRANCHING, budget)?;
        let columns =
            Vec::from_iter((0..self.len() as u32).filter(|&column| values[column as usize].is_none()));
        let mut places = vec![NONE; self.len()];
        columns.iter().zip(0..).for_each(|(&column, place)| places[column as usize] = place);
        rows.columns.items.iter_mut().for_each(|column| *column = places[*column as usize]);
        Ok(Self {
            constraints: sources.partition_point(|&source| (source as usize) < self.constraints),
            primals: picked(&self.primals, &columns),
            duals: picked(&self.duals, &sources),
            ..Self::new(picked(&self.vertices, &columns), picked(&self.gains, &columns), rows, budget)?
        })
    }

    /// Its independent parts once these `values` are fixed, the largest first. They break no constraint.
    pub fn parts(&self, values: &[Option<bool>], budget: &Budget) -> Result<Vec<Self>> {
        let (rows, sources) = self.rows_left(values, ROOMY, budget)?;
        let constraints = sources.partition_point(|&source| (source as usize) < self.constraints);
        let mut union_find = UnionFind::new(self.len());
        for row in rows.columns.iter().take(constraints) {
            row[1..].iter().for_each(|&column| union_find.join(row[0], column));
        }
        let (mut part_of, mut count) = (vec![NONE; self.len()], 0);
        for column in (0..self.len() as u32).filter(|&column| values[column as usize].is_none()) {
            let leader = union_find.of(column) as usize;
            if part_of[leader] == NONE {
                part_of[leader] = count;
                count += 1;
            }
            part_of[column as usize] = part_of[leader];
        }
        let in_parts = part_of.iter().copied().zip(0..).filter(|&(part, _)| part != NONE);
        let columns = Lists::group(count as usize, in_parts, budget)?;
        // A cut that spans parts is dropped.
        let is_within =
            |row: &[u32]| row.iter().all(|&column| part_of[column as usize] == part_of[row[0] as usize]);
        let within =
            rows.columns.iter().zip(0..).filter(|&(row, at)| (at as usize) < constraints || is_within(row));
        let rows_of =
            Lists::group(count as usize, within.map(|(row, at)| (part_of[row[0] as usize], at)), budget)?;

        let mut places = vec![NONE; self.len()];
        columns.iter().for_each(|part| {
            part.iter().zip(0..).for_each(|(&column, place)| places[column as usize] = place)
        });
        let part = |(columns, own): (&[u32], &[u32])| {
            let entries = own.iter().map(|&row| rows.columns.get(row).len()).sum();
            let mut kept = Rows::with_room(own.len(), entries);
            for row in own.iter().map(|&row| row as usize) {
                kept.push(rows.get(row).map(|(column, factor)| (places[column], factor)), rows.caps[row]);
            }
            budget.charge(200 + 6 * kept.entries() as u64);
            budget.check()?;
            Ok(Self {
                constraints: own.partition_point(|&row| (row as usize) < constraints),
                primals: picked(&self.primals, columns),
                duals: own.iter().map(|&row| self.duals[sources[row as usize] as usize]).collect(),
                guess: picked(&self.guess, columns),
                ..Self::new(picked(&self.vertices, columns), picked(&self.gains, columns), kept, budget)?
            })
        };
        let mut parts = columns.iter().zip(rows_of.iter()).map(part).collect::<Result<Vec<_>>>()?;
        parts.sort_indirect_by_key(|part| Reverse(part.len()));
        Ok(parts)
    }

    /// The rows that can still be broken, on their free columns, and the row that each was. Cuts that are idle with
    /// this much `room` are left out.
    fn rows_left(&self, values: &[Option<bool>], room: f32, budget: &Budget) -> Result<(Rows, Vec<u32>)> {
        let mut rows = Rows::with_room(self.rows.len(), self.rows.entries());
        let (mut sources, mut meter) = (Vec::with_capacity(self.rows.len()), budget.meter());
        for row in 0..self.rows.len() {
            let entries = self.rows.get(row);
            meter.tick(10 + 4 * entries.len())?;
            let (mut cap, mut most, mut largest) = (self.rows.caps[row], 0, 0);
            for (column, factor) in entries.clone() {
                match values[column] {
                    Some(true) => cap -= Total::from(factor),
                    Some(false) => {}
                    None => (most, largest) = (most + Total::from(factor.max(0)), factor.abs().max(largest)),
                }
            }
            if most <= cap || (row >= self.constraints && self.is_idle(row, room)) {
                continue;
            }
            let free = entries.filter(|&(column, _)| values[column].is_none());
            rows.push(free.map(|(column, factor)| (column as u32, factor)), cap);
            match rows.columns.get(rows.len() as u32 - 1).len() {
                0 => rows.pop(),
                _ if Total::from(largest) > most - cap => {
                    rows.tighten_last((most - cap) as i64);
                    sources.push(row as u32);
                }
                _ => sources.push(row as u32),
            }
        }
        Ok((rows, sources))
    }
}

fn picked<T: Copy>(all: &[T], places: &[u32]) -> Vec<T> {
    places.iter().map(|&place| all[place as usize]).collect()
}
