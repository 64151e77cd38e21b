//! Problems: a board, a rule and constraints; and the checker, which shares no code with any engine.

mod check;
mod constraint;
mod cover;
mod distance;
mod piece;
mod span;
mod statement;
mod topology;
mod validate;

pub use check::{Fault, FaultKind};
pub(crate) use constraint::Constraint;
pub use constraint::Rule;
pub use cover::Line;
pub use piece::Piece;
pub(crate) use piece::{Offset, forwards, tidy};
pub(crate) use span::Span;
pub use statement::Problem;
pub(crate) use topology::Topology;
