//! Any text is a pattern or an error, and the engines and the checker agree on any pattern.

#![no_main]

use gridpick::{Board, Cell, Options, Problem, Rule};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(pattern) = text.parse() else { return };
    let problem = Problem::new(Board::open(2, 3).unwrap(), Rule::Avoid(pattern))
        .topology([gridpick::Topology::Torus, gridpick::Topology::Flat][text.len() % 2]);
    let is_legal = |set: &usize| {
        let chosen = (0..6).filter(|at| set >> at & 1 == 1).map(|at| Cell::new(at / 3, at % 3));
        problem.check(&chosen.collect::<Vec<_>>()).unwrap().is_empty()
    };
    assert_eq!(
        problem.count(&Options::new().threads(1)).unwrap().total,
        (0..64).filter(is_legal).count().into()
    );
});
