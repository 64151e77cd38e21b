//! Tells from a table of numbers alone which headings it has, or that it cannot be told.

use super::decimal_mark::Notation;
use super::headings::{self, Headings, are_consecutive, are_names, count_from};
use super::lines::Form;
use super::row::Row;
use super::table::{Span, Table};
use super::table_titles;

/// Whether a row or a column is headings.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    No,
    Unclear,
    Yes,
}

impl Verdict {
    fn allows(self, is_headings: bool) -> bool {
        self == Self::Unclear || (self == Self::Yes) == is_headings
    }
}

/// The part of a table below its titles.
pub(super) struct Body<'a> {
    pub table: &'a Table,
    pub top: usize,
    /// The line of names just above, if it is as wide as the rows or, as R writes it, one cell short.
    pub names: Option<&'a Row>,
}

impl Body<'_> {
    /// Every way to read the rows from `top` that fits them.
    pub fn readings(&self) -> Vec<Headings> {
        let (top, side) = match (self.names, self.table.head.get(self.top)) {
            (Some(names), _) => (Verdict::No, self.side_under(names)),
            (None, Some(first)) if first.line.form != Form::Bracketed && self.rows().len() > 1 => {
                if let Some(readings) = self.round_a_corner(first) {
                    return readings;
                }
                (self.top_row(first), self.side())
            }
            _ => (Verdict::No, Verdict::No),
        };
        let fits = |it: &Headings| top.allows(it.has_top()) && side.allows(it.has_side());
        Headings::ALL.into_iter().filter(fits).collect()
    }

    /// The same where no search is made for headings along the top.
    pub fn side_readings(&self) -> Vec<Headings> {
        let side = self.side();
        [Headings::None, Headings::Side].into_iter().filter(|it| side.allows(it.has_side())).collect()
    }

    pub fn side_is_numbered(&self) -> bool {
        self.side_counts_from(0) || self.side_counts_from(1)
    }

    /// The rows, without the empty ones at the end.
    fn rows(&self) -> &[Span] {
        let spans = &self.table.spans[self.top..];
        &spans[..spans.iter().rposition(|span| span.filled > 0).map_or(0, |last| last + 1)]
    }

    fn below_first(&self) -> Self {
        Self { top: self.top + 1, ..*self }
    }

    /// The readings of a table whose first cell is empty or absent, if its edges look like headings.
    fn round_a_corner(&self, first: &Row) -> Option<Vec<Headings>> {
        let below = self.below_first();
        if first.fields() + 1 == below.rows()[0].width {
            let is_numbered = count_from(0, first.words()) && below.side_counts_from(0) && first.fields() > 1;
            let is_framed = headings::frame_the_rows(&self.table.head[self.top..]);
            return (is_numbered || is_framed).then(|| vec![Headings::Both]);
        } else if !first.field(0).1.is_empty() || first.fields() < 2 {
            return None;
        }
        let top_counts_from = |start| count_from(start, first.words().skip(1));
        let both_count = (0..2).any(top_counts_from) && below.side_is_numbered();
        let is_lone_pair = first.fields() == 2 && below.rows().len() == 1 && !top_counts_from(0);
        let one_counts = (first.fields() > 3 && top_counts_from(0))
            || (below.rows().len() > 2 && below.side_counts_from(0));
        if (both_count && !is_lone_pair) || one_counts || below.side_is_set_off() {
            return Some(vec![Headings::Both]);
        }
        let span = &self.rows()[0];
        let are_coordinates = self.is_monotonic(span.start + 1..span.start + span.filled)
            && self.is_monotonic(below.rows().iter().map(|span| span.start));
        are_coordinates.then(|| vec![Headings::None, Headings::Both])
    }

    fn top_row(&self, first: &Row) -> Verdict {
        let is_quoted = |row: &Row| row.is_quoted(row.fields() - 1);
        let below = &self.table.head[self.top + 1..];
        let has_plain_rows = !below.is_empty() && !below.iter().any(is_quoted);
        let is_plain = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        if self.side_has_names() {
            // As in `site,2020,2021`.
            let names = self.rows().iter().filter_map(|span| span.first_word.as_deref());
            let is_sequence = first.fields() > 2 && are_consecutive(first.words().skip(1));
            return if is_sequence && !are_consecutive(names) { Verdict::Unclear } else { Verdict::No };
        } else if first.is_quoted(0) && is_quoted(first) && has_plain_rows && first.words().all(is_plain) {
            return Verdict::Yes;
        } else if !count_from(0, first.words()) {
            return Verdict::No;
        }
        numbering(first.fields(), self.table.has_only_decimals(self.top + 1, 0))
    }

    fn side(&self) -> Verdict {
        if self.rows().first().is_none_or(|span| span.width < 2) {
            Verdict::No
        } else if self.side_is_set_off() {
            Verdict::Yes
        } else if self.side_counts_from(0) {
            numbering(self.rows().len(), self.table.has_only_decimals(self.top, 1))
        } else {
            Verdict::No
        }
    }

    fn side_under(&self, names: &Row) -> Verdict {
        let is_sequence = names.fields() > 1 && are_consecutive(names.words());
        let counts = self.side_is_numbered();
        if names.fields() + 1 == table_titles::sample(self.table).width {
            let is_delimited = names.separator().is_some_and(|separator| separator != ' ');
            if is_sequence || is_delimited || (names.is_quoted(0) && counts) || self.side_is_set_off() {
                return Verdict::Yes;
            }
            return if counts && self.rows().len() > 1 { Verdict::Unclear } else { self.side() };
        } else if names.field(0).1.is_empty() {
            return Verdict::Yes;
        }
        match self.side() {
            Verdict::No if counts && self.rows().len() > 2 && names.fields() > 1 && !is_sequence => {
                Verdict::Unclear
            }
            verdict => verdict,
        }
    }

    fn side_has_names(&self) -> bool {
        let names = self.rows().iter().filter_map(|span| span.first_word.as_deref());
        names.clone().count() == self.rows().len() && are_names(names)
    }

    /// Whether the first column is names, or whole numbers that alone are in quotes.
    fn side_is_set_off(&self) -> bool {
        let is_quoted =
            |span: &Span| span.quotes_first_only && self.table.notations[span.start] == Notation::Whole;
        self.side_has_names() || self.rows().iter().all(is_quoted)
    }

    fn side_counts_from(&self, start: usize) -> bool {
        let is = |at: usize, number: usize| {
            self.table.notations[at] == Notation::Whole && self.table.entries.float(at) == Some(number as f64)
        };
        self.rows().iter().zip(start..).all(|(span, number)| is(span.start, number))
    }

    /// Whether there are several entries at these places, and they only rise or only fall.
    fn is_monotonic(&self, places: impl Iterator<Item = usize>) -> bool {
        let numbers: Option<Vec<f64>> = places.map(|at| self.table.entries.float(at)).collect();
        numbers.is_some_and(|it| {
            it.len() > 1 && (it.is_sorted_by(|a, b| a < b) || it.is_sorted_by(|a, b| a > b))
        })
    }
}

/// For a row or column of 0, 1, 2, ..., as pandas writes for headings.
fn numbering(length: usize, others_are_decimals: bool) -> Verdict {
    match (length, others_are_decimals) {
        (3.., true) => Verdict::Yes,
        (3.., false) | (2, true) => Verdict::Unclear,
        _ => Verdict::No,
    }
}
