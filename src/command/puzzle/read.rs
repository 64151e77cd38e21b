//! Puzzles from a file, from standard input, or from the command line itself.

use crate::catalogue::{Puzzle, PuzzleReader};
use crate::command::source::Source;
use crate::front::{Content, Input};
use crate::spec::ProblemSpec;
use crate::{Error, Result, message};
use std::io::IsTerminal;
use std::path::Path;

pub fn is_code(word: &Path) -> bool {
    word.to_str().is_some_and(PuzzleReader::is_code) && !word.exists()
}

/// `word` names a file, or is a link itself.
pub fn input(word: &Path) -> Result<Input<'_>> {
    match is_code(word) {
        true => Ok(Input { name: None, content: Content::Text(word.as_os_str().as_encoded_bytes()) }),
        false => Source::open(word).map(Input::from),
    }
}

pub fn no_puzzle() -> Error {
    Error::input(message!("no-puzzle")).with_remedy(message!("pipe-puzzle"))
}

/// With no `word`, they come from standard input, unless that would wait on a terminal.
pub fn puzzles(spec: &ProblemSpec, word: Option<&Path>) -> Result<Vec<Puzzle>> {
    if word.is_none() && std::io::stdin().is_terminal() {
        return Err(no_puzzle());
    }
    spec.read_puzzles(input(word.unwrap_or(Path::new("-")))?)
}
