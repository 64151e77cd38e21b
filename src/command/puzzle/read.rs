//! Puzzles from a file, from standard input, or from the command line itself.

use crate::catalogue::{Puzzle, PuzzleReader};
use crate::command::failure::{Failure, Outcome};
use crate::command::source::Source;
use crate::{Encoding, Headings};
use std::path::Path;

pub fn is_code(word: &Path) -> bool {
    word.to_str().is_some_and(PuzzleReader::is_code) && !word.exists()
}

pub fn reader(
    stars: Option<usize>,
    skip_lines: Option<usize>,
    encoding: Option<Encoding>,
    headings: Option<Headings>,
) -> PuzzleReader {
    let reader = stars.into_iter().fold(PuzzleReader::new(), PuzzleReader::stars);
    let reader = skip_lines.into_iter().fold(reader, PuzzleReader::skip_lines);
    let reader = headings.into_iter().fold(reader, PuzzleReader::headings);
    encoding.into_iter().fold(reader, PuzzleReader::encoding)
}

pub fn puzzles(reader: &PuzzleReader, file: Option<&Path>) -> Outcome<Vec<Puzzle>> {
    if let Some(code) = file.filter(|&file| is_code(file)) {
        return Ok(reader.read(code.as_os_str().as_encoded_bytes())?);
    }
    let missing =
        || Failure::usage("no puzzle was given").with_remedy("name a file, pipe one in, or give a link");
    let source = Source::open_or_stdin(file, missing)?;
    reader.read(source.reader).map_err(|error| Failure::from(error).in_file(&source.name))
}
