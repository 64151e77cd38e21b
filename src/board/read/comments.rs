//! Lines of `#` comments above the rows. `#` is also a wall, so a line that could be a row is one.

use super::grid::Grid;
use super::row::Row;
use crate::{Message, Result, message};

pub(super) fn is_marked(row: &Row) -> bool {
    row.line.text.trim_start().starts_with('#')
}

/// Whether it reads as a comment whatever the rows are like.
pub(super) fn is_prose(row: &Row) -> bool {
    is_marked(row) && row.has_words()
}

/// The lines that vote on how the rows are written: however many comments there are, they do not.
pub(super) fn below(head: &[Row]) -> &[Row] {
    let marked = head.iter().take_while(|row| is_marked(row)).count();
    let comments = head[..marked].iter().rposition(is_prose).map_or(0, |last| last + 1);
    &head[comments.min(head.len() - 1)..]
}

/// Skips `lines`, which are marked and not as wide as the rows, unless one looks like a row that lacks
/// some cells. Returns the note.
pub(super) fn settle(lines: &[Row], grid: &mut Grid) -> Result<Option<Message>> {
    let has_text = lines.iter().any(|row| is_text(row, grid));
    let mut skipped = Vec::new();
    for row in lines.iter().rev() {
        // Among comments, `#` alone is a blank line, and a run of them is a rule.
        let is_rule =
            row.cells().all(|(_, symbol)| symbol == "#") && (row.width() == 1 || grid.layout.is_unlike(row));
        if !grid.fits(row) && (is_text(row, grid) || (has_text && is_rule)) {
            skipped.push(row.line.number);
        } else {
            grid.push_top(row)?;
        }
    }
    Ok(match skipped[..] {
        [] => None,
        [line] => Some(message!("comment-skipped", line)),
        [last, .., first] => Some(message!("comments-skipped", first, last)),
    })
}

fn is_text(row: &Row, grid: &Grid) -> bool {
    let strays = row.cells().filter(|(_, symbol)| !grid.symbols.has_seen(symbol)).count();
    let is_written_otherwise = row.width() > 1 && row.is_packed() != grid.layout.packed;
    is_written_otherwise
        || (strays > 0 && grid.layout.is_unlike(row))
        || (strays > 1 && 2 * strays > row.width())
}
