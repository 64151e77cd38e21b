//! Each genre against the oracle.

use super::oracle::Sample;
use super::read;
use crate::catalogue::puzzle::{Genre, Puzzle, Verdict};
use crate::draw::Draw;
use crate::{Method, Options};

#[test]
fn verdicts_solutions_and_counts_are_the_oracles() {
    let options = Options::new().threads(1);
    for genre in Genre::all() {
        let (mut draw, mut verdicts) = (Draw::new(16), Vec::new());
        for _ in 0..400 {
            let sample = Sample::new(genre.name(), &mut draw);
            let (text, truth) = (sample.text(), sample.solutions());
            let puzzle = read(sample.genre, &text);
            let finding = puzzle.solve(&options).unwrap();
            let verdict = [Verdict::None, Verdict::Unique, Verdict::Many][truth.len().min(2)];
            assert_eq!((finding.verdict, finding.solutions.len()), (verdict, truth.len().min(2)), "{text}");
            assert!(finding.solutions.iter().all(|solution| truth.contains(solution)), "{text}");
            assert_eq!(finding.differences().is_empty(), verdict != Verdict::Many, "{text}");
            assert_eq!(finding.conflict.is_some(), verdict == Verdict::None, "{text}");
            assert_eq!(puzzle.problem().count(&options).unwrap().total, truth.len().into(), "{text}");
            if verdict == Verdict::None {
                expect_minimal_conflict(&puzzle);
            }
            verdicts.push(verdict);
        }
        let has_all = [Verdict::None, Verdict::Unique, Verdict::Many].iter().all(|it| verdicts.contains(it));
        assert!(has_all, "{}", genre.name());
    }
}

fn expect_minimal_conflict(puzzle: &Puzzle) {
    let (statement, options) =
        (puzzle.statement(&crate::budget::Budget::unlimited()).unwrap(), Options::new().threads(1));
    let (needed, is_minimal) = statement.base.conflict(&statement.demands, &options).unwrap();
    let has_choice = |left_out: Option<usize>| {
        let kept = needed.iter().filter(|&&at| Some(at) != left_out).map(|&at| statement.demands[at].clone());
        let count = statement.base.clone().under(kept).count(&options.clone().method(Method::Sweep));
        count.unwrap().total.bits() > 0
    };
    assert!(is_minimal && !has_choice(None) && needed.iter().all(|&at| has_choice(Some(at))), "{puzzle}");
}

#[test]
fn a_conflict_names_its_culprits() {
    let conflict =
        |genre, text| read(genre, text).solve(&Options::new()).unwrap().conflict.unwrap().to_string();
    let two_in_a_row = "ABCCC\nDDCCC\nDDDCC\nDDEEE\nDDEEE";
    assert_eq!(conflict("queens", two_in_a_row), "these cannot hold together: room 'A'; room 'B'");
    assert_eq!(conflict("akari", "2 3\n3 - -\n- - 1"), "the rules leave no way to meet the clue at 1,1");
    assert_eq!(
        conflict("creek", "1 2\n- - -\n- 3 -"),
        "the rules leave no way to meet the clue at corner 2,2"
    );
    assert_eq!(conflict("hitori", "2 4\n1 1 1 1\n2 3 4 5"), "the rules leave no way to meet the 1s of row 1");
    assert_eq!(
        conflict("minesweeper", "1 3 2\n- 1 -"),
        "these cannot hold together: the clue at 1,2; the total of 2"
    );
    assert!(conflict("queens", "AB\nAB").starts_with("the rules cannot be met"));
}

#[test]
fn there_may_be_more_rooms_than_labels() {
    // Each room of 2 x 3 has two ways to hold a domino that touches no other, at least.
    let row =
        |row: usize| (0..60).map(|col| format!("r{} ", row / 2 * 20 + col / 3)).collect::<String>() + "\n";
    let rooms: String = (0..30).map(row).collect();
    for text in [format!("30 60\n{rooms}"), rooms] {
        let puzzle = read("norinori", &text);
        let finding = puzzle.solve(&Options::new()).unwrap();
        assert_eq!((finding.verdict, finding.solutions[0].len()), (Verdict::Many, 600));
        assert!(puzzle.problem().check(&finding.solutions[1]).unwrap().is_empty());
    }
}

#[test]
fn a_room_in_pieces_is_noted() {
    let notes = read("queens", "AABB\nCCBA\nCCDD\nCDDD").notes();
    assert_eq!(notes, ["room 'A' is in 2 pieces, which start at 1,1 2,4"]);
    assert_eq!(read("queens", "AABB\nAABB\nCCDD\nCCCD").notes(), [""; 0]);
}
