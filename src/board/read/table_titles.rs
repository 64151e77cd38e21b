//! The lines of words above a table of numbers.

use super::comments;
use super::headings::{are_names, is_name};
use super::row::Row;
use super::table::{Span, Table};

/// How many rows are titles, comments or headings in words. Empty rows go with the titles that they stand among.
pub(super) fn count(table: &Table) -> usize {
    let candidates = 0..table.head.len().min(table.spans.len() - 1);
    let above = candidates.take_while(|&at| is_title(table, at) || table.spans[at].filled == 0);
    above.filter(|&at| is_title(table, at)).last().map_or(0, |last| last + 1)
}

/// A line as wide as the rows is a title only if it has no number and no damaged one, so that no row is lost.
fn is_title(table: &Table, at: usize) -> bool {
    let (row, span) = (&table.head[at], &table.spans[at]);
    if span.words == 0 {
        return false;
    }
    let is_comment = comments::is_marked(row) && !row.field(0).1.ends_with(['!', '?']);
    if is_as_wide_as_the_rows(table, at) {
        return is_names(row) || (is_comment && span.words == span.filled);
    }
    is_comment || span.words + 1 >= span.filled || 2 * span.words > span.filled
}

pub(super) fn is_names(row: &Row) -> bool {
    are_names(row.words().filter(|word| !word.is_empty()))
}

/// The last row that holds anything.
pub(super) fn sample(table: &Table) -> &Span {
    table.spans.iter().rfind(|span| span.filled > 0).unwrap_or(&table.spans[0])
}

/// Whether spaces cut this line, and something else cuts the rows: then it is one cell of prose.
pub(super) fn is_cut_otherwise(table: &Table, at: usize) -> bool {
    let of_rows = table.head.last().and_then(Row::separator);
    table.head[at].separator() == Some(' ') && of_rows != Some(' ')
}

pub(super) fn is_as_wide_as_the_rows(table: &Table, at: usize) -> bool {
    let (span, rows) = (&table.spans[at], sample(table));
    let first = table.head[at].field(0).1;
    // A spreadsheet pads a title with empty cells.
    let is_padded_prose = span.filled == 1 && rows.width > 1 && (is_name(first) || first.contains(' '));
    (span.width == rows.width || span.filled == rows.filled)
        && !is_padded_prose
        && !is_cut_otherwise(table, at)
}
