//! The array behind a layer of counts. Sweeps reuse it, since fresh pages cost more than filling them.

use crate::Result;
use crate::budget::{Budget, Lease};

#[derive(Default)]
pub struct Words {
    /// As long as it has ever been.
    words: Vec<u64>,
    len: usize,
    lease: Option<Lease>,
}

impl Words {
    /// Makes it `len` long, keeping what it holds. The rest is unspecified.
    pub fn reuse(&mut self, len: usize, budget: &Budget) -> Result<()> {
        if len > self.words.len() {
            self.lease = None;
            self.lease = Some(budget.lease(len.saturating_mul(8))?);
            self.words.try_reserve_exact(len - self.words.len())?;
            self.words.resize(len, 0);
        }
        self.len = len;
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        8 * self.words.len()
    }

    /// Gives each number of `limbs` limbs one more.
    pub fn widen(&mut self, limbs: usize, budget: &Budget) -> Result<()> {
        let (count, words) = (self.len / limbs, self);
        words.reuse(count * (limbs + 1), budget)?;
        for at in (0..count).rev() {
            words[at * (limbs + 1) + limbs] = 0;
            (0..limbs).rev().for_each(|limb| words[at * (limbs + 1) + limb] = words[at * limbs + limb]);
        }
        Ok(())
    }
}

impl std::ops::Deref for Words {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.words[..self.len]
    }
}

impl std::ops::DerefMut for Words {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.words[..self.len]
    }
}
