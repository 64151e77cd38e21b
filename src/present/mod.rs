//! Answers in the forms that people and other programs read: JSON, SVG, rasters and text.
//!
//! Each answer is a type that serde can write, with the keys of `docs/commands.md`. In all of these forms
//! rows and columns count from 1, and a count or a weight is a string of digits.
//!
//! ```
//! use gridpick::present::CountAnswer;
//! use gridpick::{Board, Options, Problem, Rule};
//!
//! let rooks = Problem::new(Board::open(3, 3)?, Rule::Apart("rook".parse()?)).cells(3..=3);
//! let count = rooks.count(&Options::new())?;
//! let answer = serde_json::to_value(CountAnswer::new(&rooks, &count)).unwrap();
//! assert_eq!(answer["count"], "6");
//! # Ok::<(), gridpick::Error>(())
//! ```

mod answers;
mod borders;
mod geotiff;
mod groups;
mod joining;
mod labels;
mod marks;
mod picture;
#[cfg(feature = "catalogue")]
mod puzzle;
mod raster;
mod relief;
mod ruling;
mod shades;
mod solution;
mod svg;
mod terminal;
mod words;

pub use answers::{CheckAnswer, ChoiceAnswer, CountAnswer, HeatAnswer, LayerReport, OptimumAnswer, Totals};
pub use joining::{JoinedCount, SavedCount};
pub use picture::Picture;
#[cfg(feature = "catalogue")]
pub use puzzle::PuzzleAnswer;
pub use solution::Solution;
pub use svg::Sheet;
pub use terminal::Look;
pub use words::{excerpt, inert};
