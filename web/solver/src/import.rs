//! Reads what a user has pasted or dropped, and gives it back in the one spelling that the page keeps.
//!
//! A board is spelt as `painted` says. Numbers are set apart by spaces, with 0 where there is none.

use crate::fault::Outcome;
use crate::painted;
use gridpick::catalogue::PuzzleReader;
use gridpick::form::Input;
use gridpick::message::quote;
use gridpick::{Board, Cell, Message, Numbers, Square, message};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// So many bytes show whether a file holds links.
const LONGEST_START: usize = 4096;

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Board,
    Weights,
    Prices,
    Puzzle,
}

#[derive(Deserialize)]
pub struct Request {
    /// `None` asks for a suggestion.
    kind: Option<Kind>,
    spelling: Input,
    /// The page's board, which numbers may be for.
    board: String,
    /// Whether it has weights, which may have given it its holes.
    #[serde(rename = "hasWeights")]
    has_weights: bool,
    genre: Option<String>,
    /// That of a puzzle that is no link, if none is named.
    #[serde(rename = "usualGenre")]
    usual_genre: String,
    stars: Option<usize>,
}

#[derive(Serialize)]
pub struct Imported {
    kind: Kind,
    rows: usize,
    cols: usize,
    /// `None` if the page's board stays.
    board: Option<String>,
    numbers: Option<String>,
    /// The genre and the text of each.
    puzzles: Vec<(&'static str, String)>,
    notes: Vec<Message>,
}

fn is_code(file: &[u8]) -> bool {
    let text = gridpick::Text::read(file.get(..LONGEST_START).unwrap_or(file), None);
    text.is_ok_and(|text| PuzzleReader::is_code(text.content.trim_start()))
}

fn rows_of<T>(rows: usize, cols: usize, cell: impl Fn(Cell) -> T) -> impl Iterator<Item = Vec<T>> {
    (0..rows).map(move |row| (0..cols).map(|col| cell(Cell::new(row, col))).collect())
}

/// A new name for each label that means something else on the page, or that a command could not be given.
fn renamed<'a>(board: &'a Board, notes: &mut Vec<Message>) -> HashMap<&'a str, String> {
    let reads_back = |label: &str| {
        let twice = serde_json::json!([[label, label]]).to_string();
        twice.parse().is_ok_and(|twice: Board| twice.labels().eq([label]))
    };
    let labels: Vec<&str> = board.labels().collect();
    let fresh = (1..).map(|number| format!("L{number}")).filter(|name| !labels.contains(&name.as_str()));
    let mut names = HashMap::new();
    for (label, name) in board.labels().filter(|label| !reads_back(label)).zip(fresh) {
        notes.push(message!("label-renamed", label = quote(label), name));
        names.insert(label, name);
    }
    if labels == ["1"] {
        names.insert("1", ".".into());
    }
    names
}

fn spelt(board: &Board, notes: &mut Vec<Message>) -> Outcome<String> {
    let names = renamed(board, notes);
    let name = |label| names.get(label).map_or(label, String::as_str);
    let symbol = |cell| match board.square(cell) {
        Some(Square::Open(label)) => label.map_or(".", name),
        Some(Square::Wall) => "#",
        _ => "0",
    };
    let rows = rows_of(board.rows(), board.cols(), symbol);
    Ok(match board.labels().all(|label| name(label).len() == 1) {
        true => Vec::from_iter(rows.map(|row| row.concat())).join("\n"),
        false => serde_json::to_string(&Vec::from_iter(rows))?,
    })
}

fn spelt_numbers(numbers: &Numbers) -> String {
    let number = |cell| numbers.get(cell).unwrap_or_default().to_string();
    Vec::from_iter(rows_of(numbers.rows(), numbers.cols(), number).map(|row| row.join(" "))).join("\n")
}

impl Imported {
    fn new(kind: Kind, rows: usize, cols: usize, notes: &[Message]) -> Self {
        Self { kind, rows, cols, board: None, numbers: None, puzzles: Vec::new(), notes: notes.to_vec() }
    }

    fn of_numbers(kind: Kind, numbers: &Numbers) -> Self {
        let imported = Self::new(kind, numbers.rows(), numbers.cols(), numbers.notes());
        Self { numbers: Some(spelt_numbers(numbers)), ..imported }
    }

    fn with_board(mut self, board: &Board) -> Outcome<Self> {
        self.board = Some(spelt(board, &mut self.notes)?);
        Ok(self)
    }
}

impl Request {
    pub fn read(&self, file: &[u8]) -> Outcome<Imported> {
        match self.kind.unwrap_or_else(|| self.likeliest(file)) {
            Kind::Board => {
                let board = self.spelling.board(&[file])?;
                Imported::new(Kind::Board, board.rows(), board.cols(), board.notes()).with_board(&board)
            }
            Kind::Puzzle => self.puzzles(file),
            kind => self.numbers(kind, file),
        }
    }

    /// Numbers other than 0 and 1 are more often weights than labels. The page shows this, and lets it be changed.
    fn likeliest(&self, file: &[u8]) -> Kind {
        let is_number = |label: &str| label.parse::<f64>().is_ok();
        let is_raster = file.get(..5).is_some_and(|start| start.eq_ignore_ascii_case(b"ncols"));
        let is_weights = match self.spelling.board(&[file]) {
            Ok(board) if board.labels().count() > 1 => board.labels().all(is_number),
            Ok(_) if !is_raster => false,
            _ => self
                .spelling
                .numbers(&[file], None)
                .err()
                .is_none_or(|slip| matches!(slip.settling_option(), Some("decimal" | "no-data"))),
        };
        match is_weights {
            _ if is_code(file) => Kind::Puzzle,
            true => Kind::Weights,
            false => Kind::Board,
        }
    }

    /// Weights bring their own board unless they fit the page's. They also do if they have numbers at its holes, and
    /// it has weights: then the holes may be no more than the gaps of an earlier file.
    fn numbers(&self, kind: Kind, file: &[u8]) -> Outcome<Imported> {
        let (board, alone) = (painted::read(&self.board)?, self.spelling.numbers(&[file], None));
        let covered = |square| {
            let numbers = alone.iter().filter(|it| (it.rows(), it.cols()) == (board.rows(), board.cols()));
            let cells = numbers.flat_map(|numbers| board.cells().filter(|&cell| numbers.get(cell).is_some()));
            cells.filter(|&cell| board.square(cell) == Some(square)).count()
        };
        let (at_holes, at_walls) = (covered(Square::Hole), covered(Square::Wall));
        let fitted = self.spelling.numbers(&[file], Some(&board));
        if matches!(kind, Kind::Weights) && (fitted.is_err() || (self.has_weights && at_holes > 0)) {
            let numbers = alone?;
            return Imported::of_numbers(kind, &numbers).with_board(&numbers.board());
        }
        let mut imported = Imported::of_numbers(kind, &fitted?);
        if at_holes + at_walls > 0 {
            imported.notes.push(message!("numbers-under-holes", count = at_holes + at_walls));
        }
        Ok(imported)
    }

    fn puzzles(&self, file: &[u8]) -> Outcome<Imported> {
        let usual = Some(self.usual_genre.as_str()).filter(|_| !is_code(file));
        let puzzles = self.spelling.puzzles(&[file], self.genre.as_deref().or(usual), self.stars)?;
        let first = &puzzles[0];
        let texts = puzzles.iter().map(|puzzle| (puzzle.genre().name(), puzzle.to_string()));
        Ok(Imported {
            puzzles: texts.collect(),
            ..Imported::new(Kind::Puzzle, first.rows(), first.cols(), &first.notes())
        })
    }
}
