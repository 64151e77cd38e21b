//! Small models that are cut out of a large one: a window of the board with all else fixed, and a repeating pattern.

mod assignment;
mod occurrences;
mod restriction;
mod templates;

pub(crate) use assignment::Assignment;
pub(crate) use restriction::{Restriction, Window};
pub(crate) use templates::Templates;
