//! The six questions.

use crate::fault::{Fault, Outcome};
use crate::news;
use crate::picture::{Picture, bytes, places};
use crate::statement::Statement;
use gridpick::present::{self, CountAnswer, HeatAnswer, LayerReport, OptimumAnswer, Totals};
use gridpick::{Cell, Message, Optimum, Options, Problem, Share, Stats};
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
    /// As in `1%`.
    #[tsify(optional)]
    gap: Option<String>,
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
    /// Whether the search ended by itself, at the gap that was asked for.
    is_within_gap: bool,
    cover: Option<usize>,
    has_more: Option<bool>,
    size: Option<usize>,
    weight: Option<String>,
    /// The tiles or the districts.
    groups: Option<usize>,
    /// If it has a cost.
    perimeter: Option<usize>,
    layers: Vec<Held>,
    /// The choice or the heatmap, as the bytes of a file.
    geotiff: Option<Vec<u8>>,
    /// Only then is that wanted.
    #[serde(skip)]
    is_raster: bool,
    cells: Vec<[usize; 2]>,
    heat: Vec<String>,
    work: Option<Work>,
}

#[derive(Clone, Serialize, Tsify)]
struct Held {
    file: String,
    total: String,
    held: String,
    target: Option<String>,
    met: bool,
}

impl Held {
    fn of(report: LayerReport) -> Self {
        Self {
            file: report.file.unwrap_or_default().into(),
            total: report.total.to_string(),
            held: report.held.to_string(),
            target: report.target.map(|target| target.to_string()),
            met: report.met,
        }
    }
}

#[derive(Clone, Serialize, Tsify)]
struct Work {
    seconds: f64,
    obstacle: Option<Message>,
    symmetries: Option<usize>,
}

fn is_small(problem: &Problem) -> bool {
    problem.board().rows() * problem.board().cols() <= MOST_CELLS
}

impl Answer {
    fn choose(&mut self, problem: &Problem, cells: &[Cell], groups: &[Vec<Cell>]) -> Outcome<()> {
        let each_cell = || cells.iter().copied();
        let totals = Totals::with_groups(problem, each_cell, groups);
        self.size = Some(cells.len());
        self.weight = totals.weight().map(|weight| weight.to_string());
        self.groups = problem.has_groups().then_some(groups.len());
        self.perimeter = totals.perimeter();
        self.layers = LayerReport::all(problem, each_cell).into_iter().map(Held::of).collect();
        self.cells = if is_small(problem) { places(cells) } else { Vec::new() };
        let picture = present::Picture::new(problem, each_cell()).with_groups(groups);
        self.geotiff = self.is_raster.then(|| bytes(|out| picture.write_geotiff(out))).transpose()?;
        Ok(())
    }

    fn show(
        &mut self,
        problem: &Problem,
        number: usize,
        cells: &[Cell],
        groups: &[Vec<Cell>],
    ) -> Outcome<()> {
        self.choose(problem, cells, groups)?;
        self.value = Some(number.to_string());
        self.picture = Some(Picture::of_choice(problem, cells, groups)?);
        Ok(())
    }

    /// The cover is drawn only if its `proof` is wanted.
    fn best(&mut self, problem: &Problem, mut best: Optimum, proof: bool) -> Outcome<Stats> {
        if best.value().is_some() {
            self.choose(problem, &best.cells(), &best.groups())?;
        }
        self.value = best.value().map(|value| value.to_string());
        self.bound = (!best.is_proven()).then(|| best.bound.to_string());
        self.is_within_gap = best.stopped.is_none();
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
        let answer = HeatAnswer::new(problem, &heatmap);
        self.geotiff = self.is_raster.then(|| bytes(|out| answer.write_geotiff(out))).transpose()?;
        self.picture = Some(Picture::new(problem, |out| answer.write_svg(out))?);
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
    pub fn gap(&self) -> Outcome<Option<Share>> {
        self.gap
            .as_deref()
            .map(str::parse)
            .transpose()
            .map_err(|error| Fault::from(error).beside(Some("gap")))
    }

    pub fn answer(&self) -> Outcome<Answer> {
        let loaded = self.statement.load();
        let board = match &loaded {
            Ok(loaded) => Picture::of_choice(&loaded.problem, &[], &[]),
            Err(_) => self.statement.bare().and_then(|bare| Picture::of_choice(&bare.problem, &[], &[])),
        };
        let notes = loaded.iter().flat_map(|loaded| loaded.notes.clone()).collect();
        let is_raster = self.statement.board.placement.is_some() || !self.statement.numbers.is_empty();
        let mut answer = Answer { picture: board.ok(), notes, is_raster, ..Answer::default() };
        news::draft(&answer);
        let (loaded, options) = (loaded?, news::options(self.milliseconds));
        let (problem, options) = (&loaded.problem, self.gap()?.into_iter().fold(options, Options::gap));
        let stats = match self.question {
            Question::Draw => return Ok(answer),
            Question::Max => {
                answer.best(problem, problem.max(&options.certificate(is_small(problem)))?, self.proof)
            }
            Question::Min => {
                let best = problem.min(&options)?;
                let over_prices = self.statement.over_prices(problem)?;
                let picture = over_prices.map(|it| Picture::of_choice(&it, &best.cells(), &best.groups()));
                let stats = answer.best(problem, best, false);
                answer.picture = picture.transpose()?.or(answer.picture);
                stats
            }
            Question::Count => answer.count(problem, &options),
            Question::List => answer.listed(problem, &options, self.index),
            Question::Sample => answer.sampled(problem, &options, self.seed),
            Question::Heatmap => answer.heatmap(problem, &options),
        }?;
        let Stats { time, obstacle, symmetries, .. } = stats;
        Ok(Answer { work: Some(Work { seconds: time.as_secs_f64(), obstacle, symmetries }), ..answer })
    }
}
