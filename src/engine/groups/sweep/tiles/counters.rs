//! What the key of a tiling holds beside its profile.

use crate::Result;
use crate::budget::Budget;
use crate::engine::frontier::CellAutomaton;
use crate::engine::groups::cover_matrix::CoverMatrix;
use crate::engine::groups::sweep::fields::{Field, Layout};
use crate::model::{Lists, Tiles};
use crate::problem::{Set, Span};

struct StockCounter {
    field: Field,
    copies: Set,
    /// No more may be laid, and a count past the second is as good as that.
    most: usize,
    top: usize,
}

struct BareCounter {
    field: Field,
    allowed: Span,
    /// By step: the cells of its item, and those of all the later ones.
    cells: Vec<[usize; 2]>,
    /// If the sizes are wanted, the number of free cells.
    size_from: Option<usize>,
}

pub struct Counters {
    /// The length of the whole key.
    pub words: usize,
    stocks: Vec<StockCounter>,
    /// By option.
    stocks_of: Lists,
    bare: Option<BareCounter>,
    automaton: Option<(Field, CellAutomaton)>,
    /// The size of every tiling, unless the bare cells are counted for that.
    size: usize,
}

impl Counters {
    pub fn new(
        tiles: &Tiles,
        matrix: &CoverMatrix,
        automaton: Option<CellAutomaton>,
        by_size: bool,
        budget: &Budget,
    ) -> Result<Self> {
        let (free, mut layout) = (tiles.free.count(), Layout { used: matrix.span });
        let stock_counter = |copies: &Set| {
            let top = copies.top().min(free + 1);
            StockCounter {
                field: layout.field(top as u64),
                copies: copies.clone(),
                most: copies.hull().hi,
                top,
            }
        };
        let stocks =
            Vec::from_iter(tiles.placements.stocks.iter().map(|stock| &stock.copies).map(stock_counter));
        let mut stocks_of = Lists::default();
        budget
            .each(0..matrix.options.len() as u32, |option| stocks_of.push(matrix.stocks_of(option, tiles)))?;

        let (allowed, optional) =
            (Set::from(tiles.area).taken_from(free).hull(), free - tiles.required.count());
        let is_counted = optional > 0 && (by_size || allowed.lo > 0 || allowed.hi < optional);
        let with_later = |later: &mut usize, cells: &[u32]| {
            *later -= cells.len();
            Some([cells.len(), *later])
        };
        let bare = is_counted.then(|| BareCounter {
            field: layout.field(allowed.hi as u64),
            allowed,
            cells: matrix.items.iter().scan(free, with_later).collect(),
            size_from: by_size.then_some(free),
        });
        let automaton = automaton.map(|automaton| (layout.field(u32::MAX.into()), automaton));
        Ok(Self {
            words: layout.words(),
            stocks,
            stocks_of,
            bare,
            automaton,
            size: if by_size { free } else { 0 },
        })
    }

    pub fn is_empty(&self) -> bool {
        self.stocks.is_empty() && self.bare.is_none() && self.automaton.is_none()
    }

    pub fn prepare(&mut self, step: usize, budget: &Budget) -> Result<()> {
        self.automaton.as_mut().map_or(Ok(()), |(_, automaton)| automaton.prepare(step, budget))
    }

    /// Counts what a step decides. Returns false if no tiling can follow.
    #[inline]
    pub fn advance(&self, key: &mut [u64], step: usize, option: Option<u32>, is_bare: bool) -> bool {
        for &stock in option.map_or(&[][..], |option| self.stocks_of.get(option)) {
            let StockCounter { field, most, top, .. } = self.stocks[stock as usize];
            let count = field.get(key) as usize + 1;
            if count > most {
                return false;
            }
            field.set(key, count.min(top) as u64);
        }
        if let Some((field, automaton)) = &self.automaton {
            let Some(state) = automaton.next(step, field.get(key) as u32, !is_bare) else { return false };
            field.set(key, state.into());
        }
        self.bare.as_ref().is_none_or(|bare| bare.advance(key, step, is_bare))
    }

    /// If a key that has passed every step ends a tiling, its size.
    pub fn size(&self, key: &[u64]) -> Option<usize> {
        let has_stock = self.stocks.iter().all(|stock| stock.copies.contains(stock.field.get(key) as usize));
        let keeps_rules = self.automaton.as_ref().is_none_or(|(field, it)| it.accepts(field.get(key) as u32));
        let counted =
            self.bare.as_ref().and_then(|bare| Some(bare.size_from? - bare.field.get(key) as usize));
        (has_stock && keeps_rules).then_some(counted.unwrap_or(self.size))
    }
}

impl BareCounter {
    #[inline]
    fn advance(&self, key: &mut [u64], step: usize, is_bare: bool) -> bool {
        let [own, later] = self.cells[step];
        let mut count = self.field.get(key) as usize + if is_bare { own } else { 0 };
        if count > self.allowed.hi || count + later < self.allowed.lo {
            return false;
        }
        // The counts from which every end is allowed are all alike.
        if self.size_from.is_none() && count >= self.allowed.lo && count + later <= self.allowed.hi {
            count = self.allowed.lo;
        }
        self.field.set(key, count as u64);
        true
    }
}
