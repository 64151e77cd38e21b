//! The answer to `max` and `min` with weights.

use super::fields::{About, pair};
use super::totals::{Exact, Totals};
use crate::present::picture::Picture;
use crate::present::svg::write_pictures;
use crate::problem::Extreme;
use crate::{BestWeight, Problem};
use serde::{Serialize, Serializer};
use std::io::{Result, Write};

/// A [`BestWeight`], with its problem.
#[derive(Clone, Debug, Serialize)]
pub struct WeightAnswer<'a> {
    #[serde(skip)]
    problem: &'a Problem,
    #[serde(flatten)]
    about: About,
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(flatten)]
    totals: Totals,
    #[serde(rename = "cells", serialize_with = "each_cell")]
    best: &'a BestWeight,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Verdict {
    Heaviest { max: Option<Exact>, proven: bool, upper_bound: Exact },
    Lightest { min: Option<Exact>, proven: bool, lower_bound: Exact },
}

fn each_cell<S: Serializer>(best: &BestWeight, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(best.cells().map(pair))
}

impl<'a> WeightAnswer<'a> {
    /// `best` is the answer to `problem`.
    pub fn new(problem: &'a Problem, best: &'a BestWeight) -> Self {
        let (weight, proven, bound) = (best.weight().map(Exact), best.is_proven(), Exact(best.bound));
        let verdict = match best.extreme {
            Extreme::Largest => Verdict::Heaviest { max: weight, proven, upper_bound: bound },
            Extreme::Smallest => Verdict::Lightest { min: weight, proven, lower_bound: bound },
        };
        let totals = weight.map(|_| Totals::new(problem, || best.cells())).unwrap_or_default();
        Self { problem, about: About::new(problem, &best.stats), verdict, totals, best }
    }

    /// The optimum, or the range that it lies in: `7.5`, `7.5..9`, `..9` or `7.5..`.
    pub fn bounds(&self) -> String {
        let (weight, bound) =
            (self.best.weight().map_or(String::new(), |it| it.to_string()), self.best.bound);
        match self.best.extreme {
            _ if self.best.is_proven() => weight,
            Extreme::Largest => format!("{weight}..{bound}"),
            Extreme::Smallest => format!("{bound}..{weight}"),
        }
    }

    /// The best choice.
    pub fn picture(&self) -> Picture<'a> {
        Picture::new(self.problem, self.best.cells())
    }

    /// Writes the [`picture`](Self::picture) under a caption.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<()> {
        let end = if self.best.extreme == Extreme::Largest { "Greatest" } else { "Least" };
        let mut caption = match self.best.weight() {
            _ if !self.best.is_proven() => format!("{end} weight, unproven: {}", self.bounds()),
            Some(weight) => format!("{end} weight: {weight}"),
            None => "No choice".into(),
        };
        self.totals.sums().for_each(|sum| caption += &format!("; sum: {sum}"));
        write_pictures(out, &[self.picture()], &caption)
    }
}
