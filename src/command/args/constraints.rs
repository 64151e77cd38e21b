//! The flags that constrain a choice, as the form that Python and the page fill in too.

use super::values::{Cells, Range};
use super::{Optimal, ProblemArgs};
use crate::Cell;
use crate::form::stated::{self, End, Form, Lines};

fn places(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row, cell.col]).collect()
}

fn lines(ranges: &[Range]) -> Lines {
    match ranges {
        [alike] => Lines::Alike(alike.into()),
        listed => Lines::Listed(listed.iter().map(Into::into).collect()),
    }
}

impl ProblemArgs {
    /// Without the rules, and without whatever is read from a file.
    pub fn constraints(&self) -> Form {
        Form {
            cells: self.cells.as_ref().map(|cells| match cells {
                Cells::Range(range) => stated::Cells::Within(range.into()),
                Cells::Side => stated::Cells::N,
                Cells::Max => stated::Cells::Max,
                Cells::Min => stated::Cells::Min,
            }),
            at_least: self.at_least.clone(),
            at_most: self.at_most.clone(),
            exactly: self.exactly.clone(),
            perimeter: self.perimeter.as_ref().map(Into::into),
            each_label: self.each_label.as_ref().map(Into::into),
            each_row: self.each_row.as_deref().map(lines),
            each_col: self.each_col.as_deref().map(lines),
            among: self.among.iter().map(|(cells, chosen)| (places(cells), chosen.into())).collect(),
            require: places(&self.require),
            forbid: places(&self.forbid),
            optimal: self.optimal.map(|end| if end == Optimal::Max { End::Max } else { End::Min }),
            up_to_symmetry: self.up_to_symmetry,
            ..Form::default()
        }
    }
}
