//! Narrows a question to its largest, smallest, heaviest or lightest choices.

use super::backbone;
use super::chosen::Chosen;
use super::folded::best_choice;
use super::maximise::Start;
use super::planner::Request;
use super::session::Session;
use crate::budget::Scale;
use crate::decimal::Rounding;
use crate::engine::{Choice, Question};
use crate::model::{Instance, Prepared, Total, prepare};
use crate::problem::Extreme;
use crate::{Cell, Problem, Result};

impl Session {
    /// Keeps only the extreme sizes, and then only the extreme weights, if `problem` asks for that.
    pub(super) fn narrow(&mut self, problem: &Problem) -> Result<()> {
        let sized = problem.only.map(|extreme| self.keep_only(extreme, problem)).transpose()?;
        problem
            .optimal
            .map_or(Ok(()), |extreme| self.keep_optimal(extreme, sized.unwrap_or_else(|| problem.clone())))
    }

    /// Returns the problem with that size.
    fn keep_only(&mut self, extreme: Extreme, problem: &Problem) -> Result<Problem> {
        let (instance, scale) = self.seeking_size(extreme)?;
        let start = Start { choice: None, bound: self.counting_bound(problem, &instance)? };
        let best = self.proven_choice(&instance, scale, start)?;
        self.only_size = best
            .map(|choice| instance.size_of(&choice.into_list(instance.ground().cols())) + self.placed.len());
        let size = self.only_size.unwrap_or(usize::MAX);
        let sized = problem.clone().cells(size..=size);
        // A size may turn a limit on regions into one region, whose required cells stay in play.
        Prepared { instance: self.instance, placed: self.placed, obstacle: _ } =
            prepare(&sized, &self.budget)?;
        Ok(sized)
    }

    fn keep_optimal(&mut self, extreme: Extreme, problem: Problem) -> Result<()> {
        let (cols, (instance, scale)) = (problem.board.cols(), self.seeking_objective(&problem, extreme)?);
        let Some(best) = self.proven_choice(&instance, scale, Start::default())? else {
            self.instance = Instance::with_no_choice(&problem);
            return Ok(());
        };
        let Some(gains) = instance.gains().filter(|_| !problem.has_groups()) else {
            return self.keep_optimal_groups(&problem, extreme, &instance, best, scale.error());
        };
        let best = best.into_list(cols);
        let mut cells = Vec::from_iter(best.iter().map(|&index| Cell::from_index(index, cols)));
        cells.extend(&self.placed);
        let value = problem.value_of(&problem.plane_of(cells.iter().copied()), &[], extreme);
        self.only_weight = Some(problem.shown(&value, Rounding::Nearest));

        let agreed = backbone::agreed(&instance, gains, &best, &self.budget.unreported())?;
        let in_play = instance.ground().cell_numbers(&self.budget)?;
        let fixed = |is_chosen: bool| {
            let fixed = in_play.iter().zip(&agreed).filter(move |(_, agreed)| **agreed == Some(is_chosen));
            fixed.map(|(&index, _)| Cell::from_index(index, cols))
        };
        let problem = problem.fixing(fixed(true), fixed(false));
        Prepared { instance: self.instance, placed: self.placed, obstacle: _ } =
            prepare(&problem, &self.budget)?;
        if agreed.contains(&None) {
            let (instance, scale) = self.seeking_objective(&problem, extreme)?;
            let gains = instance.gains().expect("an objective has gains");
            let best = gains.total(cells.into_iter().filter_map(|cell| gains.vertex(cell)));
            self.instance = instance.keeping(best - scale.error(), gains.shortfalls.is_none());
        }
        Ok(())
    }

    /// `best` is a best choice of `instance`, to within `error`. Fixing cells would not narrow the tiles or the districts.
    fn keep_optimal_groups(
        &mut self,
        problem: &Problem,
        extreme: Extreme,
        instance: &Instance,
        best: Choice,
        error: Total,
    ) -> Result<()> {
        let instance = &instance
            .gains()
            .map_or_else(|| instance.with_unit_gains(&self.budget), |_| Ok(instance.clone()))?;
        let (gains, best) = (
            instance.gains().expect("it has just been given some"),
            best.into_list(instance.ground().cols()),
        );
        let weight = gains.total(best.iter().copied());
        let chosen = Chosen::new(Some(Choice::List(best)), &[], instance, problem.board(), &self.budget)?;
        self.only_weight = Some(problem.shown(&chosen.value(problem, extreme), Rounding::Nearest));
        self.instance = instance.keeping(weight - error, gains.shortfalls.is_none());
        Ok(())
    }

    /// A best choice, or `None` if there is no choice. Being stopped is an error.
    fn proven_choice(&mut self, instance: &Instance, scale: Scale, start: Start) -> Result<Option<Choice>> {
        let request = Request::new(Question::MAX, None);
        let best = best_choice(instance, scale, request, start, None, &self.budget.stage(0.0, 0.01))?;
        if let Some(error) = best.stopped {
            self.credit = best.credit;
            return Err(error);
        }
        self.budget.forget_bounds();
        Ok(best.choice)
    }
}
