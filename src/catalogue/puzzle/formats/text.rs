//! The text of a puzzle: `ROWS COLS` and perhaps a third number, then a grid of clues, of rooms, or of each.
//! A last line such as `borders: 1,1-1,2` gives the borders that have one room on both sides.

use super::cursor::{Cursor, is_digits};
use crate::catalogue::puzzle::genre::{Clues, Genre};
use crate::catalogue::puzzle::givens::{Entry, Givens};
use crate::catalogue::puzzle::level::Puzzle;
use crate::catalogue::puzzle::rooms::Rooms;
use crate::message::quote;
use crate::{Cell, Message, Result, message};
use std::fmt::{self, Display, Formatter};

const BORDERS: &str = "borders:";

type Word<'a> = (Cursor<'a>, &'a str);

/// Whether a line could start a puzzle.
pub(super) fn is_size_line(line: Cursor) -> bool {
    let words: Vec<&str> = size_words(line).take(4).map(|(_, word)| word).collect();
    matches!(words[..], [rows, cols] | [rows, cols, _] if is_digits(rows) && is_digits(cols))
}

/// A spreadsheet pads the line with empty cells.
fn size_words(line: Cursor) -> impl Iterator<Item = Word> {
    line.fields().flat_map(|(place, field)| place.just(field.len()).words())
}

/// Takes one puzzle from `lines`, which follow its `first`.
pub(super) fn read<'a>(genre: &Genre, first: Cursor<'a>, lines: &mut &[Cursor<'a>]) -> Result<Givens> {
    let (rows, cols, third) = sizes(first)?;
    let mut grids = Grids { lines, last: first };
    if genre.clues == Clues::None {
        if grids.starts_empty() {
            grids.take(rows, cols, || message!("part-clues"), |word| entry(genre, word))?;
        }
        return Ok(Givens::of_rooms(grids.rooms(genre, rows, cols)?, third));
    }
    let extra = usize::from(genre.clues == Clues::AtCorners);
    let what = if extra == 1 { || message!("part-corners") } else { || message!("part-clues") };
    let entries = grids.take(rows + extra, cols + extra, what, |word| entry(genre, word))?;
    let rooms = genre.has_rooms.then(|| grids.rooms(genre, rows, cols)).transpose()?;
    Ok(Givens { rows, cols, third, entries, across: cols + extra, rooms })
}

/// A grid of rooms with no size line, and spaces between its cells.
pub(super) fn read_bare(genre: &Genre, mut lines: &[Cursor]) -> Result<Givens> {
    let (first, rows) = (lines[0], lines.len());
    let rows = first.side(&rows.to_string(), || message!("part-rows"))?;
    let cols = first.side(&first.words().count().to_string(), || message!("part-columns"))?;
    let rooms = Grids { lines: &mut lines, last: first }.rooms(genre, rows, cols)?;
    Ok(Givens::of_rooms(rooms, None))
}

fn sizes(line: Cursor) -> Result<(usize, usize, Option<usize>)> {
    if !is_size_line(line) {
        return Err(line.fault(message!("size-line-missing")).with_remedy(message!("write-size-line")));
    }
    let words: Vec<Word> = size_words(line).collect();
    let side = |(place, word): Word, what| place.side(word, what);
    let third = words.get(2).filter(|(_, word)| !matches!(*word, "-" | "?"));
    let third =
        third.map(|(place, word)| place.number(word, || message!("part-stars-or-mines"))).transpose()?;
    Ok((side(words[0], || message!("part-rows"))?, side(words[1], || message!("part-columns"))?, third))
}

struct Grids<'a, 'b, 'c> {
    lines: &'c mut &'b [Cursor<'a>],
    /// The last line that was taken.
    last: Cursor<'a>,
}

impl<'a> Grids<'a, '_, '_> {
    fn starts_empty(&self) -> bool {
        let is_empty = |c: char| c.is_whitespace() || matches!(c, '-' | '.' | ',' | ';');
        self.lines.first().is_some_and(|line| line.rest().chars().all(is_empty))
    }

    fn rooms(&mut self, genre: &Genre, rows: usize, cols: usize) -> Result<Rooms> {
        let names = self.take(rows, cols, || message!("part-rooms"), |word| room(genre, word))?;
        let mut rooms = Rooms::named(rows, cols, names.into_iter());
        if let Some(line) = self.lines.first().filter(|line| line.rest().trim_start().starts_with(BORDERS)) {
            for word in line.words().skip(1) {
                add_border(word, &mut rooms)?;
            }
            self.lines.split_off_first();
        }
        Ok(rooms)
    }

    /// The cells of one grid, in row-major order. A row of single characters needs no spaces.
    fn take<T>(
        &mut self,
        rows: usize,
        cols: usize,
        what: fn() -> Message,
        cell: impl Fn(Word<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (mut cells, mut words) = (Vec::new(), Vec::new());
        for row in 0..rows {
            let Some(&line) = self.lines.split_off_first() else {
                let cause = message!("grid-ends-early", what = what(), row, rows);
                return Err(self.last.end().fault(cause));
            };
            self.last = line;
            words.clear();
            words.extend(line.words());
            if words.len() != cols && line.rest().contains([',', ';']) {
                words = line.fields().collect();
            } else if words.len() == 1 && cols > 1 {
                words = line.characters().collect();
            }
            if words.len() != cols {
                let place = words.get(cols).map_or(line.end(), |&(place, _)| place);
                let cause = message!("grid-line-length", what = what(), cols, found = words.len());
                return Err(place.fault(cause).with_remedy(message!("write-dashes")));
            }
            for &word in &words {
                cells.push(cell(word)?);
            }
        }
        Ok(cells)
    }
}

fn entry(genre: &Genre, (place, word): Word) -> Result<Entry> {
    let has_numbers = !matches!(genre.clues, Clues::None | Clues::Stones);
    Ok(match (word, genre.clues) {
        ("-" | "." | "", _) => Entry::Empty,
        ("b" | "B" | "●", Clues::Stones) => Entry::Black,
        ("w" | "W" | "○", Clues::Stones) => Entry::White,
        ("x" | "X" | "#", Clues::OnWalls) => Entry::Wall,
        ("#" | "@", Clues::InCells) if genre.has_holes => Entry::Hole,
        ("?", _) if has_numbers => Entry::Unknown,
        _ if has_numbers && is_digits(word) => Entry::Number(place.number(word, || message!("part-clue"))?),
        (_, clues) => {
            let known = match clues {
                Clues::None => message!("write-no-clues"),
                Clues::Stones => message!("write-stones"),
                Clues::OnWalls => message!("write-walls"),
                Clues::InCells | Clues::OfRooms | Clues::AtCorners => message!("write-numbers"),
            };
            return Err(place
                .fault(message!("not-clue", word = quote(word), genre = genre.name))
                .with_remedy(known));
        }
    })
}

/// `None` for a hole.
fn room<'a>(genre: &Genre, (place, word): Word<'a>) -> Result<Option<&'a str>> {
    match word {
        "#" | "@" if genre.has_holes => Ok(None),
        "-" | "." | "" => {
            Err(place.fault(message!("this-cell-lacks-room")).with_remedy(message!("name-its-room")))
        }
        _ => Ok(Some(word)),
    }
}

/// The word names two cells that share a side.
fn add_border((place, word): Word, rooms: &mut Rooms) -> Result<()> {
    let cells = word.split_once('-').and_then(|(first, second)| first.parse().ok().zip(second.parse().ok()));
    if cells.is_some_and(|(first, second)| rooms.add_border(first, second)) {
        return Ok(());
    }
    Err(place.fault(message!("not-border", word = quote(word))).with_remedy(message!("write-border")))
}

impl Display for Puzzle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Givens { rows, cols, third, entries, across, rooms } = &self.givens;
        write!(f, "{rows} {cols}")?;
        third.iter().try_for_each(|third| write!(f, " {third}"))?;
        writeln!(f)?;
        if self.genre.clues != Clues::None {
            write_grid(f, entries.iter().copied().map(spelt).collect(), *across)?;
        }
        let Some(rooms) = rooms else { return Ok(()) };
        let words = rooms.words();
        let name = |cell: Cell| rooms.of(cell).map_or("#".into(), |room| words[room].clone());
        write_grid(f, self.givens.cells().map(name).collect(), *cols)?;
        let borders: String = rooms.strays().map(|(first, second)| format!(" {first}-{second}")).collect();
        if borders.is_empty() { Ok(()) } else { writeln!(f, "{BORDERS}{borders}") }
    }
}

fn spelt(entry: Entry) -> String {
    match entry {
        Entry::Number(number) => number.to_string(),
        Entry::Empty => "-".into(),
        Entry::Unknown => "?".into(),
        Entry::Wall => "x".into(),
        Entry::Hole => "#".into(),
        Entry::Black => "b".into(),
        Entry::White => "w".into(),
    }
}

fn write_grid(f: &mut Formatter<'_>, words: Vec<String>, across: usize) -> fmt::Result {
    words.chunks(across).try_for_each(|row| writeln!(f, "{}", row.join(" ")))
}
