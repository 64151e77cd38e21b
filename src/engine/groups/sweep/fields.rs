//! The layout of a key: single fields, and arrays of them that are changed many at a time within a word (SWAR).

/// So many fields of an array may share a table.
const SEGMENT: usize = 8;

/// Hands out the bits of a key. No field spans two words.
pub struct Layout {
    pub used: usize,
}

impl Layout {
    /// Returns the first of so many bits.
    fn take(&mut self, bits: usize) -> usize {
        let start = if self.used % 64 + bits > 64 { self.used.next_multiple_of(64) } else { self.used };
        self.used = start + bits;
        start
    }

    pub fn words(&self) -> usize {
        self.used.div_ceil(64).max(1)
    }

    /// One for the numbers up to `most`.
    pub fn field(&mut self, most: u64) -> Field {
        let bits = most.max(1).ilog2() as usize + 1;
        let start = self.take(bits);
        Field { word: start / 64, shift: start % 64, mask: u64::MAX >> (64 - bits) }
    }

    /// So many, which are at most 32.
    pub fn array(&mut self, len: usize, most: u64) -> FieldArray {
        let bits = most.max(1).ilog2() as usize + 1;
        let (mask, together) = (u64::MAX >> (64 - bits), SEGMENT.min(64 / bits));
        let mut array = FieldArray { fields: Vec::new(), segments: Vec::new(), mask };
        for first in (0..len).step_by(together) {
            let count = together.min(len - first);
            let start = self.take(count * bits);
            let shifts = (0..count).map(|at| start % 64 + at * bits);
            array.fields.extend(shifts.clone().map(|shift| Field { word: start / 64, shift, mask }));
            let ones = |set: usize| {
                shifts.clone().enumerate().map(|(at, shift)| (set as u64 >> at & 1) << shift).sum()
            };
            array.segments.push(Segment {
                word: start / 64,
                first: first as u32,
                ones: std::array::from_fn(ones),
            });
        }
        array
    }
}

#[derive(Clone, Copy)]
pub struct Field {
    word: usize,
    shift: usize,
    mask: u64,
}

impl Field {
    #[inline(always)]
    pub fn get(self, key: &[u64]) -> u64 {
        key[self.word] >> self.shift & self.mask
    }

    #[inline(always)]
    pub fn set(self, key: &mut [u64], value: u64) {
        debug_assert!(value <= self.mask, "{value} does not fit its field");
        key[self.word] = key[self.word] & !(self.mask << self.shift) | value << self.shift;
    }
}

/// A set of its fields is a word with a bit for each.
pub struct FieldArray {
    fields: Vec<Field>,
    segments: Vec<Segment>,
    mask: u64,
}

/// Some fields of one word.
struct Segment {
    word: usize,
    first: u32,
    /// By set of its fields: the word that has a 1 in each.
    ones: [u64; 1 << SEGMENT],
}

impl FieldArray {
    #[inline(always)]
    pub fn get(&self, key: &[u64], at: usize) -> u64 {
        self.fields[at].get(key)
    }

    /// The set of the fields whose values pass `test`.
    #[inline(always)]
    pub fn those(&self, key: &[u64], test: impl Fn(u64) -> bool) -> u32 {
        self.fields.iter().rev().fold(0, |set, field| set << 1 | u32::from(test(field.get(key))))
    }

    /// Takes the bits `cleared` out of each field of the first set, and then puts those of `value` into each of the second.
    #[inline(always)]
    pub fn change(&self, key: &mut [u64], (old, cleared): (u32, u64), (new, value): (u32, u64)) {
        debug_assert!(new == 0 || value <= self.mask, "{value} does not fit its field");
        for Segment { word, first, ones } in &self.segments {
            let ones_in = |set: u32| ones[usize::from((set >> first) as u8)];
            key[*word] = key[*word] & !(ones_in(old) * (cleared & self.mask)) | (ones_in(new) * value);
        }
    }

    /// Empties the fields of `old`, and gives `value` to those of `new`, which are among them or empty.
    #[inline(always)]
    pub fn replace(&self, key: &mut [u64], old: u32, new: u32, value: u64) {
        self.change(key, (old, u64::MAX), (new, value));
    }
}
