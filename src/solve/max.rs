//! The largest choice.

use super::chosen::Chosen;
use super::optimum::optimum;
use super::session::Session;
use super::{Options, Stats};
use crate::engine::Question;
use crate::problem::Extreme;
use crate::{Cell, Error, Line, Problem, Result, Rule};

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
    chosen: Chosen,
}

impl Maximum {
    /// The size of the best choice found. `None` in a proven answer means that there is no choice.
    pub fn size(&self) -> Option<usize> {
        self.chosen.size()
    }

    /// Whether [`size`](Self::size) is the true maximum.
    pub fn is_proven(&self) -> bool {
        self.stopped.is_none()
    }

    /// The cells of the best choice found, in row-major order.
    pub fn cells(&self) -> Vec<Cell> {
        self.each_cell().collect()
    }

    /// The same one at a time, for a choice too large to hold as a list.
    pub fn each_cell(&self) -> impl Iterator<Item = Cell> {
        self.chosen.each_cell()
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
        let is_placement = matches!(self.rule(), Rule::Apart(_));
        let wants_cover =
            options.certificate && is_placement && self.topology.is_flat() && !self.is_constrained();
        let question = Question::Max { wants_cover };
        let problem = self.not_only(Extreme::Largest);
        Session::run(&problem, question, options, |session| maximum(session, question)).or_else(|error| {
            let Some(stats) = error.stats() else { return Err(error) };
            let upper_bound = self.board.open_plane().count().min(self.size().hi);
            Ok(Maximum { upper_bound, stopped: Some(error), cover: None, stats, chosen: Chosen::default() })
        })
    }
}

fn maximum(session: &mut Session, question: Question) -> Result<Maximum> {
    let placed = session.placed.len();
    let best =
        optimum(&session.instance, session.request(question), &session.budget.with_value_beside(placed))?;
    session.credit = best.credit;
    Ok(Maximum {
        upper_bound: best.bound.map_or(0, |bound| bound as usize + placed),
        stopped: best.stopped,
        cover: best.cover,
        stats: session.stats(),
        chosen: Chosen::new(best.choice, &session.placed, session.instance.ground()),
    })
}
