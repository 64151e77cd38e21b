//! A problem as plain data, as the Python package and the page state it, and the command its constraints. It is no
//! part of the API.
//!
//! The fields are named as the command's flags are. Cells count from 0.

mod input;
mod layout;
pub(crate) mod load;
mod progress;
mod slip;
pub(crate) mod stated;
#[cfg(test)]
mod tests;

pub use input::Input;
pub use layout::Layout;
pub use load::Loaded;
pub use progress::best_and_bound;
pub use slip::Slip;
pub use stated::Form;

/// Refuses a shape that is past the limits of a board, so that a front need not copy its cells first.
///
/// # Errors
/// As for [`Board::open`](crate::Board::open).
pub fn check_shape(rows: usize, cols: usize) -> crate::Result<()> {
    crate::board::check_size(rows, cols)
}
