//! The questions, each as a job.

use crate::answers::{Check, Count, CoverLine, Heatmap, Optimum};
use crate::cells::{self, Place};
use crate::job::Job;
use crate::options::Options;
use crate::problem::Problem;
use crate::stats::Stats;
use gridpick::present::Solution;
use gridpick::{Cell, Line};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use std::ops::ControlFlow::{Break, Continue};

/// A list runs ahead of its reader by choices of at most this many cells in all, and by at most so many choices.
const AHEAD: (usize, usize) = (1 << 22, 1024);

#[pyfunction]
pub fn maximum(problem: Problem, options: Options, certificate: bool) -> PyResult<Job> {
    Job::new(move |control| {
        let options = options.under(control);
        Ok(Optimum::new(problem.max(&options.certificate(certificate))?, problem, certificate))
    })
}

#[pyfunction]
pub fn minimum(problem: Problem, options: Options) -> PyResult<Job> {
    Job::new(move |control| {
        let options = options.under(control);
        Ok(Optimum::new(problem.min(&options)?, problem, false))
    })
}

#[pyfunction]
pub fn export(problem: Problem, options: Options, is_max: bool) -> PyResult<Job> {
    Job::new(move |control| {
        let options = options.under(control);
        Ok(if is_max { problem.max_as_lp(&options) } else { problem.min_as_lp(&options) }?.into_bytes())
    })
}

#[pyfunction]
pub fn count(
    problem: Problem,
    options: Options,
    by_size: bool,
    part: Option<(usize, usize)>,
    modulo: Option<u64>,
) -> PyResult<Job> {
    Job::new(move |control| {
        let mut options = options.under(control);
        options = part.into_iter().fold(options, |options, (index, parts)| options.part(index, parts));
        options = modulo.into_iter().fold(options, gridpick::Options::modulo);
        let count = if by_size { problem.count_by_size(&options) } else { problem.count(&options) }?;
        Ok(Count::new(count, problem, by_size, part))
    })
}

#[pyfunction]
pub fn heatmap(problem: Problem, options: Options) -> PyResult<Job> {
    Job::new(move |control| Ok(Heatmap::new(problem.heatmap(&options.under(control))?, problem)))
}

#[pyfunction]
pub fn listing(problem: Problem, options: Options) -> PyResult<Job> {
    let (rows, cols) = (problem.board().rows(), problem.board().cols());
    Job::streaming((AHEAD.0 / (rows * cols)).clamp(1, AHEAD.1), move |control, sender| {
        let send = |choice: &[Cell], groups: &[Vec<Cell>]| match sender.send(cells::packed(
            cols,
            choice.iter().copied(),
            groups,
        )) {
            Ok(()) => Continue(()),
            Err(_) => Break(()),
        };
        Ok(Stats::new(&problem.list_groups(&options.under(control), send)?))
    })
}

#[pyfunction]
pub fn sample(problem: Problem, options: Options, wanted: usize, seed: u64) -> PyResult<Job> {
    Job::new(move |control| {
        let mut choices = Vec::new();
        let stats = problem.sample_groups(wanted, seed, &options.under(control), |choice, groups| {
            choices.push(cells::packed(problem.board().cols(), choice.iter().copied(), groups));
            Continue(())
        })?;
        Ok((choices, Stats::new(&stats)))
    })
}

/// A solution as a user holds it.
#[derive(FromPyObject)]
pub enum Offered {
    File(PyBackedBytes),
    Cells(Vec<Place>, Option<Vec<CoverLine>>),
    Groups(Vec<Vec<Place>>),
}

#[pyfunction]
pub fn check(
    problem: Problem,
    options: Options,
    offered: Offered,
    encoding: Option<String>,
) -> PyResult<Job> {
    Job::new(move |control| {
        let mut solution = Solution::default();
        match offered {
            Offered::File(file) => {
                let encoding = encoding.map(|label| label.parse()).transpose()?;
                let named: Vec<&str> = problem.0.named.iter().map(String::as_str).collect();
                solution = Solution::read_for(&file[..], encoding, &problem, &named)?;
            }
            Offered::Groups(groups) => {
                let cells =
                    |places: Vec<Place>| places.into_iter().map(|(row, col)| Cell::new(row, col)).collect();
                solution = Solution::of_groups(groups.into_iter().map(cells).collect());
            }
            Offered::Cells(places, cover) => {
                let line = |((row, col), step, length)| Line { start: Cell::new(row, col), step, length };
                solution.cells = places.into_iter().map(|(row, col)| Cell::new(row, col)).collect();
                solution.cover = cover.map(|lines| lines.into_iter().map(line).collect());
            }
        }
        Check::new(&problem, &solution, &options.under(control))
    })
}
