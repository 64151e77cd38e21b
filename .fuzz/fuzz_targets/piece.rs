//! Any text is a piece or an error, and any piece can be placed, on a torus too.

#![no_main]

use gridpick::{Board, Options, Problem, Rule};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(piece) = text.parse() else { return };
    let problem = Problem::new(Board::open(3, 4).unwrap(), Rule::Apart(piece))
        .topology([gridpick::Topology::Torus, gridpick::Topology::Flat][text.len() % 2]);
    let options = Options::new().threads(1);
    let most = problem.max(&options).unwrap();
    assert!(problem.check(&most.cells()).unwrap().is_empty());
    assert_eq!(problem.count_by_size(&options).unwrap().by_size.pop().map(|(size, _)| size), most.size());
});
