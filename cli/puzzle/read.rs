//! Puzzles from a file, from standard input, or from the command line itself.

use crate::failure::{Failure, Outcome};
use crate::source::Source;
use gridpick::Encoding;
use gridpick::catalogue::{Genre, Puzzle, PuzzleReader};
use std::path::Path;

pub fn is_code(word: &Path) -> bool {
    word.to_str().is_some_and(PuzzleReader::is_code) && !word.exists()
}

pub fn puzzles(
    genre: Option<&'static Genre>,
    file: Option<&Path>,
    stars: Option<usize>,
    encoding: Option<Encoding>,
) -> Outcome<Vec<Puzzle>> {
    let reader = genre.into_iter().fold(PuzzleReader::new(), PuzzleReader::genre);
    let reader = stars.into_iter().fold(reader, PuzzleReader::stars);
    if let Some(code) = file.filter(|&file| is_code(file)) {
        return Ok(reader.read(code.as_os_str().as_encoded_bytes())?);
    }
    let missing =
        || Failure::usage("no puzzle was given").with_remedy("name a file, pipe one in, or give a link");
    let source = Source::open(file, missing)?;
    let reader = encoding.into_iter().fold(reader, PuzzleReader::encoding);
    reader.read(source.reader).map_err(|error| Failure::from(error).in_file(&source.name))
}
