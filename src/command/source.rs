//! A file or standard input.

use crate::command::failure::{Failure, Outcome};
use crate::front::{Content, Input};
use crate::message::Argument;
use crate::{Encoding, Error, Text, message};
use std::io::{IsTerminal, Read};
use std::path::Path;

pub struct Source {
    pub name: String,
    pub reader: Box<dyn Read>,
}

pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

/// Whether reading `path` takes standard input, by any of its names.
pub fn takes_stdin(path: &Path) -> bool {
    ["-", "/dev/stdin", "/dev/fd/0"].into_iter().any(|name| path == Path::new(name))
}

impl Source {
    /// `-` is standard input.
    pub fn open(path: &Path) -> crate::Result<Self> {
        if is_stdin(Some(path)) {
            return Ok(Self { name: "standard input".into(), reader: Box::new(std::io::stdin().lock()) });
        }
        let name = path.display().to_string();
        let unreadable = |error: std::io::Error| {
            Error::input(message!(
                "file-unreadable",
                file = Argument::File(name.clone()),
                error = error.to_string()
            ))
        };
        let reader = Box::new(std::fs::File::open(path).map_err(unreadable)?);
        Ok(Self { name, reader })
    }

    /// With no path, standard input, unless that would wait on a terminal: then `missing` is the error.
    pub fn open_or_stdin(path: Option<&Path>, missing: impl FnOnce() -> Failure) -> Outcome<Self> {
        if path.is_none() && std::io::stdin().is_terminal() {
            return Err(missing());
        }
        Ok(Self::open(path.unwrap_or(Path::new("-")))?)
    }

    /// Decodes the whole text, and hands it to `parse`.
    pub fn parse<T>(
        self,
        encoding: Option<Encoding>,
        parse: impl FnOnce(&str) -> crate::Result<T>,
    ) -> Outcome<T> {
        let text =
            Text::read(self.reader, encoding).map_err(|error| Failure::from(error).in_file(&self.name))?;
        parse(&text.content).map_err(|error| Failure::from(error).in_file(&self.name))
    }
}

impl From<Source> for Input<'_> {
    fn from(Source { name, reader }: Source) -> Self {
        Self { name: Some(name), content: Content::File(reader) }
    }
}
