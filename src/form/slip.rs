//! An error, with the field of the form that caused it.

use crate::Error;

/// What is wrong with a form.
#[derive(Clone, Debug)]
pub struct Slip {
    /// `None` if no one field is to blame.
    pub field: Option<String>,
    /// The cause.
    pub error: Error,
}

impl Slip {
    /// The flag, without its dashes, that chooses among the readings of a file, if that is what is wrong.
    pub fn settling_option(&self) -> Option<&'static str> {
        self.error.settling_option()
    }

    pub(super) fn of(field: &str) -> impl Fn(Error) -> Self {
        move |error| Self { field: Some(field.into()), error }
    }
}

impl From<Error> for Slip {
    fn from(error: Error) -> Self {
        Self { field: None, error }
    }
}
