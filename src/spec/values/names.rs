//! Values that are one word.

use super::value::{Kind, Value, python_string};
use crate::message::quote;
use crate::{
    Clues, Decimal, DecimalMark, Encoding, Error, Headings, NoData, Pattern, Piece, Result, Symmetry, Target,
    Tile, Turns, message,
};
use serde::Deserialize;

/// A type for text that is kept as it was written, and that the library parses.
macro_rules! written {
    ($($name:ident: $parsed:ty as $kind:ident,)*) => {$(
        #[derive(Clone, Debug, PartialEq, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        pub struct $name(pub String);

        impl $name {
            pub fn get(&self) -> Result<$parsed> {
                self.0.parse()
            }
        }

        impl Value for $name {
            const KIND: Kind = Kind::$kind;

            fn parse(word: &str) -> Result<Self> {
                Ok(Self(word.into()))
            }

            fn check(&self) -> Result<()> {
                self.get().map(drop)
            }

            fn word(&self) -> Option<String> {
                self.0.word()
            }

            fn python(&self) -> String {
                self.0.python()
            }
        }
    )*};
}

written! {
    PieceName: Piece as Name,
    PatternText: Pattern as Name,
    CluesText: Clues as Clues,
    SymmetryName: Symmetry as Name,
    TileName: Tile as Name,
    TurnsName: Turns as Name,
    EncodingName: Encoding as Name,
    HeadingsName: Headings as Name,
    DecimalMarkName: DecimalMark as Name,
    NumberText: Decimal as Number,
    TargetText: Target as Name,
    NoDataMark: NoData as Mark,
}

impl Value for String {
    const KIND: Kind = Kind::Name;

    fn parse(word: &str) -> Result<Self> {
        Ok(word.into())
    }

    fn word(&self) -> Option<String> {
        Some(self.clone())
    }

    fn python(&self) -> String {
        python_string(self)
    }
}

/// A cell as a board spells it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellSymbol(pub String);

impl Value for CellSymbol {
    const KIND: Kind = Kind::Symbol;

    fn parse(word: &str) -> Result<Self> {
        Ok(Self(word.into()))
    }

    fn word(&self) -> Option<String> {
        self.0.word()
    }

    fn python(&self) -> String {
        self.0.python()
    }
}

/// A label of the board.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Label(pub String);

impl Value for Label {
    const KIND: Kind = Kind::Label;

    fn parse(word: &str) -> Result<Self> {
        Ok(Self(word.trim().into()))
    }

    fn word(&self) -> Option<String> {
        self.0.word()
    }

    fn python(&self) -> String {
        self.0.python()
    }
}

/// `values` are in the order of their `CHOICES`.
fn one_of<V: Value + Copy>(word: &str, values: [V; 2]) -> Result<V> {
    let chosen = V::CHOICES.iter().position(|name| *name == word).map(|at| values[at]);
    chosen.ok_or_else(|| Error::unknown_name(message!("unknown-value", name = quote(word)), word, V::CHOICES))
}

/// What joins the cells of a region.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Through {
    Edges,
    Corners,
}

impl Value for Through {
    const KIND: Kind = Kind::Through;
    const CHOICES: &[&str] = &["edges", "corners"];

    fn parse(word: &str) -> Result<Self> {
        one_of(word, [Self::Edges, Self::Corners])
    }

    fn word(&self) -> Option<String> {
        (*self == Self::Corners).then(|| Self::CHOICES[*self as usize].into())
    }

    fn python(&self) -> String {
        self.word().map_or("True".into(), |word| word.python())
    }
}

/// What an open cell with no number is.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Missing {
    Error,
    Zero,
}

impl Value for Missing {
    const KIND: Kind = Kind::Name;
    const CHOICES: &[&str] = &["error", "zero"];

    fn parse(word: &str) -> Result<Self> {
        one_of(word, [Self::Error, Self::Zero])
    }

    fn word(&self) -> Option<String> {
        Some(Self::CHOICES[*self as usize].into())
    }

    fn python(&self) -> String {
        python_string(Self::CHOICES[*self as usize])
    }
}

/// Which extreme is meant.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum End {
    Max,
    Min,
}

impl Value for End {
    const KIND: Kind = Kind::Name;
    const CHOICES: &[&str] = &["max", "min"];

    fn parse(word: &str) -> Result<Self> {
        one_of(word, [Self::Max, Self::Min])
    }

    fn word(&self) -> Option<String> {
        Some(Self::CHOICES[*self as usize].into())
    }

    fn python(&self) -> String {
        python_string(Self::CHOICES[*self as usize])
    }
}
