//! The labels that a drawing shows.

use crate::sort::SortIndirect;
use crate::{Board, Square};

/// Red, green and blue.
pub(super) type Rgb = (u8, u8, u8);

/// The labels worth showing, in order. A lone `1` only says that a cell is open.
pub(super) struct Labels<'a>(pub Vec<&'a str>);

impl<'a> Labels<'a> {
    pub fn of(board: &'a Board) -> Self {
        let mut labels: Vec<&str> = board.labels().collect();
        labels.sort_indirect_by(Ord::cmp);
        Self(if labels == ["1"] { Vec::new() } else { labels })
    }

    pub fn find(&self, square: Square) -> Option<usize> {
        let Square::Open(Some(label)) = square else { return None };
        self.0.binary_search(&label).ok()
    }

    /// A pale colour, on which black can be read.
    pub fn colour(label: usize) -> Rgb {
        let palette = if (label / 12).is_multiple_of(2) { &colorous::SET3[..] } else { &colorous::SET2[..] };
        palette[label % 12 % palette.len()].as_tuple()
    }
}
