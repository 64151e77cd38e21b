//! On tiny boards, the truth is every subset that the checker passes.

use super::cases::{self, Case, MIXES, RULES};
use super::{all_options, cells, heat, listed, sampled, seeded, served};
use crate::budget::Budget;
use crate::engine::Question;
use crate::model::prepare;
use crate::{BigUint, Cell, Control, Method, Problem, Square};
use proptest::prelude::*;

fn truth(problem: &Problem) -> Vec<Vec<Cell>> {
    let open: Vec<Cell> = cells(problem)
        .filter(|&cell| matches!(problem.board().square(cell), Some(Square::Open(_))))
        .collect();
    let subset =
        |mask: u32| (0..open.len()).filter(|at| mask >> at & 1 == 1).map(|at| open[at]).collect::<Vec<_>>();
    let mut choices: Vec<_> =
        (0..1 << open.len()).map(subset).filter(|choice| problem.check(choice).unwrap().is_empty()).collect();
    let largest = choices.iter().map(Vec::len).max();
    choices.retain(|choice| !problem.largest_only || Some(choice.len()) == largest);
    choices.sort();
    choices
}

fn tiny() -> impl Strategy<Value = Case> {
    cases::constrained(cases::plain(RULES, (1..=4, 2..=6), 12, MIXES), 5)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn max_and_count_match(case in tiny(), turn in 0..8usize, parts in 2..5usize) {
        let problem = case.problem();
        let truth = truth(&problem);
        let of_size = |size| (size, BigUint::from(truth.iter().filter(|choice| choice.len() == size).count()));
        let by_size: Vec<_> = (0..=12).map(of_size).filter(|(_, count)| *count != BigUint::ZERO).collect();
        for options in all_options(turn) {
            if let Some(most) = served(problem.max(&options.clone().certificate(true))) {
                prop_assert_eq!((most.size(), most.is_proven()), (by_size.last().map(|(size, _)| *size), true), "{:?}", options);
                prop_assert!(truth.is_empty() || truth.contains(&most.cells()), "{:?}", options);
                prop_assert_eq!(most.upper_bound, most.size().unwrap_or(0));
                prop_assert!(most.cover.iter().all(|cover| problem.check_cover(cover, most.upper_bound).is_empty()));
            }
            if let Some(count) = served(problem.count(&options)) {
                prop_assert_eq!(count.total, truth.len().into(), "{:?}", options);
                let part = |index| problem.count(&options.clone().part(index, parts)).unwrap();
                prop_assert_eq!((1..=parts).map(|index| part(index).total).sum::<BigUint>(), truth.len().into(), "{:?}", options);
                prop_assert_eq!(part(1).split, part(parts).split);
            }
            if let Some(count) = served(problem.count_by_size(&options)) {
                prop_assert_eq!(&count.by_size, &by_size, "{:?}", options);
            }
        }
    }

    #[test]
    fn list_sample_and_heatmap_match(case in tiny(), turn in 0..8usize) {
        let problem = case.problem();
        let truth = truth(&problem);
        let holding = |cell| BigUint::from(truth.iter().filter(|choice| choice.contains(&cell)).count());
        let true_heat = (truth.len().into(), cells(&problem).map(holding).collect());
        for options in all_options(turn) {
            if let Some(mut choices) = served(listed(&problem, &options)) {
                choices.sort();
                prop_assert_eq!(&choices, &truth, "{:?}", options);
            }
            if let Some(heat) = served(heat(&problem, &options)) {
                prop_assert_eq!(&heat, &true_heat, "{:?}", options);
            }
            if let Some(choices) = served(sampled(&problem, 9, &options)) {
                prop_assert_eq!(choices.len(), if truth.is_empty() { 0 } else { 9 }, "{:?}", options);
                prop_assert!(choices.iter().all(|choice| truth.binary_search(choice).is_ok()), "{:?}", options);
            }
        }
    }

    #[test]
    fn decoding_every_index_gives_every_choice_once(case in tiny()) {
        let problem = Case { largest_only: false, ..case }.problem();
        let ((instance, placed), budget) = (prepare(&problem), Budget::new(None, None, None, Control::new()));
        let serves = |method: &Method| instance.cells > 0 && method.engine().estimate(&instance, Question::Index, &budget).unwrap().is_some();
        let (truth, mut indexes) = (truth(&problem), Vec::new());
        indexes.extend(Method::all().filter(serves).map(|method| method.engine().index(&instance, &budget).unwrap()));
        let pieces = (instance.cells > 0).then(|| crate::solve::pieces::Strategy::split(&instance, crate::solve::planner::Request::new(Question::Sample, None), &budget).unwrap()).flatten();
        let composite = pieces.as_ref().map(|pieces| crate::solve::choices::Composite::new(&instance, pieces, &budget).unwrap());
        for index in indexes.iter().map(|index| &**index).chain(composite.iter().map(|index| index as &dyn crate::engine::Index)) {
            prop_assert_eq!(index.total(), truth.len().into());
            let ranks: Vec<BigUint> = (0..truth.len()).rev().map(BigUint::from).collect();
            let whole = |choice: Vec<u32>| {
                let mut cells: Vec<Cell> = choice.into_iter().map(|at| Cell::from_index(at, instance.cols())).chain(placed.clone()).collect();
                cells.sort();
                cells
            };
            let mut choices: Vec<_> = index.decode(&ranks, &budget).unwrap().into_iter().map(whole).collect();
            choices.sort();
            prop_assert_eq!(&choices, &truth);
        }
    }
}
