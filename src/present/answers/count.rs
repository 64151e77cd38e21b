//! The answer to `count`.

use super::fields::{About, Digits};
use super::totals::Exact;
use crate::present::picture::Picture;
use crate::present::svg::write_pictures;
use crate::present::words::short;
use crate::{Count, Problem, Residue};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{Result, Write};

/// A [`Count`], with its problem.
#[derive(Clone, Debug, Serialize)]
pub struct CountAnswer<'a> {
    #[serde(skip)]
    problem: &'a Problem,
    #[serde(skip)]
    found: &'a Count,
    #[serde(flatten)]
    about: About,
    count: Digits<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_size: Option<BTreeMap<usize, Digits<'a>>>,
    /// The outer `None` leaves the key out.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<Option<Exact>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetries: Option<usize>,
    #[serde(flatten)]
    part: Option<PartOfCount>,
    #[serde(flatten)]
    residue: Option<ResidueOfCount>,
    #[serde(rename = "problem", skip_serializing_if = "Option::is_none")]
    statement: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct ResidueOfCount {
    modulo: String,
    bound_bits: u64,
    fingerprint: String,
}

#[derive(Clone, Debug, Serialize)]
struct PartOfCount {
    part: usize,
    parts: usize,
    split: String,
}

impl<'a> CountAnswer<'a> {
    /// `count` is the answer to `problem`.
    pub fn new(problem: &'a Problem, count: &'a Count) -> Self {
        Self {
            problem,
            found: count,
            about: About::new(problem, &count.stats),
            count: Digits(&count.total),
            by_size: None,
            size: problem.only.map(|_| count.size),
            weight: problem.optimal.map(|_| count.stats.optimal_weight.map(Exact)),
            symmetries: count.stats.symmetries,
            part: None,
            statement: None,
            residue: count.residue.map(|Residue { modulus, bound_bits, fingerprint }| ResidueOfCount {
                modulo: modulus.to_string(),
                bound_bits,
                fingerprint: format!("{fingerprint:016x}"),
            }),
        }
    }

    /// Adds the key `by_size`, for an answer of [`Problem::count_by_size`].
    #[must_use]
    pub fn with_sizes(self) -> Self {
        let by_size = self.found.by_size.iter().map(|(size, count)| (*size, Digits(count)));
        Self { by_size: Some(by_size.collect()), ..self }
    }

    /// Adds the keys `part`, `parts` and `split`, for a count under [`Options::part`](crate::Options::part).
    #[must_use]
    pub fn with_part(self, part: usize, parts: usize) -> Self {
        let split = self.found.split.map(|split| format!("{split:016x}"));
        Self { part: split.map(|split| PartOfCount { part, parts, split }), ..self }
    }

    /// Adds the key `problem`, by which a [join](crate::present::JoinedCount) says what a part or a residue belongs to.
    #[must_use]
    pub fn with_problem(self, statement: String) -> Self {
        Self { statement: Some(statement), ..self }
    }

    /// Writes the board under its count.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<()> {
        let modulo = self.residue.as_ref().map_or(String::new(), |it| format!(" modulo {}", it.modulo));
        let counted = if self.symmetries.is_some() { "Classes" } else { "Choices" };
        let caption = format!("{counted}: {}{modulo}", short(&self.found.total));
        write_pictures(out, &[Picture::new(self.problem, [])], &caption)
    }
}
