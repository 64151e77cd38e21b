//! Puzzles: reading, solving, making and drawing them.

use crate::cells::{self, Place};
use crate::deferred::Deferred;
use crate::failure::Outcome;
use crate::files::{File, spec_of};
use crate::job::Job;
use crate::options::Options;
use crate::stats::Stats;
use crate::wording::worded;
use gridpick::catalogue::{self, Culprit, Genre, Maker};
use gridpick::present::{Look, PuzzleAnswer};

use pyo3::prelude::*;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

#[derive(Clone)]
#[pyclass(frozen, from_py_object)]
pub struct Puzzle(Arc<catalogue::Puzzle>);

#[pymethods]
impl Puzzle {
    #[getter]
    fn genre(&self) -> &'static str {
        self.0.genre().name()
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.0.rows(), self.0.cols())
    }

    #[getter]
    fn notes(&self) -> Vec<String> {
        self.0.notes().iter().map(worded).collect()
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    /// The address, and what it leaves out.
    fn link(&self) -> Outcome<(String, Option<String>)> {
        let link = self.0.link()?;
        Ok((link.address, link.omission.as_ref().map(worded)))
    }

    fn solve(&self, options: Options) -> PyResult<Job> {
        let puzzle = self.clone();
        Job::new(move |control| Ok(Finding::new(puzzle.0.solve(&options.under(control))?, puzzle)))
    }
}

#[pyclass(frozen, get_all)]
pub struct Finding {
    verdict: String,
    solutions: Vec<Vec<Place>>,
    differences: Vec<Place>,
    conflict: Option<String>,
    culprits: Vec<(String, Vec<Place>)>,
    stats: Stats,
    text: Deferred,
    svg: Deferred,
}

impl Finding {
    fn new(finding: catalogue::Finding, Puzzle(puzzle): Puzzle) -> Self {
        let culprit = |culprit: &Culprit| (worded(&culprit.name), cells::places(&culprit.cells));
        let (drawn, drawn_puzzle) = (finding.clone(), puzzle.clone());
        Self {
            verdict: finding.verdict.to_string(),
            solutions: finding.solutions.iter().map(|solution| cells::places(solution)).collect(),
            differences: cells::places(&finding.differences()),
            conflict: finding.conflict.as_ref().map(|conflict| worded(&conflict.message())),
            culprits: finding.conflict.iter().flat_map(|conflict| &conflict.culprits).map(culprit).collect(),
            stats: Stats::new(&finding.stats),
            text: Deferred::new(move |out| PuzzleAnswer::new(&puzzle, &finding).draw(Look::default(), out)),
            svg: Deferred::new(move |out| {
                PuzzleAnswer::write_svg(&[PuzzleAnswer::new(&drawn_puzzle, &drawn)], out)
            }),
        }
    }
}

/// The name of each, and its rules in a line.
#[pyfunction]
pub fn genres() -> Vec<(&'static str, &'static str)> {
    Genre::all().map(|genre| (genre.name(), genre.about())).collect()
}

/// `spec` is JSON, and says how the file is spelt.
#[pyfunction]
pub fn read_puzzles(spec: &str, file: File) -> PyResult<Job> {
    let spec = spec_of(spec)?;
    Job::new(move |_| {
        let puzzles = spec.check_values().and_then(|()| spec.read_puzzles(file.input("puzzle")))?;
        Ok(Vec::from_iter(puzzles.into_iter().map(Arc::new).map(Puzzle)))
    })
}

#[pyfunction]
pub fn make(
    genre: String,
    size: usize,
    stars: Option<usize>,
    difficulty: String,
    seed: u64,
    wanted: usize,
    options: Options,
) -> PyResult<Job> {
    Job::new(move |control| {
        let maker = Maker::new(Genre::find(&genre)?, size).difficulty(difficulty.parse()?);
        let (maker, mut made) = (stars.into_iter().fold(maker, Maker::stars), Vec::new());
        maker.make(wanted, seed, &options.under(control), |puzzle, _| {
            made.push(Puzzle(Arc::new(puzzle.clone())));
            Continue(())
        })?;
        Ok(made)
    })
}

/// The puzzles without their solutions, fit to print.
#[pyfunction]
pub fn puzzle_sheet(puzzles: Vec<Puzzle>) -> Deferred {
    Deferred::new(move |out| {
        let blanks = puzzles.iter().map(|puzzle| PuzzleAnswer::blank(&puzzle.0));
        PuzzleAnswer::write_svg(&Vec::from_iter(blanks), out)
    })
}
