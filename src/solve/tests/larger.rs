//! Past brute force, engines that share no code must agree.

use super::cases::{self, Case, Edges, MIXES, RULES, constrained, plain};
use super::served::{Served, on_cases, unless_declined};
use super::{COUNTING, heat, listed, on, sampled};
use crate::Method::{self, *};
use crate::budget::every_level;
use crate::{BigUint, Cell, Options, Problem, Square};
use petgraph::graphmap::UnGraphMap;
use proptest::prelude::*;
use proptest::sample::select;

/// `method` agrees with `other` on every counting question, on every back end and number of threads.
fn agrees(case: &Case, method: Option<Method>, other: Method, served: &Served) {
    let (problem, other) = (&case.problem(), Options::new().method(other));
    let (by_size, (true_heat, _)) =
        (problem.count_by_size(&other).unwrap().by_size, heat(problem, &other).unwrap());
    let mut draws = Vec::new();
    for (level, threads) in every_level().into_iter().zip([1, 2, 3].into_iter().cycle()) {
        let options = on(method, level).threads(threads);
        let Some(count) = unless_declined(problem.count(&options)) else { return };
        assert_eq!(count.total, true_heat.0);
        let parts = (1..=3).map(|index| problem.count(&options.clone().part(index, 3)).unwrap().total);
        assert_eq!(parts.sum::<BigUint>(), true_heat.0);
        assert_eq!(problem.count_by_size(&options).unwrap().by_size, by_size);
        assert_eq!(heat(problem, &options).unwrap().0, true_heat);
        let list = (count.total < 3000u32.into()).then(|| listed(problem, &options).unwrap());
        if draws.is_empty() {
            COUNTING
                .split(' ')
                .filter(|&question| question != "list")
                .for_each(|question| served.note(question, &count.stats));
            list.iter().for_each(|(_, stats)| served.note("list", stats));
        }
        draws.push((sampled(problem, 5, &options).unwrap().0, list.unwrap_or_default().0));
    }
    assert!(draws.windows(2).all(|pair| pair[0] == pair[1]));
    assert!(draws[0].0.iter().chain(&draws[0].1).all(|choice| problem.check(choice).unwrap().is_empty()));
}

/// The maximum, which is checked to be a choice.
fn most(problem: &Problem, options: &Options, served: &Served) -> Option<Vec<Cell>> {
    let most = problem.max(options).unwrap();
    served.note("max", &most.stats);
    let choice = most.size().map(|_| most.cells());
    choice.inspect(|choice| assert_eq!(problem.check(choice).unwrap(), []))
}

fn size(choice: Option<Vec<Cell>>) -> Option<usize> {
    choice.map(|choice| choice.len())
}

fn flat(case: Case) -> Case {
    Case { edges: Edges::Flat, ..case }
}

const MATCHED: &[&str] = &[
    "bishop",
    "bishop",
    "rook",
    "knight",
    "camel",
    "leaper:2,2",
    "slide:0,1+slide:1,-1",
    "slide:1,0+slide:1,1",
    "slide:1,2+slide:2,1",
    "slide:1,1",
    "step:0,1+step:1,1+step:1,-1",
];
const DENSITIES: &[(u8, u8)] = &[(0, 0), (5, 0), (50, 0), (80, 0), (97, 0), (0, 20), (30, 30)];

#[test]
fn matching_is_proved_by_its_cover() {
    on_cases(240, plain(MATCHED, (1..=70, 55..=140), 9000, DENSITIES), |case, served| {
        let problem = flat(case).problem();
        let most = problem.max(&Options::new().certificate(true)).unwrap();
        assert_eq!(problem.check(&most.cells()).unwrap(), []);
        assert_eq!(problem.check_cover(most.cover.as_ref().unwrap(), most.size().unwrap()), []);
        served.note("max", &most.stats);
    })
    .at_least(&[(Matching, "max", 100)]);
}

#[test]
fn bishops_agree_with_a_public_matching() {
    on_cases(40, cases::rows(30, 67, (90, 0)), |rows, served| {
        let problem = Case { rows, rule: "bishop", ..Case::default() }.problem();
        let open = super::cells(&problem).filter(|&cell| problem.board().square(cell) != Some(Square::Hole));
        let diagonals =
            UnGraphMap::<_, ()>::from_edges(open.map(|Cell { row, col }| (row + col, 1000 + row - col)));
        let pairs = petgraph::algo::maximum_matching(&diagonals).len();
        assert_eq!(size(most(&problem, &Options::new(), served)), Some(pairs));
    })
    .at_least(&[(Matching, "max", 40)]);
}

#[test]
fn shapes_agree_with_growing() {
    let cases = constrained(plain(&["edges", "corners"], (5..=40, 60..=70), 2400, MIXES), 4);
    on_cases(40, (cases, (1..5usize, 0..2usize)), |(case, size), served| {
        let case = Case { size: Some(size), each: [None; 3], largest_only: false, ..case };
        agrees(&case, Some(Shapes), Grow, served);
    })
    .at_least(&[(Shapes, COUNTING, 10)]);
}

#[test]
fn deep_shapes_agree_with_the_sweep() {
    on_cases(3, (cases::rows(6, 7, (8, 0)), 8..11usize, 0..7usize), |(rows, size, least), served| {
        let case = Case {
            rows,
            rule: "edges",
            size: Some((size, 0)),
            quotas: vec![("S", least, 2)],
            ..Case::default()
        };
        agrees(&case, Some(Shapes), Sweep, served);
    })
    .at_least(&[(Shapes, "count by-size sample heatmap", 2)]);
}

#[test]
fn sweeps_of_regions_agree_with_growing() {
    let cases = constrained(plain(&["edges", "edges", "corners"], (2..=5, 4..=8), 18, MIXES), 12);
    on_cases(40, cases, |case, served| agrees(&case, Some(Sweep), Grow, served))
        .at_least(&[(Sweep, COUNTING, 10)]);
}

#[test]
fn planned_placements_agree_with_backtracking() {
    on_cases(40, constrained(plain(&RULES[4..], (4..=6, 5..=8), 30, MIXES), 7), |case, served| {
        agrees(&case, None, Backtrack, &Served::default());
        agrees(&case, Some(Search), Backtrack, served);
    })
    .at_least(&[(Search, COUNTING, 20)]);
}

#[test]
fn boards_in_pieces_agree_with_the_sweep() {
    let boards = plain(&["edges", "king", "wazir", "ferz"], (6..=7, 20..=40), 300, &[(55, 0), (65, 0)]);
    on_cases(40, constrained(boards, 20), |case, served| {
        agrees(&Case { each: [None; 3], ..flat(case) }, None, Sweep, served);
    })
    .at_least(&[(Sweep, "count", 20)]);
}

#[test]
fn lines_agree_with_the_sweep() {
    let boards =
        plain(&["rook", "slide:0,1+slide:1,1"], (10..=12, 11..=13), 144, &[(0, 0), (20, 0), (70, 0)]);
    on_cases(40, (boards, prop::option::of((0..12usize, 0..3usize))), |(case, size), served| {
        agrees(&Case { size, ..flat(case) }, Some(Lines), Sweep, served);
    })
    .at_least(&[(Lines, "count by-size sample heatmap", 30)]);
}

#[test]
fn queens_agree_with_the_search() {
    let rules = select(&["queen", "queen", "amazon", "queen+step:1,2", "queen+king", "queen+step:2,-3"][..]);
    let boards = cases::patterned(7..=10, &[(0, 0), (0, 0), (5, 0)]);
    let cases = (boards, rules, cases::edges(20), prop::option::weighted(0.2, 0..100usize));
    on_cases(100, cases, |((rows, _), rule, edges, required), served| {
        let size = Some((rows.iter().filter(|row| row.contains(|symbol| symbol != '0')).count(), 0));
        let case =
            Case { rows, rule, edges, size, required: required.into_iter().collect(), ..Case::default() };
        agrees(&case, Some(Queens), Search, served);
    })
    .at_least(&[(Queens, COUNTING, 60)]);
}

#[test]
fn maxima_agree() {
    on_cases(240, constrained(plain(&RULES[4..], (5..=7, 6..=8), 48, MIXES), 9), |case, served| {
        let problem = case.problem();
        let options =
            [Options::new().method(Search), Options::new().threads(1), Options::new().method(Branch)];
        let [search, planned, branch] = options.map(|options| size(most(&problem, &options, served)));
        assert_eq!((planned, branch), (search, search));
    })
    .at_least(&[(Search, "max", 100), (Branch, "max", 200)]);
}

#[test]
fn cores_agree_with_the_diagram() {
    let rules = &["king", "king", "king+knight", "wazir+leaper:0,2"];
    on_cases(40, plain(rules, (9..=12, 12..=22), 200, &[(5, 0), (15, 0), (30, 0)]), |case, served| {
        let problem = flat(case).problem();
        let [cores, diagram] =
            [Cores, Diagram].map(|method| size(most(&problem, &Options::new().method(method), served)));
        assert_eq!(cores, diagram);
    })
    .at_least(&[(Cores, "max", 40), (Diagram, "max", 40)]);
}

#[test]
fn branching_is_the_same_on_every_back_end() {
    let rules = &["king", "king+knight", "wazir+leaper:0,2"];
    on_cases(40, plain(rules, (6..=7, 20..=30), 180, &[(25, 0)]), |case, served| {
        let problem = flat(case).problem();
        let truth = size(most(&problem, &Options::new().method(Sweep), served));
        let found: Vec<_> =
            every_level().into_iter().map(|level| most(&problem, &on(Some(Branch), level), served)).collect();
        assert!(found.windows(2).all(|pair| pair[0] == pair[1]));
        assert_eq!(size(found[0].clone()), truth);
        let [alone, shared] = [1, 3].map(|threads| most(&problem, &Options::new().threads(threads), served));
        assert_eq!(alone, shared);
        assert_eq!(size(alone), truth);
    })
    .at_least(&[(Branch, "max", 120), (Sweep, "max", 40)]);
}

/// Past one block of halves, and with each number of tables.
#[test]
fn queens_that_meet_in_the_middle_agree_with_the_search_by_rows() {
    let rules = select(&["queen", "queen", "queen", "rook+slide:1,1"][..]);
    let cases =
        (cases::patterned(8..=11, &[(0, 0), (5, 0), (20, 0)]), rules, select(&[0, 0, 8, 14][..]), 0..12usize);
    on_cases(150, cases, |((rows, _), rule, margin, turn), served| {
        let size = Some((rows.iter().filter(|row| row.contains(|symbol| symbol != '0')).count(), 0));
        let rows =
            rows.into_iter().map(|row| "0".repeat(margin / 2) + &row + &"0".repeat(margin / 2)).collect();
        let (problem, levels) = (Case { rows, rule, size, ..Case::default() }.problem(), every_level());
        let options = on(Some(Halves), levels[turn % levels.len()]);
        let Some(count) = unless_declined(problem.count(&options)) else { return };
        assert_eq!(count.total, problem.count(&Options::new().method(Queens)).unwrap().total);
        let parts = (1..=3).map(|index| problem.count(&options.clone().part(index, 3)).unwrap().total);
        assert_eq!(parts.sum::<BigUint>(), count.total);
        served.note("count", &count.stats);
    })
    .at_least(&[(Halves, "count", 40)]);
    for level in every_level() {
        // OEIS A000170.
        let queens = super::open(15, 15, "queen").cells(15..=15);
        assert_eq!(queens.count(&on(Some(Halves), level)).unwrap().total, 2_279_184u32.into());
    }
}
