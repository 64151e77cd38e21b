//! A problem that is the same everywhere: an open board, under rules that each look only so far.

use crate::budget::Budget;
use crate::model::{Instance, prepare};
use crate::problem::{Constraint, Mark, Offset};
use crate::{Board, Piece, Problem, Result, Rule};

#[derive(Clone, Copy)]
pub struct Uniform<'a> {
    pub problem: &'a Problem,
    /// The cells that one constraint reads lie at most so many lines apart.
    pub span: usize,
    /// Whether every rule is such constraints alone.
    pub is_local: bool,
    /// Whether a choice is legal just if each of its clusters is. A cluster is joined by steps within the span.
    pub has_clusters: bool,
    /// Whether a choice is one region, and so one cluster.
    pub is_connected: bool,
}

impl<'a> Uniform<'a> {
    /// It leaves the constraints to its caller.
    pub fn of(problem: &'a Problem) -> Option<Self> {
        let board = problem.board();
        let is_plain = problem.only.is_none() && problem.optimal.is_none() && !problem.is_up_to_symmetry;
        let mut all = Self { problem, span: 0, is_local: true, has_clusters: true, is_connected: false };
        for rule in &problem.rules {
            let (span, is_local, has_clusters) = match rule {
                Rule::Any => (0, true, true),
                Rule::Apart(piece) => (reach(piece)?, true, true),
                Rule::Dominate(piece) | Rule::TotallyDominate(piece) => (2 * reach(piece)?, true, false),
                Rule::Neighbours(piece, _) => (2 * reach(piece)?, true, true),
                Rule::RestNeighbours(piece, counts) => (2 * reach(piece)?, true, counts.contains(0)),
                Rule::Avoid(pattern) => {
                    let has_chosen = pattern.marks.iter().any(|&(_, mark)| mark == Mark::Chosen);
                    let distances = pattern.marks.iter().flat_map(|(from, _)| {
                        pattern.marks.iter().map(move |(to, _)| length((to.0 - from.0, to.1 - from.1)))
                    });
                    (distances.max()?, true, has_chosen)
                }
                Rule::RegionCells(_) | Rule::Connected | Rule::ConnectedByCorners => (1, false, true),
                Rule::RestConnected
                | Rule::RestConnectedByCorners
                | Rule::Regions(_)
                | Rule::RestRegions(_)
                | Rule::RestRegionCells(_)
                | Rule::RowRuns(_)
                | Rule::ColRuns(_)
                | Rule::Symmetric(_)
                | Rule::Tile(_)
                | Rule::Districts(_)
                | Rule::DistrictCells(_) => return None,
            };
            all.span = all.span.max(span);
            all.is_local &= is_local;
            all.is_connected |= matches!(rule, Rule::Connected | Rule::ConnectedByCorners);
            all.has_clusters &= has_clusters;
        }
        (is_plain && board.open_plane().count() == board.rows() * board.cols()).then_some(all)
    }

    pub fn sides(self) -> [usize; 2] {
        [self.problem.board().rows(), self.problem.board().cols()]
    }

    /// Its rules on an open board of these sides, under these constraints. `None` if presolve takes a cell out of play.
    pub fn on(
        self,
        [rows, cols]: [usize; 2],
        constraints: Vec<Constraint>,
        budget: &Budget,
    ) -> Result<Option<Instance>> {
        let bare = Problem::new(Board::open(rows, cols)?, Rule::Any).topology(self.problem.topology);
        let instance =
            prepare(&Problem { rules: self.problem.rules.clone(), constraints, ..bare }, budget)?.instance;
        Ok((instance.ground().cells == rows * cols).then_some(instance))
    }
}

/// In lines. `None` if it slides.
fn reach(piece: &Piece) -> Option<usize> {
    let of_disc = usize::try_from(piece.squared_reach.isqrt()).ok().filter(|&lines| lines < 1 << 16)?;
    piece.slides.is_empty().then(|| piece.steps.iter().copied().map(length).fold(of_disc, usize::max))
}

fn length((down, right): Offset) -> usize {
    down.unsigned_abs().max(right.unsigned_abs())
}
