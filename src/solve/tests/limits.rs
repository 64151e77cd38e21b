//! Wide numbers, tight memory and long thin boards.

use super::cases::Case;
use super::served::{Served, unless_declined};
use super::size_bound;
use super::{all_options, heat, open, sampled, unlimited};
use crate::solve::products::product;
use crate::{BigUint, Board, Cell, ErrorKind, Method, Options, Problem, Rule, Square};
use std::ops::ControlFlow::Break;
use std::time::Duration;

#[test]
fn counts_cross_64_128_256_and_512_bits() {
    // Wazirs in one row: the Fibonacci numbers.
    let (mut shorter, mut count) = (BigUint::from(1u32), BigUint::from(2u32));
    for cols in 1..=800 {
        for method in
            [Method::Fused, Method::Sweep].into_iter().filter(|_| !(3..62).contains(&(count.bits() % 64)))
        {
            let own = unless_declined(open(1, cols, "wazir").count(&Options::new().method(method)));
            assert!(own.map_or(method == Method::Fused, |own| own.total == count), "{cols} {method}");
        }
        (shorter, count) = (count.clone(), shorter + count);
    }
    let long = open(3, 900, "king");
    assert_eq!(
        long.count(&Options::new().method(Method::Fused)).unwrap().total,
        heat(&long, &Options::new()).unwrap().0.0
    );
    let factorial: BigUint = (1..=60u32).map(BigUint::from).product();
    assert_eq!(open(60, 60, "rook").cells(60..).count(&Options::new()).unwrap().total, factorial);
}

#[test]
fn subsets_of_columns_widen_to_128_bits() {
    // Each row lacks one cell. 12 rooks on 240 rows pass 64 bits.
    let board =
        Board::from_fn(
            240,
            12,
            |cell| if cell.row % 12 == cell.col { Square::Hole } else { Square::Open(None) },
        );
    let rooks = Problem::new(board.unwrap(), Rule::Apart("rook".parse().unwrap()));
    let [lines, sweep] =
        [Method::Lines, Method::Sweep].map(|method| heat(&rooks, &Options::new().method(method)).unwrap().0);
    assert!(lines.0.bits() > 64);
    assert_eq!(lines, sweep);
    assert!(
        sampled(&rooks, 9, &Options::new().method(Method::Lines))
            .unwrap()
            .0
            .iter()
            .all(|choice| rooks.check(choice).unwrap().is_empty())
    );
}

#[test]
fn meeting_in_the_middle_agrees_with_one_sweep_past_64_bits() {
    let board = Board::from_fn(50, 4, |cell| {
        Square::Open(Some(if (cell.row * 7 + cell.col * 3) % 5 < 2 { "S" } else { "Y" }))
    });
    let regions = Problem::new(board.unwrap(), Rule::Connected).quota("S", 55..=60);
    let by_size = regions.clone().cells(139..=140).count_by_size(&Options::new()).unwrap().by_size;
    assert!(by_size[1].1.bits() > 128);
    assert_eq!(regions.cells(140..=140).count(&Options::new()).unwrap().total, by_size[1].1);
}

#[test]
fn wide_layers_are_the_same_on_any_number_of_threads() {
    let kings = open(23, 23, "king");
    let count = |method, threads| kings.count(&Options::new().method(method).threads(threads)).unwrap().total;
    assert_eq!(count(Method::Sweep, 3), count(Method::Fused, 2));
}

#[test]
fn tight_memory_recomputes_layers_and_changes_nothing() {
    for problem in [open(60, 8, "edges"), open(60, 13, "king")] {
        let (roomy, tight) = (
            Options::new().method(Method::Sweep),
            Options::new().method(Method::Sweep).memory_limit(5 << 18),
        );
        assert!(problem.heatmap(&roomy).unwrap().stats.memory > 4 << 20);
        assert_eq!(heat(&problem, &tight).unwrap().0, heat(&problem, &roomy).unwrap().0);
        assert_eq!(sampled(&problem, 20, &tight).unwrap().0, sampled(&problem, 20, &roomy).unwrap().0);
    }
}

#[test]
fn limits_stop_or_refuse_a_count() {
    let kind = |problem: Problem, options: Options| problem.count(&options).unwrap_err().kind();
    assert_eq!(kind(open(40, 40, "edges"), Options::new()), ErrorKind::Hopeless);
    for side in [30, 60, 100] {
        assert_eq!(kind(open(side, side, "queen").cells(side..), Options::new()), ErrorKind::Hopeless);
    }
    assert_eq!(kind(open(14, 14, "edges"), Options::new().memory_limit(1 << 20)), ErrorKind::Hopeless);
    assert_eq!(
        kind(open(14, 14, "edges"), Options::new().memory_limit(1 << 20).method(Method::Sweep)),
        ErrorKind::MemoryLimit
    );
    assert_eq!(
        kind(open(20, 20, "queen").cells(20..), Options::new().time_limit(Duration::from_millis(5))),
        ErrorKind::TimeLimit
    );
}

#[test]
fn a_list_starts_however_many_choices_there_are() {
    for problem in [
        open(14, 14, "edges"),
        open(40, 40, "edges").cells(800..=800),
        open(30, 30, "queen").cells(30..),
        open(300, 300, "king"),
    ] {
        let mut first = None;
        problem
            .list(&Options::new(), |choice| {
                first = Some(choice.to_vec());
                Break(())
            })
            .unwrap();
        assert!(problem.check(&first.unwrap()).unwrap().is_empty());
    }
}

#[test]
fn samples_are_uniform() {
    // Pearson's statistic has mean 91 and deviation 13.5 here.
    let (queens, served) = (open(8, 8, "queen").cells(8..=8), Served::default());
    for options in all_options(0) {
        let Some((mut choices, stats)) = unless_declined(sampled(&queens, 4600, &options)) else { continue };
        served.note("sample", &stats);
        choices.sort();
        let counts: Vec<f64> = choices.chunk_by(|a, b| a == b).map(|same| same.len() as f64).collect();
        assert_eq!(counts.len(), 92);
        assert!(counts.iter().map(|count| (count - 50.0).powi(2) / 50.0).sum::<f64>() < 150.0);
    }
    served.at_least(&[Method::Queens, Method::Sweep, Method::Search].map(|method| (method, "sample", 1)));
}

#[test]
fn no_engine_recurses_along_a_serpent() {
    let is_open =
        |cell: Cell| cell.row.is_multiple_of(2) || cell.col == if cell.row % 4 == 1 { 199 } else { 0 };
    let board =
        Board::from_fn(199, 200, |cell| if is_open(cell) { Square::Open(None) } else { Square::Wall })
            .unwrap();
    let length = 100 * 200 + 99;
    let small_stack = std::thread::Builder::new().stack_size(512 << 10);
    let work = move || {
        let (region, wazirs) = (
            Problem::new(board.clone(), Rule::Connected),
            Problem::new(board, Rule::Apart("wazir".parse().unwrap())),
        );
        let served = Served::default();
        for options in all_options(0).map(|options| options.threads(1).time_limit(Duration::from_millis(100)))
        {
            for (problem, truth) in [(&region, length), (&wazirs, length / 2 + 1)] {
                let Some(most) = unless_declined(problem.max(&options)) else { continue };
                served.note("max", &most.stats);
                assert!(most.size() <= Some(truth) && truth <= size_bound(&most), "{options:?}");
            }
        }
        served.at_least(&[Method::Matching, Method::Flood, Method::Branch].map(|method| (method, "max", 1)));
    };
    small_stack.spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_product_taken_in_parts_is_the_product() {
    let a = BigUint::from(3u32).pow(1_400_000);
    let b = (&a >> 100_000u32) + 12_345u32;
    assert!(product(&a, &b, &unlimited()).unwrap() == a * b);
}

#[test]
fn components_count_against_the_memory_limit() {
    // Nine hundred rings of cells.
    let ring = |row: usize, col: usize| {
        ["0...00", ".000.0", ".000.0", ".000.0", "0...00", "000000"][row % 6].as_bytes()[col % 6]
    };
    let rows = (0..180).map(|row| (0..180).map(|col| char::from(ring(row, col))).collect()).collect();
    let instance =
        crate::model::prepare(&Case { rows, rule: "king", ..Case::default() }.problem(), &unlimited())
            .unwrap()
            .instance;
    let graph = instance.ground().graph(&unlimited()).unwrap();
    let components = graph.components(|_| true, &unlimited()).unwrap();
    let tight = crate::budget::Budget::new(None, None, Some(200_000), Default::default());
    assert_eq!(graph.subgraphs(&components, &unlimited()).unwrap().len(), 900);
    assert_eq!(graph.subgraphs(&components, &tight).unwrap_err().kind(), ErrorKind::MemoryLimit);
}

#[test]
fn an_engine_that_was_not_asked_takes_over_from_those_that_run_out_of_memory() {
    let (kings, tight) =
        (open(12, 12, "king").each_row(3..=3).each_col(3..=3), Options::new().memory_limit(60 << 10));
    let most = kings.max(&tight).unwrap();
    assert_eq!((most.size(), most.is_proven()), (Some(36), true));
    assert_eq!(super::listed(&kings, &tight).unwrap().0.len(), 2);
}
