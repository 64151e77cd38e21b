//! Values that hold a set of whole numbers.

use super::counts::{Place, Range};
use super::names::{PieceName, TileName};
use super::value::{Kind, Value, python_list, python_string};
use crate::message::quote;
use crate::problem::Span;
use crate::{Error, Message, Result, Set, message};
use serde::Deserialize;

/// The numbers that lie in any of these.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ranges(pub Vec<Range>);

impl Ranges {
    pub fn get(&self) -> Set {
        Set::of_spans(self.0.iter().map(|range| Span::of(range.ends())))
    }

    /// `forms` says what its flag takes.
    fn parse_among(word: &str, forms: Message) -> Result<Self> {
        let parts = Vec::from_iter(word.split(','));
        // `1,000` was an error while a comma had no meaning here, and must not turn into the set of 0 and 1.
        if parts[1..]
            .iter()
            .any(|part| part.starts_with('0') && part.as_bytes().get(1).is_some_and(u8::is_ascii_digit))
        {
            return Err(Error::input(message!("set-has-thousands", word = quote(word))));
        }
        parts.into_iter().map(|part| Range::parse_among(part, forms.clone())).collect::<Result<_>>().map(Self)
    }

    fn text(&self) -> String {
        Vec::from_iter(self.0.iter().filter_map(Range::word)).join(",")
    }
}

impl Value for Ranges {
    const KIND: Kind = Kind::Set;

    fn parse(word: &str) -> Result<Self> {
        Self::parse_among(word, message!("write-set"))
    }

    fn check(&self) -> Result<()> {
        if self.0.is_empty() {
            return Err(Error::input(message!("set-is-empty")));
        }
        self.0.iter().try_for_each(Range::check)
    }

    fn word(&self) -> Option<String> {
        Some(self.text())
    }

    fn python(&self) -> String {
        match &self.0[..] {
            [only] => only.python(),
            ranges => format!("{{{}}}", Vec::from_iter(ranges.iter().map(Range::python)).join(", ")),
        }
    }
}

/// How many cells are chosen.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Cells {
    /// As many as the board has rows.
    N,
    All,
    Max,
    Min,
    Within(Ranges),
}

impl Value for Cells {
    const KIND: Kind = Kind::Cells;

    fn parse(word: &str) -> Result<Self> {
        match word.trim().to_lowercase().as_str() {
            "n" => Ok(Self::N),
            "all" => Ok(Self::All),
            "max" => Ok(Self::Max),
            "min" => Ok(Self::Min),
            set => Ranges::parse_among(set, message!("write-cells")).map(Self::Within),
        }
    }

    fn check(&self) -> Result<()> {
        if let Self::Within(set) = self { set.check() } else { Ok(()) }
    }

    fn word(&self) -> Option<String> {
        Some(match self {
            Self::N => "n".into(),
            Self::All => "all".into(),
            Self::Max => "max".into(),
            Self::Min => "min".into(),
            Self::Within(set) => set.text(),
        })
    }

    fn python(&self) -> String {
        match self {
            Self::Within(set) => set.python(),
            name => python_string(&name.word().unwrap_or_default()),
        }
    }
}

/// Cells that count where they are chosen, cells that count where they are not, and what the count may be.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Among(pub Vec<Place>, pub Vec<Place>, pub Ranges);

impl Value for Among {
    const KIND: Kind = Kind::Among;

    fn parse(word: &str) -> Result<Self> {
        let parts = word.split_once('=').filter(|(cells, _)| !cells.trim().is_empty());
        let (cells, set) = parts.ok_or_else(|| Error::input(message!("write-among")))?;
        let (mut chosen, mut unchosen) = (Vec::new(), Vec::new());
        for word in cells.split_whitespace() {
            let (list, place) = match word.strip_prefix('~') {
                Some(place) => (&mut unchosen, place),
                None => (&mut chosen, word),
            };
            list.push(
                Place::parse(place).map_err(|error| error.within(message!("in-word", word = quote(word))))?,
            );
        }
        Ok(Self(chosen, unchosen, Ranges::parse(set)?))
    }

    fn check(&self) -> Result<()> {
        self.2.check()
    }

    fn word(&self) -> Option<String> {
        let Self(chosen, unchosen, set) = self;
        let unchosen = unchosen.iter().map(|place| format!("~{}", place.cell()));
        let cells = Vec::from_iter(chosen.iter().filter_map(Place::word).chain(unchosen));
        Some(format!("{}={}", cells.join(" "), set.text()))
    }

    fn python(&self) -> String {
        match self {
            Self(chosen, unchosen, set) if unchosen.is_empty() => {
                format!("({}, {})", python_list(chosen), set.python())
            }
            Self(chosen, unchosen, set) => {
                format!("({}, {}, {})", python_list(chosen), python_list(unchosen), set.python())
            }
        }
    }
}

/// A piece, and from how many chosen cells it may attack a cell.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Neighbours(pub PieceName, pub Ranges);

impl Value for Neighbours {
    const KIND: Kind = Kind::Neighbours;

    fn parse(word: &str) -> Result<Self> {
        let (piece, set) = word.split_once('=').ok_or_else(|| Error::input(message!("write-neighbours")))?;
        Ok(Self(PieceName::parse(piece)?, Ranges::parse(set)?))
    }

    fn check(&self) -> Result<()> {
        self.0.check().and_then(|()| self.1.check())
    }

    fn word(&self) -> Option<String> {
        Some(format!("{}={}", self.0.0, self.1.text()))
    }

    fn python(&self) -> String {
        format!("({}, {})", self.0.python(), self.1.python())
    }
}

/// A shape or a family, and how many copies of each shape are laid, if that is limited.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TileCopies(pub TileName, pub Option<Ranges>);

impl Value for TileCopies {
    const KIND: Kind = Kind::Tile;

    fn parse(word: &str) -> Result<Self> {
        let (shape, set) = word.split_once('=').map_or((word, None), |(shape, set)| (shape, Some(set)));
        Ok(Self(TileName::parse(shape)?, set.map(Ranges::parse).transpose()?))
    }

    fn check(&self) -> Result<()> {
        self.0.check().and_then(|()| self.1.iter().try_for_each(Ranges::check))
    }

    fn word(&self) -> Option<String> {
        Some(self.1.iter().fold(self.0.0.clone(), |shape, set| format!("{shape}={}", set.text())))
    }

    fn python(&self) -> String {
        self.1.iter().fold(self.0.python(), |shape, set| format!("({shape}, {})", set.python()))
    }
}
