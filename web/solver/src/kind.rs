//! What a file most likely holds. The page shows this, and lets it be changed.

use gridpick::catalogue::PuzzleReader;
use gridpick::front::PlacementData;
use gridpick::{Reader, Text};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// So many bytes show what a file holds.
const LONGEST_START: usize = 4096;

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

/// Whether most of its words are numbers, and some of those are neither 0 nor 1.
fn is_mostly_numbers(file: &[u8]) -> bool {
    let start = start(file);
    let words =
        Vec::from_iter(start.split([',', ';', ' ', '\t', '\r', '\n']).filter(|word| !word.is_empty()));
    let numbers = Vec::from_iter(words.iter().filter(|word| word.parse::<f64>().is_ok()));
    let is_packed = start.lines().all(|line| !line.trim().contains([',', ';', ' ', '\t']));
    // The first line may give the size of a board.
    let size_words = start.lines().next().map_or(0, |line| line.split_whitespace().count());
    let mut cells =
        numbers.iter().skip(if size_words <= 2 && !start.contains([',', ';']) { size_words } else { 0 });
    !is_packed && 2 * numbers.len() >= words.len() && cells.any(|word| !matches!(**word, "0" | "1"))
}

/// Numbers other than 0 and 1 are more often weights than labels. A raster is taken as a layer if the page
/// `has_weights` from another.
pub fn likeliest(reader: &Reader, file: &[u8], has_weights: bool) -> Kind {
    if is_code(file) {
        return Kind::Puzzle;
    }
    let layers = reader.read_layers(file, None);
    if let Ok([first, more @ ..]) = layers.as_deref() {
        let is_raster = PlacementData::of(&first.board()).is_some();
        if !more.is_empty() || (is_raster && has_weights) {
            return Kind::Layers;
        } else if is_raster {
            return Kind::Weights;
        }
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
