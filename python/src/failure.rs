//! The library's errors, for Python to raise as its own kinds.

use crate::stats::Stats;
use crate::wording::worded;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;

pyo3::create_exception!(native, Failure, PyException, "Its one argument is a Stop.");

/// Why there is no answer, or no proof.
#[derive(Clone)]
#[pyclass(frozen, get_all)]
pub struct Stop {
    kind: String,

    message: String,
    stats: Option<Stats>,
}

pub type Outcome<T> = Result<T, Box<Stop>>;

impl From<gridpick::Error> for Box<Stop> {
    fn from(error: gridpick::Error) -> Self {
        Box::new(Stop::new(&error))
    }
}

impl From<std::io::Error> for Box<Stop> {
    fn from(error: std::io::Error) -> Self {
        gridpick::Error::from(error).into()
    }
}

impl From<Box<Stop>> for PyErr {
    fn from(stop: Box<Stop>) -> Self {
        Failure::new_err(*stop)
    }
}

impl Stop {
    pub fn new(error: &gridpick::Error) -> Self {
        let blamed = error.file().or(error.field());
        Self {
            kind: format!("{:?}", error.kind()),
            message: worded(
                &blamed.into_iter().fold(error.message(), |message, place| message.within(place)),
            ),
            stats: error.stats().as_ref().map(Stats::new),
        }
    }
}
