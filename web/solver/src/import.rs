//! Reads what a user has pasted or dropped, and gives it to the page as data.

use crate::fault::Outcome;
use crate::grids::{BoardData, Meaning, NumbersData, is_open};
use crate::kind::{Kind, is_code, likeliest};
use crate::puzzle::LevelText;
use gridpick::front::PlacementData;
use gridpick::message::quote;
use gridpick::spec::ProblemSpec;
use gridpick::{Board, Error, Message, Numbers, Reader, Result, Square, message};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A link of the page holds no longer label.
const LONGEST_LABEL: usize = 200;
/// Over all the layers of a file. The page holds each number as text.
const MOST_NUMBERS: usize = 20_000_000;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportRequest {
    /// `None` asks for a suggestion.
    kind: Option<Kind>,
    /// How the file is spelt, with any genre and stars.
    spec: ProblemSpec,
    /// The page's board, which numbers may be for.
    board: BoardData,
    /// Whether it has weights, which may have given it its holes.
    has_weights: bool,
    /// Which layer gives weights or prices, from 0.
    layer: usize,
    /// That of a puzzle that is no link, if none is named.
    usual_genre: String,
}

#[derive(Serialize, Tsify)]
pub struct Imported {
    kind: Kind,
    rows: usize,
    cols: usize,
    /// `None` if the page's board stays.
    board: Option<BoardData>,
    /// That of numbers from a raster.
    placement: Option<PlacementData>,
    /// The name of each layer in the file.
    names: Vec<Option<String>>,
    /// Each layer, or the one that gives weights or prices.
    numbers: Vec<NumbersData>,
    puzzles: Vec<LevelText>,
    notes: Vec<Message>,
}

/// Whether the page's links can hold it as a label.
fn is_storable(label: &str) -> bool {
    !["0", "#", "."].contains(&label) && !label.contains(char::is_control) && label.len() <= LONGEST_LABEL
}

impl Imported {
    fn new(kind: Kind, rows: usize, cols: usize, notes: &[Message]) -> Self {
        let (names, numbers, puzzles, notes) = (Vec::new(), Vec::new(), Vec::new(), notes.to_vec());
        Self { kind, rows, cols, board: None, placement: None, names, numbers, puzzles, notes }
    }

    fn with_board(mut self, board: &Board) -> Self {
        let (mut data, labels) = (BoardData::of(board), Vec::from_iter(board.labels()));
        let mut fresh =
            (1..).map(|number| format!("L{number}")).filter(|name| !labels.contains(&name.as_str()));
        if labels == ["1"] {
            // That is how a plain board of 0s and 1s reads.
            data.rows.iter_mut().for_each(|row| *row = row.replace('1', "."));
            data.legend.pop();
        }
        for (_, meaning) in &mut data.legend {
            if let Meaning::Label(label) = meaning
                && !is_storable(label)
                && let Some(name) = fresh.next()
            {
                self.notes.push(message!("label-renamed", label = quote(label), name));
                *label = name;
            }
        }
        Self { board: Some(data), ..self }
    }
}

/// It is open wherever some layer has a number.
fn board_of(layers: &[Numbers]) -> Result<Board> {
    let first = layers[0].board();
    let square = |cell| match layers.iter().any(|layer| layer.get(cell).is_some()) {
        true => Square::Open(None),
        false => first.square(cell).unwrap_or(Square::Hole),
    };
    let board = Board::from_fn(first.rows(), first.cols(), square)?;
    PlacementData::of(&first).iter().try_fold(board, |board, placement| placement.place(board))
}

impl ImportRequest {
    pub fn read(&self, file: &[u8]) -> Outcome<Imported> {
        let reader = self.spec.reader()?;
        match self.kind.unwrap_or_else(|| likeliest(&reader, file)) {
            Kind::Board => {
                let board = reader.read(file)?;
                Ok(Imported::new(Kind::Board, board.rows(), board.cols(), board.notes()).with_board(&board))
            }
            Kind::Puzzle => self.puzzles(file),
            kind => self.numbers(kind, &reader, file),
        }
    }

    /// Prices must fit the page's board. Other numbers bring their own if they do not.
    fn numbers(&self, kind: Kind, reader: &Reader, file: &[u8]) -> Outcome<Imported> {
        let board = self.board.board()?;
        let all = match reader.read_layers(file, None) {
            Ok(alone) if (alone[0].rows(), alone[0].cols()) == (board.rows(), board.cols()) => alone,
            // The page's board may settle which of two readings is meant, or that an empty column is part of it.
            alone => reader.read_layers(file, Some(&board)).or(alone)?,
        };
        let (rows, cols, one) = (all[0].rows(), all[0].cols(), self.layer.min(all.len() - 1));
        let layers = if kind == Kind::Layers { &all[..] } else { &all[one..=one] };
        if layers.len() * rows * cols > MOST_NUMBERS {
            return Err(Error::input(message!("too-many-for-page", most = MOST_NUMBERS)).into());
        }
        let own = board_of(layers)?;
        let imported = Imported {
            placement: PlacementData::of(&own),
            names: all.iter().map(|layer| layer.name().map(String::from)).collect(),
            numbers: layers.iter().map(NumbersData::of).collect(),
            ..Imported::new(kind, rows, cols, layers[0].notes())
        };
        let cells = |is_ours, is_theirs| {
            board
                .cells()
                .filter(|&cell| (is_open(&board, cell), is_open(&own, cell)) == (is_ours, is_theirs))
                .collect::<Vec<_>>()
        };
        let (lacking, covered) = (cells(true, false), cells(false, true));
        let has_shape = (rows, cols) == (board.rows(), board.cols());
        let same_ground = PlacementData::expect_same(&board, &own);
        let fits = match kind {
            // The holes of a board with weights may be no more than the gaps of an earlier file.
            Kind::Weights => {
                let fills_holes = covered.iter().any(|&cell| board.square(cell) == Some(Square::Hole));
                has_shape && same_ground.is_ok() && lacking.is_empty() && !(self.has_weights && fills_holes)
            }
            Kind::Layers => has_shape && same_ground.map(|()| true)?,
            _ => reader.read_layers(file, Some(&board)).and(same_ground).map(|()| true)?,
        };
        if !fits {
            return Ok(imported.with_board(&own));
        }
        let count = covered.len();
        let hidden = (count > 0).then(|| message!("numbers-under-holes", count));
        Ok(Imported { notes: imported.notes.iter().cloned().chain(hidden).collect(), ..imported })
    }

    fn puzzles(&self, file: &[u8]) -> Outcome<Imported> {
        let usual = Some(self.usual_genre.clone()).filter(|_| !is_code(file));
        let spec = ProblemSpec { puzzle: self.spec.puzzle.clone().or(usual), ..self.spec.clone() };
        let puzzles = spec.puzzle_reader()?.read(file)?;
        let first = &puzzles[0];
        Ok(Imported {
            puzzles: puzzles.iter().map(LevelText::of).collect(),
            ..Imported::new(Kind::Puzzle, first.rows(), first.cols(), &first.notes())
        })
    }
}
