//! A large array of words, on huge pages where the system has them. A sweep streams through its layers so
//! fast that the address translation of small pages would be most of its time.

use crate::Result;
use crate::budget::{Budget, Lease};
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

#[derive(Default)]
pub struct Words {
    mapped: Option<MmapMut>,
    small: Vec<u64>,
    len: usize,
    /// The most words that have been in use, which stay in memory.
    touched: usize,
    lease: Option<Lease>,
}

impl Words {
    /// Makes it `len` long. What it holds afterwards is unspecified.
    pub fn reuse(&mut self, len: usize, budget: &Budget) -> Result<()> {
        if len > self.touched {
            self.lease = None;
            self.lease = Some(budget.lease(len.saturating_mul(8))?);
            self.touched = len;
        }
        if len > self.mapped.as_ref().map_or(self.small.len(), |map| map.len() / 8) {
            // Half as much again costs only addresses, and saves mapping anew at every step.
            (self.mapped, self.small) =
                (None, if 8 * len < HUGE_PAGE { std::mem::take(&mut self.small) } else { Vec::new() });
            self.mapped = (8 * len >= HUGE_PAGE)
                .then(|| MmapMut::map_anon((12 * len).next_multiple_of(HUGE_PAGE)).ok())
                .flatten();
            #[cfg(target_os = "linux")]
            self.mapped.iter().for_each(|map| _ = map.advise(memmap2::Advice::HugePage));
            if self.mapped.is_none() {
                self.small.try_reserve_exact(len - self.small.len())?;
                self.small.resize(len, 0);
            }
        }
        self.len = len;
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        8 * self.touched
    }

    /// Becomes a copy of `numbers`, with one more limb in each.
    pub fn widen_from(&mut self, numbers: &[u64], limbs: usize, budget: &Budget) -> Result<()> {
        self.reuse(numbers.len() / limbs * (limbs + 1), budget)?;
        for (wide, number) in self.chunks_exact_mut(limbs + 1).zip(numbers.chunks_exact(limbs)) {
            wide.iter_mut().zip(number.iter().chain(&[0])).for_each(|(limb, word)| *limb = *word);
        }
        Ok(())
    }
}

impl std::ops::Deref for Words {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.mapped.as_ref().map_or(&self.small[..], |map| bytemuck::cast_slice(map))[..self.len]
    }
}

impl std::ops::DerefMut for Words {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.mapped.as_mut().map_or(&mut self.small[..], |map| bytemuck::cast_slice_mut(map))[..self.len]
    }
}
