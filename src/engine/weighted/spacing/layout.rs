//! A placement that is built greedily and improved by trades, with its attacks read off the board.
//!
//! Idea: a cell is worth taking if it profits more than the pieces that attack it, which then go.
//! Invariant: no two pieces attack each other, and each cell knows the profit of those that attack it.
//! Cost: the piece's steps for each change. Source: the swaps of Nogueira, Pinheiro and Subramanian (2018).

use crate::budget::{Budget, Lease, Meter};
use crate::model::{Limits, Total, Weighted};
use crate::{Cell, Result};
use smallvec::SmallVec;

/// Trading ends after so many passes, or after one with no gain.
const PASSES: usize = 4;

pub struct Layout<'a> {
    weighted: &'a Weighted,
    cells: &'a [u32],
    limits: &'a Limits,
    profits: &'a [i64],
    is_chosen: Vec<bool>,
    /// For each cell of the board, the attacks on it, and the profit of the pieces that make them.
    attacks: Vec<(u32, f32)>,
    totals: Vec<Total>,
    _lease: Lease,
}

impl<'a> Layout<'a> {
    pub fn new(
        weighted: &'a Weighted,
        cells: &'a [u32],
        limits: &'a Limits,
        profits: &'a [i64],
        budget: &Budget,
    ) -> Result<Self> {
        let area = weighted.rows() * weighted.cols();
        let _lease = budget.lease(9 * area)?;
        budget.charge(area as u64);
        let (is_chosen, attacks) = (vec![false; cells.len()], budget.filled(area, (0, 0.0))?);
        Ok(Self { weighted, cells, limits, profits, is_chosen, attacks, totals: limits.totals([]), _lease })
    }

    /// Its vertices, if it meets the limits.
    pub fn choice(&self) -> Option<Vec<u32>> {
        let chosen =
            self.is_chosen.iter().zip(0..).filter(|(is_chosen, _)| **is_chosen).map(|(_, vertex)| vertex);
        self.limits.are_met(&self.totals).then(|| chosen.collect())
    }

    /// Takes each cell that is free and of use, and fits.
    pub fn fill(&mut self, vertices: &[u32], budget: &Budget) -> Result<()> {
        self.take_each(vertices, budget, |layout, vertex| {
            let is_of_use = layout.weighted.gains.of[vertex as usize] > 0
                || layout.limits.are_helped(vertex, 1, &layout.totals);
            is_of_use && layout.limits.have_room(vertex, 1, &layout.totals)
        })
    }

    /// Takes each cell that is free, whatever the limits say. Returns the totals.
    pub fn fill_freely(&mut self, vertices: &[u32], budget: &Budget) -> Result<Vec<Total>> {
        self.take_each(vertices, budget, |_, _| true).map(|()| self.totals.clone())
    }

    fn take_each(
        &mut self,
        vertices: &[u32],
        budget: &Budget,
        is_wanted: impl Fn(&Self, u32) -> bool,
    ) -> Result<()> {
        let mut meter = budget.meter();
        for &vertex in vertices {
            meter.tick(8)?;
            if self.attacks_on(vertex).0 == 0 && !self.is_chosen[vertex as usize] && is_wanted(self, vertex) {
                self.change(vertex, &mut meter)?;
            }
        }
        Ok(())
    }

    /// Tries the cells of `order` that profit.
    pub fn trade(&mut self, order: &[u32], budget: &Budget) -> Result<()> {
        let (mut meter, profits) = (budget.meter(), self.profits);
        for _ in 0..PASSES {
            let mut has_gained = false;
            for &vertex in order.iter().take_while(|&&vertex| profits[vertex as usize] > 0) {
                meter.tick(8)?;
                if !self.is_chosen[vertex as usize]
                    && profits[vertex as usize] as f32 > 1.0001 * self.attacks_on(vertex).1
                {
                    has_gained |= self.swap_in(vertex, &mut meter)?;
                }
            }
            if !has_gained {
                break;
            }
        }
        Ok(())
    }

    /// Returns false, and changes nothing, if it does not fit in its attackers' place.
    fn swap_in(&mut self, vertex: u32, meter: &mut Meter) -> Result<bool> {
        let around = self
            .weighted
            .terrain
            .around(self.cell(vertex))
            .filter_map(|cell| self.weighted.gains.vertex(cell));
        let mut attackers: SmallVec<[u32; 8]> =
            around.filter(|&other| self.is_chosen[other as usize]).collect();
        meter.tick(6 * self.weighted.terrain.steps().len())?;
        attackers.sort_unstable();
        attackers.dedup();
        let mut totals = self.totals.clone();
        attackers.iter().for_each(|&attacker| self.limits.add(attacker, -1, &mut totals));
        let fits = self.limits.have_room(vertex, 1, &totals);
        attackers
            .into_iter()
            .chain([vertex])
            .filter(|_| fits)
            .try_for_each(|changed| self.change(changed, meter))?;
        Ok(fits)
    }

    fn cell(&self, vertex: u32) -> Cell {
        Cell::from_index(self.cells[vertex as usize], self.weighted.cols())
    }

    fn attacks_on(&self, vertex: u32) -> (u32, f32) {
        self.attacks[self.cells[vertex as usize] as usize]
    }

    fn change(&mut self, vertex: u32, meter: &mut Meter) -> Result<()> {
        self.is_chosen[vertex as usize] ^= true;
        let times = if self.is_chosen[vertex as usize] { 1 } else { -1 };
        self.limits.add(vertex, times.into(), &mut self.totals);
        let (profit, cols) = (times as f32 * self.profits[vertex as usize] as f32, self.weighted.cols());
        for cell in self.weighted.terrain.around(self.cell(vertex)) {
            let attacks = &mut self.attacks[cell.index(cols) as usize];
            *attacks = (attacks.0.wrapping_add_signed(times), attacks.1 + profit);
        }
        meter.step(20 + 6 * self.weighted.terrain.steps().len())
    }
}
