//! The lookup tables: which options of the first free item are left by each byte of the board and of the counts.

use crate::Result;
use crate::board::plane::bits;
use crate::budget::{Budget, Lease};
use crate::engine::groups::cover_matrix::CoverMatrix;
use crate::model::{NONE, Tiles};
use crate::problem::{Set, Span};
use std::ops::Range;

pub const MOST_ITEMS: usize = 128;
/// With more groups of 64 options, the tables outgrow the cache.
const MOST_GROUPS: usize = 1024;

/// A partial tiling.
#[derive(Clone, Copy, Default)]
pub struct Position {
    /// A bit for each item that is decided, and for each past the last.
    decided: u128,
    /// A field for each stock, and one for the bare cells. None spans two bytes.
    counts: u128,
}

impl Position {
    #[inline]
    pub fn is_complete(self) -> bool {
        self.decided == u128::MAX
    }

    /// With what an option adds.
    #[inline]
    pub fn plus(self, added: Self) -> Self {
        Self { decided: self.decided | added.decided, counts: self.counts + added.counts }
    }
}

struct Counter {
    shift: u32,
    bits: u32,
    /// It has no count that the field cannot hold.
    allowed: Set,
}

impl Counter {
    fn read(&self, counts: u128) -> usize {
        (counts >> self.shift) as usize & ((1 << self.bits) - 1)
    }
}

/// Up to 64 options of one item.
struct Group {
    /// Its tables: one for each byte of the board from the item on, and then one for each byte of the counts.
    of_board: Range<usize>,
    all: u64,
}

pub struct Candidates {
    start: Position,
    /// By item: its first group.
    starts: Vec<usize>,
    groups: Vec<Group>,
    tables: Vec<[u64; 256]>,
    /// With 64 places for each group: what an option adds, and its number. Leaving an item bare is `NONE`.
    added: Vec<Position>,
    options: Vec<u32>,
    /// The last is that of the bare cells.
    counters: Vec<Counter>,
    count_bytes: usize,
    _lease: Lease,
}

impl Candidates {
    /// `None` if the board or the counts do not fit their words.
    pub fn new(matrix: &CoverMatrix, tiles: &Tiles, budget: &Budget) -> Result<Option<Self>> {
        let (items, groups) = (matrix.items.len(), matrix.items.len() + matrix.options.len() / 64);
        let Some(counters) = counters(tiles).filter(|_| items <= MOST_ITEMS && groups <= MOST_GROUPS) else {
            return Ok(None);
        };
        let count_bytes =
            counters.iter().map(|it| (it.shift + it.bits).div_ceil(8) as usize).max().unwrap_or(0);
        let mut candidates = Self {
            start: Position { decided: u128::MAX.checked_shl(items as u32).unwrap_or(0), counts: 0 },
            starts: vec![0],
            groups: Vec::new(),
            tables: Vec::new(),
            added: Vec::new(),
            options: Vec::new(),
            counters,
            count_bytes,
            _lease: budget.lease(groups * 2048 * (2 + count_bytes + matrix.span.div_ceil(8)))?,
        };
        for item in 0..items {
            let bare = (!matrix.is_required[item]).then_some(NONE);
            let options = matrix.options_from(item).chain(bare);
            let added = |option| Some((option, candidates.added_by(option, item, matrix, tiles)?));
            let own = Vec::from_iter(options.filter_map(added));
            own.chunks(64).for_each(|group| candidates.add_group(item, group));
            candidates.starts.push(candidates.groups.len());
            budget.check()?;
        }
        Ok(Some(candidates))
    }

    /// `None` if it alone takes more than a stock has.
    fn added_by(&self, option: u32, item: usize, matrix: &CoverMatrix, tiles: &Tiles) -> Option<Position> {
        let (mut amounts, mut decided) = (vec![0; self.counters.len()], 1 << item);
        if option == NONE {
            amounts[self.counters.len() - 1] = matrix.items.get(item as u32).len();
        } else {
            matrix.stocks_of(option, tiles).for_each(|stock| amounts[stock as usize] += 1);
            matrix.options.get(option).iter().for_each(|item| decided |= 1 << item);
        }
        let mut counts = 0;
        for (counter, amount) in self.counters.iter().zip(amounts) {
            counts += (amount <= counter.allowed.hull().hi).then_some(amount as u128)? << counter.shift;
        }
        Some(Position { decided, counts })
    }

    fn add_group(&mut self, item: usize, options: &[(u32, Position)]) {
        let those = |test: &dyn Fn(Position) -> bool| {
            (0..).zip(options).map(|(at, it)| u64::from(test(it.1)) << at).sum()
        };
        let reach =
            options.iter().map(|(_, added)| added.decided.ilog2() as usize + 1 - item).max().unwrap_or(0);
        let first = self.tables.len();
        for byte in 0..reach.div_ceil(8) {
            let blocked: [u64; 8] =
                std::array::from_fn(|bit| those(&|added| added.decided >> item >> (8 * byte + bit) & 1 == 1));
            let mut table = [u64::MAX; 256];
            (1..256usize).for_each(|value| {
                table[value] = table[value & (value - 1)] & !blocked[value.trailing_zeros() as usize]
            });
            self.tables.push(table);
        }
        self.groups.push(Group { of_board: first..self.tables.len(), all: those(&|_| true) });
        for byte in 0..self.count_bytes as u32 {
            let mut table = [u64::MAX; 256];
            for counter in self.counters.iter().filter(|it| it.shift / 8 == byte) {
                let past = |count: usize| {
                    those(&|added| count + counter.read(added.counts) > counter.allowed.hull().hi)
                };
                let blocked: Vec<u64> = (0..1 << counter.bits).map(past).collect();
                (0..)
                    .zip(&mut table)
                    .for_each(|(value, left)| *left &= !blocked[counter.read(value << (8 * byte))]);
            }
            self.tables.push(table);
        }
        self.options.extend(options.iter().map(|&(option, _)| option));
        self.added.extend(options.iter().map(|&(_, added)| added));
        self.options.resize(64 * self.groups.len(), NONE);
        self.added.resize(64 * self.groups.len(), Position::default());
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// Those of the first free item. There are none if the position is complete.
    #[inline]
    pub fn groups_at(&self, position: Position) -> Range<usize> {
        let item = position.decided.trailing_ones() as usize;
        self.starts.get(item..item + 2).map_or(0..0, |ends| ends[0]..ends[1])
    }

    /// A bit for each option of one of its groups that fits.
    #[inline]
    pub fn fitting(&self, position: Position, group: usize) -> u64 {
        let Group { of_board, all } = &self.groups[group];
        let board = (position.decided >> position.decided.trailing_ones()).to_le_bytes();
        let (tables, counts) = (&self.tables[of_board.start..], position.counts.to_le_bytes());
        let (board_tables, count_tables) = tables.split_at(of_board.len());
        let narrow = |left: u64, (table, byte): (&[u64; 256], u8)| left & table[usize::from(byte)];
        let left = board_tables.iter().zip(board).fold(*all, narrow);
        count_tables[..self.count_bytes].iter().zip(counts).fold(left, narrow)
    }

    #[inline]
    pub fn added(&self, place: usize) -> Position {
        self.added[place]
    }

    pub fn option(&self, place: usize) -> Option<u32> {
        Some(self.options[place]).filter(|&option| option != NONE)
    }

    pub fn children(&self, position: Position) -> impl Iterator<Item = Position> {
        let places = move |group| bits(self.fitting(position, group)).map(move |bit| 64 * group + bit);
        self.groups_at(position).flat_map(places).map(move |place| position.plus(self.added[place]))
    }

    /// If a complete position has the right counts, the number of its bare cells.
    pub fn bare_cells(&self, position: Position) -> Option<usize> {
        let are_met = self.counters.iter().all(|it| it.allowed.contains(it.read(position.counts)));
        self.counters.last().filter(|_| are_met).map(|bare| bare.read(position.counts))
    }
}

fn counters(tiles: &Tiles) -> Option<Vec<Counter>> {
    let free = tiles.free.count();
    let copies =
        tiles.placements.stocks.iter().map(|it| it.copies.within(Span::of(..=free / it.shape.area())));
    let (mut counters, mut end) = (Vec::new(), 0u32);
    for allowed in copies.chain([Set::from(tiles.area).taken_from(free)]) {
        let bits = usize::BITS - allowed.hull().hi.leading_zeros();
        let shift = if end % 8 + bits > 8 { end.next_multiple_of(8) } else { end };
        end = shift + bits;
        if bits > 8 || end >= u128::BITS {
            return None;
        }
        counters.push(Counter { shift, bits, allowed });
    }
    Some(counters)
}
