//! Tiles and districts on boards where the fast paths start: long keys, repeated steps, threads and the annealing.

use super::groups::given;
use crate::Method::*;
use crate::draw::Draw;
use crate::{BigUint, Board, Cell, Numbers, Options, Problem, Rule, Square, Target, Tile};
use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

fn tilings(board: Board, tile: &str) -> Problem {
    Problem::new(board, Rule::Tile(tile.parse().unwrap()))
}

fn equal_districts(board: Board, size: usize) -> Problem {
    Problem::new(board, Rule::DistrictCells((size..=size).into()))
}

/// Two cells in five have the label S.
fn holed(rows: usize, cols: usize, holes: f64, seed: u64) -> Board {
    let mut draw = Draw::new(seed);
    let square = |_| {
        if draw.chance(holes) {
            Square::Hole
        } else {
            Square::Open(Some(if draw.chance(0.4) { "S" } else { "Y" }))
        }
    };
    Board::from_fn(rows, cols, square).unwrap()
}

fn limited(milliseconds: u64) -> Options {
    Options::new().threads(1).work_limit(Duration::from_millis(milliseconds))
}

#[test]
fn a_sample_is_uniform_over_the_117_divisions_of_4x4() {
    const EACH: usize = 200;
    let (drawn, _) =
        given(&equal_districts(Board::open(4, 4).unwrap(), 4), Some(117 * EACH), &Options::new()).unwrap();
    let mut times = BTreeMap::<_, usize>::new();
    drawn.into_iter().for_each(|plan| *times.entry(plan).or_default() += 1);
    assert_eq!(times.len(), 117);
    // With 116 degrees of freedom, chi-square lies in this range 998 times in a thousand.
    let chi_square: f64 = times.values().map(|&times| times.abs_diff(EACH).pow(2) as f64 / EACH as f64).sum();
    assert!((74.0..169.0).contains(&chi_square), "{chi_square}");
}

#[test]
fn a_sample_up_to_symmetry_is_uniform_over_the_classes() {
    // The five tilings of 2x4 by dominoes are four classes, one of which has two tilings.
    let problem = tilings(Board::open(2, 4).unwrap(), "dominoes").all_cells().up_to_symmetry();
    let (drawn, _) = given(&problem, Some(4000), &Options::new()).unwrap();
    let upright = drawn
        .iter()
        .filter(|tiles| tiles.iter().all(|tile| tile.last().unwrap() - tile.first().unwrap() == 4));
    assert!((900..1100).contains(&upright.count()));
}

#[test]
fn equal_districts_are_the_tilings_by_polyominoes() {
    for (rows, cols, size, family) in
        [(6, 6, 3, "trominoes"), (4, 14, 4, "tetrominoes"), (5, 8, 5, "pentominoes")]
    {
        for topology in
            [crate::Topology::Flat, crate::Topology::Cylinder].into_iter().take(if rows == 6 { 2 } else { 1 })
        {
            let board = || Board::open(rows, cols).unwrap();
            let count = |problem: Problem| problem.topology(topology).count(&Options::new()).unwrap().total;
            assert_eq!(
                count(equal_districts(board(), size)),
                count(tilings(board(), family).all_cells()),
                "{family}"
            );
        }
    }
}

#[test]
fn a_long_strip_has_its_recurrence_in_every_question() {
    let (mut fibonacci, mut next) = (BigUint::from(1u32), BigUint::from(1u32));
    (0..1000).for_each(|_| (fibonacci, next) = (next.clone(), &fibonacci + &next));
    let strip = tilings(Board::open(2, 1000).unwrap(), "dominoes").all_cells();
    assert_eq!(strip.count(&Options::new()).unwrap().total, fibonacci);
    assert_eq!(strip.count(&Options::new().modulo(10_007)).unwrap().total, &fibonacci % 10_007u32);
    assert_eq!(strip.heatmap(&Options::new()).unwrap().get(Cell::new(1, 500)), fibonacci);
    assert_eq!(given(&strip, Some(3), &Options::new()).unwrap().0.len(), 3);
}

#[test]
fn no_count_or_sample_depends_on_the_threads() {
    let problems = [
        tilings(holed(15, 15, 0.01, 1), "dominoes"),
        equal_districts(Board::open(6, 6).unwrap(), 9),
        tilings(Board::open(9, 9).unwrap(), "squares").all_cells(),
    ];
    for problem in problems {
        let [one, three] = [1, 3].map(|threads| Options::new().threads(threads));
        assert_eq!(problem.count(&one).unwrap().total, problem.count(&three).unwrap().total);
        assert_eq!(given(&problem, Some(2), &one).unwrap().0, given(&problem, Some(2), &three).unwrap().0);
    }
}

#[test]
fn the_exact_cover_search_agrees_with_the_sweep_on_many_options() {
    let stock = "hexominoes".parse::<Tile>().unwrap().copies(..=1);
    let problem = Problem::new(holed(4, 6, 0.05, 3), Rule::Tile(stock)).cells(12..);
    let [search, sweep] =
        [ExactCover, Sweep].map(|method| problem.count_by_size(&Options::new().method(method)).unwrap());
    assert!(search.total > 10_000u32.into());
    assert_eq!(search.by_size, sweep.by_size);
}

#[test]
fn the_beam_search_agrees_with_the_matching_and_with_branch_and_cut() {
    for seed in 0..6 {
        let value =
            |problem: &Problem, method| problem.max(&Options::new().method(method)).unwrap().value().unwrap();
        let dominoes = tilings(holed(12, 14, 0.25, seed), "dominoes");
        assert_eq!(value(&dominoes, Sweep), value(&dominoes, Matching));
        let mut draw = Draw::new(seed);
        let weights = Numbers::from_fn(8, 9, |_| Some((draw.below(150) as i64 - 50).into())).unwrap();
        let weighted = tilings(holed(8, 9, 0.1, seed), "@@@/.@.").weights(weights);
        assert_eq!(value(&weighted, Sweep), value(&weighted, Branch));
    }
}

/// Ten districts within 5% of equal population, on 50x50 with a city in one corner.
fn state() -> Problem {
    let mut draw = Draw::new(4);
    let mut people =
        |cell: Cell| (20 + draw.below(60) + 40_000 / (20 + cell.row * cell.row + cell.col * cell.col)) as i64;
    let people = Numbers::from_fn(50, 50, |cell| Some(people(cell).into())).unwrap();
    let [lo, hi] = ["9.5%", "10.5%"].map(|share| share.parse::<Target>().unwrap());
    Problem::new(holed(50, 50, 0.0, 4), Rule::Districts((10..=10).into())).district_sums([people], lo..=hi)
}

#[test]
fn a_board_too_wide_for_the_sweep_gets_good_plans() {
    let (mut plans, problem) = (Vec::new(), state());
    let mut keep = |_: &[Cell], groups: &[Vec<Cell>]| {
        plans.push(groups.to_vec());
        if plans.len() < 3 { Continue(()) } else { Break(()) }
    };
    problem.list_groups(&limited(200), &mut keep).unwrap();
    assert!(plans.len() == 3 && plans[0] != plans[1] && plans[1] != plans[2]);
    assert!(plans.iter().all(|plan| problem.check_groups(plan).unwrap().is_empty()));

    let won = problem.clone().majority("S");
    assert!(won.max(&limited(300)).unwrap().value() >= Some(6.into()));
    assert_eq!(won.min(&limited(300)).unwrap().value(), Some(0.into()));
    // Ten equal rectangles would have 700 sides.
    let compact = problem.perimeter_cost(1.into()).min(&limited(300)).unwrap();
    assert!(compact.value().is_some_and(|value| value <= 650.into()) && !compact.is_proven());
}

#[test]
fn equal_squares_are_proven_the_most_compact_districts() {
    let best = equal_districts(Board::open(40, 40).unwrap(), 100)
        .perimeter_cost(1.into())
        .min(&limited(100))
        .unwrap();
    assert_eq!((best.value(), best.is_proven()), (Some((16 + 16 * 40).into()), true));
}
