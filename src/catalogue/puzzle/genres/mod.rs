//! The genres, one a file.

mod akari;
mod aqre;
mod battleships;
mod binairo;
mod cave;
mod creek;
mod heyawake;
mod hitori;
mod kurodoko;
mod lits;
mod minesweeper;
mod mosaic;
mod nonogram;
mod norinori;
mod nurikabe;
mod nurimisaki;
mod queens;
mod shikaku;
mod slitherlink;
mod star_battle;
mod tango;
mod tapa;
mod tents;
mod yin_yang;

use super::genre::Genre;
use crate::message::{joined, quote};
use crate::{Error, Result, message};

static ALL: [Genre; 24] = [
    queens::GENRE,
    star_battle::GENRE,
    akari::GENRE,
    minesweeper::GENRE,
    mosaic::GENRE,
    creek::GENRE,
    hitori::GENRE,
    heyawake::GENRE,
    aqre::GENRE,
    norinori::GENRE,
    yin_yang::GENRE,
    nonogram::GENRE,
    nurikabe::GENRE,
    lits::GENRE,
    tapa::GENRE,
    kurodoko::GENRE,
    cave::GENRE,
    nurimisaki::GENRE,
    binairo::GENRE,
    tango::GENRE,
    tents::GENRE,
    battleships::GENRE,
    slitherlink::GENRE,
    shikaku::GENRE,
];

impl Genre {
    /// Every genre.
    pub fn all() -> impl DoubleEndedIterator<Item = &'static Self> {
        ALL.iter()
    }

    /// The genre of this name, or of this name in links.
    ///
    /// # Errors
    /// There is none. The remedy lists them all.
    pub fn find(name: &str) -> Result<&'static Self> {
        let named = Self::all().find(|genre| genre.name.eq_ignore_ascii_case(name));
        // Queens shares its name in links with Star Battle, which comes later and is the more general.
        let linked = || Self::all().rfind(|genre| genre.is_linked_as(name));
        named.or_else(linked).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(Self::name).collect();
            Error::input(message!("unknown-genre", name = quote(name)))
                .with_remedy(message!("the-genres", names = joined(names, ", ")))
        })
    }

    pub(super) fn is_linked_as(&self, name: &str) -> bool {
        self.link.is_some_and(|(names, _)| names.iter().any(|own| own.eq_ignore_ascii_case(name)))
    }
}
