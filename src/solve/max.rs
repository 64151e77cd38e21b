//! The largest choice.

use super::maximise::solve;
use super::session::Session;
use super::{Options, Stats};
use crate::engine::{Choice, Question};
use crate::{Cell, Error, Line, Problem, Result};

/// The answer to [`Problem::max`], or as much of it as there was time for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Maximum {
    /// No choice is larger than this.
    pub upper_bound: usize,
    /// What ended the search before the proof was done: a limit, or a cancellation.
    pub stopped: Option<Error>,
    /// With [`Options::certificate`], as many lines as pieces that cover every open cell. There is one for
    /// a matching problem on a flat board with no constraints. See [`Problem::check_cover`].
    pub cover: Option<Vec<Line>>,
    /// How it was found.
    pub stats: Stats,
    choice: Option<Choice>,
    sides: (usize, usize),
}

impl Maximum {
    /// The size of the best choice found. `None` in a proven answer means that there is no choice.
    pub fn size(&self) -> Option<usize> {
        self.choice.as_ref().map(Choice::len)
    }

    /// Whether [`size`](Self::size) is the true maximum.
    pub fn is_proven(&self) -> bool {
        self.stopped.is_none()
    }

    /// The cells of the best choice found, in row-major order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = self.choice.clone().map_or(Vec::new(), |choice| choice.into_list(self.sides.1));
        cells.sort_unstable();
        cells.into_iter().map(|index| Cell::from_index(index, self.sides.1)).collect()
    }
}

impl Problem {
    /// The most cells that can be chosen, and one such choice. A search that is stopped still answers,
    /// with its best choice and a bound.
    ///
    /// ```
    /// use gridpick::{Options, Problem, Rule};
    ///
    /// let board = "11011\n01000\n10101\n10000\n10111".parse()?;
    /// let bishops = Problem::new(board, Rule::Apart("bishop".parse()?));
    /// let most = bishops.max(&Options::new().certificate(true))?;
    /// assert_eq!((most.size(), most.is_proven()), (Some(7), true));
    /// assert!(bishops.check(&most.cells())?.is_empty());
    /// assert!(bishops.check_cover(&most.cover.unwrap(), 7).is_empty());
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    ///
    /// # Errors
    /// The problem is not [valid](Self::validate), or the forced method cannot answer.
    pub fn max(&self, options: &Options) -> Result<Maximum> {
        let mut session = Session::new(self, Question::Max, options)?;
        session.instance.wants_cover = options.certificate && !self.torus && !self.is_constrained();
        let (instance, placed) = (&session.instance, session.placed.len());
        let (best, credit) =
            solve(instance, session.forced, &session.budget.with_bounds_beside(placed, placed))?;
        let with_placed = |choice: Choice| match placed {
            0 => choice,
            _ => Choice::List(
                choice
                    .into_list(instance.cols())
                    .into_iter()
                    .chain(session.placed.iter().map(|cell| cell.index(instance.cols())))
                    .collect(),
            ),
        };
        let upper_bound =
            if best.choice.is_none() && best.stopped.is_none() { 0 } else { best.bound + placed };
        let (stats, sides) = (session.stats(credit), (instance.rows(), instance.cols()));
        Ok(Maximum {
            upper_bound,
            stopped: best.stopped,
            cover: best.cover,
            stats,
            choice: best.choice.map(with_placed),
            sides,
        })
    }
}
