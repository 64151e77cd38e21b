//! Presolve for tiles: the arguments from area and colour that show that there is no tiling.
//!
//! Idea: the stock bounds the area that is covered, and the greatest common divisor of the tiles' areas divides it. Where
//! every cell is covered, that holds in each part of the board that no tile joins to another. And tiles that each cover as
//! many light as dark squares cannot cover a part that has more of one (Golomb, 1954).
//! Cost: a few passes over the placements.

use super::placements::Placements;
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::message::quote;
use crate::model::UnionFind;
use crate::model::obstacle::{Reasoned, cells, obstacle};
use crate::problem::Span;
use crate::{Cell, Result, Tile, message};
use num_integer::Integer;

/// Fails if a shape that must be laid has no placement. `side` is the longer side of the board.
pub fn expect_stock(placements: &Placements, tiles: &[&Tile], side: usize) -> Reasoned<()> {
    for (place, tile) in tiles.iter().enumerate().filter(|(_, tile)| !tile.copies.contains(0)) {
        let fitting = placements.stocks.iter().filter(|stock| stock.tile == place).count();
        let name = quote(&tile.to_string());
        match tile.shape_count(side) {
            shapes if fitting == shapes => {}
            1 => return obstacle(message!("tile-fits-nowhere", tile = name)),
            _ => return obstacle(message!("shape-fits-nowhere", tile = name)),
        }
    }
    Ok(())
}

/// What the areas of the placements have in common.
pub struct Areas {
    /// Their greatest common divisor, which is 0 if there are none.
    divisor: usize,
    of_one: Span,
    /// The area that the stock can cover.
    stocked: Span,
}

impl Areas {
    pub fn new(placements: &Placements, budget: &Budget) -> Result<Self> {
        let Placements { cells, stocks, stocks_of, .. } = placements;
        let (mut divisor, mut of_one) = (0, Span { lo: usize::MAX, hi: 1 });
        budget.each(cells.starts.array_windows().map(|&[start, end]| (end - start) as usize), |area| {
            divisor = if area == divisor || divisor == 1 { divisor } else { divisor.gcd(&area) };
            of_one = Span { lo: of_one.lo.min(area), hi: of_one.hi.max(area) };
        })?;
        let are_all_limited = stocks_of.iter().all(|drawn| !drawn.is_empty());
        let share_copies = stocks.len() > 1 && stocks_of.iter().any(|drawn| drawn.len() > 1);
        let areas = |end: fn(Span) -> usize| {
            stocks.iter().map(move |it| end(it.copies.hull()).saturating_mul(it.shape.area()))
        };
        let lo =
            areas(|copies| copies.lo).fold(0, if share_copies { usize::max } else { usize::saturating_add });
        let hi = if are_all_limited {
            areas(|copies| copies.hi).fold(0, usize::saturating_add)
        } else {
            usize::MAX
        };
        Ok(Self { divisor, of_one, stocked: Span { lo, hi } })
    }

    /// What is left of `wanted`, the number of cells to cover.
    pub fn within(&self, wanted: Span) -> Reasoned<Span> {
        let (stocked, area) = (self.stocked, wanted.meet(self.stocked));
        if self.divisor == 0 && wanted.lo > 0 {
            return obstacle(message!("no-tile-fits"));
        } else if area.is_empty() {
            return obstacle(message!("stock-area", stocked, wanted));
        }
        let divisor = self.divisor.max(1);
        let area = Span { lo: area.lo.next_multiple_of(divisor), hi: area.hi / divisor * divisor };
        if area.is_empty() { obstacle(message!("area-indivisible", wanted, divisor)) } else { Ok(area) }
    }

    /// No tiling of this `area` has another, where so many cells are `required` and there are so many `placements`.
    pub fn number_of_tiles(&self, area: Span, required: usize, placements: usize) -> Span {
        Span {
            lo: area.lo.max(required).div_ceil(self.of_one.hi),
            hi: (area.hi / self.of_one.lo).min(placements),
        }
    }
}

/// Fails if a required cell has no placement. Returns how many cells have one.
pub fn coverable(
    placements: &Placements,
    required: &Plane,
    [rows, cols]: [usize; 2],
    budget: &Budget,
) -> Reasoned<usize> {
    let mut is_covered = budget.filled(rows * cols, false)?;
    budget.each(&placements.cells.items, |&cell| is_covered[cell as usize] = true)?;
    match required.cells().find(|cell| !is_covered[cell.index(cols) as usize]) {
        Some(cell) => obstacle(message!("cell-uncoverable", cell)),
        None => Ok(is_covered.into_iter().filter(|&is_covered| is_covered).count()),
    }
}

/// What the cells of one part of the board add up to, and the divisors of what its tiles add.
#[derive(Clone, Copy, Default)]
struct Part {
    area: u32,
    area_divisor: u32,
    /// The light squares less the dark ones.
    balance: i32,
    has_unbalanced_tile: bool,
}

/// For a tiling that covers all the `free` cells.
pub fn expect_parts(
    placements: &Placements,
    free: &Plane,
    [rows, cols]: [usize; 2],
    budget: &Budget,
) -> Reasoned<()> {
    let _lease = budget.lease(20 * rows * cols)?;
    let (mut joined, mut parts) = (UnionFind::new(rows * cols), budget.filled(rows * cols, Part::default())?);
    budget
        .each(placements.cells.iter(), |own| own[1..].iter().for_each(|&cell| joined.join(own[0], cell)))?;
    let colour = |cell: Cell| 1 - 2 * ((cell.row + cell.col) % 2) as i32;
    budget.each(placements.cells.iter(), |own| {
        let part = &mut parts[joined.of(own[0]) as usize];
        part.area_divisor = part.area_divisor.gcd(&(own.len() as u32));
        part.has_unbalanced_tile |=
            own.iter().map(|&cell| colour(Cell::from_index(cell, cols))).sum::<i32>() != 0;
    })?;
    budget.each(free.cells(), |cell| {
        let part = &mut parts[joined.of(cell.index(cols)) as usize];
        part.area += 1;
        part.balance += colour(cell);
    })?;
    for (round, cell) in free.cells().enumerate() {
        budget.pace(round)?;
        let Part { area, area_divisor, balance, has_unbalanced_tile } =
            parts[joined.of(cell.index(cols)) as usize];
        if !area.is_multiple_of(area_divisor) {
            let (area, divisor) = (cells(area as usize), area_divisor as usize);
            return obstacle(message!("part-indivisible", cell, area, divisor));
        } else if balance != 0 && !has_unbalanced_tile {
            return obstacle(message!("colours-differ", cell, excess = balance.unsigned_abs() as usize));
        }
    }
    Ok(())
}
