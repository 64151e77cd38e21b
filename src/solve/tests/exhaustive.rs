//! The boards that random ones seldom are: tiny, lopsided or symmetric. Each is asked at every exact size.

use super::cases::{self, Case, Edges, Symmetry};
use super::served::{Served, on_cases};
use super::verify::verify;
use super::{ALL, COUNTING, TEXTBOOK, oracle};
use crate::Method::*;
use proptest::sample::select;

/// With no size given, and then with each up to `spare` past the largest that has a choice.
fn at_every_size(case: &Case, spare: usize, turn: usize, served: &Served) {
    let open = case.rows.concat().chars().filter(|symbol| !matches!(symbol, '0' | '#')).count();
    let largest = oracle::choices(case).iter().map(Vec::len).max().unwrap_or(0);
    let sizes = (0..=open.min(largest + spare)).map(|size| Some((size, 0)));
    for (size, turn) in [None].into_iter().chain(sizes).zip(turn..) {
        verify(&Case { size, ..case.clone() }, turn, served);
    }
}

fn every_mask(rules: &[&'static str], edges: Edges) -> Served {
    let served = Served::default();
    for (rows, cols) in (1..=3).flat_map(|rows| (1..=3).map(move |cols| (rows, cols))) {
        for mask in 0..1usize << (rows * cols) {
            let symbol = |row: usize, col: usize| if mask >> (row * cols + col) & 1 == 1 { '.' } else { '0' };
            let rows: Vec<String> =
                (0..rows).map(|row| (0..cols).map(|col| symbol(row, col)).collect()).collect();
            for &rule in rules {
                at_every_size(&Case { rows: rows.clone(), rule, edges, ..Case::default() }, 9, mask, &served);
            }
        }
    }
    served
}

#[test]
fn every_mask_up_to_3x3_for_regions() {
    every_mask(&["edges", "corners"], Edges::Flat).at_least(&[
        (Flood, "max", 5000),
        (Shapes, COUNTING, 5000),
        (Sweep, ALL, 5000),
        (Grow, ALL, 5000),
        (Learn, TEXTBOOK, 5000),
        (Subsets, TEXTBOOK, 5000),
    ]);
}

#[test]
fn every_mask_up_to_3x3_for_rooks_and_queens() {
    every_mask(&["rook", "queen"], Edges::Flat).at_least(&[
        (Matching, "max", 3000),
        (Queens, COUNTING, 1000),
        (Lines, COUNTING, 3000),
        (Sweep, ALL, 6000),
        (Cores, "max", 6000),
        (Branch, "max", 6000),
        (Search, ALL, 6000),
        (Learn, TEXTBOOK, 6000),
        (Rejection, "sample", 2000),
        (Backtrack, TEXTBOOK, 6000),
        (Subsets, TEXTBOOK, 6000),
    ]);
}

#[test]
fn every_mask_up_to_3x3_for_bishops_and_leapers() {
    every_mask(&["bishop", "king", "knight"], Edges::Flat).at_least(&[
        (Matching, "max", 7000),
        (Lines, COUNTING, 3000),
        (Sweep, ALL, 9000),
        (Diagram, "max", 6000),
        (Cores, "max", 9000),
        (Branch, "max", 9000),
        (Search, ALL, 9000),
        (Learn, TEXTBOOK, 9000),
        (Rejection, "sample", 5000),
        (ColourSplit, "max count by-size", 3000),
        (Backtrack, TEXTBOOK, 9000),
        (Subsets, TEXTBOOK, 9000),
    ]);
}

#[test]
fn every_mask_up_to_3x3_on_a_torus() {
    every_mask(&["edges", "rook+slide:1,1"], Edges::Torus).at_least(&[
        (Flood, "max", 2000),
        (Shapes, COUNTING, 900),
        (Queens, COUNTING, 300),
        (Sweep, ALL, 5000),
        (Branch, "max", 3000),
        (Search, ALL, 3000),
        (Learn, TEXTBOOK, 5000),
        (Grow, ALL, 2000),
    ]);
}

#[test]
fn symmetric_and_lopsided_boards_for_every_rule() {
    let rules = select(cases::RULES);
    let cases = (cases::patterned(2..=4, cases::MIXES), rules, cases::edges(20), 0..8usize);
    on_cases(200, cases, |((rows, _), rule, edges, turn), served| {
        at_every_size(&Case { rows, rule, edges, ..Case::default() }, 1, turn, served);
    })
    .at_least(&[
        (Matching, "max", 400),
        (Flood, "max", 100),
        (Shapes, COUNTING, 80),
        (Queens, COUNTING, 20),
        (Lines, COUNTING, 100),
        (Sweep, ALL, 600),
        (Diagram, "max", 100),
        (Cores, "max", 500),
        (Branch, "max", 500),
        (Search, ALL, 500),
        (Grow, ALL, 100),
        (Rejection, "sample", 300),
        (ColourSplit, "max count by-size", 100),
        (Backtrack, TEXTBOOK, 500),
        (Subsets, TEXTBOOK, 400),
    ]);
}

#[test]
fn symmetric_and_lopsided_boards_with_a_piece_in_every_row() {
    const RULES: &[&str] = &[
        "rook",
        "queen",
        "amazon",
        "rook+king",
        "rook+knight",
        "rook+slide:1,-1",
        "rook+step:2,1",
        "rook+step:1,-2",
    ];
    let boards = cases::patterned(2..=6, &[(0, 0), (0, 0), (10, 0), (25, 0)]);
    let cases = (boards, select(RULES), cases::edges(20), 0..8usize);
    let by_symmetry = Symmetry::ALL.map(|_| Served::default());
    on_cases(600, cases, |((rows, symmetry), rule, edges, turn), _| {
        let size = Some((rows.iter().filter(|row| row.contains(|symbol| symbol != '0')).count(), 0));
        verify(&Case { rows, rule, edges, size, ..Case::default() }, turn, &by_symmetry[symmetry as usize]);
    });
    by_symmetry
        .iter()
        .for_each(|served| served.at_least(&[(Queens, COUNTING, 15), (Halves, "count by-size", 2)]));
}

#[test]
fn a_blank_row_beside_a_diagonal_mirror() {
    for (rows, rule, size, count) in
        [("0./00", "rook", 1, 1), ("0..../0..../0..../0..../00000", "queen", 4, 2)]
    {
        let rows = rows.split('/').map(String::from).collect();
        let (case, served) =
            (Case { rows, rule, size: Some((size, 0)), ..Case::default() }, Served::default());
        assert_eq!(oracle::choices(&case).len(), count);
        verify(&case, 0, &served);
        served.at_least(&[(Queens, COUNTING, 1)]);
    }
}
