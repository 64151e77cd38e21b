//! `ProblemSpec`, the one statement of a problem as plain data. It is no part of the API.
//!
//! The command's flags, Python's keywords, the page's controls and the rules of a problem file all fill it. They
//! learn its fields from the table in `fields.rs`, and treat each by its [`Kind`]. Cells count from 0.

mod apply;
mod field;
mod fields;
#[cfg(test)]
mod tests;
mod validate;
mod values;

#[cfg(feature = "front")]
pub(crate) use apply::ReadLayers;
pub use field::{Field, Group, Slot, Word};
pub use fields::{FIELDS, ProblemSpec};
#[cfg(feature = "front")]
pub(crate) use validate::BOARD_SPELLING;
pub use values::{
    Among, CellSymbol, Cells, CluesText, DecimalMarkName, EncodingName, End, FileName, HeadingsName, Kind,
    Label, Lines, Missing, Neighbours, NoDataMark, NumberText, PatternText, PieceName, Place, Quota, Range,
    Ranges, Shortfall, Sides, Sum, SymmetryName, TargetText, Through, TileCopies, TileName, TurnsName, Value,
    python_string,
};
