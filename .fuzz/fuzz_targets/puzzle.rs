//! Any bytes are puzzles or an error. What is read can be written and read again, drawn, and solved.

#![no_main]

use gridpick::Options;
use gridpick::catalogue::{Genre, PuzzleReader};
use gridpick::present::{Look, PuzzleAnswer};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((which, bytes)) = data.split_first() else { return };
    let reader =
        Genre::all().nth(usize::from(*which) % 12).into_iter().fold(PuzzleReader::new(), PuzzleReader::genre);
    let Ok(puzzles) = reader.read(bytes) else { return };
    for puzzle in puzzles.iter().filter(|puzzle| puzzle.rows() * puzzle.cols() <= 400) {
        puzzle.notes();
        if let Ok(link) = puzzle.link() {
            let again = reader.read(link.address.as_bytes()).unwrap();
            assert_eq!(again[0].link().unwrap().address, link.address);
        }
        if puzzle.rows() * puzzle.cols() <= 30 {
            let finding = puzzle.solve(&Options::new().threads(1)).unwrap();
            let problem = puzzle.problem();
            assert!(finding.solutions.iter().all(|cells| problem.check(cells).unwrap().is_empty()));
            let answer = PuzzleAnswer::new(puzzle, &finding);
            answer.draw(Look::default(), &mut std::io::sink()).unwrap();
            PuzzleAnswer::write_svg(&[answer], &mut std::io::sink()).unwrap();
        }
    }
});
