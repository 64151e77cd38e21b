//! A state of the frontier, unpacked from its key, and the key of each of its children.
//!
//! A key holds the tally, then the part of each place, and then for each part its totals and the earlier parts that it must
//! stay apart from. Parts count from 1 in the order of their first places, and 0 is a district that is finished.

use super::bits::{BitReader, BitWriter, bits_for};
use super::route::WIDEST;
use super::totals::Totals;
use crate::board::plane::bits;

/// The part of the new node, with all those that it joins.
const NEW: usize = WIDEST + 1;

/// What is counted over the whole board.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub finished: usize,
    pub counted: usize,
    pub cut: usize,
    pub ties: u64,
}

pub struct Layout {
    /// Of the finished districts, the counted ones, the cut and the ties.
    tally_bits: [u32; 4],
    part_bits: u32,
    pub words: usize,
}

impl Layout {
    pub fn new([finished, counted, cut]: [u32; 3], ties: u32, width: usize, totals: &Totals) -> Self {
        let (tally_bits, part_bits) = ([finished, counted, cut, ties], bits_for(width as u64));
        let of_a_place = part_bits + totals.each.iter().map(|total| total.bits).sum::<u32>();
        let bits = tally_bits.iter().sum::<u32>() as usize
            + width * of_a_place as usize
            + width * width.saturating_sub(1) / 2;
        Self { tally_bits, part_bits, words: bits.div_ceil(64).max(1) }
    }

    #[inline(always)]
    fn read_tally(&self, reader: &mut BitReader) -> Tally {
        if self.tally_bits == [0; 4] {
            return Tally::default();
        }
        let [finished, counted, cut, ties] = self.tally_bits.map(|bits| reader.read(bits));
        Tally { finished: finished as usize, counted: counted as usize, cut: cut as usize, ties }
    }

    pub fn tally_of(&self, key: &[u64]) -> Tally {
        self.read_tally(&mut BitReader::new(key))
    }
}

pub struct State {
    pub tally: Tally,
    /// By place.
    pub parts: [u8; NEW + 1],
    /// How many parts there are, without the new one.
    count: usize,
    /// By part: those that it must stay apart from.
    apart: [u32; NEW + 1],
    /// So many for each part.
    totals: Vec<i64>,
    stride: usize,
    /// For a child: the number of each part in it, the parts in that order, and the part of each of its places.
    numbers: [u8; NEW + 1],
    order: ([u8; NEW + 1], usize),
    places: [u8; NEW + 1],
}

impl State {
    pub fn new(totals: &Totals) -> Self {
        let (blank, stride) = ([0; NEW + 1], totals.each.len());
        Self {
            tally: Tally::default(),
            parts: blank,
            count: 0,
            apart: [0; NEW + 1],
            totals: vec![0; (NEW + 1) * stride],
            stride,
            numbers: blank,
            order: (blank, 0),
            places: blank,
        }
    }

    #[inline(always)]
    pub fn totals_of(&self, part: usize) -> &[i64] {
        &self.totals[part * self.stride..][..self.stride]
    }

    /// The key has so many places.
    #[inline(always)]
    pub fn read(&mut self, key: &[u64], layout: &Layout, places: usize, totals: &Totals) {
        let mut reader = BitReader::new(key);
        self.tally = layout.read_tally(&mut reader);
        self.parts[..places].fill_with(|| reader.read(layout.part_bits) as u8);
        self.count = self.parts[..places].iter().copied().max().map_or(0, usize::from);
        for part in 1..=self.count {
            for (total, own) in self.totals[part * self.stride..].iter_mut().zip(&totals.each) {
                *total = own.floor + reader.read(own.bits) as i64;
            }
            self.apart[part] = (reader.read(part as u32 - 1) as u32) << 1;
            bits(self.apart[part].into()).for_each(|earlier| self.apart[earlier % 32] |= 1 << part);
        }
    }

    /// Makes the new part, of `node` at `place` and the parts in `joined`. `None` if they cannot be one.
    #[inline(always)]
    pub fn merge(
        &mut self,
        place: usize,
        node: u32,
        beside: u32,
        joined: u32,
        totals: &Totals,
    ) -> Option<()> {
        let apart = bits(joined.into()).fold(beside & !joined, |apart, part| apart | self.apart[part % 32]);
        if apart & joined != 0 {
            return None;
        }
        for (at, own) in totals.each.iter().enumerate() {
            let total = bits(joined.into())
                .fold(own.amounts[node as usize], |sum, part| sum + self.totals[part * self.stride + at]);
            if total > own.most || total < own.floor {
                return None;
            }
            self.totals[NEW * self.stride + at] = total.min(own.top);
        }
        self.parts[place] = NEW as u8;
        self.apart[NEW] = apart;
        Some(())
    }

    /// Numbers the parts of the child, whose places are those that are `staying`. Returns the set of those parts.
    #[inline(always)]
    pub fn rename(&mut self, staying: &[u8], joined: u32, totals: &Totals) -> u32 {
        let merged = if totals.is_full(self.totals_of(NEW)) { 0 } else { NEW };
        let (mut seen, mut count) = (1u32, 0);
        for (&place, renamed) in staying.iter().zip(&mut self.places) {
            let part = usize::from(self.parts[usize::from(place) % 32]) % 32;
            let part = if (joined | 1 << NEW) >> part & 1 == 1 { merged } else { part };
            let is_first = seen >> part & 1 == 0;
            self.order.0[count % 32] = part as u8;
            count += usize::from(is_first);
            self.numbers[part] = if is_first { count as u8 } else { self.numbers[part] };
            seen |= 1 << part;
            *renamed = self.numbers[part];
        }
        self.order.1 = count;
        seen & !1
    }

    /// The parts that are not `open` in the child, and so are finished districts.
    #[inline(always)]
    pub fn ending(&self, joined: u32, open: u32) -> u32 {
        (((2 << self.count) - 2) & !joined | 1 << NEW) & !open
    }

    /// Whether two of these parts must stay apart.
    #[inline(always)]
    pub fn has_two_apart(&self, open: u32) -> bool {
        bits(open.into()).any(|part| self.apart[part % 32] & open != 0)
    }

    /// Adds the key of the child that was renamed last, which has so many places.
    #[inline(always)]
    pub fn write(&self, layout: &Layout, tally: Tally, places: usize, totals: &Totals, keys: &mut Vec<u64>) {
        let len = keys.len() + layout.words;
        let mut writer = BitWriter::new(keys);
        if layout.tally_bits != [0; 4] {
            let values = [tally.finished as u64, tally.counted as u64, tally.cut as u64, tally.ties];
            values.into_iter().zip(layout.tally_bits).for_each(|(value, bits)| writer.write(value, bits));
        }
        self.places[..places].iter().for_each(|&part| writer.write(part.into(), layout.part_bits));
        let mut earlier = 0;
        for (at, &part) in (0..).zip(&self.order.0[..self.order.1]) {
            let (part, mut renamed) = (usize::from(part) % 32, 0);
            let own_totals = self.totals_of(part);
            own_totals
                .iter()
                .zip(&totals.each)
                .for_each(|(total, own)| writer.write((total - own.floor) as u64, own.bits));
            let apart = self.apart[part] | (self.apart[NEW] >> part & 1) << NEW;
            for other in bits((apart & earlier).into()) {
                renamed |=
                    u64::from(totals.may_join(own_totals, self.totals_of(other))) << self.numbers[other % 32];
            }
            writer.write(renamed >> 1, at);
            earlier |= 1 << part;
        }
        writer.finish(len);
    }
}
