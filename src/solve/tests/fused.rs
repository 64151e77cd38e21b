//! The fused sweep on boards with several planes, bundles and strips, against the sweep of keys and tables.

use super::cases::{self, Case, Edges};
use super::served::{on_cases, unless_declined};
use super::{on, open};
use crate::Method::{Fused, Sweep};
use crate::budget::every_level;
use crate::{Options, Problem};
use proptest::sample::select;

const RULES: &[&str] = &[
    "edges",
    "edges",
    "corners",
    "corners",
    "king",
    "wazir",
    "knight",
    "ferz",
    "within:2",
    "step:1,2+step:0,1",
    "any",
];

#[test]
fn fused_counts_agree_with_the_sweep() {
    let boards = cases::plain(RULES, (2..=8, 8..=24), 150, &[(0, 0), (0, 0), (5, 0), (25, 5)]);
    let cases = (boards, cases::edges(45), select(&[2, 1_000_000_007, 1 << 62][..]), 0..12usize);
    on_cases(150, cases, |(case, edges, modulus, turn), served| {
        // Round a torus the sweep of keys holds two frontiers.
        let mut case = Case { edges, ..case };
        let narrow = if edges == Edges::Flat { usize::MAX } else { 4 + turn % 2 };
        case.rows.iter_mut().for_each(|row| row.truncate(narrow));
        let (problem, levels) = (case.problem(), every_level());
        let options = on(Some(Fused), levels[turn % levels.len()]).threads(1 + turn % 3);
        let Some(count) = unless_declined(problem.count(&options)) else { return };
        let truth = problem.count(&Options::new().method(Sweep)).unwrap().total;
        assert_eq!(count.total, truth, "{case:?}");
        assert_eq!(problem.count(&options.modulo(modulus)).unwrap().total, truth % modulus, "{case:?}");
        served.note(["flat", "torus", "cylinder"][edges as usize], &count.stats);
    })
    .at_least(&[(Fused, "flat", 60), (Fused, "torus", 15), (Fused, "cylinder", 10)]);
}

#[test]
fn fused_counts_match_published_ones_on_every_back_end() {
    // OEIS A059525, A286139, A141243, A067958 and A212269.
    let known: [(Problem, &str); 5] = [
        (open(12, 12, "edges"), "294516896499779486414143877573183893666"),
        (open(11, 11, "corners"), "347694350828123116321061347501951972"),
        (open(11, 11, "knight"), "96325314726538906164"),
        (open(13, 13, "king").topology(crate::Topology::Torus), "4216437656471537450175"),
        (open(16, 16, "king").topology(crate::Topology::Cylinder), "5005895207027974222377733802848093"),
    ];
    for (problem, count) in known {
        for level in every_level() {
            assert_eq!(problem.count(&on(Some(Fused), level)).unwrap().total.to_string(), count);
        }
    }
}
