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
    on_cases(500, (tiny_combined(), 0..24usize), |(case, turn), served| verify(&case, turn, served))
        .at_least(&[
            (Local, "max min", 40),
            (Guards, "min count by-size list sample heatmap", 20),
            (Sweep, ALL, 200),
            (Sweep, "min", 200),
            (Cores, "max min", 160),
            (Branch, "max min", 100),
            (Learn, TEXTBOOK, 200),
            (Learn, "min", 200),
            (Search, ALL, 20),
            (Subsets, TEXTBOOK, 200),
            (Subsets, "min", 200),
        ]);
}

#[test]
fn every_question_matches_the_oracle() {
    on_cases(375, (tiny(), 0..24usize), |(case, turn), served| verify(&case, turn, served)).at_least(&[
        (Matching, "max", 60),
        (Flood, "max", 18),
        (Local, "max", 80),
        (Shapes, COUNTING, 18),
        (Lines, COUNTING, 20),
        (Fused, "count", 10),
        (Sweep, ALL, 160),
        (Diagram, "max", 20),
        (Cores, "max", 100),
        (Branch, "max", 120),
        (Learn, TEXTBOOK, 160),
        (Search, ALL, 120),
        (Grow, ALL, 20),
        (Rejection, "sample", 20),
        (ColourSplit, "max count by-size", 14),
        (Backtrack, TEXTBOOK, 120),
        (Subsets, TEXTBOOK, 160),
    ]);
}

/// Random constraints seldom leave a choice when they are on every row, column or label.
#[test]
fn quotas_on_every_line_match_the_oracle() {
    const RULES: &[&str] = &["rook", "slide:0,1", "slide:1,0", "wazir", "step:2,2", "edges", "corners"];
    let each = [(); 3].map(|()| prop::option::weighted(0.45, prop::sample::select(&[0, 1, 1, 1, 1, 2][..])));
    let required = prop::collection::vec(0..12usize, 0..3);
    let cases = (cases::plain(RULES, (1..=3, 2..=4), 12, MIXES), each, required, 0..24usize);
    on_cases(375, cases, |(case, each, required, turn), served| {
        verify(&Case { each, required, ..case }, turn, served);
    })
    .at_least(&[
        (Sweep, ALL, 80),
        (Search, ALL, 60),
        (Grow, ALL, 20),
        (Branch, "max", 60),
        (Learn, TEXTBOOK, 80),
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
