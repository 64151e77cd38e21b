//! A specification with its board and numbers, and the search for the field that is to blame when it is refused.

use crate::fault::{Fault, Outcome};
use crate::grids::{BoardData, NumbersData, malformed};
use gridpick::front::{Content, Input, Inputs, Loaded};
use gridpick::spec::{FileName, Group, Kind, ProblemSpec};
use gridpick::{Board, Error, Result};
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

struct Grids<'a> {
    board: Board,
    numbers: &'a BTreeMap<PathBuf, NumbersData>,
}

impl Inputs for Grids<'_> {
    fn open(&self, file: &Path) -> Result<Input<'_>> {
        let content = match self.numbers.get(file) {
            Some(numbers) => Content::Numbers(numbers.numbers(&self.board)?),
            None if file == BOARD => Content::Board(self.board.clone()),
            None => return Err(malformed()),
        };
        Ok(Input { name: Some(file.display().to_string()), content })
    }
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

    fn grids(&self) -> Result<Grids<'_>> {
        Ok(Grids { board: self.board.board()?, numbers: &self.numbers })
    }

    /// The board alone, to be drawn whatever is wrong with the rest.
    pub fn bare(&self) -> Outcome<Loaded> {
        let grids = self.grids()?;
        let load = |weights| completed(ProblemSpec { weights, ..ProblemSpec::default() }).load(&grids);
        Ok(load(self.spec.weights.clone()).or_else(|_| load(None))?)
    }

    pub fn load(&self) -> Outcome<Loaded> {
        let grids = self.grids()?;
        self.spec().load(&grids).map_err(|error| {
            let field = error.field().or_else(|| self.culprit(&grids, &error));
            Fault::from(error).beside(field)
        })
    }

    /// The rule or constraint without which this error is gone.
    fn culprit(&self, grids: &Grids, error: &Error) -> Option<&'static str> {
        let mut suspects = self.spec.given().filter(|field| field.group != Group::Board);
        let culprit = suspects.find(|suspect| {
            let mut without = self.spec.clone();
            suspect.of_mut(&mut without).clear();
            completed(without).load(grids).err().is_none_or(|other| other.message() != error.message())
        });
        culprit.map(|field| field.name)
    }
}
