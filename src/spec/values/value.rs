//! What every type of value can do.

use crate::message::quote;
use crate::{Error, Result, message};
use std::ffi::OsStr;
use std::path::Path;

/// All that a front needs to know of a field. Python has one converter for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Switch,
    Whole,
    Name,
    /// A decimal, as text.
    Number,
    /// A cell as a board spells it.
    Symbol,
    /// A symbol that is a number, and so may start with a dash.
    Mark,
    /// A switch that may also take a value.
    Through,
    Sides,
    Cells,
    Range,
    Set,
    Neighbours,
    Tile,
    /// The clues of a nonogram, as text.
    Clues,
    Lines,
    /// A label of the board.
    Label,
    Quota,
    Among,
    Place,
    File,
    Sum,
    Shortfall,
}

/// The value of a field.
pub trait Value: Sized {
    const KIND: Kind;
    /// Its words, if they are few.
    const CHOICES: &[&str] = &[];

    /// From the word after its flag. It need not be checked.
    fn parse(word: &str) -> Result<Self>;

    /// Refuses what is wrong in it. Values from Python and the page are not parsed, so every rule belongs here.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// The file that it names.
    fn file(&self) -> Option<&Path> {
        None
    }

    /// The word after its flag, less any file; `None` if the flag alone says it.
    fn word(&self) -> Option<String>;

    fn python(&self) -> String;

    /// For a field that repeats.
    fn python_of_all(all: &[Self]) -> String {
        match all {
            [only] => only.python(),
            _ => python_list(all),
        }
    }

    /// Parses and checks it. Only the name of a file may be other than Unicode.
    fn from_word(word: &OsStr) -> Result<Self> {
        let not_unicode = || Error::input(message!("not-unicode", word = quote(&word.to_string_lossy())));
        let value = Self::parse(word.to_str().ok_or_else(not_unicode)?)?;
        value.check().map(|()| value)
    }
}

/// JSON's escapes are Python's too.
pub fn python_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub(super) fn python_list(all: &[impl Value]) -> String {
    format!("[{}]", Vec::from_iter(all.iter().map(Value::python)).join(", "))
}

/// The two ends of a range, in Python.
pub(super) fn python_ends(ends: [Option<String>; 2]) -> String {
    format!("({})", ends.map(|end| end.unwrap_or("None".into())).join(", "))
}
