//! Errors, as the page shows them.

use gridpick::form::Slip;
use gridpick::{Error, ErrorKind, Message, message};
use serde::Serialize;

pub type Outcome<T> = Result<T, Fault>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    /// The control to show it beside.
    pub field: Option<String>,
    pub message: Message,
    /// The question is sound, and too large.
    is_limit: bool,
}

impl Fault {
    /// Only a link that the page did not write can cause one.
    pub fn malformed() -> Self {
        Self { field: None, message: message!("malformed-request"), is_limit: false }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let is_limit = !matches!(error.kind(), ErrorKind::Input | ErrorKind::Unsupported);
        Self { field: None, message: error.message(), is_limit }
    }
}

impl From<Slip> for Fault {
    fn from(Slip { field, error }: Slip) -> Self {
        Self { field, ..error.into() }
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Error::from(error).into()
    }
}

impl From<serde_json::Error> for Fault {
    fn from(_: serde_json::Error) -> Self {
        Self::malformed()
    }
}
