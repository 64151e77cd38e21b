//! The views for engines that have a way for several shapes.

use super::{Joined, Linear, Packing, Region, View};
use crate::model::{Condition, Ground, Instance, Objective};
use std::sync::Arc;

/// For an engine that has a way for each view. The first that fits is taken.
pub(crate) enum Shape {
    Packing(Packing),
    Region(Region),
    Linear(Linear),
    Joined(Joined),
}

/// Any instance, for an engine that matches each condition and objective in a table of its own.
#[derive(Clone, Debug)]
pub(crate) struct General {
    pub ground: Arc<Ground>,
    pub conditions: Arc<[Condition]>,
    pub objective: Objective,
    /// For the parts of an engine that are tuned to one of these shapes.
    pub region: Option<Region>,
    pub linear: Option<Linear>,
}

impl View for Shape {
    fn of(instance: &Instance) -> Option<Self> {
        let tuned =
            Packing::of(instance).map(Self::Packing).or_else(|| Region::of(instance).map(Self::Region));
        tuned
            .or_else(|| Linear::of(instance).map(Self::Linear))
            .or_else(|| Joined::of(instance).map(Self::Joined))
    }
}

impl View for General {
    fn of(instance: &Instance) -> Option<Self> {
        let Instance { ground, conditions, objective } = instance.clone();
        Some(Self {
            ground,
            conditions,
            objective,
            region: Region::of(instance),
            linear: Linear::of(instance),
        })
    }
}
