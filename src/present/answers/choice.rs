//! One choice of a list or a sample.

use super::fields::{GroupLists, pairs};
use crate::Cell;
use serde::Serialize;

/// One choice of [`Problem::list`](crate::Problem::list) or [`Problem::sample`](crate::Problem::sample).
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ChoiceAnswer<'a> {
    #[serde(serialize_with = "pairs")]
    cells: &'a [Cell],
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<GroupLists<'a>>,
}

impl<'a> ChoiceAnswer<'a> {
    /// The choice of these cells.
    pub fn new(cells: &'a [Cell]) -> Self {
        Self { cells, groups: None }
    }

    /// Adds the key `groups`, for tiles or districts.
    #[must_use]
    pub fn with_groups(self, groups: &'a [Vec<Cell>]) -> Self {
        Self { groups: Some(GroupLists(groups)), ..self }
    }
}
