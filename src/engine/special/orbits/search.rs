//! The search over sets of orbits.

use super::field::{Field, add};
use crate::Result;
use crate::board::plane::{count_ones, ones};
use crate::budget::{Budget, Lease};
use crate::engine::support::probes::Probes;

const PROBES: usize = 32;

pub struct Search<'a> {
    field: &'a Field,
    /// The sets found of each size, but for the empty one.
    pub counts: Vec<u128>,
    /// For each depth, the orbits that are left to try, and the cells taken above it.
    free: Vec<u64>,
    sizes: Vec<usize>,
    _lease: Lease,
}

/// What can follow at one depth.
enum Next {
    Nothing,
    /// Any free orbit, which has so many cells, and then no more.
    Last(usize),
    /// The first free orbit, which is no longer free.
    Take(usize),
}

impl<'a> Search<'a> {
    pub fn new(field: &'a Field, budget: &Budget) -> Result<Self> {
        let depths = field.size.hi.min(field.len()) + 2;
        let _lease = budget.lease(8 * depths * (field.words + 1) + 16 * field.size.hi)?;
        let (free, counts) = (budget.filled(depths * field.words, 0)?, vec![0; field.size.hi + 1]);
        Ok(Self { field, counts, free, sizes: vec![0; depths], _lease })
    }

    fn free(&mut self, depth: usize) -> &mut [u64] {
        &mut self.free[depth * self.field.words..][..self.field.words]
    }

    fn start_at(&mut self, first: usize) {
        let (len, free) = (self.field.len(), self.free(0));
        free.fill(0);
        (first..len.min(first.next_multiple_of(64))).for_each(|orbit| add(free, orbit));
        for (word, start) in free.iter_mut().zip((0..len).step_by(64)).skip(first.div_ceil(64)) {
            *word = u64::MAX >> (start + 64).saturating_sub(len);
        }
    }

    fn next(&mut self, depth: usize) -> Next {
        let (field, size) = (self.field, self.sizes[depth]);
        let free = self.free(depth);
        let Some(first) = ones(free).next() else { return Next::Nothing };
        let (length, lacking, room) =
            (field.lengths[first], field.size.lo.saturating_sub(size), field.size.hi - size);
        let are_alike = length == field.lengths[field.len() - 1];
        if length > room || (are_alike && lacking.next_multiple_of(length) > room) {
            return Next::Nothing;
        } else if are_alike && 2 * length > room {
            return Next::Last(length);
        }
        let has_free = |clique: &&[u64]| clique.iter().zip(&*free).any(|(clique, free)| clique & free != 0);
        if lacking > 0 && field.cliques.chunks_exact(field.words).filter(has_free).nth(lacking - 1).is_none()
        {
            return Next::Nothing;
        }
        free[first / 64] ^= 1 << (first % 64);
        Next::Take(first)
    }

    /// Sets up the next depth.
    fn take(&mut self, depth: usize, orbit: usize) {
        let (words, attacks) = (self.field.words, self.field.attacks(orbit));
        let (above, below) = self.free[depth * words..].split_at_mut(words);
        below
            .iter_mut()
            .zip(above.iter().zip(attacks))
            .for_each(|(below, (above, attacks))| *below = above & !attacks);
        self.sizes[depth + 1] = self.sizes[depth] + self.field.lengths[orbit];
    }

    /// Counts the sets whose first orbit is this one.
    pub fn count_from(&mut self, first: usize, budget: &Budget) -> Result<()> {
        let (mut depth, mut meter) = (1, budget.meter());
        if self.field.lengths[first] > self.field.size.hi {
            return Ok(());
        }
        self.start_at(first + 1);
        self.take(0, first);
        self.counts[self.sizes[1]] += 1;
        while depth > 0 {
            meter.step(self.nanos_a_node())?;
            match self.next(depth) {
                Next::Nothing => depth -= 1,
                Next::Last(length) => {
                    let last = count_ones(self.free(depth));
                    self.counts[self.sizes[depth] + length] += last as u128;
                    depth -= 1;
                }
                Next::Take(orbit) => {
                    self.take(depth, orbit);
                    depth += 1;
                    self.counts[self.sizes[depth]] += 1;
                }
            }
        }
        Ok(())
    }

    fn nanos_a_node(&self) -> usize {
        10 + self.field.words * (1 + self.field.size.lo / 4)
    }

    pub fn estimate_nanos(&mut self, budget: &Budget) -> Result<f64> {
        let (mut probes, mut meter) = (Probes::new(), budget.meter());
        for _ in 0..PROBES {
            probes.start();
            self.start_at(0);
            for depth in 0.. {
                let free = self.free(depth).to_vec();
                let children = std::iter::repeat_with(|| self.next(depth))
                    .take_while(|it| matches!(it, Next::Take(_)))
                    .count();
                meter.tick((children + 1) * self.nanos_a_node())?;
                probes.add(((children + 1) * self.nanos_a_node()) as f64);
                if children == 0 {
                    break;
                }
                self.free(depth).copy_from_slice(&free);
                for _ in 0..=probes.pick(children) {
                    if let Next::Take(orbit) = self.next(depth) {
                        self.take(depth, orbit);
                    }
                }
            }
        }
        Ok(probes.mean())
    }
}
