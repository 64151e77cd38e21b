//! One line as fields, and those as cells.

use super::lines::{Form, SourceLine};
use crate::board::spelling;

pub(super) struct Row {
    pub line: SourceLine,
    /// Holds the fields, without their quotes.
    text: String,
    fields: Vec<Field>,
    pub after_blank: bool,
}

#[derive(Clone, Copy)]
struct Field {
    /// In the line.
    offset: u32,
    /// In the row's own text.
    start: u32,
    end: u32,
}

impl Row {
    /// A row with no fields yet.
    pub fn new(line: SourceLine) -> Self {
        Self { line, text: String::new(), fields: Vec::new(), after_blank: false }
    }

    #[inline]
    pub fn push(&mut self, offset: usize, field: &str) {
        let start = self.text.len() as u32;
        self.text.push_str(field);
        self.fields.push(Field { offset: offset as u32, start, end: self.text.len() as u32 });
    }

    /// Takes `text` as its fields, with exactly one `separator` between each two. It has none yet.
    pub fn cut_plainly(&mut self, text: &str, separator: u8) {
        self.text = text.replace(char::from(separator), " ");
        let mut start = 0;
        for (end, byte) in (0..).zip(text.bytes().chain([separator])) {
            if byte == separator {
                self.fields.push(Field { offset: start, start, end });
                start = end + 1;
            }
        }
    }

    pub fn pop(&mut self) {
        self.fields.pop();
        self.text.truncate(self.fields.last().map_or(0, |field| field.end as usize));
    }

    pub fn fields(&self) -> usize {
        self.fields.len()
    }

    /// The byte offset and text of a field.
    #[inline]
    pub fn field(&self, at: usize) -> (usize, &str) {
        let Field { offset, start, end } = self.fields[at];
        (offset as usize, &self.text[start as usize..end as usize])
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        (0..self.fields()).map(|at| self.field(at).1)
    }

    pub fn is_quoted(&self, at: usize) -> bool {
        let (offset, word) = self.field(at);
        let is_quote = |at: usize| matches!(self.line.text.as_bytes().get(at), Some(b'"' | b'\''));
        is_quote(offset.wrapping_sub(1)) && is_quote(offset + word.len())
    }

    /// What stands between the first two fields, which is a comma in any list.
    pub fn separator(&self) -> Option<char> {
        if self.line.form == Form::Bracketed {
            return Some(',');
        }
        let before = self.line.text.get(..self.fields.get(1)?.offset as usize)?;
        let before = before.strip_suffix(['"', '\'']).unwrap_or(before).trim_end_matches(' ');
        Some(before.chars().next_back().filter(|&c| ",;\t|".contains(c)).unwrap_or(' '))
    }

    /// Whether the row is one run of symbols. A lone `true` or `1e+00` is a value instead.
    pub fn is_packed(&self) -> bool {
        let is_value = |word: &str| match spelling::number(word) {
            Some(_) => word.contains('+'),
            None => word.is_empty() || spelling::canonical(word) != word,
        };
        let is_bare = || self.line.form == Form::Bracketed && !self.line.text.contains(['"', '\'']);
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

    /// The byte offset and symbol of each cell. After a doubled quote the offsets fall short.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &str)> {
        let ((start, run), fields) =
            if self.is_packed() { (self.field(0), 0) } else { ((0, ""), self.fields()) };
        let packed = run.char_indices().map(move |(at, c)| (start + at, &run[at..at + c.len_utf8()]));
        packed.chain((0..fields).map(|at| self.field(at)))
    }
}
