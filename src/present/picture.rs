//! What a drawing shows, whichever form it takes.

use super::groups::Groups;
use super::marks::Marks;
use super::relief::Relief;
use crate::problem::Span;
use crate::{Board, Cell, Line, Piece, Problem, Rule};
use std::sync::LazyLock;

/// A piece that has no glyph of its own.
pub(super) const DISC: &str = "●";

/// A choice on its board, for a [`Look`](super::Look) or a [`Sheet`](super::Sheet) to draw.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    pub(super) problem: &'a Problem,
    pub(super) board: &'a Board,
    /// `None` if the chosen cells are painted.
    piece: Option<&'a Piece>,
    pub(super) chosen: Marks,
    pub(super) groups: Option<Groups>,
    /// The cells of faults.
    pub(super) blamed: Marks,
    pub(super) cover: &'a [Line],
}

impl<'a> Picture<'a> {
    /// The board of `problem`, with those of the `chosen` cells that are on it.
    pub fn new(problem: &'a Problem, chosen: impl IntoIterator<Item = Cell>) -> Self {
        let (board, piece) = (problem.board(), piece_of(problem.rules()));
        Self {
            problem,
            board,
            piece,
            chosen: Marks::new(board, chosen),
            groups: None,
            blamed: Marks::default(),
            cover: &[],
        }
    }

    /// With the tiles or the districts of the choice, if the problem has those.
    #[must_use]
    pub fn with_groups(self, groups: &[Vec<Cell>]) -> Self {
        Self { groups: self.problem.has_groups().then(|| Groups::new(self.problem, groups)), ..self }
    }

    /// What a raster has at a cell: the number of its group from 1, or else 1 if it is chosen. `None` at a hole or a wall.
    pub(super) fn number(&self, cell: Cell) -> Option<u32> {
        let number = self
            .groups
            .as_ref()
            .map_or_else(|| self.chosen.contains(cell).into(), |groups| groups.number(cell));
        (number > 0 || self.board.open_plane().get(cell)).then_some(number)
    }

    pub(super) fn blaming(self, blamed: impl IntoIterator<Item = Cell>) -> Self {
        Self { blamed: Marks::new(self.board, blamed), ..self }
    }

    pub(super) fn covered_by(self, cover: Option<&'a [Line]>) -> Self {
        Self { cover: cover.unwrap_or_default(), ..self }
    }

    /// `None` if there are no weights.
    pub(super) fn relief(&self) -> Option<Relief<'a>> {
        self.problem.weights.as_ref().map(|weights| Relief::new(weights, self.board))
    }

    /// Whether the chosen cells are painted, rather than given a piece each.
    pub(super) fn is_painted(&self) -> bool {
        self.piece.is_none()
    }

    pub(super) fn glyph(&self) -> &'static str {
        const NAMED: [(&str, &str); 6] = [
            ("bishop", "♝"),
            ("rook", "♜"),
            ("knight", "♞"),
            ("queen", "♛"),
            ("king", "♚"),
            ("rook+king", "♛"),
        ];
        static GLYPHS: LazyLock<Vec<(Piece, &str)>> = LazyLock::new(|| {
            let parsed = |(name, glyph): (&str, _)| Some((name.parse().ok()?, glyph));
            NAMED.into_iter().filter_map(parsed).collect()
        });
        GLYPHS.iter().find(|(piece, _)| Some(piece) == self.piece).map_or(DISC, |(_, glyph)| glyph)
    }
}

/// The first piece that the rules name, unless the choice is a region or has groups.
fn piece_of(rules: &[Rule]) -> Option<&Piece> {
    let mut first = None;
    for rule in rules {
        match rule {
            Rule::Apart(piece) | Rule::Dominate(piece) | Rule::TotallyDominate(piece) => {
                first = first.or(Some(piece))
            }
            // With any other count, the piece only says which cells are neighbours.
            Rule::Neighbours(piece, counts) if counts.is(Span::exactly(0)) => first = first.or(Some(piece)),
            Rule::Connected
            | Rule::ConnectedByCorners
            | Rule::Regions(_)
            | Rule::RegionCells(_)
            | Rule::Tile(_)
            | Rule::Districts(_)
            | Rule::DistrictCells(_) => {
                return None;
            }
            Rule::RestConnected
            | Rule::RestConnectedByCorners
            | Rule::Avoid(_)
            | Rule::Any
            | Rule::Neighbours(..)
            | Rule::RestNeighbours(..)
            | Rule::RestRegions(_)
            | Rule::RestRegionCells(_)
            | Rule::RowRuns(_)
            | Rule::ColRuns(_)
            | Rule::Symmetric(_) => {}
        }
    }
    first
}
