//! Past brute force, engines that share no code must agree.

use super::cases::{self, Case, MIXES, RULES, constrained, plain};
use super::{heat, listed, on, sampled, seeded, served};
use crate::budget::every_level;
use crate::{BigUint, Cell, Method, Options, Problem, Square};
use petgraph::graphmap::UnGraphMap;
use proptest::prelude::*;

/// `method` agrees with `oracle` on every counting question, on every back end and number of threads.
fn agrees(problem: &Problem, method: Option<Method>, oracle: Method) -> Result<(), TestCaseError> {
    let oracle = Options::new().method(oracle);
    let (by_size, true_heat) =
        (problem.count_by_size(&oracle).unwrap().by_size, heat(problem, &oracle).unwrap());
    let mut draws = Vec::new();
    for (level, threads) in every_level().into_iter().zip([1, 2, 3].into_iter().cycle()) {
        let options = on(method, level).threads(threads);
        let Some(count) = served(problem.count(&options)) else { continue };
        prop_assert_eq!(&count.total, &true_heat.0);
        let parts = (1..=3).map(|index| problem.count(&options.clone().part(index, 3)).unwrap().total);
        prop_assert_eq!(&parts.sum::<BigUint>(), &true_heat.0);
        if method != Some(Method::Ranked) {
            prop_assert_eq!(&problem.count_by_size(&options).unwrap().by_size, &by_size);
            prop_assert_eq!(&heat(problem, &options).unwrap(), &true_heat);
            let short =
                if count.total < 3000u32.into() { listed(problem, &options).unwrap() } else { Vec::new() };
            draws.push((sampled(problem, 5, &options).unwrap(), short));
        }
    }
    prop_assert!(draws.windows(2).all(|pair| pair[0] == pair[1]));
    prop_assert!(
        draws
            .iter()
            .take(1)
            .flat_map(|(sample, list)| sample.iter().chain(list))
            .all(|choice| problem.check(choice).unwrap().is_empty())
    );
    Ok(())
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

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn matching_is_proved_by_its_cover(cases in prop::collection::vec(plain(MATCHED, (1..=70, 55..=140), 9000, DENSITIES), 6)) {
        for problem in cases.into_iter().map(|case| Case { torus: false, ..case }.problem()) {
            let most = problem.max(&Options::new().certificate(true)).unwrap();
            prop_assert_eq!(problem.check(&most.cells()).unwrap(), vec![]);
            prop_assert_eq!(problem.check_cover(most.cover.as_ref().unwrap(), most.size().unwrap()), vec![]);
        }
    }

    #[test]
    fn bishops_agree_with_a_public_matching(rows in cases::rows(30, 67, (90, 0))) {
        let problem = Case { rows, rule: "bishop", ..Case::default() }.problem();
        let open = super::cells(&problem).filter(|&cell| problem.board().square(cell) != Some(Square::Hole));
        let diagonals = UnGraphMap::<_, ()>::from_edges(open.map(|Cell { row, col }| (row + col, 1000 + row - col)));
        prop_assert_eq!(problem.max(&Options::new()).unwrap().size(), Some(petgraph::algo::maximum_matching(&diagonals).len()));
    }

    #[test]
    fn shapes_agree_with_growing(case in constrained(plain(&["edges", "corners"], (5..=40, 60..=70), 2400, MIXES), 4), size in (1..5usize, 0..2usize)) {
        agrees(&Case { size: Some(size), each: [None; 3], largest_only: false, ..case }.problem(), Some(Method::Shapes), Method::Grow)?;
    }

    #[test]
    fn deep_shapes_agree_with_the_sweep(rows in cases::rows(6, 7, (8, 0)), size in 8..12usize, least in 0..7usize) {
        let case = Case { rows, rule: "edges", size: Some((size, 0)), quotas: vec![("S", least, 2)], ..Case::default() };
        agrees(&case.problem(), Some(Method::Shapes), Method::Sweep)?;
    }

    #[test]
    fn sweeps_of_regions_agree_with_growing(case in constrained(plain(&["edges", "edges", "corners"], (2..=5, 4..=8), 18, MIXES), 12)) {
        agrees(&case.problem(), Some(Method::Sweep), Method::Grow)?;
    }

    #[test]
    fn planned_placements_agree_with_backtracking(case in constrained(plain(&RULES[4..], (4..=6, 5..=8), 30, MIXES), 7)) {
        agrees(&case.problem(), None, Method::Backtrack)?;
        agrees(&case.problem(), Some(Method::Search), Method::Backtrack)?;
    }

    #[test]
    fn boards_in_pieces_agree_with_the_sweep(case in constrained(plain(&["edges", "king", "wazir", "ferz"], (6..=7, 20..=40), 300, &[(55, 0), (65, 0)]), 20)) {
        agrees(&Case { torus: false, each: [None; 3], ..case }.problem(), None, Method::Sweep)?;
    }

    #[test]
    fn ranked_arrays_agree_with_the_sweep(case in plain(&["king", "knight", "wazir", "ferz", "step:1,3+step:2,0"], (5..=8, 8..=30), 130, MIXES)) {
        let problem = Case { torus: false, ..case }.problem();
        let count = |method| served(problem.count(&Options::new().method(method))).map(|count| count.total);
        prop_assert_eq!(count(Method::Ranked), count(Method::Sweep));
    }

    #[test]
    fn lines_agree_with_the_sweep(case in plain(&["rook", "slide:0,1+slide:1,1"], (10..=12, 11..=13), 144, &[(0, 0), (20, 0), (70, 0)]), size in prop::option::of((0..12usize, 0..3usize))) {
        agrees(&Case { torus: false, size, ..case }.problem(), Some(Method::Lines), Method::Sweep)?;
    }

    #[test]
    fn queens_agree_with_the_search(
        rule in prop::sample::select(&["queen", "queen", "amazon", "queen+step:1,2", "queen+king"][..]),
        (side, wider, torus) in (1..=10usize, prop::bool::weighted(0.2), prop::bool::weighted(0.2)),
        (holes, mirrors, required) in (prop::collection::vec((0..10usize, 0..10usize), 0..4), 0..8u8, prop::option::weighted(0.2, 0..100usize)),
    ) {
        let cols = side + usize::from(wider);
        let is_hole = |row: usize, col: usize| {
            let (up, back) = (side - 1 - row, cols - 1 - col);
            let images = [(0, (row, col)), (1, (row, back)), (2, (up, back)), (4, (col, row)), (6, (back, up))];
            images.iter().any(|(needs, image)| mirrors & needs == *needs && holes.contains(image))
        };
        let rows = (0..side).map(|row| (0..cols).map(|col| if is_hole(row, col) { '0' } else { '.' }).collect()).collect();
        let case = Case { rows, rule, torus, size: Some((side, 0)), required: required.into_iter().collect(), ..Case::default() };
        agrees(&case.problem(), Some(Method::Queens), Method::Search)?;
    }

    #[test]
    fn maxima_agree(cases in prop::collection::vec(constrained(plain(&RULES[4..], (5..=7, 6..=8), 48, MIXES), 9), 6)) {
        for problem in cases.iter().map(Case::problem) {
            let truth = problem.max(&Options::new().method(Method::Search)).unwrap().size();
            for options in [Options::new().threads(1), Options::new().method(Method::Branch)] {
                let most = problem.max(&options).unwrap();
                prop_assert_eq!(most.size(), truth);
                prop_assert!(truth.is_none() || problem.check(&most.cells()).unwrap().is_empty());
            }
        }
    }

    #[test]
    fn cores_agree_with_the_diagram(case in plain(&["king", "king", "king+knight", "wazir+leaper:0,2"], (9..=12, 12..=22), 200, &[(5, 0), (15, 0), (30, 0)])) {
        let problem = Case { torus: false, ..case }.problem();
        let [cores, diagram] = [Method::Cores, Method::Diagram].map(|method| problem.max(&Options::new().method(method)).unwrap());
        prop_assert_eq!(cores.size(), diagram.size());
        prop_assert_eq!(problem.check(&cores.cells()).unwrap(), vec![]);
    }

    #[test]
    fn branching_is_the_same_on_every_back_end(case in plain(&["king", "king+knight", "wazir+leaper:0,2"], (6..=7, 20..=30), 180, &[(25, 0)])) {
        let problem = Case { torus: false, ..case }.problem();
        let found: Vec<_> = every_level().into_iter().map(|level| problem.max(&on(Some(Method::Branch), level)).unwrap().cells()).collect();
        prop_assert!(found.windows(2).all(|pair| pair[0] == pair[1]));
        prop_assert_eq!(Some(found[0].len()), problem.max(&Options::new().method(Method::Sweep)).unwrap().size());
        let planned = |threads| problem.max(&Options::new().threads(threads)).unwrap().cells();
        prop_assert_eq!((planned(1).len(), planned(1)), (found[0].len(), planned(3)));
    }
}
