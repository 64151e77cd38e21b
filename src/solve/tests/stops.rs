//! Stopping. How soon a stop is noticed is timed by `benches/limits.py`; here it must be noticed at all.

use super::cases::{COMBINING, Case, MIXES, RULES, combined, constrained, plain};
use super::served::{Served, on_cases, unless_declined};
use super::size_bound;
use super::{all_options, open, unlimited};
use crate::Method::*;
use crate::budget::Budget;
use crate::model::{Graph, Packing, Partition, View, prepare};
use crate::{Board, Cell, Control, ErrorKind, Options, Problem, Result, Rule, Square};
use std::ops::ControlFlow::Continue;
use std::time::Duration;

fn cancelled() -> Control {
    let control = Control::new();
    control.cancel();
    control
}

#[test]
fn a_stopped_search_encloses_the_truth() {
    let cases = (constrained(plain(RULES, (4..=5, 6..=9), 40, MIXES), 9), 0..400u64);
    on_cases(60, cases, |(case, micros), served| {
        let problem = Case { each: [None; 3], ..case }.problem();
        let truth = problem.max(&Options::new()).unwrap().size();
        let stops = |options: Options| {
            [options.clone().time_limit(Duration::from_micros(micros)), options.control(cancelled())]
        };
        for options in all_options(0).flat_map(stops) {
            let Some(most) = unless_declined(problem.max(&options)) else { continue };
            assert!(most.size() <= truth && truth <= Some(size_bound(&most)), "{options:?}");
            assert!(!most.is_proven() || most.size() == truth, "{options:?}");
            assert!(most.size().is_none() || problem.check(&most.cells()).unwrap().is_empty(), "{options:?}");
            served.note("max", &most.stats);
        }
    })
    .at_least(&[(Matching, "max", 5), (Flood, "max", 5), (Branch, "max", 30), (Backtrack, "max", 30)]);
}

#[test]
fn a_stopped_search_for_the_fewest_encloses_the_truth() {
    on_cases(
        60,
        (combined(plain(COMBINING, (4..=5, 5..=6), 30, MIXES)), 0..400u64),
        |(case, micros), served| {
            let problem = Case { largest_only: false, smallest_only: false, ..case }.problem();
            let truth = problem.min(&Options::new()).unwrap().size();
            for options in all_options(0) {
                let options = options.time_limit(Duration::from_micros(micros));
                let Some(fewest) = unless_declined(problem.min(&options)) else { continue };
                assert!(truth.is_none_or(|truth| size_bound(&fewest) <= truth), "{options:?}");
                assert!(!fewest.is_proven() || fewest.size() == truth, "{options:?}");
                assert!(
                    fewest.size().is_none() || problem.check(&fewest.cells()).unwrap().is_empty(),
                    "{options:?}"
                );
                served.note("min", &fewest.stats);
            }
        },
    )
    .at_least(&[(Local, "min", 10), (Cores, "min", 10), (Learn, "min", 10)]);
}

#[test]
fn every_pass_over_a_large_board_can_be_stopped() {
    let budget = &Budget::new(None, None, None, cancelled());
    let problem = open(3, 30_000, "bishop+knight").each_col(1..=1);
    let packing = Packing::of(&prepare(&problem, &unlimited()).unwrap().instance).unwrap();
    let graph = packing.graph(&unlimited()).unwrap();
    let components = graph.components(|_| true, &unlimited()).unwrap();
    let outcomes: [(&str, Result<()>); 8] = [
        ("prepare", prepare(&problem, budget).map(drop)),
        ("graph", Graph::new(&packing.terrain, problem.board().open_plane(), budget).map(drop)),
        ("partitions", Partition::all(graph, budget).map(drop)),
        ("components", graph.components(|_| true, budget).map(drop)),
        ("subgraphs", graph.subgraphs(&components, budget).map(drop)),
        ("order", graph.order_by(|cell| cell.col, budget).map(drop)),
        ("quotas", packing.quotas_of(graph, budget).map(drop)),
        ("inverse", graph.lines.inverse(graph.len(), budget).map(drop)),
    ];
    for (pass, outcome) in outcomes {
        assert_eq!(outcome.map_err(|error| error.kind()), Err(ErrorKind::Cancelled), "{pass}");
    }
}

#[test]
fn a_flood_of_many_small_components_can_be_stopped() {
    let square =
        |cell: Cell| if (cell.row + cell.col).is_multiple_of(2) { Square::Open(None) } else { Square::Hole };
    let islands = Problem::new(Board::from_fn(200, 200, square).unwrap(), Rule::Connected);
    assert!(!islands.max(&Options::new().method(Flood).control(cancelled())).unwrap().is_proven());
}

#[test]
fn no_choice_follows_a_cancellation_and_the_statistics_remain() {
    let served = Served::default();
    for problem in [open(4, 4, "rook").cells(4..=4), open(4, 4, "edges").cells(3..=3)] {
        for (options, samples) in
            all_options(0).flat_map(|options| [(options.clone(), false), (options, true)])
        {
            let (control, mut seen) = (Control::new(), 0);
            let options = options.control(control.clone());
            let visit = |_: &[Cell]| {
                seen += 1;
                control.cancel();
                Continue(())
            };
            let outcome =
                if samples { problem.sample(9, 1, &options, visit) } else { problem.list(&options, visit) };
            let error = outcome.unwrap_err();
            if error.kind() != ErrorKind::Unsupported {
                assert_eq!((error.kind(), seen), (ErrorKind::Cancelled, 1), "{options:?}");
                served.note(if samples { "sample" } else { "list" }, &error.stats().unwrap());
            }
        }
    }
    served.at_least(&[Shapes, Queens, Lines, Sweep, Search, Grow].map(|method| (method, "list sample", 1)));
}
