//! The views of tiles and of districts.

use super::View;
use crate::model::instance::{Grouping, Tiled};
use crate::model::{Amounts, Condition, Districts, Instance, Model, Motion, Objective, Tiling, Total};
use std::sync::Arc;

/// What both views ask of a choice, beside their rules.
#[derive(Clone, Debug)]
pub(crate) struct Goal {
    /// If there are any, their total takes the objective's place.
    pub gains: Option<Arc<Amounts>>,
    pub objective: Objective,
    pub vertices: usize,
    /// If only the best choices are kept, their weight. Those that a symmetry fixes may all fall short of it.
    pub optimum: Option<Total>,
    /// A symmetry that must fix the choice.
    pub motion: Option<Motion>,
}

#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    tiled: Arc<Tiled>,
    pub goal: Goal,
}

#[derive(Clone, Debug)]
pub(crate) struct Districting {
    pub districts: Arc<Districts>,
    pub goal: Goal,
}

impl Goal {
    /// `None` unless the objective is linear in the vertices, but for the districts that are counted.
    fn of(instance: &Instance) -> Option<(Self, &Grouping)> {
        let Instance { ground, conditions, objective, gains } = instance;
        let (objective, vertices) = (*objective, ground.cells);
        let (mut goal, mut grouping) =
            (Self { gains: gains.clone(), objective, vertices, optimum: None, motion: None }, None);
        for condition in conditions.iter() {
            match condition {
                Condition::Groups(kind, motion) => (grouping, goal.motion) = (Some(kind), *motion),
                // These follow from the groups.
                Condition::Size(_) | Condition::Gates(_) => {}
                Condition::Quotas(quotas) if quotas.is_empty() => {}
                Condition::Sums(sums) if sums.len() == 1 && sums[0].is_optimum && gains.is_none() => {
                    (goal.gains, goal.optimum) = (Some(Arc::clone(&sums[0].amounts)), Some(sums[0].lo));
                }
                Condition::Apart(_)
                | Condition::Connected(_, _)
                | Condition::RestConnected(_)
                | Condition::Quotas(_)
                | Condition::Clauses(_)
                | Condition::Sums(_)
                | Condition::Tied(_)
                | Condition::Shortfalls
                | Condition::Global(_) => return None,
            }
        }
        let is_linear = |gains: &Arc<Amounts>| {
            gains.fit_a_word() && gains.of.iter().skip(vertices).all(|&gain| gain == 0)
        };
        grouping.filter(|_| goal.gains.as_ref().is_none_or(is_linear)).map(|grouping| (goal, grouping))
    }

    /// A vertex's coefficient in the weight.
    pub fn gain(&self, vertex: u32) -> i64 {
        match &self.gains {
            Some(gains) => gains.get(vertex),
            None if self.objective.wants_chosen() => 1,
            None => -1,
        }
    }

    /// What each district that is counted adds to the weight.
    pub fn gain_of_a_district(&self) -> i64 {
        self.gains.as_ref().and_then(|gains| gains.districts.as_ref()).map_or(0, |&(_, each)| each)
    }

    /// The weight's constant term.
    pub fn offset(&self) -> Total {
        if self.gains.is_some() { 0 } else { self.objective.value(0, self.vertices) as Total }
    }
}

impl View for Tiles {
    fn of(instance: &Instance) -> Option<Self> {
        let (goal, Grouping::Tiles(tiled)) = Goal::of(instance)? else { return None };
        Some(Self { tiled: Arc::clone(tiled), goal })
    }
}

impl View for Districting {
    fn of(instance: &Instance) -> Option<Self> {
        let (goal, Grouping::Districts(districts)) = Goal::of(instance)? else { return None };
        Some(Self { districts: Arc::clone(districts), goal })
    }
}

impl Tiles {
    /// The rules of the covered cells in play, if they ask for more than the tiling's required cells and its area.
    pub fn rules(&self) -> Option<Model> {
        self.tiled.is_limited.then(|| Model::new(&self.tiled.cells))
    }

    /// The gain of a placement, with those of its cells.
    pub fn gain(&self, placement: u32) -> i64 {
        self.variables_of(placement).map(|variable| self.goal.gain(variable)).sum()
    }
}

impl std::ops::Deref for Tiles {
    type Target = Tiling;

    fn deref(&self) -> &Tiling {
        &self.tiled.tiling
    }
}
