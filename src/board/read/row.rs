//! Splits one line into fields, and those into cells.

use super::lines::{self, Line};
use crate::Result;
use crate::board::{MAX_SIDE, spelling};
use std::ops::Range;

/// What counts as punctuation. A symbol that an option names is a cell instead.
#[derive(Clone, Debug)]
pub(super) struct Syntax {
    pub separators: Vec<char>,
    pub quotes: Vec<char>,
    pub lists: bool,
    /// The empty cell has a meaning, so every separator counts.
    pub empty_cells: bool,
}

pub(super) struct Row {
    pub line: Line,
    spans: Vec<Range<u32>>,
    pub after_blank: bool,
}

impl Row {
    /// A blank line has no fields.
    pub fn split(line: Line, syntax: &Syntax, after_blank: bool) -> Result<Self> {
        let mut spans = Vec::new();
        split(&line.text, 0..line.text.len(), syntax, &mut spans);
        // A whole row may stand in one pair of quotes, separators and all.
        if let [only] = &spans[..] {
            let inside = only.start as usize..only.end as usize;
            if line.text[inside.clone()].contains([' ', ',', ';', '\t']) {
                spans.clear();
                split(&line.text, inside, syntax, &mut spans);
            }
        }
        if spans.len() > MAX_SIDE + 1 {
            return Err(lines::too_long(line.number));
        }
        Ok(Self { line, spans, after_blank })
    }

    pub fn fields(&self) -> usize {
        self.spans.len()
    }

    /// The byte offset and text of a field.
    pub fn field(&self, at: usize) -> (usize, &str) {
        let span = &self.spans[at];
        (span.start as usize, &self.line.text[span.start as usize..span.end as usize])
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.fields()).map(|at| self.field(at).1)
    }

    /// Whether the row is one run of symbols. A lone `true` or `1e+00` is a value instead.
    pub fn is_packed(&self) -> bool {
        let is_value = |word: &str| match spelling::number(word) {
            Some(_) => word.contains('+'),
            None => word.is_empty() || spelling::canonical(word) != word,
        };
        let is_bare = || self.line.is_bracketed && !self.line.text.contains(['"', '\'']);
        self.fields() == 1 && !is_value(self.field(0).1) && !is_bare()
    }

    /// Whether a field is a word of several letters.
    pub fn has_words(&self) -> bool {
        let is_word = |word: &str| {
            word.chars().nth(1).is_some() && spelling::number(&spelling::canonical(word)).is_none()
        };
        !self.is_packed() && self.words().any(|word| is_word(word) && !spelling::is_missing(word))
    }

    pub fn width(&self) -> usize {
        if self.is_packed() { self.field(0).1.chars().count() } else { self.fields() }
    }

    /// The byte offset and symbol of each cell.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &str)> {
        let ((start, run), fields) =
            if self.is_packed() { (self.field(0), 0) } else { ((0, ""), self.fields()) };
        let packed = run.char_indices().map(move |(at, c)| (start + at, &run[at..at + c.len_utf8()]));
        packed.chain((0..fields).map(|at| self.field(at)))
    }
}

fn split(text: &str, mut range: Range<usize>, syntax: &Syntax, spans: &mut Vec<Range<u32>>) {
    let is_blank = |c: char| c == ' ' || c == '\x0c' || c == '\x1a' || (c == '\t' && !syntax.empty_cells);
    let is_trailing = |c: char| is_blank(c) || (!syntax.empty_cells && syntax.separators.contains(&c));
    range.end = range.start + text[range.clone()].trim_end_matches(is_trailing).len();
    range.start = range.end - text[range.clone()].trim_start_matches(is_blank).len();
    if range.is_empty() {
        return;
    }
    let separators = separators_in(&text[range.clone()], syntax);
    let spaced = separators.is_empty();
    let is_padding = |c: char| (c == ' ' || c == '\t') && !separators.contains(&c);
    let ends_field = |c: char| if spaced { is_padding(c) } else { separators.contains(&c) };
    let mut at = range.start;
    while spans.len() <= MAX_SIDE + 1 {
        let rest = text[at..range.end].trim_start_matches(is_padding);
        let start = range.end - rest.len();
        let closing =
            rest.chars().next().filter(|c| syntax.quotes.contains(c)).and_then(|quote| rest[1..].find(quote));
        let skipped = closing.map_or(0, |inside| inside + 2);
        let length = rest[skipped..].find(ends_field).map_or(rest.len(), |found| skipped + found);
        let field = rest[..length].trim_end_matches(is_padding);
        let span = if closing.is_some() && field.len() == skipped {
            let inside = field[1..skipped - 1].trim_start_matches(' ');
            let from = start + skipped - 1 - inside.len();
            from..from + inside.trim_end_matches(' ').len()
        } else {
            start..start + field.len()
        };
        spans.push(span.start as u32..span.end as u32);
        if length == rest.len() {
            break;
        }
        at = start + length + 1;
    }
    // A spreadsheet pads short rows with empty cells, which it may quote.
    while !syntax.empty_cells && spans.last().is_some_and(|span| span.is_empty()) {
        spans.pop();
    }
}

/// The separators that cut this line; none where spaces do.
fn separators_in(text: &str, syntax: &Syntax) -> Vec<char> {
    let mut quote = None;
    let mut present = Vec::new();
    let mut previous = ' ';
    for c in text.chars() {
        match quote {
            Some(open) if c == open => quote = None,
            Some(_) => {}
            None if syntax.quotes.contains(&c) && !previous.is_alphanumeric() => quote = Some(c),
            None if syntax.separators.contains(&c) && !present.contains(&c) => present.push(c),
            None => {}
        }
        previous = c;
    }
    if syntax.empty_cells || present.is_empty() {
        return present;
    }
    // One separator a line, so that `1,0;0,0` holds two decimal commas.
    let tabs_pad = text.contains(",\t")
        || text.split(['\t', ' ']).all(|word| word.chars().count() < 2) && text.contains(' ');
    let order = [';', if tabs_pad { ',' } else { '\t' }, ','];
    order.into_iter().find(|separator| present.contains(separator)).into_iter().collect()
}
