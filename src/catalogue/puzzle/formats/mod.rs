//! Puzzles as people exchange them: our `text`, any spelling of a `board`, puzz.link addresses (`link`, with the
//! `codes` of their clues), the files of that site (`pzprv3`), `sbn`, and the nonograms of `non`.

mod board;
mod codes;
mod cursor;
#[cfg(feature = "front")]
mod edited;
mod fleet;
mod link;
mod non;
mod pzprjs;
mod pzprv3;
mod reader;
mod sbn;
mod text;
mod words;

pub use link::Link;
pub use reader::PuzzleReader;
