//! Any text is a tile or an error, and every tiling by it passes the checker. Any text is a solution for it or an error.

#![no_main]

use gridpick::present::Solution;
use gridpick::{Board, Options, Problem, Rule, Topology};
use std::ops::ControlFlow::Continue;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (tile, solution) = text.split_once('\n').unwrap_or((text, ""));
    let Ok(tile) = tile.parse() else { return };
    let problem = Problem::new(Board::open(2, 3).unwrap(), Rule::Tile(tile))
        .topology([Topology::Torus, Topology::Flat][text.len() % 2]);
    let listed = problem.list_groups(&Options::new().threads(1), |_, tiles| {
        assert_eq!(problem.check_groups(tiles).unwrap(), []);
        Continue(())
    });
    listed.unwrap();
    if let Ok(solution) = Solution::read_for(solution.as_bytes(), None, &problem, &[]) {
        problem.check_groups(&solution.groups.unwrap()).unwrap();
    }
});
