//! The tally of the best choice: for each state, the most that can still be added to the value.

use super::replay::{Replay, Tally};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::frontier::course::Course;
use crate::engine::frontier::route::Route;
use crate::engine::frontier::table::{LAYER, START};
use crate::engine::{Best, Choice};
use crate::model::{NONE, Objective};

/// Stays negative however many cells are added to it.
const NO_CHOICE: i32 = i32::MIN;

struct Most(Course, Objective);

impl Most {
    /// The most after a skip, and after a take.
    #[inline]
    fn gains(&self, step: usize, later: &[i32], [skip, take]: [u32; 2]) -> [i32; 2] {
        let (skip, take, wants_chosen) = (later[skip as usize], later[take as usize], self.1.wants_chosen());
        match self.0.vertices[step] {
            NONE => [skip, NO_CHOICE],
            _ => [skip + i32::from(!wants_chosen), take + i32::from(wants_chosen)],
        }
    }
}

impl Tally for Most {
    type Layer = (Vec<i32>, Lease);

    fn steps(&self) -> usize {
        self.0.len()
    }

    fn last(&self, budget: &Budget) -> Result<Self::Layer> {
        let lease = budget.lease(4 * self.0.accepting.len())?;
        Ok((self.0.accepting.iter().map(|&accepts| if accepts { 0 } else { NO_CHOICE }).collect(), lease))
    }

    fn earlier(
        &self,
        step: usize,
        (later, _): &Self::Layer,
        _: Option<Self::Layer>,
        budget: &Budget,
    ) -> Result<Self::Layer> {
        let table = self.0.table(step, budget)?;
        let lease = budget.lease(LAYER + 4 * table.next.len())?;
        budget.spend(table.next.len())?;
        let most = |&next: &[u32; 2]| self.gains(step, later, next).into_iter().fold(NO_CHOICE, i32::max);
        let mut earlier = Vec::with_capacity(table.next.len());
        for stretch in table.next.chunks(1 << 20) {
            earlier.extend(stretch.iter().map(most));
            budget.check()?;
        }
        Ok((earlier, lease))
    }

    fn bytes((most, _): &Self::Layer) -> usize {
        LAYER + 4 * most.len()
    }
}

pub fn max(route: Route, objective: Objective, budget: &Budget) -> Result<Best> {
    let course = Course::new(route.states, route.vertices, &budget.stage(0.0, 0.8))?;
    let replay = Replay::new(Most(course, objective), &budget.stage(0.8, 0.9))?;
    let least = objective.values(route.size, route.graph.len()).lo;
    let Some(bound) = usize::try_from(replay.first().0[START as usize]).ok().filter(|&value| value >= least)
    else {
        return Ok(Best::proven(None));
    };
    let (mut state, mut chosen, course) = (START, Vec::new(), &replay.tally.0);
    replay.run(&budget.stage(0.9, 1.0), |step, (later, _)| {
        let [skip, take] = course.table(step, budget)?.next[state as usize];
        let [by_skip, by_take] = replay.tally.gains(step, later, [skip, take]);
        let takes = by_take >= by_skip;
        chosen.extend(takes.then_some(course.vertices[step]));
        state = if takes { take } else { skip };
        Ok(())
    })?;
    Ok(Best { bound, ..Best::proven(Some(Choice::List(route.graph.cells_of(&chosen)))) })
}
