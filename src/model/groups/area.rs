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
use crate::{Cell, Tile, message};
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

/// What is left of `wanted`, the number of cells to cover.
pub fn possible_area(placements: &Placements, wanted: Span, budget: &Budget) -> Reasoned<Span> {
    let Placements { stocks, stocks_of, .. } = placements;
    let (mut divisor, mut are_all_limited, mut share_copies) = (0, true, false);
    budget.each(placements.cells.iter().zip(stocks_of.iter()), |(own, drawn)| {
        divisor = if own.len() == divisor { divisor } else { divisor.gcd(&own.len()) };
        are_all_limited &= !drawn.is_empty();
        share_copies |= drawn.len() > 1;
    })?;
    if divisor == 0 && wanted.lo > 0 {
        return obstacle(message!("no-tile-fits"));
    }
    let areas = |end: fn(Span) -> usize| {
        stocks.iter().map(move |it| end(it.copies.hull()).saturating_mul(it.shape.area()))
    };
    let least =
        areas(|copies| copies.lo).fold(0, if share_copies { usize::max } else { usize::saturating_add });
    let most =
        if are_all_limited { areas(|copies| copies.hi).fold(0, usize::saturating_add) } else { usize::MAX };
    let (stocked, divisor) = (Span { lo: least, hi: most }, divisor.max(1));
    let area = wanted.meet(stocked);
    if area.is_empty() {
        return obstacle(message!("stock-area", stocked, wanted));
    }
    let area = Span { lo: area.lo.next_multiple_of(divisor), hi: area.hi / divisor * divisor };
    if area.is_empty() { obstacle(message!("area-indivisible", wanted, divisor)) } else { Ok(area) }
}

/// Fails if a required cell has no placement. Returns the cells that have one.
pub fn coverable(
    placements: &Placements,
    required: &Plane,
    [rows, cols]: [usize; 2],
    budget: &Budget,
) -> Reasoned<Plane> {
    let mut is_covered = budget.filled(rows * cols, false)?;
    budget.each(&placements.cells.items, |&cell| is_covered[cell as usize] = true)?;
    if let Some(cell) = required.cells().find(|cell| !is_covered[cell.index(cols) as usize]) {
        return obstacle(message!("cell-uncoverable", cell));
    }
    let mut plane = Plane::empty(rows, cols);
    budget.each(Cell::all(rows, cols).zip(is_covered), |(cell, is_covered)| plane.set(cell, is_covered))?;
    Ok(plane)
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
