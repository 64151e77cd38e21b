//! Makes a Queens level with exactly one solution: `cargo run --example puzzle`
//!
//! It draws a solution, starts a region at each of its pieces, and lets a region take a neighbouring cell
//! whenever the solution stays unique. A cell that no region can take stays a hole.

use gridpick::{Board, Cell, Options, Problem, Rule, Square};
use std::ops::ControlFlow::Continue;

const NAMES: [&str; 7] = ["A", "B", "C", "D", "E", "F", "G"];
const SIDE: usize = NAMES.len();

fn main() -> gridpick::Result<()> {
    let (rule, options) = (Rule::Apart("rook+king".parse()?), Options::new());
    let mut regions = [[None; SIDE]; SIDE];
    Problem::new(Board::open(SIDE, SIDE)?, rule.clone()).cells(SIDE..).sample(1, 4, &options, |pieces| {
        pieces.iter().for_each(|piece| regions[piece.row][piece.col] = Some(NAMES[piece.row]));
        Continue(())
    })?;
    let cells = || (0..SIDE * SIDE).map(|at| (at * 10 % (SIDE * SIDE) / SIDE, at * 10 % SIDE));
    for (row, col) in (0..SIDE).flat_map(|_| cells()) {
        for (near_row, near_col) in
            [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
        {
            if regions[row][col].is_some() || near_row >= SIDE || near_col >= SIDE {
                continue;
            }
            regions[row][col] = regions[near_row][near_col];
            let square = |cell: Cell| {
                regions[cell.row][cell.col].map_or(Square::Hole, |name| Square::Open(Some(name)))
            };
            let level = Problem::new(Board::from_fn(SIDE, SIDE, square)?, rule.clone()).each_label(1);
            if level.count(&options)?.total > 1u32.into() {
                regions[row][col] = None;
            }
        }
    }
    for row in regions {
        println!("{}", row.map(|name| name.unwrap_or("0")).concat());
    }
    Ok(())
}
