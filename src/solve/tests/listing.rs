//! Finding one choice, and lists that several engines share.

use super::cases::{Case, Edges, MIXES, RULES, constrained, plain};
use super::served::on_cases;
use super::verify::truth;
use super::{listed, open, unlimited};
use crate::Method::{self, *};
use crate::engine::{Halt, Lister, Turn};
use crate::model::{Packing, Prepared, View, prepare};
use crate::solve::maximise::any_choice;
use crate::solve::splitting::Splitting;
use crate::{Cell, Options, Stats};
use std::ops::ControlFlow::Continue;

fn whole(choice: &[u32], placed: &[Cell], cols: usize) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        choice.iter().map(|&at| Cell::from_index(at, cols)).chain(placed.iter().copied()).collect();
    cells.sort();
    cells
}

#[test]
fn a_choice_is_found_just_if_the_oracle_has_one() {
    on_cases(2000, constrained(plain(RULES, (2..=4, 3..=6), 12, MIXES), 5), |case, served| {
        let (case, budget) = (Case { largest_only: false, ..case }, &unlimited());
        let Prepared { instance, placed, .. } = prepare(&case.problem(), budget).unwrap();
        let (found, truth, cols) =
            (any_choice(&instance, budget).unwrap(), truth(&case), instance.ground().cols());
        assert!(found.stopped.is_none());
        assert_eq!(found.choice.is_some(), !truth.is_empty());
        assert!(found.choice.is_none_or(|choice| truth.contains(&whole(
            &choice.into_list(cols),
            &placed,
            cols
        ))));
        served.note("find", &Stats { method: found.credit.method, ..Stats::default() });
    })
    .at_least(&[Matching, Flood, Local].map(|method| (method, "find", 30)));
}

#[test]
fn splitting_in_the_shortest_turns_gives_the_oracles_other_choices() {
    on_cases(500, (plain(&RULES[4..], (3..=4, 3..=6), 14, MIXES), 1..6usize), |(case, size), served| {
        let (case, budget) = (Case { size: Some((size, 0)), ..case }, &unlimited());
        let (instance, truth) = (prepare(&case.problem(), budget).unwrap().instance, truth(&case));
        let (Some(known), cols) = (truth.get(truth.len() / 2), instance.ground().cols()) else { return };
        let numbers: Vec<u32> = known.iter().map(|cell| cell.index(cols)).collect();
        let mut splitting = Splitting::new(Packing::of(&instance).unwrap(), &numbers, budget).unwrap();
        let mut choices = vec![known.clone()];
        let mut visit = |choice: &[u32]| {
            choices.push(whole(choice, &[], cols));
            Continue(())
        };
        while let Err(halt) = splitting.resume(&mut visit, &mut Turn::new(1), budget) {
            assert!(matches!(halt, Halt::Paused));
        }
        choices.sort();
        assert_eq!(choices, truth);
        served.note("split", &Stats { method: Some(Local), ..Stats::default() });
    })
    .at_least(&[(Local, "split", 200)]);
}

#[test]
fn a_shared_list_has_each_choice_once_in_an_order_that_threads_do_not_change() {
    let rules = &["king", "knight", "wazir", "king+knight"];
    let shared = std::cell::Cell::new(0);
    on_cases(60, plain(rules, (6..=7, 12..=16), 112, &[(10, 0), (20, 0)]), |case, _| {
        let problem = Case { edges: Edges::Flat, ..case }.problem().largest_only();
        if problem.count(&Options::new()).unwrap().total > 3000u32.into() {
            return;
        }
        let [(mut choices, stats), (again, _)] =
            [1, 3].map(|threads| listed(&problem, &Options::new().threads(threads)).unwrap());
        assert_eq!(choices, again);
        let mut truth = listed(&problem, &Options::new().method(Method::Sweep)).unwrap().0;
        choices.sort();
        truth.sort();
        assert_eq!(choices, truth);
        shared.set(shared.get() + usize::from(stats.reason.contains("turns")));
    });
    assert!(shared.get() >= 10, "{shared:?}");
}

#[test]
fn samples_by_shuffling_and_by_lines_are_uniform() {
    // Pearson's statistic is about the number of choices, give or take the root of twice that.
    for (problem, choices) in
        [(open(6, 6, "rook+king").cells(6..), 90), (open(3, 6, "rook+king").cells(3..), 48)]
    {
        assert_eq!(problem.count(&Options::new()).unwrap().total, (choices as u32).into());
        let problem = problem.clone().cells(problem.board().rows()..=problem.board().rows());
        let mut drawn = super::sampled(&problem, 50 * choices, &Options::new().method(Rejection)).unwrap().0;
        drawn.sort();
        let counts: Vec<f64> = drawn.chunk_by(|a, b| a == b).map(|same| same.len() as f64).collect();
        assert_eq!(counts.len(), choices);
        assert!(counts.iter().map(|count| (count - 50.0).powi(2) / 50.0).sum::<f64>() < 1.7 * choices as f64);
    }
}
