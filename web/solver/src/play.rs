//! Playing a level: a picture of the marks, a hint, and the solution as steps.

use crate::fault::Outcome;
use crate::news;
use crate::picture::{Picture, cells, places};
use crate::puzzle::LevelText;
use gridpick::catalogue::{Attempt, Puzzle, Step};
use gridpick::{Message, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Marks {
    chosen: Vec<[usize; 2]>,
    not_chosen: Vec<[usize; 2]>,
    groups: Vec<Vec<[usize; 2]>>,
}

impl Marks {
    fn attempt(&self) -> Attempt {
        let groups = self.groups.iter().map(|group| cells(group)).collect();
        Attempt { chosen: cells(&self.chosen), not_chosen: cells(&self.not_chosen), groups }
    }
}

#[derive(Deserialize, Tsify)]
pub struct AttemptRequest {
    level: LevelText,
    marks: Marks,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Marked {
    picture: Picture,
    is_solved: bool,
}

impl AttemptRequest {
    pub fn draw(&self) -> Outcome<Marked> {
        let (puzzle, attempt) = (self.level.puzzle()?, self.marks.attempt());
        Ok(Marked { picture: Picture::of_attempt(&puzzle, &attempt)?, is_solved: solves(&puzzle, &attempt)? })
    }
}

/// A player need mark only one side: the cells that are chosen, or the others.
fn solves(puzzle: &Puzzle, attempt: &Attempt) -> Result<bool> {
    let problem = puzzle.problem();
    if problem.has_groups() {
        return Ok(problem.check_groups(&attempt.groups)?.is_empty());
    }
    if problem.check(&attempt.chosen)?.is_empty() {
        return Ok(true);
    } else if attempt.not_chosen.is_empty() {
        return Ok(false);
    }
    let given = puzzle.given_cells()?.into_iter().filter(|cell| !attempt.chosen.contains(cell));
    let ruled_out = BTreeSet::from_iter(given.chain(attempt.not_chosen.iter().copied()));
    let others = Vec::from_iter(problem.board().cells().filter(|cell| !ruled_out.contains(cell)));
    Ok(problem.check(&others)?.is_empty())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownStep {
    message: Message,
    chosen: Vec<[usize; 2]>,
    not_chosen: Vec<[usize; 2]>,
    owner: Option<[usize; 2]>,
    /// The clues and the settled cells that it rests on.
    reasons: Vec<[usize; 2]>,
}

impl ShownStep {
    fn of(step: &Step) -> Self {
        let clues = step.because.iter().flat_map(|culprit| places(&culprit.cells));
        Self {
            message: step.message(),
            chosen: places(&step.chosen),
            not_chosen: places(&step.not_chosen),
            owner: step.owner.map(|cell| [cell.row, cell.col]),
            reasons: clues.chain(places(&step.cells)).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct ShownHint {
    message: Message,
    wrong: Vec<[usize; 2]>,
    step: Option<ShownStep>,
}

impl AttemptRequest {
    pub fn hint(&self) -> Outcome<ShownHint> {
        let hint = self.level.puzzle()?.hint(&self.marks.attempt(), &news::options(None))?;
        Ok(ShownHint {
            message: hint.message(),
            wrong: places(hint.wrong()),
            step: hint.step().map(ShownStep::of),
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct Explanation {
    steps: Vec<ShownStep>,
    #[tsify(type = r#""easy" | "medium" | "hard" | null"#)]
    difficulty: Option<String>,
}

pub fn explain(level: &LevelText) -> Outcome<Explanation> {
    let finding = level.puzzle()?.explain(&news::options(None))?;
    Ok(Explanation {
        steps: finding.steps.iter().flatten().map(ShownStep::of).collect(),
        difficulty: finding.difficulty.map(|difficulty| difficulty.to_string()),
    })
}
