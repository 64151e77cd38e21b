//! The types of the fields. Each is read from the word after its flag, and written as that word and as Python.

mod counts;
mod files;
mod names;
mod sets;
mod value;

pub use counts::{Lines, Place, Quota, Range, Sides};
pub use files::{FileName, Shortfall, Sum};
pub use names::{
    CellSymbol, CluesText, DecimalMarkName, EncodingName, End, HeadingsName, Label, Missing, NoDataMark,
    NumberText, PatternText, PieceName, SymmetryName, TargetText, Through, TileName, TurnsName,
};
pub use sets::{Among, Cells, Neighbours, Ranges, TileCopies};
pub use value::{Kind, Value, python_string};
