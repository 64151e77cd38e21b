//! A tiling as the matrix of an exact cover problem, in the order of a scan of the board.
//!
//! Idea: in Knuth's words, the cells are items and the placements are options. Where a symmetry must fix the tiling, an
//! item is an orbit of cells, and an option is an orbit of placements that do not overlap.
//! Invariant: the tilings are the sets of options that share no item and hold every required one.
//! Cost: linear in the cells of all the placements, for each of two scans. Source: Knuth (2000).

use crate::budget::{Budget, Lease};
use crate::model::{Lists, NONE, Ties, Tiles};
use crate::{Cell, Result};
use std::ops::Range;

pub struct CoverMatrix {
    /// The row-major numbers of the cells of each item.
    pub items: Lists,
    pub is_required: Vec<bool>,
    /// The items of each option, in rising order. The options are in the order of their first items.
    pub options: Lists,
    /// The placements of each option.
    pub placements: Lists,
    /// By item: the first option that starts there.
    starts: Vec<u32>,
    /// The most items that options of earlier items reach at once.
    pub width: usize,
    /// No option has items that lie so far apart.
    pub span: usize,
    _lease: Lease,
}

impl CoverMatrix {
    /// By rows or by columns, whichever has the narrower frontier. Cells that have `ties` are scanned together.
    pub fn new(tiles: &Tiles, ties: Option<&Ties>, budget: &Budget) -> Result<Self> {
        let [rows, cols] = tiles.sides;
        let _lease = budget.lease(16 * rows * cols + 16 * tiles.placements.len())?;
        let orbits = orbits_of_placements(tiles, budget)?;
        let by_rows =
            Self::in_order(tiles, &scan(tiles, Cell::all(rows, cols), ties, budget)?, &orbits, budget)?;
        let transposed = Cell::all(cols, rows).map(|cell| Cell::new(cell.col, cell.row));
        let by_cols = Self::in_order(tiles, &scan(tiles, transposed, ties, budget)?, &orbits, budget)?;
        Ok(if (by_cols.width, by_cols.span) < (by_rows.width, by_rows.span) { by_cols } else { by_rows })
    }

    fn in_order(tiles: &Tiles, order: &[Cell], orbits: &Lists, budget: &Budget) -> Result<Self> {
        let ([rows, cols], cells) = (tiles.sides, &tiles.placements.cells);
        let _lease = budget.lease(8 * cells.items.len() + 24 * cells.len() + 24 * order.len())?;
        let (mut items, mut item_of) = (Lists::default(), budget.filled(rows * cols, NONE)?);
        let mut is_required = Vec::new();
        budget.each(order, |&cell| {
            if item_of[cell.index(cols) as usize] == NONE {
                let images = tiles.goal.motion.into_iter().flat_map(|motion| motion.orbit(cell).skip(1));
                let members = [cell].into_iter().chain(images).filter(|&it| tiles.free.get(it));
                items.push(members.map(|member| member.index(cols)));
                let (item, members) = (is_required.len() as u32, items.get(is_required.len() as u32));
                members.iter().for_each(|&member| item_of[member as usize] = item);
                is_required.push(members.iter().any(|&member| tiles.required.get(tiles.cell(member))));
            }
        })?;
        let items_of = |orbit: u32| {
            orbits
                .get(orbit)
                .iter()
                .flat_map(|&placement| cells.get(placement))
                .map(|&cell| item_of[cell as usize])
        };
        let firsts = budget
            .collect(orbits.len(), (0..orbits.len() as u32).map(|it| items_of(it).min().unwrap_or(0)))?;
        let by_first = Lists::group(items.len(), firsts.into_iter().zip(0..), budget)?;

        let (mut options, mut placements, mut own) = (Lists::default(), Lists::default(), Vec::new());
        let mut meter = budget.meter();
        for &orbit in &by_first.items {
            own.extend(items_of(orbit));
            meter.tick(20 + 5 * own.len())?;
            own.sort_unstable();
            own.dedup();
            options.push(own.drain(..));
            placements.push(orbits.get(orbit).iter().copied());
        }
        let (width, span) = frontier(&options, items.len(), budget)?;
        Ok(Self { items, is_required, options, placements, starts: by_first.starts, width, span, _lease })
    }

    pub fn options_from(&self, item: usize) -> Range<u32> {
        self.starts[item]..self.starts[item + 1]
    }

    /// The stocks that an option draws on, each as often as it does.
    pub fn stocks_of(&self, option: u32, tiles: &Tiles) -> impl Iterator<Item = u32> {
        self.placements
            .get(option)
            .iter()
            .flat_map(|&placement| tiles.placements.stocks_of.get(placement))
            .copied()
    }

    /// The variables that hold when an option is taken.
    pub fn variables_of(&self, option: u32, tiles: &Tiles) -> impl Iterator<Item = u32> {
        self.placements.get(option).iter().flat_map(|&placement| tiles.variables_of(placement))
    }
}

/// The free ones among `cells`, each followed by those that are tied to it.
fn scan(
    tiles: &Tiles,
    cells: impl Iterator<Item = Cell>,
    ties: Option<&Ties>,
    budget: &Budget,
) -> Result<Vec<Cell>> {
    let order = budget.collect(0, cells.filter(|&cell| tiles.free.get(cell)))?;
    let Some(ties) = ties else { return Ok(order) };
    let in_play = Vec::from_iter(tiles.free.cells().filter(|&cell| tiles.in_play.vertex(cell).is_some()));
    let with_ties = |cell: Cell| {
        let tied = tiles.in_play.vertex(cell).map_or(&[][..], |vertex| ties.with(vertex));
        [cell].into_iter().chain(tied.iter().map(|&vertex| in_play[vertex as usize]))
    };
    budget.collect(0, order.into_iter().flat_map(with_ties))
}

/// Those that are whole, and whose members do not overlap. With no symmetry each placement is alone.
fn orbits_of_placements(tiles: &Tiles, budget: &Budget) -> Result<Lists> {
    let placements = &tiles.placements;
    let Some(motion) = tiles.goal.motion else { return Ok(Lists::singletons(placements.len())) };
    let images = placements.images(motion, tiles.sides[1], budget)?;
    let (mut orbits, mut is_seen, mut meter) =
        (Lists::default(), vec![false; placements.len()], budget.meter());
    for first in 0..placements.len() as u32 {
        let (mut orbit, mut next) = (Vec::new(), Some(first));
        while let Some(member) = next.filter(|&it| !std::mem::replace(&mut is_seen[it as usize], true)) {
            orbit.push(member);
            next = images[member as usize];
        }
        let mut cells =
            Vec::from_iter(orbit.iter().flat_map(|&member| placements.cells.get(member)).copied());
        meter.tick(50 + 10 * cells.len())?;
        cells.sort_unstable();
        if !orbit.is_empty() && next == Some(first) && cells.array_windows().all(|[a, b]| a != b) {
            orbits.push(orbit);
        }
    }
    Ok(orbits)
}

/// The width and the span.
fn frontier(options: &Lists, items: usize, budget: &Budget) -> Result<(usize, usize)> {
    let mut earliest = Vec::from_iter(0..items as u32);
    budget.each(options.iter(), |own| {
        own.iter().for_each(|&it| earliest[it as usize] = earliest[it as usize].min(own[0]))
    })?;
    let (mut changes, mut span) = (vec![-1i64; items], 1);
    for (item, first) in earliest.into_iter().enumerate() {
        changes[first as usize] += 1;
        span = span.max(item + 1 - first as usize);
    }
    let widths = changes.into_iter().scan(0, |width, change| {
        *width += change;
        Some(*width as usize)
    });
    Ok((widths.max().unwrap_or(0), span))
}
