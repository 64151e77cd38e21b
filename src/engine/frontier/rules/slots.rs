//! Deals out the bits of a key. A slot is free for reuse once its owner is passed.

const MOST_BITS: usize = 512;

/// A run of bits in a key, aligned to its width, which is a power of two.
#[derive(Clone, Copy)]
pub struct Slot {
    pub at: u16,
    width: u16,
}

impl Slot {
    pub fn word(self) -> usize {
        self.at as usize / 64
    }

    pub fn mask(self) -> u64 {
        u64::MAX >> (64 - self.width) << (self.at % 64)
    }
}

#[derive(Default)]
pub struct Slots {
    used: [u64; MOST_BITS / 64],
    /// No bit from here on has been dealt.
    pub end: usize,
}

impl Slots {
    /// `None` if the key is full.
    pub fn take(&mut self, width: usize) -> Option<Slot> {
        let words = self.used.iter().zip((0..).step_by(64)).filter(|&(&used, _)| used != u64::MAX);
        let first_gap = |used: &u64| (used.trailing_ones() as usize / width * width) as u16;
        let places = words.flat_map(|(used, start)| (start + first_gap(used)..start + 64).step_by(width));
        let mut slots = places.map(|at| Slot { at, width: width as u16 });
        let slot = slots.find(|slot| self.used[slot.word()] & slot.mask() == 0)?;
        self.used[slot.word()] |= slot.mask();
        self.end = self.end.max(slot.at as usize + width);
        Some(slot)
    }

    pub fn free(&mut self, slot: Slot) {
        self.used[slot.word()] &= !slot.mask();
    }

    /// Keeps all that one rule has used from the rules that follow.
    pub fn seal(&mut self) {
        (0..self.end).for_each(|bit| self.used[bit / 64] |= 1 << (bit % 64));
    }
}
