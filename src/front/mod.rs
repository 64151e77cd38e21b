//! What the command, the Python package and the page share. It is no part of the API.

mod content;
mod layout;
mod load;
pub mod notes;
mod placement;
mod progress;
#[cfg(test)]
mod tests;

pub use content::{Content, Input, Inputs, locate};
pub use layout::Layout;
pub use load::Loaded;
pub use placement::PlacementData;
pub use progress::best_and_bound;

/// Refuses a shape that is past the limits of a board or of a stack of layers, so that a front need not copy it first.
pub fn check_shape(rows: usize, cols: usize, layers: Option<usize>) -> crate::Result<()> {
    match layers {
        Some(layers) => crate::board::layer::check_stack(layers, rows, cols),
        None => crate::board::check_size(rows, cols),
    }
}
