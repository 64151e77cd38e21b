//! Bytes that are costly to make and may never be wanted, such as a picture.

use crate::job::Job;
use pyo3::prelude::*;
use std::sync::Arc;

type Writer = dyn Fn(&mut Vec<u8>) -> std::io::Result<()> + Send + Sync;

#[derive(Clone)]
#[pyclass(frozen)]
pub struct Deferred(Arc<Writer>);

impl Deferred {
    pub fn new(write: impl Fn(&mut Vec<u8>) -> std::io::Result<()> + Send + Sync + 'static) -> Self {
        Self(Arc::new(write))
    }
}

#[pymethods]
impl Deferred {
    fn start(&self) -> PyResult<Job> {
        let write = self.0.clone();
        Job::new(move |_| {
            let mut bytes = Vec::new();
            write(&mut bytes)?;
            Ok(bytes)
        })
    }
}
