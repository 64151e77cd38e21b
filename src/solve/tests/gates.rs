//! Auxiliary variables, by way of the perimeter, beside every other rule.

use super::cases::{self, COMBINING, Case, MIXES, combined, constrained, plain};
use super::served::on_cases;
use super::verify::{truth, verify};
use super::{ALL, TEXTBOOK, open};
use crate::Method::*;
use crate::{Options, Topology};
use proptest::prelude::*;

fn with_perimeter(cases: impl Strategy<Value = Case>) -> impl Strategy<Value = Case> {
    let sides = (0..14usize, prop::sample::select(&[0, 2, 5, 1000][..]));
    (cases, sides).prop_map(|(case, sides)| Case { perimeter: Some(sides), ..case })
}

#[test]
fn every_general_engine_reads_gates() {
    let boards = || plain(COMBINING, (1..=4, 1..=4), 12, MIXES);
    let unweighted = prop_oneof![boards(), combined(boards()), constrained(boards(), 6)];
    let weights = prop_oneof![Just(Vec::new()), cases::tenths(16)];
    let cases = (with_perimeter(unweighted), weights, 0..12usize);
    on_cases(100, cases, |(case, weights, turn), served| verify(&Case { weights, ..case }, turn, served))
        .at_least(&[
            (Sweep, ALL, 20),
            (Sweep, "weight", 20),
            (Learn, ALL, 20),
            (Learn, "weight", 20),
            (Local, "max min", 5),
            (Branch, "max weight", 10),
            (Subsets, TEXTBOOK, 20),
        ]);
}

#[test]
fn the_checker_passes_just_the_perimeters_of_the_oracle() {
    on_cases(100, with_perimeter(plain(&["any"], (1..=3, 1..=3), 9, MIXES)), |case, _| {
        let (problem, within) = (case.problem(), truth(&case));
        for subset in truth(&Case { perimeter: None, ..case }) {
            assert_eq!(problem.check(&subset).unwrap().is_empty(), within.contains(&subset));
        }
    });
}

#[test]
fn polyominoes_are_counted_by_perimeter() {
    // OEIS A002931: 1, 2, 7 and 28 fixed polygons have a perimeter of 4, 6, 8 and 10. None so short has a hole.
    for (sides, polygons) in [(4, 1u32), (6, 2), (8, 7), (10, 28)] {
        let regions = open(6, 6, "edges").topology(Topology::Torus).perimeter(sides..=sides).cells(..=6);
        assert_eq!(regions.count(&Options::new()).unwrap().total, (36 * polygons).into());
    }
    // On 3x3 these are a square, an L in the corner, in the middle or between, and a bar at the edge or the middle.
    let classes = open(3, 3, "edges").perimeter(8..=8).up_to_symmetry();
    assert_eq!(classes.count(&Options::new()).unwrap().total, 6u32.into());
}
