//! A problem: how it is loaded, what its board holds, and its drawings.

use crate::cells;
use crate::deferred::Deferred;
use crate::files::{File, Files, spec_of};
use crate::job::Job;
use crate::wording::worded;
use gridpick::front::{Loaded, notes};
use gridpick::present::{Look, Picture, Sheet, Totals};
use gridpick::spec::ProblemSpec;
use gridpick::{Rule, Square};

use pyo3::prelude::*;

use std::collections::HashMap;
use std::sync::Arc;

#[derive(Clone)]
#[pyclass(frozen, from_py_object)]
pub struct Problem(pub Arc<Stated>);

pub struct Stated {
    loaded: Loaded,
    pub spec: ProblemSpec,
    /// The symbols that were named to the reader of its board.
    pub named: Vec<String>,
}

impl std::ops::Deref for Problem {
    type Target = gridpick::Problem;

    fn deref(&self) -> &gridpick::Problem {
        &self.0.loaded.problem
    }
}

/// The weight, and each sum.
pub type Amounts = (Option<String>, Vec<String>);

pub fn amounts(totals: &Totals) -> Amounts {
    (totals.weight().map(|weight| weight.to_string()), totals.sums().map(|sum| sum.to_string()).collect())
}

/// `spec` is JSON. The board of `other` stands in for its own.
#[pyfunction]
pub fn load(spec: &str, files: HashMap<String, File>, other: Option<Problem>) -> PyResult<Job> {
    let spec = spec_of(spec)?;
    Job::new(move |_| {
        let loaded =
            spec.load(&Files { by_name: files, board: other.as_ref().map(|other| other.board().clone()) })?;
        let named =
            spec.symbols().map(Into::into).chain(other.iter().flat_map(|other| other.0.named.clone()));
        Ok(Problem(Arc::new(Stated { loaded, named: named.collect(), spec })))
    })
}

impl Problem {
    fn drawing(
        &self,
        choice: Vec<u8>,
        write: impl Fn(&Picture, &mut Vec<u8>) -> std::io::Result<()> + Send + Sync + 'static,
    ) -> Deferred {
        let problem = self.clone();
        Deferred::new(move |out| {
            let (cells, groups) = cells::unpacked(&problem, &choice);
            write(&Picture::new(&problem, cells).with_groups(&groups), out)
        })
    }
}

#[pymethods]
impl Problem {
    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.board().rows(), self.board().cols())
    }

    #[getter]
    fn has_groups(&self) -> bool {
        self.0.loaded.problem.has_groups()
    }

    fn fingerprint(&self, py: Python<'_>) -> String {
        py.detach(|| format!("{:016x}", self.0.loaded.problem.fingerprint()))
    }

    #[getter]
    fn labels(&self) -> Vec<&str> {
        self.board().labels().collect()
    }

    #[getter]
    fn notes(&self) -> Vec<String> {
        self.0.loaded.notes.iter().map(worded).collect()
    }

    /// The note for a question whose answer its weights do not change.
    #[getter]
    fn idle_weights(&self) -> Option<String> {
        notes::idle_weights(&self.0.spec).as_ref().map(worded)
    }

    /// The board alone, under no rule.
    fn bare(&self) -> Self {
        let problem = gridpick::Problem::new(self.board().clone(), Rule::Any);
        let loaded = Loaded { problem, notes: self.board().notes().to_vec() };
        Self(Arc::new(Stated { loaded, spec: ProblemSpec::default(), named: self.0.named.clone() }))
    }

    /// Two bytes a cell: 0 for a wall, 1 for a hole, 2 for an open cell, and from 3 for each label.
    fn squares(&self) -> Deferred {
        let problem = self.clone();
        Deferred::new(move |out| {
            let codes: HashMap<&str, u16> = problem.board().labels().zip(3..).collect();
            let code = |cell| match problem.board().square(cell) {
                Some(Square::Open(label)) => label.and_then(|label| codes.get(label).copied()).unwrap_or(2),
                Some(Square::Wall) => 0,
                _ => 1,
            };
            out.extend(problem.board().cells().map(code).flat_map(u16::to_le_bytes));
            Ok(())
        })
    }

    fn totals(&self, py: Python<'_>, choice: &[u8]) -> Amounts {
        py.detach(|| {
            let (cells, _) = cells::unpacked(self, choice);
            amounts(&Totals::new(self, || cells.iter().copied()))
        })
    }

    fn text(&self, choice: Vec<u8>) -> Deferred {
        self.drawing(choice, |picture, out| Look::default().draw(picture, out))
    }

    fn svg(&self, choice: Vec<u8>, caption: String) -> Deferred {
        self.drawing(choice, move |picture, out| picture.write_svg(&caption, out))
    }

    fn raster(&self, choice: Vec<u8>) -> Deferred {
        self.drawing(choice, |picture, out| picture.write_raster(out))
    }

    fn geotiff(&self, choice: Vec<u8>) -> Deferred {
        self.drawing(choice, |picture, out| picture.write_geotiff(out))
    }

    fn sheet(&self, choices: Vec<Vec<u8>>) -> Deferred {
        let problem = self.clone();
        Deferred::new(move |out| {
            let mut sheet = Sheet::new(&problem);
            let _ = choices
                .iter()
                .map(|choice| cells::unpacked(&problem, choice))
                .try_for_each(|(cells, groups)| sheet.add_groups(&cells, &groups));
            sheet.write_svg(out)
        })
    }
}
