//! Searches that can be paused, and what those for a maximum share.

use super::found::{Best, Choice, Visit};
use crate::budget::Budget;
use crate::model::{Instance, Objective};
use crate::{Error, Line, Result};

pub trait Solver: Send {
    /// Goes on from where it was paused, until `standing` is settled or `turn` is over. A stop leaves in
    /// `standing` all that has been found. It may end by handing back the rest of the work.
    fn resume(
        &mut self,
        standing: &mut Standing,
        turn: &mut Turn,
        budget: &Budget,
    ) -> Resumed<Option<Division>>;
}

pub trait Lister {
    /// Goes on from where it was paused, until it has given every choice or `visit` breaks.
    fn resume(&mut self, visit: Visit, turn: &mut Turn, budget: &Budget) -> Resumed<()>;

    /// The same, with no pause.
    fn finish(&mut self, visit: Visit, budget: &Budget) -> Result<()> {
        match self.resume(visit, &mut Turn::new(u64::MAX), budget) {
            Err(Halt::Stopped(error)) => Err(error),
            Ok(()) | Err(Halt::Paused) => Ok(()),
        }
    }
}

pub type Resumed<T> = std::result::Result<T, Halt>;

/// Why a solver has not come to its end.
pub enum Halt {
    Paused,
    Stopped(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Stopped(error)
    }
}

/// A best choice is `taken`, with a best choice of each component. Those go from small to large.
pub struct Division {
    /// Row-major cell numbers.
    pub taken: Vec<u32>,
    /// What the cells outside the components add to the value.
    pub worth: usize,
    pub components: Vec<(Instance, Standing)>,
}

/// An amount of counted work, in nominal nanoseconds. No clock is read, so a turn always ends at the same step.
pub struct Turn {
    allowed: u64,
    pub spent: u64,
}

impl Turn {
    pub fn new(allowed: u64) -> Self {
        Self { allowed, spent: 0 }
    }

    #[inline]
    pub fn charge(&mut self, nanos: u64) {
        self.spent = self.spent.saturating_add(nanos);
    }

    pub fn left(&self) -> u64 {
        self.allowed.saturating_sub(self.spent)
    }

    /// Whether no other solver is left to take over.
    pub fn is_endless(&self) -> bool {
        self.allowed == u64::MAX
    }

    /// For a place where the solver can pause.
    #[inline]
    pub fn check(&self) -> Resumed<()> {
        if self.spent > self.allowed { Err(Halt::Paused) } else { Ok(()) }
    }
}

/// The incumbent and the bound. As a value, `None` is less than any and means no choice.
#[derive(Clone, Debug)]
pub struct Standing {
    pub choice: Option<Choice>,
    value: Option<usize>,
    objective: Objective,
    cells: usize,
    bound: Option<usize>,
    /// A choice of this value ends the search.
    pub enough: usize,
    /// Choices of less value are of no use, so a bound below this ends it too.
    pub least: usize,
    /// Cells that may be close to a good choice, though they are none.
    pub hint: Option<Vec<u32>>,
    pub cover: Option<Vec<Line>>,
}

impl Standing {
    /// For the size, which is at most `bound`.
    pub fn new(bound: usize) -> Self {
        Self {
            choice: None,
            value: None,
            objective: Objective::Size,
            cells: bound,
            bound: Some(bound),
            enough: usize::MAX,
            least: 0,
            hint: None,
            cover: None,
        }
    }

    pub fn of(instance: &Instance) -> Self {
        let (objective, cells) = (instance.objective(), instance.ground().cells);
        Self { objective, cells, ..Self::new(instance.values().hi) }
    }

    /// One for the same cells and objective, with this bound and no choice.
    pub fn afresh(&self, bound: usize) -> Self {
        Self { objective: self.objective, cells: self.cells, ..Self::new(bound) }
    }

    pub fn value(&self) -> Option<usize> {
        self.value
    }

    pub fn value_of(&self, size: usize) -> usize {
        self.objective.value(size, self.cells)
    }

    pub fn bound(&self) -> Option<usize> {
        self.bound
    }

    /// The least value that is still worth looking for.
    pub fn target(&self) -> usize {
        self.value.map_or(0, |value| value + 1).max(self.least)
    }

    pub fn is_settled(&self) -> bool {
        self.value >= Some(self.enough) || self.bound < Some(self.target())
    }

    pub fn offer(&mut self, choice: Choice) {
        let value = Some(self.value_of(choice.len()));
        if value > self.value {
            self.value = value;
            self.choice = Some(choice);
        }
    }

    /// No choice is better than both `bound` and the incumbent.
    pub fn lower_bound_to(&mut self, bound: usize) {
        self.bound = self.bound.min(Some(bound)).max(self.value);
    }

    /// No choice reaches the target.
    pub fn close(&mut self) {
        self.bound = self.bound.min(self.target().checked_sub(1)).max(self.value);
    }

    /// There is no choice at all.
    pub fn rule_out(&mut self) {
        self.bound = None;
    }

    /// Takes in what a search from a copy of this has found.
    pub fn merge(&mut self, other: Self) {
        other.choice.into_iter().for_each(|choice| self.offer(choice));
        self.bound = self.bound.min(other.bound).max(self.value);
        self.cover = self.cover.take().or(other.cover);
    }

    /// The cells of the incumbent, or else of the hint.
    pub fn nearest(&self, cols: usize) -> Option<Vec<u32>> {
        self.choice.clone().map(|choice| choice.into_list(cols)).or_else(|| self.hint.clone())
    }

    pub fn report(&self, budget: &Budget) {
        budget.report_bounds(self.value, self.bound.unwrap_or(0));
    }

    /// Takes in the end of a run, and fails if that was stopped.
    pub fn absorb(&mut self, best: Best) -> Result<()> {
        let Best { choice, bound, stopped, cover } = best;
        if let Some(choice) = choice {
            self.offer(choice);
        }
        self.cover = cover;
        self.lower_bound_to(bound);
        if stopped.is_none() {
            self.close();
        }
        stopped.map_or(Ok(()), Err)
    }
}

/// The solver of an engine that does all its work in one turn.
pub fn at_once(work: impl FnOnce(&Budget) -> Result<Best> + Send + 'static) -> Box<dyn Solver> {
    Box::new(AtOnce(Some(work)))
}

struct AtOnce<F>(Option<F>);

impl<F: FnOnce(&Budget) -> Result<Best> + Send> Solver for AtOnce<F> {
    fn resume(
        &mut self,
        standing: &mut Standing,
        _: &mut Turn,
        budget: &Budget,
    ) -> Resumed<Option<Division>> {
        if let Some(work) = self.0.take() {
            standing.absorb(work(budget)?)?;
        }
        Ok(None)
    }
}

/// The lister of an engine that does all its work in one turn.
pub fn all_at_once(work: impl FnOnce(&Budget, Visit) -> Result<()> + 'static) -> Box<dyn Lister> {
    Box::new(AtOnce(Some(work)))
}

impl<F: FnOnce(&Budget, Visit) -> Result<()>> Lister for AtOnce<F> {
    fn resume(&mut self, visit: Visit, _: &mut Turn, budget: &Budget) -> Resumed<()> {
        Ok(self.0.take().map_or(Ok(()), |work| work(budget, visit))?)
    }
}
