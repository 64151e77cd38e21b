//! Patterns of chosen and unchosen cells, as they are written.

use super::piece::Offset;
use crate::message::quote;
use crate::{Error, Result, message};

const MOST_MARKS: usize = 1024;

/// A small picture of cells, for [`Rule::Avoid`](crate::Rule::Avoid). Parse one from rows joined by `/`.
///
/// | Mark | Matches |
/// |---|---|
/// | `@` | A chosen cell |
/// | `o` | An open cell that is not chosen |
/// | `x` | Anything that is not chosen: also a hole, a wall, and what lies beyond the edge |
/// | `.` | Anything |
///
/// ```
/// use gridpick::{Board, Options, Problem, Rule};
///
/// let no_blocks = Problem::new(Board::open(3, 3)?, Rule::Avoid("@@/@@".parse()?));
/// assert_eq!(no_blocks.count(&Options::new())?.total, 417u32.into());
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    text: String,
    /// From the first `@` or `o`, which must lie on an open cell.
    pub(crate) marks: Vec<(Offset, Mark)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mark {
    Chosen,
    OpenUnchosen,
    Unchosen,
}

impl std::str::FromStr for Pattern {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self> {
        let text = written.trim().to_ascii_lowercase();
        let pattern = quote(written);
        let malformed = |cause| Error::input(cause).with_remedy(message!("write-pattern"));
        let width = text.split('/').next().map_or(0, |row| row.chars().count());
        let mut marks = Vec::new();
        for (row, down) in text.split('/').zip(0..) {
            for (symbol, right) in row.chars().zip(0..) {
                let mark = match symbol {
                    '@' => Mark::Chosen,
                    'o' => Mark::OpenUnchosen,
                    'x' => Mark::Unchosen,
                    '.' => continue,
                    _ => {
                        return Err(malformed(message!(
                            "pattern-symbol",
                            pattern,
                            symbol = quote(&symbol.to_string())
                        )));
                    }
                };
                marks.push(((down, right), mark));
            }
            if row.chars().count() != width {
                return Err(
                    Error::input(message!("pattern-ragged", pattern)).with_remedy(message!("fill-pattern"))
                );
            }
        }
        if marks.len() > MOST_MARKS {
            return Err(
                Error::input(message!("pattern-too-large", pattern)).with_remedy(message!("thin-pattern"))
            );
        }
        let Some(&((top, left), _)) = marks.iter().find(|(_, mark)| *mark != Mark::Unchosen) else {
            return Err(malformed(message!("pattern-empty", pattern)));
        };
        let marks = marks.into_iter().map(|((down, right), mark)| ((down - top, right - left), mark));
        Ok(Self { text, marks: marks.collect() })
    }
}

/// Prints it as it is parsed.
impl std::fmt::Display for Pattern {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.text)
    }
}
