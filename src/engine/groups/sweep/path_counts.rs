//! The number of paths to each state of a layer, or from it. Numbers gain a limb only when they may need one.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::support::limbs::{self, with_limbs};

/// Arcs between two checks of the budget.
const STRETCH: usize = 1 << 20;
/// Fewer arcs are not shared among threads.
const FEW_ARCS: usize = 1 << 16;

#[derive(Default)]
pub struct PathCounts {
    pub limbs: usize,
    words: Vec<u64>,
    /// If there is one, each number is one word below it.
    modulus: Option<u64>,
    lease: Option<Lease>,
}

/// Which end of an arc has the known count.
#[derive(Clone, Copy)]
pub enum Direction {
    Forwards,
    Backwards,
}

impl PathCounts {
    /// Each is 0 or 1.
    pub fn of(is_one: impl Iterator<Item = bool>, modulus: Option<u64>) -> Self {
        Self { limbs: 1, words: is_one.map(u64::from).collect(), modulus, lease: None }
    }

    #[inline]
    pub fn get(&self, state: u32) -> &[u64] {
        &self.words[state as usize * self.limbs..][..self.limbs]
    }

    /// Makes `next` the counts of the so many `states` at the other ends of `arcs`.
    pub fn carry(
        &self,
        arcs: &[[u32; 2]],
        direction: Direction,
        states: usize,
        next: &mut Self,
        budget: &Budget,
    ) -> Result<()> {
        let is_full = || self.headroom() <= (arcs.len() + 1).ilog2();
        let limbs = self.limbs + usize::from(self.modulus.is_none() && is_full());
        (next.limbs, next.modulus) = (limbs, self.modulus);
        next.words.clear();
        if states * limbs > next.words.capacity() {
            *next = Self { limbs, modulus: self.modulus, ..Self::default() };
            next.lease = Some(budget.lease(states.saturating_mul(8 * limbs))?);
            next.words.try_reserve_exact(states * limbs)?;
        }
        next.words.resize(states * limbs, 0);
        budget.charge((arcs.len() * (1 + limbs)) as u64);

        // Each thread reads all the arcs, and adds to its own states only.
        let sharing = budget.alone_if(arcs.len() < FEW_ARCS);
        let share = states.div_ceil(sharing.threads()).max(1);
        sharing.map(next.words.chunks_mut(share * limbs).enumerate(), |(at, sums)| {
            for arcs in arcs.chunks(STRETCH) {
                let adding = Adding { arcs, from: direction as usize, first: at * share, terms: self };
                if limbs != self.limbs || !with_limbs!(limbs, add_short(&adding, sums)) {
                    adding.add_long(sums, limbs);
                }
                budget.check()?;
            }
            Ok(())
        })?;
        Ok(())
    }

    /// How many times the largest can double.
    fn headroom(&self) -> u32 {
        self.words
            .chunks_exact(self.limbs)
            .fold(0, |all, number| all | number[self.limbs - 1])
            .leading_zeros()
    }
}

struct Adding<'a> {
    arcs: &'a [[u32; 2]],
    /// The end of an arc that has the term.
    from: usize,
    /// The state of the first sum.
    first: usize,
    terms: &'a PathCounts,
}

fn add_short<const L: usize>(adding: &Adding, sums: &mut [u64]) {
    let (sums, terms, from) =
        (sums.as_chunks_mut::<L>().0, adding.terms.words.as_chunks::<L>().0, adding.from % 2);
    for arc in adding.arcs {
        let Some(sum) = sums.get_mut((arc[1 - from] as usize).wrapping_sub(adding.first)) else { continue };
        let term = terms[arc[from] as usize];
        *sum = match adding.terms.modulus {
            Some(modulus) if L == 1 => [limbs::sum_modulo(sum[0], term[0], modulus); L],
            _ => limbs::sum(*sum, term),
        };
    }
}

impl Adding<'_> {
    /// The sums may have one limb more than the terms.
    fn add_long(&self, sums: &mut [u64], limbs: usize) {
        let states = self.first..self.first + sums.len() / limbs;
        for arc in self.arcs.iter().filter(|arc| states.contains(&(arc[1 - self.from] as usize))) {
            let sum = &mut sums[(arc[1 - self.from] as usize - self.first) * limbs..][..limbs];
            let mut carry = false;
            for (sum, &term) in sum.iter_mut().zip(self.terms.get(arc[self.from])) {
                (*sum, carry) = sum.carrying_add(term, carry);
            }
            sum[limbs - 1] += u64::from(carry);
        }
    }
}
