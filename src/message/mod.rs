//! Messages as data: an identifier and typed arguments.
//!
//! The words are in `messages/`, one Fluent catalogue for each language. A front spells the arguments in its own way:
//! the command writes `--holes 'X'` and `1,1`, where Python writes `holes='X'` and `(0, 0)`.

mod arguments;
mod data;
mod render;
#[cfg(test)]
mod tests;

pub use arguments::{ToArgument, joined, option, option_with, quote, shortened};
pub use data::{Argument, Message};
pub use render::Dialect;
