//! The fields of a form.

use super::Input;
use serde::Deserialize;
use std::ops::RangeInclusive;

/// A board, rules and constraints.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    pub(crate) board: Option<Input>,
    pub(crate) size: Option<[usize; 2]>,
    pub(crate) weights: Option<Input>,
    pub(crate) puzzle: Option<String>,
    pub(crate) stars: Option<usize>,

    pub(crate) piece: Option<String>,
    pub(crate) connected: Option<Through>,
    pub(crate) dominate: Vec<String>,
    pub(crate) totally_dominate: Vec<String>,
    pub(crate) rest_connected: Option<Through>,
    pub(crate) avoid: Vec<String>,
    pub(crate) any: bool,
    pub(crate) torus: bool,
    pub(crate) cylinder: bool,

    pub(crate) cells: Option<Cells>,
    pub(crate) at_least: Vec<(String, usize)>,
    pub(crate) at_most: Vec<(String, usize)>,
    pub(crate) exactly: Vec<(String, usize)>,
    pub(crate) each_label: Option<Range>,
    pub(crate) perimeter: Option<Range>,
    pub(crate) each_row: Option<Lines>,
    pub(crate) each_col: Option<Lines>,
    pub(crate) among: Vec<(Vec<[usize; 2]>, Range)>,
    pub(crate) require: Vec<[usize; 2]>,
    pub(crate) forbid: Vec<[usize; 2]>,
    /// The ends are decimal numbers.
    pub(crate) sum: Vec<(Input, [Option<String>; 2])>,
    pub(crate) optimal: Option<End>,
    pub(crate) up_to_symmetry: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Through {
    Edges,
    Corners,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum End {
    Max,
    Min,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Range(Option<usize>, Option<usize>);

impl From<&RangeInclusive<usize>> for Range {
    fn from(range: &RangeInclusive<usize>) -> Self {
        Self(Some(*range.start()), Some(*range.end()))
    }
}

impl Range {
    pub fn ends(self) -> RangeInclusive<usize> {
        self.0.unwrap_or(0)..=self.1.unwrap_or(usize::MAX)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cells {
    /// As many as the board has rows.
    N,
    Max,
    Min,
    #[serde(untagged)]
    Within(Range),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lines {
    Alike(Range),
    Listed(Vec<Range>),
}
