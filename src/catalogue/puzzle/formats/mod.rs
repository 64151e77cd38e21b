//! Puzzles as people exchange them: our `text`, any spelling of a `board`, puzz.link addresses (`link`, with the
//! `codes` of their clues), and `sbn`.

mod board;
mod codes;
mod cursor;
#[cfg(feature = "front")]
mod data;
mod link;
mod reader;
mod sbn;
mod text;

#[cfg(feature = "front")]
pub use data::PuzzleData;
pub use link::Link;
pub use reader::PuzzleReader;
