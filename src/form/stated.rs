//! The fields of a form.

use super::Input;
use serde::Deserialize;
use std::ops::RangeInclusive;

/// A board, rules and constraints.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    pub(super) board: Option<Input>,
    pub(super) size: Option<[usize; 2]>,
    pub(super) weights: Option<Input>,
    pub(super) puzzle: Option<String>,
    pub(super) stars: Option<usize>,

    pub(super) piece: Option<String>,
    pub(super) connected: Option<Through>,
    pub(super) dominate: Vec<String>,
    pub(super) totally_dominate: Vec<String>,
    pub(super) rest_connected: Option<Through>,
    pub(super) avoid: Vec<String>,
    pub(super) any: bool,
    pub(super) torus: bool,
    pub(super) cylinder: bool,

    pub(super) cells: Option<Cells>,
    pub(super) at_least: Vec<(String, usize)>,
    pub(super) at_most: Vec<(String, usize)>,
    pub(super) exactly: Vec<(String, usize)>,
    pub(super) each_label: Option<Range>,
    pub(super) each_row: Option<Lines>,
    pub(super) each_col: Option<Lines>,
    pub(super) among: Vec<(Vec<[usize; 2]>, Range)>,
    pub(super) require: Vec<[usize; 2]>,
    pub(super) forbid: Vec<[usize; 2]>,
    /// The ends are decimal numbers.
    pub(super) sum: Vec<(Input, [Option<String>; 2])>,
    pub(super) optimal: Option<End>,
    pub(super) up_to_symmetry: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Through {
    Edges,
    Corners,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum End {
    Max,
    Min,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Range(Option<usize>, Option<usize>);

impl Range {
    pub fn ends(self) -> RangeInclusive<usize> {
        self.0.unwrap_or(0)..=self.1.unwrap_or(usize::MAX)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Cells {
    /// As many as the board has rows.
    N,
    Max,
    Min,
    #[serde(untagged)]
    Within(Range),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Lines {
    Alike(Range),
    Listed(Vec<Range>),
}
