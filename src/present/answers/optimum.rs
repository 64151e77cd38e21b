//! The answer to `max` and `min`.

use super::fields::{About, CoverLines, GroupLists, pair};
use super::layers::LayerReport;
use super::totals::{Exact, Totals};
use crate::present::picture::Picture;
use crate::present::svg::write_pictures;
use crate::problem::Extreme;
use crate::{Cell, Decimal, Optimum, Problem};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use std::io::{Result, Write};

const SUMS_IN_A_CAPTION: usize = 4;

/// An [`Optimum`], with its problem.
#[derive(Clone, Debug, Serialize)]
pub struct OptimumAnswer<'a> {
    #[serde(skip)]
    problem: &'a Problem,
    #[serde(flatten)]
    about: About,
    #[serde(flatten)]
    verdict: Verdict,
    gap: Option<f64>,
    #[serde(flatten)]
    totals: Totals,
    #[serde(flatten)]
    details: Details<'a>,
    #[serde(rename = "cells", serialize_with = "each_cell")]
    best: &'a Optimum,
    /// The outer `None` leaves the key out.
    #[serde(skip_serializing_if = "Option::is_none")]
    cover: Option<Option<CoverLines<'a>>>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Verdict {
    Max { max: Option<Value>, proven: bool, upper_bound: Value },
    Min { min: Option<Value>, proven: bool, lower_bound: Value },
}

/// In JSON a size is a number, and a weight a string, which keeps it exact.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Value {
    Size(i128),
    Weight(Exact),
}

/// The keys `perimeter`, `layers` and `groups`. Each takes a pass over the board, so they are worked out only to be written.
#[derive(Clone, Debug)]
struct Details<'a>(&'a Problem, &'a Optimum);

impl Serialize for Details<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let (Self(problem, best), mut keys) = (self, serializer.serialize_map(None)?);
        // A perimeter with a cost is among the totals.
        if problem.terms.perimeter_cost.is_none() || best.value().is_none() {
            keys.serialize_entry("perimeter", &self.perimeter())?;
        }
        keys.serialize_entry("layers", &self.layers())?;
        if problem.has_groups() {
            keys.serialize_entry("groups", &GroupLists(&best.groups()))?;
        }
        keys.end()
    }
}

impl<'a> Details<'a> {
    fn perimeter(&self) -> Option<usize> {
        let Self(problem, best) = *self;
        best.value().map(|_| problem.perimeter_of(&problem.plane_of(best.chosen.each_cell()), &best.groups()))
    }

    fn layers(&self) -> Vec<LayerReport<'a>> {
        let Self(problem, best) = *self;
        best.value().map(|_| LayerReport::all(problem, || best.chosen.each_cell())).unwrap_or_default()
    }
}

/// The cells are written as they come, since a list of them may be huge.
fn each_cell<S: Serializer>(best: &Optimum, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(best.chosen.each_cell().map(pair))
}

impl<'a> OptimumAnswer<'a> {
    /// `best` is the answer to `problem`.
    pub fn new(problem: &'a Problem, best: &'a Optimum) -> Self {
        let shown = |number: Decimal| match problem.has_objective() {
            true => Value::Weight(Exact(number)),
            false => Value::Size(number.in_units(0)[0]),
        };
        let (value, proven, bound) = (best.value().map(shown), best.is_proven(), shown(best.bound));
        let verdict = match best.extreme {
            Extreme::Largest => Verdict::Max { max: value, proven, upper_bound: bound },
            Extreme::Smallest => Verdict::Min { min: value, proven, lower_bound: bound },
        };
        let groups = if problem.terms.perimeter_cost.is_some() { best.groups() } else { Vec::new() };
        let totals = best
            .value()
            .map(|_| Totals::with_groups(problem, || best.chosen.each_cell(), &groups))
            .unwrap_or_default();
        Self {
            problem,
            about: About::new(problem, &best.stats),
            verdict,
            gap: best.gap(),
            totals,
            details: Details(problem, best),
            best,
            cover: None,
        }
    }

    /// Adds the key `cover`, which is null if there is none.
    #[must_use]
    pub fn with_cover(self) -> Self {
        Self { cover: Some(self.best.cover.as_deref().map(CoverLines)), ..self }
    }

    /// The optimum, or the range that it lies in: `7`, `7..9`, `..9` or `7..`. It is empty if there is no choice.
    pub fn bounds(&self) -> String {
        let (value, bound) = (self.best.value().map_or(String::new(), |it| it.to_string()), self.best.bound);
        match self.best.extreme {
            _ if self.best.is_proven() => value,
            Extreme::Largest => format!("{value}..{bound}"),
            Extreme::Smallest => format!("{bound}..{value}"),
        }
    }

    /// The chosen cells one at a time, for a choice too large to hold as a list.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        self.best.chosen.each_cell()
    }

    /// The weight and the sums of the best choice.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The sides of the best choice's cells that face no other of them.
    pub fn perimeter(&self) -> Option<usize> {
        self.details.perimeter()
    }

    /// What the best choice holds of each layer of the sums and the shortfalls. There are none if there is no choice.
    pub fn layers(&self) -> Vec<LayerReport<'a>> {
        self.details.layers()
    }

    /// The best choice, and the cover if there is one.
    pub fn picture(&self) -> Picture<'a> {
        Picture::new(self.problem, self.cells())
            .with_groups(&self.best.groups())
            .covered_by(self.best.cover.as_deref())
    }

    /// Writes the [`picture`](Self::picture) under a caption.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<()> {
        write_pictures(out, &[self.picture()], &self.caption())
    }

    fn caption(&self) -> String {
        let is_weighted = self.problem.weights.is_some()
            && self.totals.covered().is_none()
            && self.totals.perimeter().is_none();
        let [proven, unproven] = match (self.best.extreme, is_weighted) {
            (Extreme::Largest, false) => ["Maximum", "Unproven maximum"],
            (Extreme::Smallest, false) => ["Minimum", "Unproven minimum"],
            (Extreme::Largest, true) => ["Greatest weight", "Greatest weight, unproven"],
            (Extreme::Smallest, true) => ["Least weight", "Least weight, unproven"],
        };
        let mut caption = match (self.best.value(), &self.best.cover) {
            _ if !self.best.is_proven() => format!("{unproven}: {}", self.bounds()),
            (Some(value), Some(cover)) => {
                format!("{proven}: {value}, and {} lines that cover the board", cover.len())
            }
            (Some(value), None) => format!("{proven}: {value}"),
            (None, _) => "No choice".into(),
        };
        for sum in
            self.totals.sums().filter(|_| is_weighted && self.totals.sums().count() <= SUMS_IN_A_CAPTION)
        {
            caption += &format!("; sum: {sum}");
        }
        caption
    }
}
