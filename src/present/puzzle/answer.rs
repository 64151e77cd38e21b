//! A puzzle, and what is known of its solutions.

use super::panel::Panel;
use super::{svg, terminal};
use crate::Cell;
use crate::catalogue::{Attempt, Culprit, Difficulty, Finding, Hint, Puzzle, Step};
use crate::present::answers::{ChoiceAnswer, GroupLists, pairs};
use crate::present::terminal::Look;
use serde::{Serialize, Serializer};
use std::io::{Result, Write};

/// A puzzle to draw or to serialize: blank, or with what [`Puzzle::solve`] has found.
///
/// ```
/// use gridpick::Options;
/// use gridpick::catalogue::Puzzle;
/// use gridpick::present::PuzzleAnswer;
///
/// let puzzle: Puzzle = "https://puzz.link/p?starbattle/4/4/1/9481sg".parse()?;
/// let finding = puzzle.solve(&Options::new())?;
/// let answer = serde_json::to_value(PuzzleAnswer::new(&puzzle, &finding)).unwrap();
/// assert_eq!(answer["verdict"], "unique");
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PuzzleAnswer<'a> {
    puzzle: &'a Puzzle,
    finding: Option<&'a Finding>,
    difficulty: Option<Difficulty>,
    hint: Option<&'a Hint>,
}

#[derive(Serialize)]
struct Fields<'a> {
    genre: &'static str,
    rows: usize,
    cols: usize,
    #[serde(flatten)]
    found: Option<Found<'a>>,
    #[serde(flatten)]
    made: Option<Made>,
    #[serde(flatten)]
    hinted: Option<Hinted<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Stepped<'a>>>,
}

#[derive(Serialize)]
struct Found<'a> {
    verdict: String,
    solutions: Vec<CellList<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<GroupLists<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "pairs")]
    differences: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<Blamed<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimal: Option<bool>,
}

#[derive(Serialize)]
struct CellList<'a>(#[serde(serialize_with = "pairs")] &'a [Cell]);

#[derive(Serialize)]
struct Blamed<'a> {
    name: &'a str,
    #[serde(flatten)]
    cells: ChoiceAnswer<'a>,
}

#[derive(Serialize)]
struct Made {
    puzzle: String,
    link: Option<String>,
}

#[derive(Serialize)]
struct Hinted<'a> {
    hint: &'static str,
    text: String,
    wrong: CellList<'a>,
}

#[derive(Serialize)]
struct Stepped<'a> {
    chosen: CellList<'a>,
    not_chosen: CellList<'a>,
    because: Vec<Blamed<'a>>,
    cells: CellList<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<[usize; 2]>,
    difficulty: String,
    length: usize,
    text: String,
}

impl<'a> PuzzleAnswer<'a> {
    /// `finding` is about `puzzle`.
    pub fn new(puzzle: &'a Puzzle, finding: &'a Finding) -> Self {
        Self { finding: Some(finding), ..Self::blank(puzzle) }
    }

    /// The puzzle as its solver gets it.
    pub fn blank(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, finding: None, difficulty: None, hint: None }
    }

    /// For a level that was made: it is serialized with its text, its difficulty and its link.
    #[must_use]
    pub fn made(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Adds the hint to what is serialized.
    #[must_use]
    pub fn hinted(self, hint: &'a Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// Whether a drawing is within a line's width.
    pub fn fits(&self, look: Look) -> bool {
        terminal::columns(self.puzzle) <= look.columns
    }

    /// Draws each solution, with `[ ]` round a cell that only it chooses and `( )` round one that only the other does;
    /// or else the puzzle, with `! !` at a conflict.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn draw(&self, look: Look, out: &mut dyn Write) -> Result<()> {
        Panel::all(self.puzzle, self.finding).iter().try_for_each(|panel| terminal::draw(look, panel, out))
    }

    /// Writes the same drawings of all `answers` as one picture, fit to print.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_svg(answers: &[Self], out: &mut dyn Write) -> Result<()> {
        let panels = answers.iter().flat_map(|answer| Panel::all(answer.puzzle, answer.finding));
        svg::write_page(out, &panels.collect::<Vec<_>>())
    }

    /// Writes a picture of a player's marks, with the [`frames`](Self::frames) of the blank puzzle.
    #[doc(hidden)]
    pub fn write_attempt(puzzle: &Puzzle, attempt: &Attempt, out: &mut dyn Write) -> Result<()> {
        svg::write_page(out, &[Panel::of_attempt(puzzle, attempt)])
    }

    /// The left, top, width and height of each grid in an SVG of this answer alone.
    #[doc(hidden)]
    pub fn frames(&self) -> Vec<[f64; 4]> {
        svg::frames(&Panel::all(self.puzzle, self.finding))
    }
}

fn blamed(culprit: &Culprit) -> Blamed<'_> {
    Blamed { name: &culprit.name, cells: ChoiceAnswer::new(&culprit.cells) }
}

impl<'a> Stepped<'a> {
    fn of(step: &'a Step) -> Self {
        Self {
            chosen: CellList(&step.chosen),
            not_chosen: CellList(&step.not_chosen),
            because: step.because.iter().map(blamed).collect(),
            cells: CellList(&step.cells),
            owner: step.owner.map(|cell| [cell.row + 1, cell.col + 1]),
            difficulty: step.difficulty.to_string(),
            length: step.length,
            text: step.to_string(),
        }
    }
}

impl<'a> Found<'a> {
    fn of(finding: &'a Finding) -> Self {
        let culprits = finding.conflict.as_ref().map(|conflict| &conflict.culprits);

        Self {
            verdict: finding.verdict.to_string(),
            solutions: finding.solutions.iter().map(|cells| CellList(cells)).collect(),
            groups: finding.groups.iter().map(|groups| GroupLists(groups)).collect(),
            differences: finding.differences(),
            conflict: culprits.map(|culprits| culprits.iter().map(blamed).collect()),
            minimal: finding.conflict.as_ref().map(|conflict| conflict.is_minimal),
        }
    }
}

impl Serialize for PuzzleAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let puzzle = self.puzzle;
        let made = self
            .difficulty
            .map(|_| Made { puzzle: puzzle.to_string(), link: puzzle.link().ok().map(|link| link.address) });
        let (genre, found) = (puzzle.genre().name(), self.finding.map(Found::of));
        let difficulty = self.difficulty.or_else(|| self.finding?.difficulty).map(|it| it.to_string());
        let steps = match self.hint {
            Some(hint) => Some(hint.step().map_or(&[][..], std::slice::from_ref)),
            None => self.finding.and_then(|finding| finding.steps.as_deref()),
        };
        let (hinted, steps) = (
            self.hint.map(|hint| Hinted {
                hint: hint.kind(),
                text: hint.to_string(),
                wrong: CellList(hint.wrong()),
            }),
            steps.map(|steps| steps.iter().map(Stepped::of).collect()),
        );
        Fields { genre, rows: puzzle.rows(), cols: puzzle.cols(), found, made, hinted, difficulty, steps }
            .serialize(serializer)
    }
}
