//! Boards and numbers as they cross between the page and the solver. No reader sees them, so nothing is guessed.

use gridpick::front::PlacementData;
use gridpick::{Board, Cell, Decimal, Error, Numbers, Result, Square, message};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What one character of a [`BoardData`] stands for.
#[derive(Clone, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    Hole,
    Wall,
    Open,
    Label(String),
}

/// A board may have millions of cells, so each is one character.
#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct BoardData {
    pub rows: Vec<String>,
    pub legend: Vec<(char, Meaning)>,
    #[tsify(optional)]
    pub placement: Option<PlacementData>,
}

/// Lines of decimal numbers with spaces between them, in digits so that they stay exact.
#[derive(Deserialize, Serialize, Tsify)]
pub struct NumbersData(pub String);

/// Stands where a cell has no number.
const NO_DATA: &str = "NaN";

pub fn malformed() -> Error {
    Error::input(message!("malformed-request"))
}

pub fn is_open(board: &Board, cell: Cell) -> bool {
    matches!(board.square(cell), Some(Square::Open(_)))
}

/// The number of columns, if all the rows agree on it.
fn width(mut widths: impl Iterator<Item = usize>) -> Result<usize> {
    let cols = widths.next().unwrap_or(0);
    widths.all(|width| width == cols).then_some(cols).ok_or_else(malformed)
}

impl Meaning {
    fn square(&self) -> Square<'_> {
        match self {
            Self::Hole => Square::Hole,
            Self::Wall => Square::Wall,
            Self::Open => Square::Open(None),
            Self::Label(label) => Square::Open(Some(label)),
        }
    }
}

impl BoardData {
    /// A label that is one ASCII letter or digit is its own character, unless that is the hole's.
    pub fn of(board: &Board) -> Self {
        let mut spare = '\u{100}'..;
        let mut legend = vec![('0', Meaning::Hole), ('#', Meaning::Wall), ('.', Meaning::Open)];
        for label in board.labels() {
            let own = label.parse().ok().filter(|&own: &char| own.is_ascii_alphanumeric() && own != '0');
            legend.extend(own.or_else(|| spare.next()).map(|code| (code, Meaning::Label(label.into()))));
        }
        let code = |cell| {
            let square = board.square(cell)?;
            legend.iter().find(|(_, meaning)| meaning.square() == square).map(|(code, _)| *code)
        };
        let row = |row| (0..board.cols()).filter_map(|col| code(Cell::new(row, col))).collect();
        Self { rows: (0..board.rows()).map(row).collect(), legend, placement: PlacementData::of(board) }
    }

    pub fn meaning(&self, code: char) -> Option<&Meaning> {
        self.legend.iter().find(|(known, _)| *known == code).map(|(_, meaning)| meaning)
    }

    pub fn board(&self) -> Result<Board> {
        let cols = width(self.rows.iter().map(|row| row.chars().count()))?;
        let (mut codes, mut is_sound) = (self.rows.iter().flat_map(|row| row.chars()), true);
        let board = Board::from_fn(self.rows.len(), cols, |_| {
            let meaning = codes.next().and_then(|code| self.meaning(code));
            is_sound &= meaning.is_some();
            meaning.map_or(Square::Hole, Meaning::square)
        })?;
        let board = is_sound.then_some(board).ok_or_else(malformed)?;
        self.placement.iter().try_fold(board, |board, placement| placement.place(board))
    }
}

impl NumbersData {
    pub fn of(numbers: &Numbers) -> Self {
        let digits = |cell| numbers.get(cell).map_or(NO_DATA.into(), |number| number.to_string());
        let row = |row| Vec::from_iter((0..numbers.cols()).map(|col| digits(Cell::new(row, col)))).join(" ");
        Self(Vec::from_iter((0..numbers.rows()).map(row)).join("\n"))
    }

    /// Those under the holes and walls of `board` are left out, so that they round no others.
    pub fn numbers(&self, board: &Board) -> Result<Numbers> {
        let cols = width(self.0.split('\n').map(|row| row.split(' ').count()))?;
        let (mut words, mut failure) = (self.0.split([' ', '\n']), None);
        let numbers = Numbers::from_fn(self.0.split('\n').count(), cols, |cell| {
            let digits = words.next().filter(|&word| is_open(board, cell) && word != NO_DATA)?;
            digits.parse::<Decimal>().map_err(|error| failure = Some(error)).ok()
        });
        failure.map_or(numbers, Err)
    }
}
