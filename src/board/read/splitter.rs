//! Splits a line into fields, at whichever separator it uses.

use super::decimal_mark::{self, DecimalMark};
use super::lines::{self, Form, SourceLine};
use super::quotes::{QuotedCell, Quotes, Quoting};
use super::row::Row;
use crate::board::MAX_SIDE;
use crate::message::{option_with, quote};
use crate::{Error, Result, message};

/// What counts as punctuation. A symbol that an option names is a cell instead.
#[derive(Clone, Debug)]
pub(super) struct Syntax {
    pub separators: Vec<char>,
    pub quotes: Vec<char>,
    pub lists: bool,
    /// The characters that a Markdown fence may be made of.
    pub fences: Vec<char>,
    /// The empty cell has a meaning, so every separator counts.
    pub empty_cells: bool,
    /// A line is cut at each kind of separator that it has, so that no comma is a decimal one.
    pub mixes_separators: bool,
    /// The cells are numbers, which may hold commas.
    pub has_numbers: bool,
    pub decimal: Option<DecimalMark>,
}

impl Syntax {
    pub fn for_numbers(&self, decimal: Option<DecimalMark>) -> Self {
        Self { empty_cells: true, mixes_separators: false, has_numbers: true, decimal, ..self.clone() }
    }
}

pub(super) struct Splitter {
    pub syntax: Syntax,
    /// The separator that the file itself has named.
    declared: Option<char>,
    quotes: Quotes,
}

impl Splitter {
    pub fn new(syntax: Syntax) -> Self {
        Self { syntax, declared: None, quotes: Quotes::default() }
    }

    /// `separator` is ASCII, and cuts every line that holds it.
    pub fn declare(&mut self, separator: char) {
        self.declared = Some(separator);
        self.syntax.separators.push(separator);
    }

    /// A blank line has no fields.
    pub fn split(&mut self, line: SourceLine) -> Result<(Row, Quoting)> {
        let mut row = Row::new(line);
        let text = std::mem::take(&mut row.line.text);
        // A list's own quotes are never cells.
        let is_listed = !matches!(row.line.form, Form::Line { .. });
        if let Some(separator) = self.plain_separator(&text) {
            row.cut_plainly(&text, separator);
        }
        let quoting = if row.fields() > 0 { Quoting::Sound } else { self.cut(&text, 0, is_listed, &mut row) };
        // A whole row may stand in one pair of quotes, separators and all.
        row.line.text = text;
        if row.fields() == 1 && row.field(0).1.contains(&self.breaks()[..]) && !self.is_one_number(&row)? {
            let (offset, inside) = (row.field(0).0, row.field(0).1.to_owned());
            row.pop();
            self.cut(&inside, offset, false, &mut row);
        }
        if row.fields() > MAX_SIDE + 1 {
            return Err(lines::too_long(row.line.number));
        }
        Ok((row, quoting))
    }

    /// Whether the comma in the only field of `row` is part of a number.
    fn is_one_number(&self, row: &Row) -> Result<bool> {
        let (offset, word) = row.field(0);
        if !self.syntax.has_numbers || !decimal_mark::is_one_number(word) {
            return Ok(false);
        }
        let whole = word.split('.').next().unwrap_or(word);
        let has_thousands = decimal_mark::is_grouped(whole, DecimalMark::Comma);
        match self.syntax.decimal {
            Some(mark) => Ok(mark == DecimalMark::Comma || has_thousands),
            None => {
                let [comma, point] = ["comma", "point"].map(|mark| option_with("decimal", mark));
                let remedy = match has_thousands {
                    true => message!("comma-or-thousands", comma, point),
                    false => message!("comma-or-cells", comma, point),
                };
                Err(Error::input(message!("comma-unclear", word = quote(word)))
                    .at(row.line.location(offset))
                    .settled_by("decimal", remedy))
            }
        }
    }

    /// The separator of a line that is just numbers with one space, or one comma, between each two.
    fn plain_separator(&self, text: &str) -> Option<u8> {
        let is_numeric = |byte: u8| {
            byte.is_ascii_digit() | (byte == b'.') | (byte == b'-') | (byte == b'+') | (byte == b'e')
        };
        let bytes = text.as_bytes();
        let separator = bytes.iter().copied().find(|&byte| !is_numeric(byte))?;
        let is_known = separator == b' ' || (separator == b',' && self.syntax.separators.contains(&','));
        let has_ends = is_numeric(bytes[0]) && is_numeric(bytes[bytes.len() - 1]);
        let follows =
            |all: bool, (&a, &b): (&u8, &u8)| all & (is_numeric(b) | ((b == separator) & (a != separator)));
        let is_plain = is_known
            && has_ends
            && self.declared.is_none()
            && self.syntax.decimal != Some(DecimalMark::Comma)
            && bytes.iter().zip(&bytes[1..]).fold(true, follows);
        is_plain.then_some(separator)
    }

    /// What may end a field.
    fn breaks(&self) -> Vec<char> {
        [&self.syntax.separators[..], &[' ', '\t']].concat()
    }

    /// Adds the fields of `text`, which starts `offset` bytes into the line.
    fn cut(&mut self, text: &str, offset: usize, is_listed: bool, row: &mut Row) -> Quoting {
        let (syntax, breaks) = (&self.syntax, self.breaks());
        let is_blank = |c: char| matches!(c, ' ' | '\x0c' | '\x1a') || (c == '\t' && !syntax.empty_cells);
        let is_trailing = |c: char| is_blank(c) || (!syntax.empty_cells && syntax.separators.contains(&c));
        let untrimmed = text.trim_end_matches(is_trailing);
        let text = untrimmed.trim_start_matches(is_blank);
        let offset = offset + untrimmed.len() - text.len();
        if text.is_empty() {
            return Quoting::Sound;
        }
        let quotes = if is_listed { &['"', '\''][..] } else { &syntax.quotes };
        let (quoted, quoting) = self.quotes.find(text, quotes, &breaks);
        let separators = self.separators_in(text, &quoted, is_listed);
        let is_padding = |c: char| (c == ' ' || c == '\t') && !separators.contains(&c);
        let ends_field =
            |c: char| if separators.is_empty() { is_padding(c) } else { separators.contains(&c) };
        let (mut quoted, mut rest) = (quoted.iter().peekable(), text);
        while row.fields() <= MAX_SIDE + 1 {
            rest = rest.trim_start_matches(is_padding);
            let start = text.len() - rest.len();
            while quoted.next_if(|cell| cell.span.start < start).is_some() {}
            let cell = quoted.next_if(|cell| cell.span.start == start);
            let skipped = cell.map_or(0, |cell| cell.span.len());
            let length = rest[skipped..].find(ends_field).map_or(rest.len(), |found| skipped + found);
            let field = rest[..length].trim_end_matches(is_padding);
            match cell.filter(|_| field.len() == skipped) {
                Some(QuotedCell { content, .. }) => {
                    let indent = content.len() - content.trim_start_matches(' ').len();
                    row.push(offset + start + 1 + indent, content.trim_matches(' '));
                }
                None => row.push(offset + start, field),
            }
            let Some(next) = rest.get(length + 1..) else { break };
            rest = next;
        }
        // A spreadsheet pads short rows with empty cells, which it may quote.
        while !self.syntax.empty_cells && row.words().next_back() == Some("") {
            row.pop();
        }
        quoting
    }

    /// The separators that cut this line; none where spaces do.
    fn separators_in(&self, text: &str, quoted: &[QuotedCell], is_listed: bool) -> Vec<char> {
        let starts = || [0].into_iter().chain(quoted.iter().map(|cell| cell.span.end));
        let ends = || quoted.iter().map(|cell| cell.span.start).chain([text.len()]);
        let occurs = |&mark: &char| starts().zip(ends()).any(|(start, end)| text[start..end].contains(mark));
        let present: Vec<char> = self.syntax.separators.iter().copied().filter(occurs).collect();
        if let Some(declared) = self.declared.filter(|declared| present.contains(declared)) {
            return vec![declared];
        } else if self.syntax.mixes_separators || present.is_empty() {
            return present;
        }
        let is_number = |word: &str| !word.contains(',') || decimal_mark::is_one_number(word);
        let has_decimal_commas = self.syntax.decimal == Some(DecimalMark::Comma) && !is_listed;
        if has_decimal_commas && present == [','] && text.split(' ').all(is_number) {
            return Vec::new();
        }
        // One separator a line, so that `1,0;0,0` holds two decimal commas.
        let tabs_pad = text.contains(",\t")
            || text.split(['\t', ' ']).all(|word| word.chars().count() < 2) && text.contains(' ');
        let order = [';', if tabs_pad { ',' } else { '\t' }, ','];
        order.into_iter().find(|separator| present.contains(separator)).into_iter().collect()
    }
}
