//! A form with its files, and the search for the field that is to blame when it is refused.

use crate::fault::{Fault, Outcome};
use crate::painted;
use gridpick::form::{Form, Loaded};
use serde::Deserialize;
use serde_json::{Map, Value};

/// The field that is drawn with the board, and is no rule.
const WEIGHTS: &str = "weights";

#[derive(Deserialize)]
pub struct Statement {
    board: String,
    form: Map<String, Value>,
    files: Vec<String>,
}

impl Statement {
    fn load_only(&self, is_kept: impl Fn(&str) -> bool) -> Outcome<Loaded> {
        let mut form = self.form.clone();
        form.retain(|field, _| is_kept(field));
        form.insert("any".into(), true.into());
        let files: Vec<&[u8]> = self.files.iter().map(String::as_bytes).collect();
        let board = painted::read(&self.board).map_err(|mut fault| {
            fault.field = Some("board".into());
            fault
        })?;
        Ok(serde_json::from_value::<Form>(form.into())?.load(&files, Some(board))?)
    }

    /// The board alone, to be drawn whatever is wrong with the rest.
    pub fn bare(&self) -> Outcome<Loaded> {
        self.load_only(|field| field == WEIGHTS).or_else(|_| self.load_only(|_| false))
    }

    pub fn load(&self) -> Outcome<Loaded> {
        self.load_only(|_| true).map_err(|mut fault| {
            fault.field = fault.field.take().or_else(|| self.culprit(&fault));
            fault
        })
    }

    /// The field without which this fault is gone.
    fn culprit(&self, fault: &Fault) -> Option<String> {
        let mends = |suspect: &&String| {
            let without = self.load_only(|field| field != *suspect);
            without.err().is_none_or(|other| other.message != fault.message)
        };
        self.form.keys().filter(|field| *field != WEIGHTS).find(mends).cloned()
    }
}
