//! Random rules and constraints on tiny boards, against the oracle.

use super::cases::{self, COMBINING, Case, MIXES, RULES};
use super::served::on_cases;
use super::verify::{truth, verify};
use super::{ALL, COUNTING, TEXTBOOK, cells, unlimited};
use crate::Method::{self, *};
use crate::engine::{Index, Question};
use crate::model::{Prepared, prepare};
use crate::solve::components::Components;
use crate::solve::composite::Composite;
use crate::solve::planner::Request;
use crate::{BigUint, Cell, Square, Stats};
use proptest::prelude::*;

pub fn tiny() -> impl Strategy<Value = Case> {
    cases::constrained(cases::plain(RULES, (1..=4, 2..=6), 12, MIXES), 5)
}

pub fn tiny_combined() -> impl Strategy<Value = Case> {
    let plain = || cases::plain(COMBINING, (1..=4, 2..=6), 12, MIXES);
    cases::combined(prop_oneof![plain(), cases::constrained(plain(), 7)])
}

#[test]
fn rules_in_combination_match_the_oracle() {
    on_cases(2000, (tiny_combined(), 0..24usize), |(case, turn), served| verify(&case, turn, served))
        .at_least(&[
            (Local, "max min", 200),
            (Guards, "min count by-size list sample heatmap", 100),
            (Sweep, ALL, 1000),
            (Sweep, "min", 1000),
            (Cores, "max min", 800),
            (Branch, "max min", 500),
            (Learn, TEXTBOOK, 1000),
            (Learn, "min", 1000),
            (Search, ALL, 100),
            (Subsets, TEXTBOOK, 1000),
            (Subsets, "min", 1000),
        ]);
}

#[test]
fn every_question_matches_the_oracle() {
    on_cases(1500, (tiny(), 0..24usize), |(case, turn), served| verify(&case, turn, served)).at_least(&[
        (Matching, "max", 300),
        (Flood, "max", 90),
        (Local, "max", 400),
        (Shapes, COUNTING, 90),
        (Queens, COUNTING, 7),
        (Lines, COUNTING, 100),
        (Fused, "count", 50),
        (Sweep, ALL, 800),
        (Diagram, "max", 100),
        (Cores, "max", 500),
        (Branch, "max", 600),
        (Learn, TEXTBOOK, 800),
        (Search, ALL, 600),
        (Grow, ALL, 100),
        (Rejection, "sample", 100),
        (ColourSplit, "max count by-size", 70),
        (Backtrack, TEXTBOOK, 600),
        (Subsets, TEXTBOOK, 800),
    ]);
}

/// Random constraints seldom leave a choice when they are on every row, column or label.
#[test]
fn quotas_on_every_line_match_the_oracle() {
    const RULES: &[&str] = &["rook", "slide:0,1", "slide:1,0", "wazir", "step:2,2", "edges", "corners"];
    let each = [(); 3].map(|()| prop::option::weighted(0.45, prop::sample::select(&[0, 1, 1, 1, 1, 2][..])));
    let required = prop::collection::vec(0..12usize, 0..3);
    let cases = (cases::plain(RULES, (1..=3, 2..=4), 12, MIXES), each, required, 0..24usize);
    on_cases(1500, cases, |(case, each, required, turn), served| {
        verify(&Case { each, required, ..case }, turn, served);
    })
    .at_least(&[
        (Sweep, ALL, 400),
        (Search, ALL, 300),
        (Grow, ALL, 100),
        (Branch, "max", 300),
        (Learn, TEXTBOOK, 400),
    ]);
}

#[test]
fn the_checker_passes_just_the_choices_of_the_oracle() {
    on_cases(600, prop_oneof![tiny(), tiny_combined()], |case, _| {
        let case = Case { largest_only: false, smallest_only: false, ..case };
        let (problem, truth) = (case.problem(), truth(&case));
        let is_open = |&cell: &Cell| matches!(problem.board().square(cell), Some(Square::Open(_)));
        let open: Vec<Cell> = cells(&problem).filter(is_open).collect();
        for mask in 0..1 << open.len() {
            let subset: Vec<Cell> =
                (0..open.len()).filter(|at| mask >> at & 1 == 1).map(|at| open[at]).collect();
            assert_eq!(problem.check(&subset).unwrap().is_empty(), truth.binary_search(&subset).is_ok());
        }
    });
}

#[test]
fn decoding_every_index_gives_every_choice_once() {
    let composites = std::cell::Cell::new(0);
    let rooks = cases::patterned(2..=4, MIXES).prop_map(|(rows, _)| Case {
        size: Some((rows.len(), 0)),
        rows,
        rule: "rook",
        ..Case::default()
    });
    on_cases(700, prop_oneof![6 => tiny(), 1 => rooks], |case, served| {
        let (case, budget) = (Case { largest_only: false, ..case }, &unlimited());
        let Prepared { instance, placed, .. } = prepare(&case.problem(), budget).unwrap();
        let truth = truth(&case);
        if instance.ground().cells == 0 {
            return;
        }
        let whole = |choice: Vec<u32>| {
            let mut cells = placed.clone();
            cells.extend(choice.into_iter().map(|at| Cell::from_index(at, instance.ground().cols())));
            cells.sort();
            cells
        };
        let decode_all = |index: &dyn Index| {
            assert_eq!(index.total(), truth.len().into());
            let ranks: Vec<BigUint> = (0..truth.len()).rev().map(BigUint::from).collect();
            let mut choices: Vec<_> = index.decode(&ranks, budget).unwrap().into_iter().map(whole).collect();
            choices.sort();
            assert_eq!(choices, truth);
        };
        for method in Method::all() {
            if let Some(plan) = method.engine().plan(&instance, Question::Index, budget).unwrap() {
                decode_all(&*plan.run.index(budget).unwrap());
                served.note("index", &Stats { method: Some(method), ..Stats::default() });
            }
        }
        let request = Request::new(Question::Sample, None);
        if let Some((components, _)) = Components::plan(&instance, request, budget).unwrap() {
            decode_all(&Composite::new(components, budget).unwrap());
            composites.set(composites.get() + 1);
        }
    })
    .at_least(&[
        (Shapes, "index", 40),
        (Queens, "index", 30),
        (Lines, "index", 90),
        (Sweep, "index", 300),
        (Search, "index", 300),
        (Grow, "index", 50),
    ]);
    assert!(composites.get() >= 40, "{composites:?}");
}
