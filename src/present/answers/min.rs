//! The answer to `min`.

use super::fields::{About, pair};
use super::totals::Totals;
use crate::present::picture::Picture;
use crate::present::svg::write_pictures;
use crate::{Minimum, Problem};
use serde::{Serialize, Serializer};
use std::io::{Result, Write};

/// A [`Minimum`], with its problem.
#[derive(Clone, Debug, Serialize)]
pub struct MinAnswer<'a> {
    #[serde(skip)]
    problem: &'a Problem,
    #[serde(flatten)]
    about: About,
    min: Option<usize>,
    proven: bool,
    lower_bound: usize,
    #[serde(flatten)]
    totals: Totals,
    #[serde(rename = "cells", serialize_with = "each_cell")]
    fewest: &'a Minimum,
}

fn each_cell<S: Serializer>(fewest: &Minimum, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(fewest.each_cell().map(pair))
}

impl<'a> MinAnswer<'a> {
    /// `fewest` is the answer to `problem`.
    pub fn new(problem: &'a Problem, fewest: &'a Minimum) -> Self {
        let (about, lower_bound) = (About::new(problem, &fewest.stats), fewest.lower_bound);
        let totals = fewest.size().map(|_| Totals::new(problem, || fewest.each_cell())).unwrap_or_default();
        Self { problem, about, totals, min: fewest.size(), proven: fewest.is_proven(), lower_bound, fewest }
    }

    /// The minimum, or the range that it lies in: `7`, `5..7` or `5..`.
    pub fn bounds(&self) -> String {
        match self.min {
            Some(size) if self.proven => size.to_string(),
            Some(size) => format!("{}..{size}", self.lower_bound),
            None => format!("{}..", self.lower_bound),
        }
    }

    /// The best choice.
    pub fn picture(&self) -> Picture<'a> {
        Picture::new(self.problem, self.fewest.each_cell())
    }

    /// Writes the [`picture`](Self::picture) under a caption.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<()> {
        let caption = match self.min {
            _ if !self.proven => format!("Unproven minimum: {}", self.bounds()),
            Some(size) => format!("Minimum: {size}"),
            None => "No choice".into(),
        };
        write_pictures(out, &[self.picture()], &caption)
    }
}
