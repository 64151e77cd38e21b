//! The contest problems: the right output for an input, and a picture of one of its cases.

use crate::fault::Outcome;
use crate::news;
use crate::picture::Picture;
use gridpick::catalogue::Contest;
use gridpick::{Cell, Options, Problem};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow::{Break, Continue};
use tsify::Tsify;

/// How long one of the choices of a count is sought, for its picture.
const EXAMPLE_MILLISECONDS: u64 = 3000;
/// The search ends once its choices have had so many cells in all.
const EXAMPLE_CELLS: usize = 50;

#[derive(Serialize, Tsify)]
pub struct ListedContest {
    name: String,
    alias: Option<String>,
    about: String,
    sample: String,
}

pub fn all() -> Vec<ListedContest> {
    let listed = |contest: Contest| ListedContest {
        name: contest.name().into(),
        alias: contest.alias(),
        about: contest.about().into(),
        sample: contest.sample().to_string(),
    };
    Contest::all().map(listed).collect()
}

#[derive(Deserialize, Tsify)]
pub struct ContestRequest {
    name: String,
    input: String,
    /// Which to draw, from 0.
    case: usize,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ContestAnswer {
    description: String,
    is_count: bool,
    output: Option<String>,
    cases: usize,
    picture: Option<Picture>,
    has_choice: bool,
}

/// The largest of the first few, since the very first is often empty.
fn any_choice(problem: &Problem) -> Option<(Vec<Cell>, Vec<Vec<Cell>>)> {
    let (mut largest, mut cells_seen) = (None::<(Vec<Cell>, _)>, 0);
    // Without one, the bare board is drawn.
    let _ = problem.list_groups(&news::options(Some(EXAMPLE_MILLISECONDS)), |cells, groups| {
        let size = largest.as_ref().map(|(known, _)| known.len());
        if Some(cells.len()) > size {
            largest = Some((cells.to_vec(), groups.to_vec()));
        }
        cells_seen += 1 + cells.len();
        if cells_seen < EXAMPLE_CELLS { Continue(()) } else { Break(()) }
    });
    largest
}

impl ContestRequest {
    pub fn answer(&self) -> Outcome<ContestAnswer> {
        let contest = Contest::find(&self.name)?;
        let description = contest.describe(&Options::new())?;
        let mut answer =
            ContestAnswer { description, is_count: contest.asks_for_count(), ..ContestAnswer::default() };
        news::draft(&answer);
        let input = contest.parse(&self.input)?;
        answer.output = Some(input.answer(&news::options(None))?);
        answer.cases = input.problem_count();
        news::draft(&answer);
        if let Some(problem) = input.problem(self.case.min(answer.cases.saturating_sub(1))).transpose()? {
            let choice = match answer.is_count {
                true => any_choice(&problem),
                false => {
                    contest.optimum(&problem, &news::options(None))?.map(|best| (best.cells(), best.groups()))
                }
            };
            answer.has_choice = choice.is_some();
            let (cells, groups) = choice.unwrap_or_default();
            answer.picture = Some(Picture::of_choice(&problem, &cells, &groups)?);
        }
        Ok(answer)
    }
}
