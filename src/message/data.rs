//! What a message says, in no language.

use std::sync::{Arc, OnceLock};

/// A note, or the cause of an error. It prints in English, and dereferences to that text. There it names options as
/// the command does, and counts cells from 1.
#[derive(Clone)]
#[cfg_attr(feature = "front", derive(serde::Serialize), serde(transparent))]
pub struct Message(pub(super) Arc<Content>);

#[cfg_attr(feature = "front", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Message"))]
pub(super) struct Content {
    /// Its entry in the catalogues.
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
    /// What to do about it. A front leaves out the advice that names an option which it lacks.
    pub advice: Vec<Message>,
    #[cfg_attr(feature = "front", serde(skip))]
    pub english: OnceLock<String>,
}

/// A value in a [`Message`].
#[derive(Clone)]
#[cfg_attr(feature = "front", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Argument {
    /// In digits, so that it stays exact.
    Number(String),
    /// A word that is the same in every language, such as the name of a method.
    Name(String),
    /// A user's text, shortened, escaped and in quotes.
    Quoted(String),
    /// An input of the problem, by the name that its front gave it.
    File(String),
    /// The row and the column, from 0.
    Cell(usize, usize),
    /// A row or a column, from 0.
    Index(usize),
    /// The numbers of rows and of columns, as the value of an option.
    Sides(usize, usize),
    /// An option by its name in a `ProblemSpec` or in Python, and perhaps a value for it.
    Option(&'static str, Option<Box<Argument>>),
    /// A phrase.
    Message(Message),
    /// Items, and the punctuation between them.
    List(Vec<Argument>, &'static str),
}

#[doc(hidden)]
impl Message {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self::advised(id, arguments, Vec::new())
    }

    /// With more advice after any that it has.
    pub fn advising(&self, more: impl IntoIterator<Item = Self>) -> Self {
        let advice = self.0.advice.iter().cloned().chain(more).collect();
        Self::advised(self.0.id, self.0.arguments.clone(), advice)
    }

    pub(super) fn without_advice(&self) -> Self {
        Self::new(self.0.id, self.0.arguments.clone())
    }

    fn advised(id: &'static str, arguments: Vec<(&'static str, Argument)>, advice: Vec<Self>) -> Self {
        Self(Arc::new(Content { id, arguments, advice, english: OnceLock::new() }))
    }
}
