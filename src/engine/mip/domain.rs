//! Domain propagation. Decides columns, with all that the constraints then force.

use super::problem::Mip;
use super::rows::Rows;
use crate::model::Total;

/// A column and its value.
pub type Decision = (usize, bool);

pub struct Domain<'a> {
    mip: &'a Mip,
    by_column: &'a Rows,
    pub values: Vec<Option<bool>>,
    /// For each constraint, what is left of its cap if every free column takes its lighter value; and its scale.
    rooms: Vec<(Total, i64)>,
    /// The columns in the order of their deciding.
    trail: Vec<u32>,
    /// The constraints that may force something.
    pressed: Vec<u32>,
    /// Nominal nanoseconds.
    pub effort: usize,
}

impl<'a> Domain<'a> {
    /// `None` if the constraints plainly cannot be met.
    pub fn new(mip: &'a Mip, by_column: &'a Rows) -> Option<Self> {
        let room = |row: usize| {
            let least: Total = mip.rows.get(row).map(|(_, factor)| Total::from(factor.min(0))).sum();
            (mip.rows.caps[row] - least, mip.rows.scale(row))
        };
        let rooms = Vec::from_iter((0..mip.constraints).map(room));
        let pressed = (0..)
            .zip(&rooms)
            .filter(|(_, (room, scale))| *room < (*scale).into())
            .map(|(row, _)| row)
            .collect();
        let (values, effort) = (vec![None; mip.len()], 3 * by_column.entries());
        let mut domain = Self { mip, by_column, values, rooms, trail: Vec::new(), pressed, effort };
        domain.propagate().then_some(domain)
    }

    pub fn decided(&self) -> usize {
        self.trail.len()
    }

    /// Returns false, and changes nothing, if that breaks a constraint.
    pub fn decide(&mut self, column: usize, value: bool) -> bool {
        if let Some(known) = self.values[column] {
            return known == value;
        }
        let mark = self.trail.len();
        self.set(column, value);
        let holds = self.propagate();
        if !holds {
            self.undo(mark);
        }
        holds
    }

    /// All the columns that would have a value after `decision`, or `None` if it breaks a constraint.
    pub fn implied_by(&mut self, (column, value): Decision) -> Option<Vec<Decision>> {
        let mark = self.trail.len();
        let implied = self.decide(column, value).then(|| {
            let columns = self.trail.iter().map(|&column| column as usize);
            columns.map(|column| (column, self.values[column] == Some(true))).collect()
        });
        self.undo(mark);
        implied
    }

    /// Decides each column that has a value at which it loses nothing and burdens no constraint that can be broken.
    pub fn decide_the_easy(&mut self) {
        let can_break = |row: usize| {
            let free = self.mip.rows.get(row).filter(|&(column, _)| self.values[column].is_none());
            free.map(|(_, factor)| Total::from(factor.abs())).sum::<Total>() > self.rooms[row].0
        };
        let can_break = Vec::from_iter((0..self.rooms.len()).map(can_break));
        self.effort += 4 * self.by_column.entries();
        for (column, &gain) in self.mip.gains.iter().enumerate() {
            let burdens = |value: bool| {
                self.by_column.get(column).any(|(row, factor)| (factor > 0) == value && can_break[row])
            };
            if self.values[column].is_some() {
                continue;
            } else if gain <= 0 && !burdens(false) {
                self.set(column, false);
            } else if gain >= 0 && !burdens(true) {
                self.set(column, true);
            }
        }
        self.pressed.clear();
    }

    #[inline]
    fn set(&mut self, column: usize, value: bool) {
        self.values[column] = Some(value);
        self.trail.push(column as u32);
        let entries = self.by_column.get(column);
        self.effort += 6 + 2 * entries.len();
        for (row, factor) in entries.filter(|&(_, factor)| (factor > 0) == value) {
            let (room, scale) = &mut self.rooms[row];
            *room -= Total::from(factor.abs());
            if *room < (*scale).into() {
                self.pressed.push(row as u32);
            }
        }
    }

    fn propagate(&mut self) -> bool {
        while let Some(row) = self.pressed.pop() {
            let (room, entries) = (self.rooms[row as usize].0, self.mip.rows.get(row as usize));
            if room < 0 {
                self.pressed.clear();
                return false;
            }
            self.effort += 2 * entries.len();
            for (column, factor) in entries {
                if self.values[column].is_none() && Total::from(factor.abs()) > room {
                    self.set(column, factor < 0);
                }
            }
        }
        true
    }

    /// Back to when so many columns were decided.
    pub fn undo(&mut self, decided: usize) {
        for column in self.trail.drain(decided..) {
            let value = self.values[column as usize].take();
            for (row, factor) in
                self.by_column.get(column as usize).filter(|&(_, factor)| Some(factor > 0) == value)
            {
                self.rooms[row].0 += Total::from(factor.abs());
            }
        }
    }
}
