//! The addresses of puzz.link and its kin: `HOST/p?GENRE/COLS/ROWS/BODY`. They are decoded, and never fetched.
//!
//! The body has the stars and a slash, the borders within rows, those within columns, and the clues: of each,
//! only what the genre has. Source: `src/pzpr/parser.js` and `src/variety/` of pzprjs.

use super::codes::{read_borders, read_clues, write_borders, write_clues};
use super::cursor::{Cursor, is_digits};
use crate::catalogue::puzzle::genre::{Clues, Code, Genre};
use crate::catalogue::puzzle::givens::{Entry, Givens};
use crate::catalogue::puzzle::level::Puzzle;
use crate::catalogue::puzzle::rooms::{Rooms, one_above_another, side_by_side};
use crate::message::quote;
use crate::{Cell, Error, Message, Result, message};

/// A puzzle as an address of puzz.link.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The whole address.
    pub address: String,
    /// What the format has no place for, as a sentence: a total of mines.
    pub omission: Option<Message>,
}

pub(super) fn starts(line: &str) -> bool {
    ["http://", "https://"].iter().any(|scheme| line.starts_with(scheme))
        || (!line.contains('"') && ["/p?", "/p.html?"].iter().any(|page| line.contains(page)))
}

/// Takes all up to the next slash, and that too.
fn field<'a>(cursor: &mut Cursor<'a>) -> (Cursor<'a>, &'a str) {
    let (place, rest) = (*cursor, cursor.rest());
    let field = rest.split('/').next().unwrap_or(rest);
    cursor.skip(rest.len().min(field.len() + 1));
    (place, field)
}

/// With the genre that it names, or else `expected` if that goes by the same name.
pub(super) fn read(line: Cursor, expected: Option<&'static Genre>) -> Result<Puzzle> {
    let mut cursor = query(line)?;
    let (genre, code) = genre(&mut cursor, expected)?;
    let (place, word) = field(&mut cursor);
    if !is_digits(word) && word.starts_with(char::is_alphabetic) {
        return Err(place.fault(message!("link-variant", word = quote(word))));
    }
    let cols = place.side(word, || message!("part-columns"))?;
    let (place, word) = field(&mut cursor);
    let rows = place.side(word, || message!("part-rows"))?;
    let stars = genre.has_stars().then(|| field(&mut cursor));
    let third = stars.map(|(place, word)| place.number(word, || message!("part-stars"))).transpose()?;

    let rooms = genre.has_rooms.then(|| read_rooms(&mut cursor, rows, cols)).transpose()?;
    let extra = usize::from(genre.clues == Clues::AtCorners);
    let mut entries = match &rooms {
        Some(rooms) => in_first_cells(rooms, read_clues(&mut cursor, code, rooms.len())?),
        None => read_clues(&mut cursor, code, (rows + extra) * (cols + extra))?,
    };
    if !matches!(cursor.rest(), "" | "/") {
        return Err(cursor.fault(message!("link-too-long", rows, cols)));
    }
    if genre.clues == Clues::OnWalls {
        entries.iter_mut().filter(|entry| **entry == Entry::Unknown).for_each(|entry| *entry = Entry::Wall);
    }
    Ok(Puzzle::new(genre, Givens { rows, cols, third, entries, across: cols + extra, rooms }))
}

/// From the genre's name to the end of the body.
fn query(mut cursor: Cursor) -> Result<Cursor> {
    let Some(mark) = cursor.rest().find('?') else {
        let remedy = message!("link-example");
        return Err(cursor.end().fault(message!("link-lacks-puzzle")).with_remedy(remedy));
    };
    cursor.skip(mark + 1);
    // Settings such as `type=editor&` may stand before the name, and others after the body.
    let settings = field(&mut { cursor }).1.rfind('&');
    cursor.skip(settings.map_or(0, |last| last + 1));
    Ok(cursor.rest().find(['&', '#', '>']).map_or(cursor, |end| cursor.just(end)))
}

fn genre(cursor: &mut Cursor, expected: Option<&'static Genre>) -> Result<(&'static Genre, Code)> {
    let (place, name) = field(cursor);
    let name = ["_edit", "_play"].iter().find_map(|mode| name.strip_suffix(mode)).unwrap_or(name);
    let named = Genre::find(name).map_err(|error| place.placing(error))?;
    let genre = expected.filter(|genre| genre.is_linked_as(name)).unwrap_or(named);
    if let Some(expected) = expected.filter(|&expected| expected != genre) {
        return Err(place.fault(message!(
            "link-of-other-genre",
            genre = genre.name,
            expected = expected.name
        )));
    }
    let (_, code) = genre.link.ok_or_else(|| place.placing(unlinked(genre)))?;
    Ok((genre, code))
}

fn unlinked(genre: &Genre) -> Error {
    Error::input(message!("genre-lacks-links", genre = genre.name))
}

fn read_rooms(cursor: &mut Cursor, rows: usize, cols: usize) -> Result<Rooms> {
    let in_rows = read_borders(cursor, rows * (cols - 1))?;
    let in_cols = read_borders(cursor, (rows - 1) * cols)?;
    Ok(Rooms::bordered(rows, cols, |first: Cell, second: Cell| match first.row == second.row {
        true => in_rows[first.row * (cols - 1) + first.col],
        false => in_cols[first.row * cols + first.col],
    }))
}

/// From an entry for each room to one for each cell.
fn in_first_cells(rooms: &Rooms, clues: Vec<Entry>) -> Vec<Entry> {
    let mut entries = vec![Entry::Empty; rooms.rows * rooms.cols];
    for (room, clue) in clues.into_iter().enumerate() {
        entries[rooms.cells(room)[0].index(rooms.cols) as usize] = clue;
    }
    entries
}

impl Puzzle {
    /// Its address at puzz.link.
    ///
    /// # Errors
    /// The genre has no links, or the link would be of another puzzle: it cannot hold a room in pieces, a hole
    /// among rooms, or two different clues in a room.
    pub fn link(&self) -> Result<Link> {
        let (genre, givens @ &Givens { rows, cols, third, .. }) = (self.genre, &self.givens);
        let (names, code) = genre.link.ok_or_else(|| unlinked(genre))?;
        let mut address = format!("https://puzz.link/p?{}/{cols}/{rows}/", names[0]);
        if genre.has_stars() {
            address += &format!("{}/", third.unwrap_or(1));
        }
        match &givens.rooms {
            Some(rooms) => {
                expect_whole(givens, rooms)?;
                let is_parted = |(first, second)| rooms.is_parted(first, second);
                write_borders(&mut address, side_by_side(rows, cols).map(is_parted));
                write_borders(&mut address, one_above_another(rows, cols).map(is_parted));
                let clues = (0..rooms.len()).map(|room| clue_of(givens, rooms, room));
                write_clues(&mut address, code, &clues.collect::<Result<Vec<_>>>()?)?;
            }
            None => write_clues(&mut address, code, &givens.entries)?,
        }
        // Mail and chat programs would take a last dot for punctuation.
        if address.ends_with(['.', '%']) {
            address.push('/');
        }
        let total = self.total();
        let omission = total.map(|total| message!("link-omits-total", total));
        Ok(Link { address, omission })
    }
}

fn expect_whole(givens: &Givens, rooms: &Rooms) -> Result<()> {
    if let Some(hole) = givens.cells().find(|&cell| rooms.of(cell).is_none()) {
        return Err(Error::input(message!("link-hole", hole)));
    }
    match rooms.broken().first() {
        Some((room, _)) => Err(Error::input(message!("link-broken-room", room = rooms.describe(*room)))),
        None => Ok(()),
    }
}

fn clue_of(givens: &Givens, rooms: &Rooms, room: usize) -> Result<Entry> {
    let mut clues =
        rooms.cells(room).iter().map(|&cell| givens.entry(cell)).filter(|&clue| clue != Entry::Empty);
    let first = clues.next().unwrap_or(Entry::Empty);
    match clues.all(|other| other == first) {
        true => Ok(first),
        false => Err(Error::input(message!("link-room-clues", room = rooms.describe(room)))),
    }
}
