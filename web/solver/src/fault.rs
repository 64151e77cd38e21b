//! Errors, as the page shows them.

use gridpick::form::Slip;
use gridpick::{Error, ErrorKind};
use serde::Serialize;

pub type Outcome<T> = Result<T, Fault>;

#[derive(Serialize)]
pub struct Fault {
    /// The control to show it beside.
    pub field: Option<String>,
    pub cause: String,
    remedy: Option<String>,
    /// The question is sound, and too large.
    #[serde(rename = "isLimit")]
    is_limit: bool,
}

impl Fault {
    pub fn plain(cause: &str) -> Self {
        Self { field: None, cause: cause.into(), remedy: None, is_limit: false }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let is_limit = !matches!(error.kind(), ErrorKind::Input | ErrorKind::Unsupported);
        Self { field: None, cause: error.to_string(), remedy: error.remedy().map(Into::into), is_limit }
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
    fn from(error: serde_json::Error) -> Self {
        Self::plain(&error.to_string())
    }
}
