//! Tiles and districts: every question, by every engine, against the brute force.

use super::cases::{self, Case, Edges, MIXES, any_counted_rule, combined, constrained, plain, under};
use super::oracle_of_groups::{Grouped, Groups, cells_of};
use super::served::{Served, on_cases, unless_declined};
use super::{ALL, all_options};
use crate::Method::*;
use crate::problem::Extreme;
use crate::{
    BigUint, Cell, Decimal, ErrorKind, Numbers, Options, Problem, Result, Rule, Stats, Target, Tile,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::Continue;

const SHAPES: &[&str] = &[
    "dominoes",
    "dominoes",
    "1x2",
    "@@/@.",
    "1x3",
    "trominoes",
    "tetrominoes",
    "2x2",
    "@@./.@@",
    "@./.@",
    "@.@",
    "1x1",
    "squares",
    "rectangles",
];
const COPIES: &[&str] = &["0..", "0..", "0..", "0..", "..1", "..2", "1", "1..", "0,2"];
const NUMBERS: &[&str] = &["0..", "0..", "2", "3", "4", "1..3", "3..", "2,4", "1"];
const SIZES: &[&str] = &["0..", "0..", "2", "3", "2..4", "..3", "2..", "1,3", "1,4.."];
/// The general engines find each choice alone, so they are not asked to count more.
const FEW: usize = 150;
const METHODS: &[crate::Method] = &[Matching, Local, ExactCover, Sweep, Cores, Branch, Simplex, Learn];

pub(super) fn problem_of(grouped: &Grouped) -> Problem {
    let mut problem = grouped.case.problem();
    for (shape, copies) in &grouped.tiles {
        let tile = shape.parse::<Tile>().unwrap().copies(copies.parse::<crate::Set>().unwrap());
        problem = problem.and(Rule::Tile(tile.turns(grouped.turns.parse().unwrap())));
    }
    if let Some((number, sizes)) = grouped.districts {
        problem = problem
            .and(Rule::Districts(number.parse().unwrap()))
            .and(Rule::DistrictCells(sizes.parse().unwrap()));
    }
    let (rows, cols) = (problem.board().rows(), problem.board().cols());
    for (amounts, lo, more) in &grouped.district_sums {
        let numbers = Numbers::from_fn(rows, cols, |cell| {
            Some(tenths(amounts[(cell.row * cols + cell.col) % amounts.len()]))
        });
        problem = problem
            .district_sums([numbers.unwrap()], Target::Total(tenths(*lo))..=Target::Total(tenths(lo + more)));
    }
    if grouped.has_majority { problem.majority("S") } else { problem }
}

fn tenths(number: i64) -> Decimal {
    format!("{number}e-1").parse().unwrap()
}

fn numbered(problem: &Problem, groups: &[Vec<Cell>]) -> Groups {
    groups
        .iter()
        .map(|group| group.iter().map(|cell| cell.row * problem.board().cols() + cell.col).collect())
        .collect()
}

/// In the order in which they came.
pub(super) fn given(
    problem: &Problem,
    samples: Option<usize>,
    options: &Options,
) -> Result<(Vec<Groups>, Stats)> {
    let mut found = Vec::new();
    let keep = |_: &[Cell], groups: &[Vec<Cell>]| {
        found.push(numbered(problem, groups));
        Continue(())
    };
    let stats = match samples {
        Some(wanted) => problem.sample_groups(wanted, 7, options, keep),
        None => problem.list_groups(options, keep),
    }?;
    Ok((found, stats))
}

struct Trial<'a> {
    grouped: &'a Grouped,
    problem: Problem,
    choices: Vec<Groups>,
    classes: Option<BTreeSet<Groups>>,
    served: &'a Served,
}

fn verify(grouped: &Grouped, turn: usize, served: &Served) {
    let (mut choices, sign) = (grouped.choices(), grouped.case.optimal);
    let best = choices.iter().map(|choice| sign * grouped.value(choice, sign)).max();
    choices.retain(|choice| Some(sign * grouped.value(choice, sign)) == best);
    // The oracle's symmetries know nothing of the districts' sums.
    let has_classes = grouped.district_sums.is_empty() && choices.len() <= FEW;
    let classes = has_classes.then(|| BTreeSet::from_iter(grouped.classes(&choices)));
    let trial = Trial { grouped, problem: problem_of(grouped), choices, classes, served };
    for options in all_options(turn).filter(|it| it.method.is_none_or(|method| METHODS.contains(&method))) {
        trial.optima(&options);
        if !matches!(options.method, Some(Local | Matching | Cores | Branch | Simplex))
            && (trial.choices.len() <= FEW || options.method != Some(Learn))
        {
            trial.counts(&options);
            trial.choices(&options);
            trial.classes(&options);
        }
    }
}

impl Trial<'_> {
    fn optima(&self, options: &Options) {
        for (question, extreme, sign) in [("max", Extreme::Largest, 1), ("min", Extreme::Smallest, -1)] {
            if self.grouped.districts.is_some() && self.grouped.case.optimal == -sign {
                assert_eq!(self.problem.optimum(extreme, options).unwrap_err().kind(), ErrorKind::Input);
                continue;
            }
            // A local search may never have its proof.
            let options = &if options.method == Some(Local) {
                options.clone().work_limit(std::time::Duration::from_millis(3))
            } else {
                options.clone()
            };
            let Some(best) = unless_declined(self.problem.optimum(extreme, options)) else { continue };
            let truth = self
                .choices
                .iter()
                .map(|choice| sign * self.grouped.value(choice, sign))
                .max()
                .map(|it| tenths(sign * it));
            let found = best.value().map(|_| numbered(&self.problem, &best.groups()));
            let may_fall_short = !best.is_proven() && self.grouped.case.optimal == sign;
            assert!(
                may_fall_short || found.iter().all(|found| self.choices.contains(found)),
                "{question} {options:?}"
            );
            assert_eq!(
                best.value(),
                found.map(|found| tenths(self.grouped.value(&found, sign))),
                "{question} {options:?}"
            );
            if best.is_proven() {
                assert_eq!(best.value(), truth, "{question} {options:?}");
            } else {
                assert_eq!(options.method, Some(Local), "{question}: {:?}", best.stopped);
                assert!(truth.is_none_or(|truth| if sign > 0 {
                    truth <= best.bound
                } else {
                    truth >= best.bound
                }));
            }
            if best.value() == truth {
                self.served.note(question, &best.stats);
            }
        }
    }

    fn counts(&self, options: &Options) {
        if let Some(count) = unless_declined(self.problem.count(options)) {
            assert_eq!(count.total, self.choices.len().into(), "{options:?}");
            let residue = self.problem.count(&options.clone().modulo(7)).unwrap();
            assert_eq!(residue.total, (self.choices.len() % 7).into(), "{options:?}");
            assert!(count.total.bits() <= residue.residue.unwrap().bound_bits);
            let parts = (1..=3).map(|part| self.problem.count(&options.clone().part(part, 3)).unwrap().total);
            assert_eq!(parts.sum::<BigUint>(), count.total, "{options:?}");
            self.served.note("count", &count.stats);
        }
        if let Some(count) = unless_declined(self.problem.count_by_size(options)) {
            let mut by_size = BTreeMap::<usize, BigUint>::new();
            self.choices
                .iter()
                .for_each(|choice| *by_size.entry(self.grouped.size(choice)).or_default() += 1u32);
            assert_eq!(count.by_size, Vec::from_iter(by_size), "{options:?}");
            self.served.note("by-size", &count.stats);
        }
        if self.grouped.tiles.is_empty() {
            return assert_eq!(self.problem.heatmap(options).unwrap_err().kind(), ErrorKind::Input);
        }
        if let Some(((total, counts), stats)) = unless_declined(super::heat(&self.problem, options)) {
            let mut truth = vec![BigUint::ZERO; counts.len()];
            self.choices.iter().flat_map(cells_of).for_each(|cell| truth[cell] += 1u32);
            assert_eq!((total, counts), (self.choices.len().into(), truth), "{options:?}");
            self.served.note("heatmap", &stats);
        }
    }

    fn choices(&self, options: &Options) {
        if let Some((mut listed, stats)) = unless_declined(given(&self.problem, None, options)) {
            listed.sort();
            assert_eq!(listed, self.choices, "{options:?}");
            self.served.note("list", &stats);
        }
        if let Some((drawn, stats)) = unless_declined(given(&self.problem, Some(5), options)) {
            assert_eq!(drawn.len(), if self.choices.is_empty() { 0 } else { 5 }, "{options:?}");
            assert!(drawn.iter().all(|choice| self.choices.contains(choice)), "{options:?}");
            self.served.note("sample", &stats);
        }
    }

    fn classes(&self, options: &Options) {
        let Some(classes) = &self.classes else { return };
        let problem = self.problem.clone().up_to_symmetry();
        if let Some(count) = unless_declined(problem.count(options)) {
            assert_eq!(count.total, classes.len().into(), "{options:?}");
            if count.stats.symmetries > Some(1) {
                self.served.note("classes", &count.stats);
            }
        }
        if let Some((listed, _)) = unless_declined(given(&problem, None, options)) {
            let mut met = self.grouped.classes(&listed);
            met.sort();
            assert_eq!(met, Vec::from_iter(classes.clone()), "{options:?}");
        }
    }
}

/// A third wrap each way, and a third of them all have no labels or holes, and so have symmetries.
fn boards(most_cells: usize) -> impl Strategy<Value = Case> {
    let edges = select(&[Edges::Flat, Edges::Flat, Edges::Cylinder, Edges::Torus][..]);
    (plain(&["any"], (1..=4, 2..=5), most_cells, MIXES), edges, 0..3).prop_map(|(case, edges, kind)| {
        let rows =
            if kind == 0 { case.rows.iter().map(|row| "S".repeat(row.len())).collect() } else { case.rows };
        Case { rows, edges, ..case }
    })
}

fn with_objective(cases: impl Strategy<Value = Case>) -> impl Strategy<Value = Case> {
    let weights = prop_oneof![2 => Just(Vec::new()), 1 => cases::tenths(12)];
    let extras = (weights, prop::option::weighted(0.2, 0..15i64), select(&[0, 0, 0, 0, 1, -1][..]));
    (cases, extras).prop_map(|(case, (weights, perimeter_cost, optimal))| Case {
        weights,
        perimeter_cost,
        optimal,
        ..case
    })
}

fn tiled(count: u32, cases: impl Strategy<Value = Case>) -> Served {
    let tiles = (vec((select(SHAPES), select(COPIES)), 1..=2), select(&["all", "all", "rotate", "none"][..]));
    on_cases(count, (cases, tiles, 0..12usize), |(case, (tiles, turns), turn), served| {
        verify(&Grouped { case, tiles, turns, ..Grouped::default() }, turn, served)
    })
}

#[test]
fn every_engine_lays_tiles() {
    tiled(100, with_objective(boards(8))).at_least(&[
        (Sweep, ALL, 30),
        (Sweep, "min classes", 20),
        (ExactCover, "count by-size list", 20),
        (Learn, "max min count list sample heatmap", 30),
        (Branch, "max min", 30),
        (Cores, "max min", 10),
        (Simplex, "max min", 10),
    ]);
}

#[test]
fn every_engine_covers_the_whole_board() {
    let whole =
        |case: Case| Case { size: Some((case.rows.concat().replace(['0', '#'], "").len(), 0)), ..case };
    tiled(120, boards(10).prop_map(whole)).at_least(&[
        (Sweep, ALL, 20),
        (ExactCover, "count list classes", 10),
        (Learn, "count", 20),
    ]);
}

#[test]
fn every_rule_and_constraint_applies_to_the_covered_cells() {
    let ruled = prop_oneof![
        constrained(boards(9), 6),
        combined(boards(9)),
        under(boards(9), vec(any_counted_rule(), 1..=1)),
        (boards(9), cases::sum(9, 1..=4)).prop_map(|(case, sum)| Case { sums: vec![sum], ..case }),
        (boards(9), 4..12usize).prop_map(|(case, least)| Case { perimeter: Some((least, 2)), ..case }),
    ];
    tiled(200, with_objective(ruled)).at_least(&[
        (Sweep, ALL, 30),
        (Learn, "max min count list", 30),
        (Branch, "max min", 20),
    ]);
}

#[test]
fn the_most_tiles_of_two_cells_is_a_matching() {
    let cases = (boards(12), select(&["dominoes", "1x2", "@./.@"][..]), 0..12usize);
    let served = on_cases(30, cases, |(case, shape, turn), served| {
        verify(
            &Grouped { case, tiles: vec![(shape, "0..")], turns: "all", ..Grouped::default() },
            turn,
            served,
        )
    });
    served.at_least(&[(Matching, "max", 15)]);
}

#[test]
fn every_engine_divides_into_districts() {
    let sums =
        prop_oneof![3 => Just(Vec::new()), 1 => vec((vec(-10..40i64, 1..8), -10..40i64, 20..90i64), 1..=2)];
    let perimeter = prop::option::weighted(0.15, (8..24usize, 0..6usize));
    let districts = ((select(NUMBERS), select(SIZES)), sums, any::<bool>(), perimeter);
    let served = on_cases(
        250,
        (with_objective(boards(9)), districts, 0..12usize),
        |(case, districts, turn), served| {
            let (limits, district_sums, has_majority, perimeter) = districts;
            let case = Case { weights: Vec::new(), perimeter, ..case };
            verify(
                &Grouped { case, districts: Some(limits), district_sums, has_majority, ..Grouped::default() },
                turn,
                served,
            )
        },
    );
    served.at_least(&[
        (Sweep, "max min count by-size list sample", 80),
        (Sweep, "classes", 30),
        (Local, "max min", 40),
    ]);
}
