//! Past the oracle's reach, changes to a problem whose effect on its answers is known.

use super::cases::{self, Case, MIXES};
use super::served::{Served, on_cases, unless_declined};
use super::size_bound;
use super::{MAX, all_options, estimate, heat};
use crate::Method::*;
use crate::engine::Question;
use crate::{BigUint, Options};
use proptest::prelude::*;
use proptest::sample::select;

/// Rules that turning and mirroring keep.
const RULES: &[&str] = &[
    "edges",
    "edges",
    "corners",
    "king",
    "knight",
    "wazir",
    "rook",
    "bishop",
    "queen",
    "amazon",
    "rook+king",
];
/// An engine that expects to take longer sits the case out.
const PATIENCE: f64 = 0.004;

/// Boards of 36 to 100 cells. The size is open, small, or the number of rows that are not blank.
fn larger() -> impl Strategy<Value = Case> {
    let quota = prop::option::weighted(0.2, (Just("S"), 0..4usize, select(&[0, 1, 1000][..])));
    (cases::patterned(6..=10, MIXES), select(RULES), 0..12usize, quota).prop_map(
        |((rows, _), rule, size, quota)| {
            let filled = rows.iter().filter(|row| row.contains(|symbol| symbol != '0')).count();
            let size = match size {
                0..4 => None,
                4..8 => Some((size - 1, 0)),
                _ => Some((filled, 0)),
            };
            Case { rows, rule, size, quotas: quota.into_iter().collect(), ..Case::default() }
        },
    )
}

/// `case` on a board of this size, whose cell `(row, col)` is the old board's `source(row, col)` or a hole.
fn redrawn(case: &Case, (rows, cols): (usize, usize), source: &Source) -> Case {
    let symbol =
        |row, col| source(row, col).map_or('0', |(row, col)| char::from(case.rows[row].as_bytes()[col]));
    Case {
        rows: (0..rows).map(|row| (0..cols).map(|col| symbol(row, col)).collect()).collect(),
        ..case.clone()
    }
}

type Source = dyn Fn(usize, usize) -> Option<(usize, usize)>;

fn is_quick(case: &Case, question: Question, options: &Options) -> bool {
    !options.method.is_some_and(crate::Method::is_textbook)
        && estimate(&case.problem(), question, options.method)
            .is_some_and(|estimate| estimate.seconds < PATIENCE)
}

fn count(case: &Case, options: &Options, served: &Served) -> Option<BigUint> {
    let count = unless_declined(case.problem().count(options))?;
    served.note("count", &count.stats);
    Some(count.total)
}

/// Every engine gives the same maximum and count on the redrawn board, and the same heat on the same cells.
fn keeps_the_answers(case: &Case, sides: (usize, usize), source: &Source, turn: usize, served: &Served) {
    let both = [case.clone(), redrawn(case, sides, source)];
    for options in all_options(turn).skip(1) {
        let are_quick = |question| both.iter().all(|case| is_quick(case, question, &options));
        // The estimate of a search for a maximum is only a hope.
        if are_quick(MAX) && case.rows.concat().len() <= 64 {
            let [old, new] = both.each_ref().map(|case| case.problem().max(&options).unwrap());
            let are_proven = old.is_proven() && new.is_proven();
            assert!(are_proven || options.method == Some(Local), "{options:?}");
            assert!(old.size() == new.size() || !are_proven, "{options:?}");
            assert!(
                old.size().max(new.size()) <= Some(size_bound(&old).min(size_bound(&new))),
                "{options:?}"
            );
            served.note("max", &new.stats);
        }
        if are_quick(Question::count(false)) {
            let [old, new] = both.each_ref().map(|case| count(case, &options, served).unwrap());
            assert_eq!(old, new, "{options:?}");
        }
        if are_quick(Question::Heatmap) {
            let [((total, old), _), (new, stats)] =
                both.each_ref().map(|case| heat(&case.problem(), &options).unwrap());
            let moved = |at: usize| match source(at / sides.1, at % sides.1) {
                Some((row, col)) => old[row * case.rows[0].len() + col].clone(),
                None => BigUint::ZERO,
            };
            assert_eq!(new, (total, (0..sides.0 * sides.1).map(moved).collect()), "{options:?}");
            served.note("heatmap", &stats);
        }
    }
}

fn each_engine_served(served: &Served) {
    served.at_least(&[
        (Matching, "max", 5),
        (Flood, "max", 10),
        (Shapes, "count heatmap", 20),
        (Queens, "count heatmap", 6),
        (Lines, "count heatmap", 10),
        (Sweep, "max count heatmap", 70),
        (Diagram, "max", 3),
        (Cores, "max", 3),
        (Branch, "max", 50),
        (Search, "max count heatmap", 40),
        (Grow, "max count heatmap", 10),
    ]);
}

#[test]
fn turning_and_mirroring_keep_the_answers() {
    each_engine_served(&on_cases(200, (larger(), 1..8usize), |(case, way), served| {
        let (rows, cols) = (case.rows.len(), case.rows[0].len());
        let source = move |row, col| {
            let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
            Some((
                if way & 2 == 0 { row } else { rows - 1 - row },
                if way & 1 == 0 { col } else { cols - 1 - col },
            ))
        };
        keeps_the_answers(
            &case,
            if way & 4 == 0 { (rows, cols) } else { (cols, rows) },
            &source,
            way,
            served,
        );
    }));
}

#[test]
fn padding_with_holes_keeps_the_answers() {
    // The widest margin moves the board across a boundary between words.
    let margins = (0..3usize, 0..3usize, select(&[0, 0, 1, 1, 2, 60][..]), 0..3usize);
    each_engine_served(&on_cases(200, (larger(), margins), |(case, (top, bottom, left, right)), served| {
        let (rows, cols) = (case.rows.len(), case.rows[0].len());
        let source = move |row: usize, col: usize| {
            Some((row.checked_sub(top)?, col.checked_sub(left)?))
                .filter(|&(row, col)| row < rows && col < cols)
        };
        keeps_the_answers(&case, (top + rows + bottom, left + cols + right), &source, top + left, served);
    }));
}

#[test]
fn requiring_and_forbidding_a_cell_add_up() {
    let cases = (larger(), any::<prop::sample::Index>(), cases::edges(15), 0..8usize);
    on_cases(300, cases, |(case, cell, edges, turn), served| {
        let case = Case { edges, ..case };
        let open: Vec<usize> =
            case.rows.concat().match_indices(|c| c != '0' && c != '#').map(|(at, _)| at).collect();
        if open.is_empty() {
            return;
        }
        let cell = vec![*cell.get(&open)];
        let cases =
            [Case { required: cell.clone(), ..case.clone() }, Case { forbidden: cell, ..case.clone() }, case];
        for options in all_options(turn).skip(1) {
            if cases.iter().all(|case| is_quick(case, Question::count(false), &options)) {
                let [with, without, all] =
                    cases.each_ref().map(|case| count(case, &options, served).unwrap());
                assert_eq!(with + without, all, "{options:?}");
            }
        }
    })
    .at_least(&[
        (Shapes, "count", 90),
        (Queens, "count", 20),
        (Lines, "count", 80),
        (Sweep, "count", 500),
        (Search, "count", 200),
        (Grow, "count", 100),
    ]);
}
