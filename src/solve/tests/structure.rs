//! The counts that use the structure of a problem, against the brute force and against the plain sweep.

use super::cases::{Case, Edges, MIXES, constrained, neighbours, plain, under};
use super::served::on_cases;
use super::verify::{truth, verify};
use super::{open, unlimited};
use crate::Method::*;
use crate::model::{fewest_chosen, most_chosen};
use crate::{BigUint, Options};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::cell::Cell;

const LOCAL: &[&str] = &[
    "any",
    "king",
    "king",
    "wazir",
    "knight",
    "step:0,1+step:1,1",
    "step:0,2",
    "avoid @@/@@",
    "avoid @@@",
    "avoid x@x",
    "avoid o@o",
    "avoid @o/o@",
    "avoid oo/oo",
    "avoid x/o",
    "dominate wazir",
    "total king",
];

fn open_case(rows: usize, cols: usize, rule: &'static str, edges: Edges) -> Case {
    Case { rows: vec![".".repeat(cols); rows], rule, edges, ..Case::default() }
}

fn any_edges() -> impl Strategy<Value = Edges> {
    select(&[Edges::Flat, Edges::Flat, Edges::Cylinder, Edges::Torus][..])
}

#[test]
fn cells_under_no_rule_match_the_oracle() {
    let cases = constrained(plain(&["any"], (1..=4, 1..=4), 12, MIXES), 6);
    on_cases(60, (cases, 0..24usize), |(case, turn), served| verify(&case, turn, served)).at_least(&[(
        Binomial,
        "count by-size",
        12,
    )]);
}

#[test]
fn interchangeable_columns_agree_with_the_sweep() {
    let lines = || vec((0..3usize, select(&[0, 0, 1, 2, 1000][..])), 1..4);
    let cases = (plain(&["any"], (3..=6, 3..=6), 36, &[(0, 0), (10, 0)]), [lines(), lines()]);
    on_cases(60, cases, |(case, lines), served| {
        let problem = Case { lines, ..case }.problem();
        let [own, sweep] =
            [Binomial, Sweep].map(|method| problem.count_by_size(&Options::new().method(method)).unwrap());
        assert_eq!(own.by_size, sweep.by_size);
        assert_eq!(
            problem.count(&Options::new().method(Binomial).modulo(7)).unwrap().total,
            sweep.total % 7u32
        );
        served.note("by-size", &own.stats);
    })
    .at_least(&[(Binomial, "by-size", 15)]);
}

#[test]
fn free_cells_under_a_symmetry_are_necklaces() {
    // The binary bracelets of 12 beads, and those with 4 black ones: A000029 and A005232.
    let beads = open_case(1, 12, "any", Edges::Cylinder).problem().up_to_symmetry();
    let options = Options::new().method(Binomial);
    assert_eq!(beads.count(&options).unwrap().total, 224u32.into());
    assert_eq!(beads.cells(4..=4).count(&options).unwrap().total, 29u32.into());
}

#[test]
fn a_few_cells_on_a_large_board_follow_from_small_boards() {
    let sides = select(&[(2, 70), (70, 3), (4, 60), (9, 24), (17, 16)][..]);
    let boards = (sides, select([LOCAL, &["edges", "corners"]].concat()), any_edges())
        .prop_map(|((rows, cols), rule, edges)| open_case(rows, cols, rule, edges));
    let more = prop_oneof![3 => Just(Vec::new()), 2 => vec(neighbours(), 1), 1 => Just(vec!["region-cells 1,3".into()])];
    let inferred = Cell::new(0);
    on_cases(120, (under(boards, more), 1..=4usize), |(case, most), _| {
        let most = if case.rows.len().min(case.rows[0].len()) > 4 { most.min(2) } else { most };
        let problem = case.problem().cells(..=most);
        let trial = Options::new().work_limit(std::time::Duration::from_millis(50));
        let Some(own) =
            problem.count_by_size(&trial).ok().filter(|it| it.stats.reason.contains("follows from"))
        else {
            return;
        };
        let method = if most <= 2 { Subsets } else { Sweep };
        assert_eq!(own.by_size, problem.count_by_size(&Options::new().method(method)).unwrap().by_size);
        inferred.set(inferred.get() + 1);
    });
    assert!(inferred.get() >= 25, "{inferred:?}");
}

#[test]
fn a_long_strip_has_the_count_of_the_plain_sweep() {
    let sides = select(&[(1, 4001), (3000, 1), (2, 4000), (3001, 2), (3, 3000), (2500, 3)][..]);
    let boards = (sides, select(LOCAL), any_edges())
        .prop_map(|((rows, cols), rule, edges)| open_case(rows, cols, rule, edges));
    let more = prop_oneof![3 => Just(Vec::new()), 1 => vec(select(&["neighbours wazir=1", "rest-neighbours wazir=..1"][..]).prop_map(String::from), 1)];
    let powered = Cell::new(0);
    on_cases(40, (under(boards, more), 0..4), |(case, kind), _| {
        let problem = match (case.problem(), kind) {
            (problem, 0) if case.rows.len() > 3 => problem.each_row(..=1),
            (problem, 0) => problem.each_col(1..),
            (problem, _) => problem,
        };
        let options = if kind == 1 { Options::new() } else { Options::new().modulo(1_000_000_000_000) };
        let trial = options.clone().work_limit(std::time::Duration::from_millis(5));
        let Some(own) = problem.count(&trial).ok().filter(|it| it.stats.reason.contains("transfer matrix"))
        else {
            return;
        };
        assert_eq!(own.total, problem.count(&options.method(Sweep)).unwrap().total);
        powered.set(powered.get() + 1);
    });
    assert!(powered.get() >= 12, "{powered:?}");
}

#[test]
fn the_first_part_has_all_of_a_count_that_follows_from_small_boards() {
    let kings = open(60, 60, "king").cells(2..=2);
    let parts = [1, 2].map(|part| kings.count(&Options::new().part(part, 2)).unwrap());
    assert_eq!(
        [&parts[0].total, &parts[1].total],
        [&kings.count(&Options::new().method(Search)).unwrap().total, &BigUint::ZERO]
    );
    assert!(parts[1].is_indivisible && parts[0].split == parts[1].split);
}

#[test]
fn double_counting_never_cuts_off_a_choice() {
    let pairs = [
        ("dominate rook", "any"),
        ("dominate bishop", "any"),
        ("total rook", "any"),
        ("dominate wazir", "edges"),
        ("dominate king", "corners"),
        ("total wazir", "corners"),
        ("dominate knight", "edges"),
        ("wazir", "rest edges"),
        ("king", "rest corners"),
        ("rook", "rest edges"),
    ];
    let tight = Cell::new(0);
    on_cases(
        200,
        (plain(&["any"], (1..=4, 2..=5), 14, MIXES), select(pairs.to_vec())),
        |(case, (rule, other)), _| {
            let case = Case { rule, more_rules: vec![other], ..case };
            let (problem, sizes) = (case.problem(), Vec::from_iter(truth(&case).iter().map(Vec::len)));
            let (fewest, most) = (
                fewest_chosen(&problem, &unlimited()).unwrap(),
                most_chosen(&problem, &unlimited()).unwrap(),
            );
            assert!(sizes.iter().all(|size| (fewest..=most).contains(size)), "{fewest}..{most}");
            tight.set(
                tight.get() + usize::from(sizes.contains(&most) || (fewest > 1 && sizes.contains(&fewest))),
            );
        },
    );
    assert!(tight.get() >= 25, "{tight:?}");
}

#[test]
fn a_choice_that_needs_every_cell_is_settled_by_presolve() {
    let whole = |rule| open(6, 7, rule).require(crate::Cell::new(2, 3)).all_cells();
    for rule in ["any", "edges", "dominate king", "avoid x@x"] {
        let (count, best) = (
            whole(rule).count_by_size(&Options::new()).unwrap(),
            whole(rule).perimeter_cost(1.into()).min(&Options::new()).unwrap(),
        );
        assert_eq!((count.by_size, count.stats.method), (vec![(42, 1u32.into())], None), "{rule}");
        assert_eq!((best.cells().len(), best.value()), (42, Some((42 + 26).into())), "{rule}");
    }
    for rule in ["step:5,6", "avoid @@/@@"] {
        let count = whole(rule).count(&Options::new()).unwrap();
        assert!(count.total == BigUint::ZERO && count.stats.obstacle.is_some(), "{rule}");
    }
}
