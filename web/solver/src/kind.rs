//! What a file most likely holds. The page shows this, and lets it be changed.

use gridpick::catalogue::PuzzleReader;
use gridpick::front::PlacementData;
use gridpick::{Reader, Text};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// So many bytes show what a file holds.
const LONGEST_START: usize = 4096;
const SEPARATORS: [char; 4] = [',', ';', ' ', '\t'];

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Board,
    Weights,
    Prices,
    Layers,
    Puzzle,
}

/// Nothing, if it is no text.
fn start(file: &[u8]) -> String {
    let text = Text::read(file.get(..LONGEST_START).unwrap_or(file), None);
    text.map_or(String::new(), |text| text.content)
}

pub fn is_code(file: &[u8]) -> bool {
    PuzzleReader::is_code(start(file).trim_start())
}

/// Whether its cells are set apart and mostly numbers, of which some are neither 0 nor 1.
fn is_mostly_numbers(file: &[u8]) -> bool {
    let start = start(file);
    let is_number = |word: &&str| word.parse::<f64>().is_ok();
    // The first line may be a title, or the size of a board.
    let rows = start.lines().skip(1).filter(|row| row.trim().contains(SEPARATORS));
    let words = Vec::from_iter(rows.flat_map(|row| row.split(SEPARATORS)).filter(|word| !word.is_empty()));
    let numbers = Vec::from_iter(words.iter().copied().filter(is_number));
    2 * numbers.len() >= words.len() && numbers.iter().any(|number| !matches!(*number, "0" | "1"))
}

/// Numbers other than 0 and 1 are more often weights than labels.
pub fn likeliest(reader: &Reader, file: &[u8]) -> Kind {
    if is_code(file) {
        return Kind::Puzzle;
    }
    let layers = reader.read_layers(file, None);
    match layers.as_deref() {
        Ok([_, _, ..]) => return Kind::Layers,
        Ok([only]) if PlacementData::of(&only.board()).is_some() => return Kind::Weights,
        _ => {}
    }
    let is_number = |label: &str| label.parse::<f64>().is_ok();
    let may_be_numbers =
        layers.err().is_none_or(|it| matches!(it.settling_option(), Some("decimal" | "no_data")));
    let is_weights = match reader.read(file) {
        Ok(board) if board.labels().count() > 1 => {
            board.labels().all(is_number) || (may_be_numbers && is_mostly_numbers(file))
        }
        Ok(_) => false,
        Err(_) => may_be_numbers || is_mostly_numbers(file),
    };
    if is_weights { Kind::Weights } else { Kind::Board }
}
