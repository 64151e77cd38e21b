//! How a count is best shared out over machines.

use super::count::from_small_boards;
use super::planner::Request;
use super::residues::Moduli;
use super::session::Session;
use super::strategy::Strategy;
use super::{Method, Options};
use crate::engine::Question;
use crate::{Problem, Result};

/// The answer to [`Problem::jobs`]. `present::JoinedCount` joins what the jobs find.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Jobs {
    /// Any number of [parts](Options::part), which take about equally long.
    Parts,
    /// One job [modulo](Options::modulo) each of these. The last is a check.
    Residues(Vec<u64>),
    /// Splitting it would gain nothing.
    One,
}

impl Problem {
    /// How to split [`count`](Self::count), or with `by_size` [`count_by_size`](Self::count_by_size), into jobs that need nothing of each other.
    ///
    /// ```
    /// use gridpick::{Board, Jobs, Options, Problem, Rule};
    ///
    /// let queens = Problem::new(Board::open(14, 14)?, Rule::Apart("queen".parse()?)).cells(14..=14);
    /// assert_eq!(queens.jobs(false, &Options::new())?, Jobs::Parts);
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    ///
    /// # Errors
    /// The problem is not [valid](Self::validate), or a limit stops the planning.
    pub fn jobs(&self, by_size: bool, options: &Options) -> Result<Jobs> {
        let question = Question::Count { by_size, modulus: options.modulus };
        Session::run(self, question, options, |session| {
            if session.is_decided() || from_small_boards(session, self, question)?.is_some() {
                return Ok(Jobs::One);
            }
            let (instance, budget) = (&session.instance, &session.budget);
            let request = Request { parts: Some(1), ..session.request(question) };
            let strategy = Strategy::new(instance, request, budget)?;
            if !strategy.is_indivisible() {
                return Ok(if session.group.is_none() { Jobs::Parts } else { Jobs::One });
            }
            let bits = instance.bound_bits(budget)?;
            let gains =
                bits > 64 && options.modulus.is_none() && strategy.methods().any(Method::gains_by_a_modulus);
            let moduli = gains.then(|| Moduli::covering(bits)).flatten();
            Ok(moduli.map_or(Jobs::One, |moduli| Jobs::Residues(moduli.iter().collect())))
        })
    }
}
