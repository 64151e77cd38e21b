//! A specification with its board and numbers, and the search for the field that is to blame when it is refused.

use crate::fault::{Fault, Outcome};
use crate::grids::{BoardData, NumbersData, malformed};
use gridpick::front::Loaded;
use gridpick::spec::{FileName, Group, Kind, ProblemSpec};
use gridpick::{Board, Error, Problem, Result};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tsify::Tsify;

pub const BOARD: &str = "board";

#[derive(Deserialize, Tsify)]
pub struct Statement {
    /// It need not name the board, and may have no rule.
    spec: ProblemSpec,
    pub board: BoardData,
    /// By the names that the specification gives them.
    pub numbers: BTreeMap<PathBuf, NumbersData>,
}

/// With the board, and with `any` if it has no rule.
fn completed(spec: ProblemSpec) -> ProblemSpec {
    let has_rule = spec.given().any(|field| field.group == Group::Rule && field.kind() != Kind::Switch);
    ProblemSpec { board: Some(FileName(BOARD.into())), any: !has_rule, ..spec }
}

impl Statement {
    pub fn spec(&self) -> ProblemSpec {
        completed(self.spec.clone())
    }

    fn load_as(&self, spec: ProblemSpec, board: &Board) -> Result<Loaded> {
        let numbers = |file: &Path| self.numbers.get(file).ok_or_else(malformed)?.numbers(board);
        completed(spec).load_data(board.clone(), &numbers)
    }

    /// The board alone, to be drawn whatever is wrong with the rest.
    pub fn bare(&self) -> Outcome<Loaded> {
        let board = self.board.board()?;
        let load = |weights| self.load_as(ProblemSpec { weights, ..ProblemSpec::default() }, &board);
        Ok(load(self.spec.weights.clone()).or_else(|_| load(None))?)
    }

    /// A shortfall has no weights to be drawn over, so this has the prices in their place.
    pub fn over_prices(&self, problem: &Problem) -> Result<Option<Problem>> {
        let prices = self.numbers.get(Path::new("prices")).filter(|_| !self.spec.shortfall.is_empty());
        prices.map(|prices| Ok(problem.clone().weights(prices.numbers(problem.board())?))).transpose()
    }

    pub fn load(&self) -> Outcome<Loaded> {
        let board = self.board.board()?;
        self.load_as(self.spec.clone(), &board).map_err(|error| {
            let field = error.field().or_else(|| self.culprit(&board, &error));
            Fault::from(error).beside(field)
        })
    }

    /// The rule or constraint without which this error is gone.
    fn culprit(&self, board: &Board, error: &Error) -> Option<&'static str> {
        let mut suspects = self.spec.given().filter(|field| field.group != Group::Board);
        let culprit = suspects.find(|suspect| {
            let mut without = self.spec.clone();
            suspect.of_mut(&mut without).clear();
            self.load_as(without, board).err().is_none_or(|other| other.message() != error.message())
        });
        culprit.map(|field| field.name)
    }
}
