//! Windows against the brute force, and the improvers on boards that an engine can still prove.

use super::cases::{
    self, COMBINING, Case, Edges, MIXES, any_counted_rule, combined, constrained, plain, under,
};
use super::served::on_cases;
use super::unlimited;
use super::verify::{numbers_of, truth};
use crate::budget::Budget;
use crate::engine::{Bounds, Choice};
use crate::model::{Assignment, Instance, Model, Objective, Prepared, Window, prepare, with_objective};
use crate::problem::Extreme;
use crate::solve::credit::Credit;
use crate::solve::improvers::Improvers;
use crate::solve::listing::list;
use crate::solve::maximise::any_choice;
use crate::solve::search::search_window;
use crate::{Cell, Control, Method, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

fn seeking(problem: &Problem, extreme: Extreme) -> Instance {
    let Prepared { instance, placed, .. } = prepare(problem, &unlimited()).unwrap();
    match extreme {
        _ if problem.has_objective() => {
            with_objective(&instance, problem, &placed, extreme, &unlimited()).unwrap().0
        }
        Extreme::Largest => instance,
        Extreme::Smallest => instance.with_objective(Objective::Unchosen),
    }
}

fn weight(instance: &Instance, cells: &[u32]) -> i128 {
    let mut bounds = Bounds::of(instance);
    bounds.offer(Choice::List(cells.to_vec()));
    bounds.weight().unwrap()
}

fn tiny() -> impl Strategy<Value = Case> {
    let boards = || plain(COMBINING, (2..=4, 2..=4), 12, MIXES);
    let ruled = prop_oneof![
        combined(boards()),
        constrained(boards(), 6),
        under(boards(), vec(any_counted_rule(), 1))
    ];
    let sums = prop_oneof![4 => Just(Vec::new()), 1 => vec(cases::sum(12, 0..=5), 1)];
    let weights = prop_oneof![2 => Just(Vec::new()), 1 => cases::tenths(12)];
    (ruled, sums, weights, prop::option::weighted(0.2, 1..20i64)).prop_map(
        |(case, sums, weights, perimeter_cost)| Case {
            sums,
            weights,
            perimeter_cost,
            largest_only: false,
            smallest_only: false,
            ..case
        },
    )
}

#[test]
fn a_window_has_the_choices_that_agree_outside_it() {
    let compared = std::cell::Cell::new(0);
    on_cases(500, (tiny(), any::<[u8; 5]>()), |(case, [pick, top, left, high, wide]), _| {
        let (problem, budget) = (case.problem(), unlimited());
        let instance = seeking(&problem, if pick % 2 == 0 { Extreme::Largest } else { Extreme::Smallest });
        let (rows, cols, in_play) =
            (case.rows.len(), case.rows[0].len(), instance.ground().cell_numbers(&budget).unwrap());
        let own = |choice: &Vec<Cell>| {
            Vec::from_iter(
                numbers_of(&case, choice).into_iter().map(|it| it as u32).filter(|it| in_play.contains(it)),
            )
        };
        let choices = BTreeSet::from_iter(truth(&case).iter().map(own));
        let Some(current) = choices.iter().nth(usize::from(pick) % choices.len().max(1)) else { return };
        let Some(mut assignment) = Assignment::new(Model::new(&instance), &budget).unwrap() else { return };
        let sides = [1 + usize::from(high) % rows, 1 + usize::from(wide) % cols];
        let room = |axis: usize, side: usize| {
            if problem.topology.wraps()[axis] { side } else { side + 1 - sides[axis] }
        };
        let corner = Cell::new(usize::from(top) % room(0, rows), usize::from(left) % room(1, cols));
        assignment.load(current, &budget).unwrap();
        let Some(window) = assignment.restricted_to(Window { corner, sides }, &budget).unwrap() else {
            return;
        };

        let on_board = |cell: Cell| {
            Cell::new((corner.row + cell.row) % rows, (corner.col + cell.col) % cols).index(cols)
        };
        let inside = Vec::from_iter(Cell::all(sides[0], sides[1]).map(on_board));
        let outside =
            |choice: &[u32]| Vec::from_iter(choice.iter().copied().filter(|it| !inside.contains(it)));
        let mut found = BTreeSet::new();
        let mut visit = |cells: &[u32]| {
            let mut whole =
                Vec::from_iter(cells.iter().map(|&it| inside[it as usize]).chain(outside(current)));
            whole.sort_unstable();
            let gain = weight(&window.instance, cells) - weight(&window.instance, &window.current);
            assert_eq!(gain, weight(&instance, &whole) - weight(&instance, current));
            assert_eq!(assignment.try_change(&window.values_for(cells.to_vec())), gain.max(0));
            assert_eq!(assignment.cells(), *if gain < 0 { current } else { &whole });
            assignment.load(current, &budget).unwrap();
            found.insert(whole);
            Continue(())
        };
        list(&window.instance, Some(Method::Learn), &mut Credit::default(), &budget, &mut visit).unwrap();
        assert_eq!(found, choices.iter().filter(|it| outside(it) == outside(current)).cloned().collect());

        // Any other change is refused.
        let toggled = |vertex: usize| {
            BTreeSet::from_iter(current.clone())
                .symmetric_difference(&[in_play[vertex]].into())
                .copied()
                .collect::<Vec<_>>()
        };
        for vertex in (0..in_play.len()).filter(|&vertex| !choices.contains(&toggled(vertex))) {
            assignment.try_change(&[(vertex as u32, !current.contains(&in_play[vertex]))]);
            assert_eq!(&assignment.cells(), current);
        }
        compared.set(compared.get() + usize::from(found.len() > 1));
    });
    assert!(compared.get() >= 60, "{compared:?}");
}

/// What the improvers alone make of any one choice.
fn improved(instance: &Instance, threads: usize, rounds: usize) -> Bounds {
    let budget = Budget::new(Some(threads), None, None, Control::new());
    let (mut bounds, mut improvers) = (Bounds::of(instance), Improvers::new(instance, search_window));
    any_choice(instance, &budget).unwrap().choice.into_iter().for_each(|choice| bounds.offer(choice));
    (0..rounds).for_each(|_| improvers.after_round(25_000_000, &mut bounds, &budget).unwrap());
    bounds
}

#[test]
fn the_improvers_keep_the_optimum_between_their_bounds_on_any_threads() {
    let rules = &[
        "king",
        "knight",
        "closer:3",
        "avoid @@@",
        "avoid @@/@@",
        "dominate wazir",
        "dominate king",
        "total wazir",
    ];
    let edges = select(&[Edges::Flat, Edges::Torus, Edges::Cylinder][..]);
    let cases = (
        plain(rules, (40..=41, 5..=5), 205, &[(0, 0), (0, 0), (6, 0)]),
        edges,
        prop::option::weighted(0.3, 1..3usize),
    );
    on_cases(8, cases, |(case, edges, most), _| {
        let extreme = if case.rule.contains("dominate") || case.rule.contains("total") {
            Extreme::Smallest
        } else {
            Extreme::Largest
        };
        let lines =
            [Vec::from_iter(most.filter(|_| extreme == Extreme::Largest).map(|most| (0, most))), Vec::new()];
        let problem = Case { edges, lines, ..case }.problem();
        let instance = seeking(&problem, extreme);
        let [one, three] = [1, 3].map(|threads| improved(&instance, threads, 2));
        assert_eq!((one.nearest(5), one.bound()), (three.nearest(5), three.bound()));
        assert!(one.nearest(5).is_none_or(|cells| instance.admits(&cells, &unlimited()).unwrap()));
        let mut best = Bounds::of(&instance);
        let limited = unlimited().allowing(100_000_000).0;
        let _ = search_window(&instance, &mut best, &limited);
        assert!(one.value() <= best.bound() && best.value() <= one.bound());
    });
}

#[test]
fn strips_see_the_odd_cycles_of_a_torus() {
    let kings = Case { rows: vec![".".repeat(15); 15], rule: "king", edges: Edges::Torus, ..Case::default() };
    assert_eq!(improved(&seeking(&kings.problem(), Extreme::Largest), 1, 3).bound(), Some(15 * 7 / 2));
}

#[test]
fn a_periodic_pattern_and_windows_come_near_the_fewest_guards() {
    // The domination number of the 40x40 grid is 348 (Goncalves, Pinlou, Rao and Thomasse, 2011).
    let guards = seeking(&super::open(40, 40, "dominate wazir"), Extreme::Smallest);
    assert!(improved(&guards, 1, 2).value() >= Some(1600 - 353));
}
