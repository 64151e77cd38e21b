//! A problem as the engines see it. `prepare` makes an instance, and an engine gets one of its `views`.

mod cliques;
mod fingerprint;
mod graph;
mod ground;
mod instance;
mod lists;
mod moves;
mod numbering;
mod obstacle;
mod prepare;
mod reach;
mod scope;
mod terrain;
mod views;

pub(crate) use cliques::Partition;
pub(crate) use fingerprint::fingerprint;
pub(crate) use graph::Graph;
pub(crate) use ground::Ground;
pub(crate) use instance::{Condition, Instance, Objective};
pub(crate) use lists::{Lists, NONE, sorted_by};
pub(crate) use moves::Moves;
pub(crate) use numbering::Numbering;
pub(crate) use prepare::{Prepared, prepare};
pub(crate) use scope::{Members, Quota, Scope};
pub(crate) use terrain::{Terrain, Touch};
pub(crate) use views::{General, Packing, Region, Shape, View};
