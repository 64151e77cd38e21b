//! The answer to `max`.

use super::fields::{About, CoverLines, pair};
use super::totals::Totals;
use crate::present::picture::Picture;
use crate::present::svg::write_pictures;
use crate::{Maximum, Problem};
use serde::{Serialize, Serializer};
use std::io::{Result, Write};

/// A [`Maximum`], with its problem.
#[derive(Clone, Debug, Serialize)]
pub struct MaxAnswer<'a> {
    #[serde(skip)]
    problem: &'a Problem,
    #[serde(flatten)]
    about: About,
    max: Option<usize>,
    proven: bool,
    upper_bound: usize,
    #[serde(flatten)]
    totals: Totals,
    #[serde(rename = "cells", serialize_with = "each_cell")]
    most: &'a Maximum,
    /// The outer `None` leaves the key out.
    #[serde(skip_serializing_if = "Option::is_none")]
    cover: Option<Option<CoverLines<'a>>>,
}

/// The cells are written as they come, since a list of them may be huge.
fn each_cell<S: Serializer>(most: &Maximum, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(most.each_cell().map(pair))
}

impl<'a> MaxAnswer<'a> {
    /// `most` is the answer to `problem`.
    pub fn new(problem: &'a Problem, most: &'a Maximum) -> Self {
        Self {
            problem,
            about: About::new(problem, &most.stats),
            max: most.size(),
            proven: most.is_proven(),
            upper_bound: most.upper_bound,
            totals: most.size().map(|_| Totals::new(problem, || most.each_cell())).unwrap_or_default(),
            most,
            cover: None,
        }
    }

    /// Adds the key `cover`, which is null if there is none.
    #[must_use]
    pub fn with_cover(self) -> Self {
        Self { cover: Some(self.most.cover.as_deref().map(CoverLines)), ..self }
    }

    /// The maximum, or the range that it lies in: `7`, `7..9` or `..9`.
    pub fn bounds(&self) -> String {
        match self.max {
            Some(size) if self.proven => size.to_string(),
            Some(size) => format!("{size}..{}", self.upper_bound),
            None => format!("..{}", self.upper_bound),
        }
    }

    /// The best choice, and the cover if there is one.
    pub fn picture(&self) -> Picture<'a> {
        Picture::new(self.problem, self.most.each_cell()).covered_by(self.most.cover.as_deref())
    }

    /// Writes the [`picture`](Self::picture) under a caption.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<()> {
        let caption = match (self.max, &self.most.cover) {
            _ if !self.proven => format!("Unproven maximum: {}", self.bounds()),
            (Some(size), Some(cover)) => {
                format!("Maximum: {size}, and {} lines that cover the board", cover.len())
            }
            (Some(size), None) => format!("Maximum: {size}"),
            (None, _) => "No choice".into(),
        };
        write_pictures(out, &[self.picture()], &caption)
    }
}
