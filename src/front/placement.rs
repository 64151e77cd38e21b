//! Where a raster lies on the ground, as plain data that a front can store.

use crate::board::georeference::Georeference;
use crate::board::placement::{Placement, expect_same};
use crate::{Board, Error, Result, message};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tiff_core::{Tag, TagValue};

/// An ESRI header, or the tags of a GeoTIFF by their codes.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PlacementData {
    Ascii(String),
    GeoTiff(Vec<(u16, TagData)>),
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TagData {
    Text(String),
    Shorts(Vec<u16>),
    /// In digits, which no reader of JSON rounds.
    Doubles(Vec<String>),
}

impl TagData {
    fn of(value: &TagValue) -> Self {
        match value {
            TagValue::Ascii(text) => Self::Text(text.clone()),
            TagValue::Short(shorts) => Self::Shorts(shorts.clone()),
            other => Self::Doubles(other.as_f64_vec().iter().flatten().map(f64::to_string).collect()),
        }
    }

    fn value(&self) -> Option<TagValue> {
        Some(match self {
            Self::Text(text) => TagValue::Ascii(text.clone()),
            Self::Shorts(shorts) => TagValue::Short(shorts.clone()),
            Self::Doubles(all) => {
                TagValue::Double(all.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?)
            }
        })
    }
}

impl PlacementData {
    /// `None` if `board` is no raster.
    pub fn of(board: &Board) -> Option<Self> {
        Some(match board.placement.as_deref()? {
            Placement::Ascii(header) => Self::Ascii(header.clone()),
            Placement::GeoTiff(Georeference { tags }) => {
                Self::GeoTiff(tags.iter().map(|tag| (tag.code, TagData::of(&tag.value))).collect())
            }
        })
    }

    /// `board`, in this place.
    pub fn place(&self, mut board: Board) -> Result<Board> {
        let placement = match self {
            Self::Ascii(header) => Some(Placement::Ascii(header.clone())),
            Self::GeoTiff(tags) => {
                let tags = tags.iter().map(|(code, data)| Some(Tag::new(*code, data.value()?)));
                tags.collect::<Option<Vec<_>>>()
                    .and_then(|tags| Georeference::among(&tags))
                    .map(Placement::GeoTiff)
            }
        };
        board.placement =
            Some(Arc::new(placement.ok_or_else(|| Error::input(message!("malformed-request")))?));
        Ok(board)
    }

    /// Fails if two boards of one shape are rasters of different ground.
    pub fn expect_same(first: &Board, second: &Board) -> Result<()> {
        expect_same(first.placement.iter().chain(&second.placement), (first.rows(), first.cols()))
    }
}
