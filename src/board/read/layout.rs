//! How the rows of a board are written.

use super::row::Row;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub cols: usize,
    pub packed: bool,
    pub words: bool,
    pub side: Side,
}

/// The headings down the side.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    None,
    /// They were known by their sequence, so it must go on.
    Consecutive,
    Any,
}

impl Layout {
    /// For cells that do not come as rows of text.
    pub fn plain(cols: usize) -> Self {
        Self { cols, packed: false, words: false, side: Side::None }
    }

    /// For rows that each start with a heading.
    pub fn beside(side: Side, rows: &[Row]) -> Self {
        Self { cols: rows[0].fields() - 1, side, ..Self::commonest(rows) }
    }

    pub fn has_side(self) -> bool {
        self.side != Side::None
    }

    fn of(row: &Row) -> Self {
        Self { cols: row.width(), packed: row.is_packed(), words: row.has_words(), side: Side::None }
    }

    /// The commonest layout. The rows come last, so a tie goes to the later, unless it looks like prose.
    pub fn commonest<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        let layouts: Vec<Self> = rows.into_iter().map(Self::of).collect();
        let votes = |layout: &Self| {
            layouts.iter().filter(|other| other.cols == layout.cols && other.packed == layout.packed).count()
        };
        let agree = |layout: &Self| layouts.iter().filter(|other| *other == layout).count();
        let best = layouts.iter().max_by_key(|layout| (votes(layout), agree(layout), !layout.words));
        *best.expect("the head has a row")
    }

    pub fn is_unlike(self, row: &Row) -> bool {
        let has_words = row.has_words() || (row.is_packed() && !self.packed && row.width() > 1);
        let width = if self.words { row.fields() } else { row.width() };
        (has_words && !self.words) || (self.packed && row.fields() > 1) || width.abs_diff(self.cols) > 2
    }
}
