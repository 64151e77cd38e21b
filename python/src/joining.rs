//! A count in several jobs: how it is split, and how their answers are joined.

use crate::job::Job;
use crate::options::Options;
use crate::problem::Problem;
use crate::wording::worded;
use gridpick::Jobs;
use gridpick::present::{JoinedCount, SavedCount};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

/// Gives `None` for parts, and else the moduli. There are none if it is best left whole.
#[pyfunction]
pub fn jobs(problem: Problem, options: Options, by_size: bool, modulo: Option<u64>) -> PyResult<Job> {
    Job::new(move |control| {
        let options = modulo.into_iter().fold(options.under(control), gridpick::Options::modulo);
        Ok(match problem.jobs(by_size, &options)? {
            Jobs::Parts => None,
            Jobs::Residues(moduli) => Some(moduli),
            _ => Some(Vec::new()),
        })
    })
}

/// `files` are names with their contents. Gives the total, any counts by size, and the notes.
#[pyfunction]
pub fn join(files: Vec<(String, PyBackedBytes)>) -> PyResult<Job> {
    Job::new(move |_| {
        let mut saved = Vec::new();
        for (name, bytes) in &files {
            saved.extend(SavedCount::read(&bytes[..], name)?);
        }
        let JoinedCount { total, by_size, notes, .. } = JoinedCount::of(saved)?;
        let by_size =
            by_size.map(|sizes| Vec::from_iter(sizes.iter().map(|(size, it)| (*size, it.to_bytes_le()))));
        Ok((total.to_bytes_le(), by_size, Vec::from_iter(notes.iter().map(worded))))
    })
}
