//! What a drawing shows, whichever form it takes.

use gridpick::{Board, Cell, Line, Problem, Rule, Square};
use std::sync::LazyLock;

pub struct Picture<'a> {
    pub board: &'a Board,
    pub rule: &'a Rule,
    /// In row-major order.
    pub chosen: Vec<Cell>,
    /// The cells of faults, in row-major order.
    pub blamed: Vec<Cell>,
    pub cover: &'a [Line],
}

impl<'a> Picture<'a> {
    pub fn new(problem: &'a Problem, mut chosen: Vec<Cell>) -> Self {
        chosen.sort_unstable();
        Self { board: problem.board(), rule: problem.rule(), chosen, blamed: Vec::new(), cover: &[] }
    }

    pub fn blaming(self, mut blamed: Vec<Cell>) -> Self {
        blamed.sort_unstable();
        Self { blamed, ..self }
    }

    pub fn is_chosen(&self, cell: Cell) -> bool {
        self.chosen.binary_search(&cell).is_ok()
    }

    pub fn is_blamed(&self, cell: Cell) -> bool {
        self.blamed.binary_search(&cell).is_ok()
    }

    pub fn is_region(&self) -> bool {
        !matches!(self.rule, Rule::Apart(_))
    }

    pub fn glyph(&self) -> &'static str {
        static GLYPHS: LazyLock<Vec<(Rule, &str)>> = LazyLock::new(|| {
            let named = [
                ("bishop", "♝"),
                ("rook", "♜"),
                ("knight", "♞"),
                ("queen", "♛"),
                ("king", "♚"),
                ("rook+king", "♛"),
            ];
            named
                .into_iter()
                .filter_map(|(name, glyph)| Some((Rule::Apart(name.parse().ok()?), glyph)))
                .collect()
        });
        GLYPHS.iter().find(|(rule, _)| rule == self.rule).map_or("●", |(_, glyph)| glyph)
    }
}

pub fn cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let cols = board.cols();
    (0..board.rows()).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
}

/// The labels worth showing, in order. A lone `1` only says that a cell is open.
pub struct Labels<'a>(pub Vec<&'a str>);

impl<'a> Labels<'a> {
    pub fn of(board: &'a Board) -> Self {
        let mut labels: Vec<&str> = board.labels().collect();
        labels.sort_unstable();
        Self(if labels == ["1"] { Vec::new() } else { labels })
    }

    pub fn find(&self, square: Square) -> Option<usize> {
        let Square::Open(Some(label)) = square else { return None };
        self.0.binary_search(&label).ok()
    }

    /// A pale colour, on which black can be read.
    pub fn colour(label: usize) -> (u8, u8, u8) {
        let palette = if (label / 12).is_multiple_of(2) { &colorous::SET3[..] } else { &colorous::SET2[..] };
        palette[label % 12 % palette.len()].as_tuple()
    }
}
