//! A puzzle's verdict, and new levels.

use crate::fault::Outcome;
use crate::news;
use crate::picture::{Picture, cells, places};
use gridpick::catalogue::{Conflict, Genre, Maker, Puzzle, Verdict};
use gridpick::present::PuzzleAnswer;
use gridpick::{Message, Result};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow::Continue;
use tsify::Tsify;

/// A puzzle as it prints, which is also how a link of the page keeps it.
#[derive(Deserialize, Serialize, Tsify)]
pub struct LevelText {
    genre: String,
    text: String,
}

impl LevelText {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { genre: puzzle.genre().name().into(), text: puzzle.to_string().trim_end().into() }
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        Puzzle::edited(Genre::find(&self.genre)?, &self.text)
    }
}

#[derive(Deserialize, Tsify)]
pub struct PuzzleRequest {
    level: LevelText,
    /// The solution that its author drew, in row-major order. It is shown first.
    drawing: Option<Vec<[usize; 2]>>,
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "PuzzleAnswer")]
pub struct Answer {
    blank: Picture,
    /// As the command reads it.
    text: String,
    link: Option<String>,
    /// Why there is no link, or what it leaves out.
    #[serde(rename = "aboutLink")]
    about_link: Option<Message>,
    /// The cells that a player need not mark.
    given: Vec<[usize; 2]>,
    notes: Vec<Message>,
    finding: Option<Finding>,
}

#[derive(Serialize, Tsify)]
struct Finding {
    #[tsify(type = r#""none" | "unique" | "many""#)]
    verdict: String,
    picture: Picture,
    cells: Vec<[usize; 2]>,
    /// Where two solutions differ, or the clues that cannot hold together.
    flagged: Vec<[usize; 2]>,
    conflict: Option<Message>,
}

impl PuzzleRequest {
    pub fn solve(&self) -> Outcome<Answer> {
        let puzzle = &self.level.puzzle()?;
        let (link, about_link) = match puzzle.link() {
            Ok(link) => (Some(link.address), link.omission),
            Err(error) => (None, Some(error.message())),
        };
        let answer = Answer {
            blank: Picture::of_puzzle(puzzle, PuzzleAnswer::blank(puzzle))?,
            text: puzzle.to_string(),
            link,
            about_link,
            given: places(&puzzle.given_cells()?),
            notes: puzzle.notes(),
            finding: None,
        };
        news::draft(&answer);
        Ok(Answer { finding: Some(self.finding(puzzle)?), ..answer })
    }

    fn finding(&self, puzzle: &Puzzle) -> Outcome<Finding> {
        let mut found = puzzle.solve(&news::options(None))?;
        if let (Verdict::Many, Some(drawing)) = (found.verdict, self.drawing.as_deref().map(cells)) {
            found.solutions.retain(|solution| *solution != drawing);
            found.solutions.insert(0, drawing);
            found.solutions.truncate(2);
        }
        let culprits = found.conflict.iter().flat_map(|conflict| &conflict.culprits);
        let blamed = culprits.flat_map(|culprit| places(&culprit.cells));
        Ok(Finding {
            verdict: found.verdict.to_string(),
            picture: Picture::of_puzzle(puzzle, PuzzleAnswer::new(puzzle, &found))?,
            cells: found.solutions.first().map_or(Vec::new(), |cells| places(cells)),
            flagged: blamed.chain(places(&found.differences())).collect(),
            conflict: found.conflict.as_ref().map(Conflict::message),
        })
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MakeRequest {
    genre: String,
    rows: usize,
    cols: usize,
    stars: Option<usize>,
    has_distinct_lines: bool,
    /// `None` is medium, if such a level is soon found.
    difficulty: Option<String>,
    seed: u64,
}

impl MakeRequest {
    pub fn make(&self) -> Outcome<LevelText> {
        let mut maker = Maker::new(Genre::find(&self.genre)?, self.rows)
            .size(self.rows, self.cols)
            .distinct_lines(self.has_distinct_lines);
        maker = self.stars.into_iter().fold(maker, Maker::stars);
        if let Some(difficulty) = &self.difficulty {
            maker = maker.difficulty(difficulty.parse()?);
        }
        let mut made = None;
        maker.make(1, self.seed, &news::options(None), |puzzle, _| {
            made = Some(LevelText::of(puzzle));
            Continue(())
        })?;
        Ok(made.expect("a maker that makes none fails"))
    }
}
