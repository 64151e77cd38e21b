//! What each symbol means, and the bits that it is stored as.

use super::splitter::Syntax;
use crate::board::{add_label, spelling};
use crate::message::{option, option_with, quote};
use crate::sort::SortIndirect;
use crate::{Error, Result, message};
use foldhash::HashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    Open,
    Hole,
    Wall,
}

/// A cell's bit in each plane: open, wall, then the label's index. A hole is 0.
pub(super) type Code = u16;
pub(super) const OPEN: Code = 1;
pub(super) const WALL: Code = 2;
pub(super) const LABEL_SHIFT: usize = 2;

pub(super) struct Symbols {
    named: HashMap<String, Meaning>,
    case_sensitive: bool,
    syntax: Syntax,
    /// The symbols met so far: one-byte ones by byte, others as spelt, and all by key.
    pub ascii: [Option<Code>; 128],
    spelt: HashMap<String, Code>,
    keyed: HashMap<String, (Code, String)>,
    pub labels: Vec<Option<String>>,
    pub merged_cases: Option<(String, String)>,
    pub zero_is_assumed_hole: bool,
}

impl Symbols {
    pub fn new(options: &[(String, Meaning)], case_sensitive: bool) -> Result<Self> {
        let mut named = HashMap::default();
        for (symbol, meaning) in options {
            if !symbol.is_empty() && symbol.trim().is_empty() {
                return Err(
                    Error::input(message!("space-as-symbol")).with_remedy(message!("write-empty-symbol"))
                );
            }
            if named
                .insert(spelling::key(symbol, case_sensitive), *meaning)
                .is_some_and(|old| old != *meaning)
            {
                return Err(Error::input(message!("symbol-has-two-meanings", symbol = quote(symbol)))
                    .with_remedy(message!(
                        "name-symbol-once",
                        open = option("open"),
                        holes = option("holes"),
                        walls = option("walls"),
                        case_sensitive = option("case_sensitive")
                    )));
            }
        }
        let unnamed = |marks: &str| marks.chars().filter(|c| !named.contains_key(&c.to_string())).collect();
        let syntax = Syntax {
            separators: unnamed(",;\t"),
            quotes: unnamed("\"'"),
            fences: unnamed("`~"),
            lists: !named.contains_key("["),
            empty_cells: named.contains_key(""),
            mixes_separators: named.contains_key(""),
            decimal: None,
            has_numbers: false,
        };
        Ok(Self {
            named,
            case_sensitive,
            syntax,
            ascii: [None; 128],
            spelt: HashMap::default(),
            keyed: HashMap::default(),
            labels: Vec::new(),
            merged_cases: None,
            zero_is_assumed_hole: false,
        })
    }

    pub fn syntax(&self) -> &Syntax {
        &self.syntax
    }

    /// Whether a row so far holds this symbol, in any spelling.
    pub fn has_seen(&self, symbol: &str) -> bool {
        self.keyed.contains_key(&spelling::key(symbol, self.case_sensitive))
    }

    pub fn is_named(&self, symbol: &str) -> bool {
        self.named_meaning(symbol).is_some()
    }

    #[inline]
    pub fn named_meaning(&self, symbol: &str) -> Option<Meaning> {
        if self.named.is_empty() {
            return None;
        }
        self.named.get(&spelling::key(symbol, self.case_sensitive)).copied()
    }

    /// The symbols that options give a meaning.
    pub fn named(&self) -> impl Iterator<Item = (&str, Meaning)> {
        self.named.iter().map(|(symbol, &meaning)| (symbol.as_str(), meaning))
    }

    /// Symbols of several characters that options name and no row holds.
    pub fn unused_words(&self) -> Vec<&str> {
        let unused =
            self.named.keys().filter(|key| key.chars().count() > 1 && !self.keyed.contains_key(*key));
        let mut unused: Vec<&str> = unused.map(String::as_str).collect();
        unused.sort_indirect_by(Ord::cmp);
        unused
    }

    #[inline]
    pub fn code(&mut self, symbol: &str) -> Result<Code> {
        let known = match symbol.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.spelt.get(symbol).copied(),
        };
        known.map_or_else(|| self.learn(symbol), Ok)
    }

    fn learn(&mut self, symbol: &str) -> Result<Code> {
        let (key, plain) = (spelling::key(symbol, self.case_sensitive), spelling::canonical(symbol));
        let code = match self.keyed.get(&key) {
            Some((code, first)) => {
                if *first != plain {
                    self.merged_cases.get_or_insert_with(|| (first.clone(), plain.to_string()));
                }
                *code
            }
            None => {
                let code = self.encode(&key, &plain)?;
                self.keyed.insert(key, (code, plain.into_owned()));
                code
            }
        };
        match symbol.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)] = Some(code),
            // There are endless ways to spell 1, so the cache is capped.
            _ if self.spelt.len() < 4096 => drop(self.spelt.insert(symbol.to_owned(), code)),
            _ => {}
        }
        Ok(code)
    }

    fn encode(&mut self, key: &str, symbol: &str) -> Result<Code> {
        let meaning = match self.named.get(key) {
            Some(&meaning) => meaning,
            None => {
                self.zero_is_assumed_hole |= symbol == "0";
                default_meaning(symbol)?
            }
        };
        Ok(match meaning {
            Meaning::Hole => 0,
            Meaning::Wall => WALL,
            Meaning::Open => {
                let label = Some(symbol).filter(|symbol| !matches!(*symbol, "" | "."));
                let id = match self.labels.iter().position(|known| known.as_deref() == label) {
                    Some(id) => id,
                    None => add_label(&mut self.labels, label)?,
                };
                OPEN | (id as Code) << LABEL_SHIFT
            }
        })
    }
}

fn default_meaning(symbol: &str) -> Result<Meaning> {
    let is_part = |c: char| {
        c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c) || "_- ".contains(c)
    };
    let is_word = symbol.starts_with(char::is_alphanumeric)
        && symbol.chars().all(is_part)
        && (!symbol.contains(' ')
            || symbol.split(' ').any(|part| part.chars().filter(|c| c.is_alphabetic()).count() > 1));
    let cause = match symbol {
        "0" => return Ok(Meaning::Hole),
        "#" => return Ok(Meaning::Wall),
        "" => message!("empty-cell"),
        _ if spelling::is_missing(symbol) => message!("missing-value", symbol = quote(symbol)),
        _ if symbol == "." || is_word || spelling::number(symbol).is_some() => return Ok(Meaning::Open),
        _ => message!("unknown-symbol", name = quote(symbol)),
    };
    let [open, holes, walls] = ["open", "holes", "walls"].map(|name| option_with(name, quote(symbol)));
    Err(Error::input(cause).with_remedy(message!("give-symbol-a-meaning", open, holes, walls)))
}
