//! Puts a contest's question to the problem of one case.

use super::declaration::{Contest, Question};
use crate::{Cell, Options, Problem, Result};

impl Contest {
    /// A choice that attains the answer to one of an input's [`problems`](super::ContestInput::problems).
    /// `None` if there is no choice, or the contest asks for a count.
    ///
    /// # Errors
    /// A limit stops the solver before the optimum is proven.
    pub fn best_choice(&self, problem: &Problem, options: &Options) -> Result<Option<Vec<Cell>>> {
        let Question::Best(extreme) = self.0.question else { return Ok(None) };
        let best = problem.optimum(extreme, options)?;
        let cells = best.value().map(|_| best.cells());
        best.stopped.map_or(Ok(cells), Err)
    }

    /// It lists no choice, since that of a huge board would take far more memory than the board.
    pub(super) fn answer(&self, problem: &Problem, options: &Options) -> Result<String> {
        match self.0.question {
            Question::Count { modulus } => {
                let count = problem.count(options)?.total;
                Ok(modulus.into_iter().fold(count, |count, modulus| count % modulus).to_string())
            }
            Question::Best(extreme) => {
                let best = problem.optimum(extreme, options)?;
                let value = best.value().map_or(self.0.no_choice.clone(), |value| value.to_string());
                best.stopped.map_or(Ok(value), Err)
            }
        }
    }
}
