//! The questions `max` and `min`. Engines always maximise, so this states the objective for them and reads it back.

use super::chosen::Chosen;
use super::maximise::maximise;
use super::session::Session;
use super::{Options, Stats};
use crate::engine::Question;
use crate::policy::CHECKED_CELLS;
use crate::problem::Extreme;
use crate::{Cell, Decimal, Error, Line, Numbers, Problem, Result, Rule};

/// The answer to [`Problem::max`] or [`Problem::min`], or as much of it as there was time for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Optimum {
    /// No choice has a better value than this. It is 0 where there is proven to be no choice.
    pub bound: Decimal,
    /// What ended the search before the proof was done: a limit, or a cancellation.
    pub stopped: Option<Error>,
    /// With [`Options::certificate`], as many lines as pieces that cover every open cell. There is one for the
    /// maximum of a matching problem on a flat board with no constraints or weights. See [`Problem::check_cover`].
    pub cover: Option<Vec<Line>>,
    /// How it was found.
    pub stats: Stats,
    #[cfg_attr(not(feature = "present"), expect(dead_code))]
    pub(crate) extreme: Extreme,
    value: Option<Decimal>,
    pub(crate) chosen: Chosen,
}

impl Optimum {
    /// The weight of the best choice found, or its size if the problem has no weights. `None` in a proven answer
    /// means that there is no choice.
    pub fn value(&self) -> Option<Decimal> {
        self.value
    }

    /// The number of cells in the best choice found.
    pub fn size(&self) -> Option<usize> {
        self.chosen.size()
    }

    /// Whether [`value`](Self::value) is the true optimum.
    pub fn is_proven(&self) -> bool {
        self.stopped.is_none()
    }

    /// The cells of the best choice found, in row-major order.
    pub fn cells(&self) -> Vec<Cell> {
        self.chosen.each_cell().collect()
    }
}

impl Problem {
    /// The greatest total of the [`weights`](Self::weights), or with none the most cells, and one choice that has
    /// it. A search that is stopped still answers, with its best choice and a bound.
    ///
    /// ```
    /// use gridpick::{Numbers, Options, Problem, Rule};
    ///
    /// let board = "11011\n01000\n10101\n10000\n10111".parse()?;
    /// let bishops = Problem::new(board, Rule::Apart("bishop".parse()?));
    /// let most = bishops.max(&Options::new().certificate(true))?;
    /// assert_eq!((most.size(), most.is_proven()), (Some(7), true));
    /// assert!(bishops.check_cover(&most.cover.unwrap(), 7).is_empty());
    ///
    /// let habitat: Numbers = "4 -1 3.5\n-9 -9 2".parse()?;
    /// let reserve = Problem::new(habitat.board(), Rule::Connected).weights(habitat);
    /// assert_eq!(reserve.max(&Options::new())?.value(), Some("8.5".parse()?));
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    ///
    /// # Errors
    /// The problem is not [valid](Self::validate), or the forced method cannot answer.
    pub fn max(&self, options: &Options) -> Result<Optimum> {
        self.optimum(Extreme::Largest, options)
    }

    /// As [`max`](Self::max), for the least total or the fewest cells.
    ///
    /// ```
    /// use gridpick::{Board, Options, Problem, Rule};
    ///
    /// let guards = Problem::new(Board::open(8, 8)?, Rule::Dominate("queen".parse()?));
    /// let fewest = guards.min(&Options::new())?;
    /// assert_eq!((fewest.size(), fewest.is_proven()), (Some(5), true));
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`max`](Self::max).
    pub fn min(&self, options: &Options) -> Result<Optimum> {
        self.optimum(Extreme::Smallest, options)
    }

    pub(crate) fn optimum(&self, extreme: Extreme, options: &Options) -> Result<Optimum> {
        self.optimum_of(self.weights.as_ref(), extreme, options)
    }

    /// The optimum of these `weights`, or of the size.
    pub(crate) fn optimum_of(
        &self,
        weights: Option<&Numbers>,
        extreme: Extreme,
        options: &Options,
    ) -> Result<Optimum> {
        let is_matching =
            matches!(self.rules[..], [Rule::Apart(_)]) && self.topology.is_flat() && !self.is_constrained();
        let wants_cover =
            options.certificate && is_matching && weights.is_none() && extreme == Extreme::Largest;
        let question = Question::Max { wants_cover };
        let problem = self.seeking(extreme, weights.is_some());
        let answer = |session: &mut Session| search(session, question, weights, extreme);
        let best = match Session::run(&problem, question, options, answer) {
            Err(error) => self.unstarted(error, weights, extreme)?,
            Ok(best) => best,
        };
        let is_cheap = self.board.rows() * self.board.cols() <= CHECKED_CELLS;
        if best.value.is_some() && is_cheap {
            self.assert_choice(&best.cells());
        }
        Ok(best)
    }

    /// The answer of a question that was stopped before its search began.
    fn unstarted(&self, error: Error, weights: Option<&Numbers>, extreme: Extreme) -> Result<Optimum> {
        let Some(stats) = error.stats() else { return Err(error) };
        let open = self.board.open_plane();
        let bound = match (weights, extreme) {
            (Some(weights), _) => {
                let helps =
                    |&cell: &Cell| (weights.units_at(cell) > Some(0)) == (extreme == Extreme::Largest);
                weights.total(open.cells().filter(helps))
            }
            (None, Extreme::Largest) => Decimal::whole(open.count().min(self.size().hi)),
            (None, Extreme::Smallest) => Decimal::whole(self.size().lo),
        };
        Ok(Optimum {
            bound,
            stopped: Some(error),
            cover: None,
            stats,
            extreme,
            value: None,
            chosen: Chosen::default(),
        })
    }
}

fn search(
    session: &mut Session,
    question: Question,
    weights: Option<&Numbers>,
    extreme: Extreme,
) -> Result<Optimum> {
    let (instance, scale) = session.with_objective(weights, extreme)?;
    let best = maximise(&instance, session.request(question), &session.budget.weighing(scale))?;
    session.credit = best.credit;
    let chosen = Chosen::new(best.choice, &session.placed, instance.ground());
    let value_of = |size| weights.map_or(Decimal::whole(size), |weights| weights.total(chosen.each_cell()));
    Ok(Optimum {
        bound: best.bound.map_or(Decimal::default(), |bound| scale.weight(bound)),
        stopped: best.stopped,
        cover: best.cover,
        stats: session.stats(),
        extreme,
        value: chosen.size().map(value_of),
        chosen,
    })
}
