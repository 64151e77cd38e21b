//! The six questions.

use crate::fault::Outcome;
use crate::news;
use crate::picture::{Picture, places};
use crate::statement::Statement;
use gridpick::present::{CountAnswer, HeatAnswer, OptimumAnswer, Totals};
use gridpick::{Cell, Message, Optimum, Options, Problem, Stats};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow::{Break, Continue};
use tsify::Tsify;

/// On a larger board, the page has no use for each cell.
const MOST_CELLS: usize = 10_000;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    Max,
    Min,
    Count,
    List,
    Sample,
    Heatmap,
    /// Only the board is wanted.
    Draw,
}

#[derive(Deserialize, Tsify)]
pub struct AskRequest {
    pub statement: Statement,
    pub question: Question,
    /// Which choice of the list, from 0.
    pub index: usize,
    pub seed: u64,
    /// Whether to draw the cover that proves a maximum.
    proof: bool,
    milliseconds: Option<u64>,
}

#[derive(Clone, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    picture: Option<Picture>,
    notes: Vec<Message>,
    /// The optimum, the count, or the number of the choice that is shown, from 1. `None` if there is no choice.
    value: Option<String>,
    /// Set while an optimum is unproven.
    bound: Option<String>,
    cover: Option<usize>,
    has_more: Option<bool>,
    size: Option<usize>,
    weight: Option<String>,
    price: Option<String>,
    cells: Vec<[usize; 2]>,
    heat: Vec<String>,
    work: Option<Work>,
}

#[derive(Clone, Serialize, Tsify)]
struct Work {
    method: Option<String>,
    steps: u64,
    seconds: f64,
    obstacle: Option<Message>,
    symmetries: Option<usize>,
}

fn is_small(problem: &Problem) -> bool {
    problem.board().rows() * problem.board().cols() <= MOST_CELLS
}

impl Answer {
    fn choose(&mut self, problem: &Problem, cells: &[Cell]) {
        let totals = Totals::new(problem, || cells.iter().copied());
        self.size = Some(cells.len());
        self.weight = totals.weight().map(|weight| weight.to_string());
        self.price = totals.sums().next().map(|sum| sum.to_string());
        self.cells = if is_small(problem) { places(cells) } else { Vec::new() };
    }

    fn show(
        &mut self,
        problem: &Problem,
        number: usize,
        cells: &[Cell],
        groups: &[Vec<Cell>],
    ) -> Outcome<()> {
        self.choose(problem, cells);
        self.value = Some(number.to_string());
        self.picture = Some(Picture::of_choice(problem, cells, groups)?);
        Ok(())
    }

    /// The cover is drawn only if its `proof` is wanted.
    fn best(&mut self, problem: &Problem, mut best: Optimum, proof: bool) -> Outcome<Stats> {
        self.choose(problem, &best.cells());
        self.value = best.value().map(|value| value.to_string());
        self.bound = (!best.is_proven()).then(|| best.bound.to_string());
        self.cover = best.cover.as_ref().map(Vec::len);
        best.cover.take_if(|_| !proof);
        self.picture = Some(Picture::new(problem, |out| OptimumAnswer::new(problem, &best).write_svg(out))?);
        Ok(best.stats)
    }

    fn count(&mut self, problem: &Problem, options: &Options) -> Outcome<Stats> {
        let count = problem.count(options)?;
        (self.value, self.size) = (Some(count.total.to_string()), count.size);
        self.picture = Some(Picture::new(problem, |out| CountAnswer::new(problem, &count).write_svg(out))?);
        Ok(count.stats)
    }

    fn heatmap(&mut self, problem: &Problem, options: &Options) -> Outcome<Stats> {
        let (heatmap, board) = (problem.heatmap(options)?, problem.board());
        (self.value, self.size) = (Some(heatmap.total.to_string()), heatmap.size);
        if is_small(problem) {
            self.heat = board.cells().map(|cell| heatmap.get(cell).to_string()).collect();
        }
        self.picture = Some(Picture::new(problem, |out| HeatAnswer::new(problem, &heatmap).write_svg(out))?);
        Ok(heatmap.stats)
    }

    /// The choice at `index`, or else the last. It is shown at once, since the search for one more may be long.
    fn listed(&mut self, problem: &Problem, options: &Options, index: usize) -> Outcome<Stats> {
        let (mut seen, mut last, mut shown) = (0, (Vec::new(), Vec::new()), Ok(()));
        let stats = problem.list_groups(options, |choice, groups| {
            seen += 1;
            if seen > index + 1 {
                return Break(());
            }
            choice.clone_into(&mut last.0);
            groups.clone_into(&mut last.1);
            if seen == index + 1 {
                shown = self.show(problem, seen, choice, groups);
                news::draft(self);
            }
            Continue(())
        })?;
        if (1..=index).contains(&seen) {
            shown = self.show(problem, seen, &last.0, &last.1);
        }
        self.has_more = Some(seen > index + 1);
        shown.map(|()| stats)
    }

    fn sampled(&mut self, problem: &Problem, options: &Options, seed: u64) -> Outcome<Stats> {
        let mut shown = Ok(());
        let stats = problem.sample_groups(1, seed, options, |choice, groups| {
            shown = self.show(problem, 1, choice, groups);
            Continue(())
        })?;
        shown.map(|()| stats)
    }
}

impl AskRequest {
    pub fn answer(&self) -> Outcome<Answer> {
        let loaded = self.statement.load();
        let board = match &loaded {
            Ok(loaded) => Picture::of_choice(&loaded.problem, &[], &[]),
            Err(_) => self.statement.bare().and_then(|bare| Picture::of_choice(&bare.problem, &[], &[])),
        };
        let notes = loaded.iter().flat_map(|loaded| loaded.notes.clone()).collect();
        let mut answer = Answer { picture: board.ok(), notes, ..Answer::default() };
        news::draft(&answer);
        let (loaded, options) = (loaded?, news::options(self.milliseconds));
        let problem = &loaded.problem;
        let stats = match self.question {
            Question::Draw => return Ok(answer),
            Question::Max => {
                answer.best(problem, problem.max(&options.certificate(is_small(problem)))?, self.proof)
            }
            Question::Min => answer.best(problem, problem.min(&options)?, false),
            Question::Count => answer.count(problem, &options),
            Question::List => answer.listed(problem, &options, self.index),
            Question::Sample => answer.sampled(problem, &options, self.seed),
            Question::Heatmap => answer.heatmap(problem, &options),
        }?;
        let (method, seconds) = (stats.method.map(|method| method.to_string()), stats.time.as_secs_f64());
        let Stats { steps, obstacle, symmetries, .. } = stats;
        Ok(Answer { work: Some(Work { method, steps, seconds, obstacle, symmetries }), ..answer })
    }
}
