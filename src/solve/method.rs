//! The names of the engines.

use crate::engine::textbook::{Backtrack, ColourSplit, Subsets, Visiting};
use crate::engine::tree::Tree;
use crate::engine::{
    Engine, branch, cores, diagram, flood, grow, lines, matching, queens, ranked, rejection, search, shapes,
    sweep,
};
use crate::{Error, Result};

/// An engine. The planner chooses one unless [`Options::method`](crate::Options::method) does. It prints
/// and parses as the name that `--method` takes; `docs/how-it-works.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Bipartite matching: the most bishops, rooks or knights.
    Matching,
    /// A flood fill: the largest region.
    Flood,
    /// The bit-parallel walk over shapes: small regions.
    Shapes,
    /// Bitboard search in vector batches: one queen, or the like, in every row.
    Queens,
    /// Recurrences over rows and columns: placements of a piece with two slides.
    Lines,
    /// A sweep over plain arrays: all the placements of a leaper.
    Ranked,
    /// The frontier sweep: any rule on a narrow board.
    Sweep,
    /// A sweep over decision diagrams: the most short-range pieces among holes.
    Diagram,
    /// Learning from conflicts: the most short-range pieces among few holes.
    Cores,
    /// Branch and bound on a linear programme: the most pieces of any kind.
    Branch,
    /// Constraint-driven search: puzzles, and few pieces.
    Search,
    /// Growing regions a cell at a time, under any quotas.
    Grow,
    /// Sampling by trial: few pieces on a large board.
    Rejection,
    /// Textbook: backtracking on the light and the dark squares separately.
    ColourSplit,
    /// Textbook: take or skip each cell in turn.
    Backtrack,
    /// Textbook: try every subset.
    Subsets,
}

/// In the order of `Method`, which is the order in which the planner asks for estimates: cheapest first.
const ENGINES: [(Method, &str, &dyn Engine); 16] = [
    (Method::Matching, "matching", &matching::Matching),
    (Method::Flood, "flood", &flood::Flood),
    (Method::Shapes, "shapes", &shapes::Shapes),
    (Method::Queens, "queens", &queens::Queens),
    (Method::Lines, "lines", &lines::Lines),
    (Method::Ranked, "ranked", &ranked::Ranked),
    (Method::Sweep, "sweep", &sweep::Sweep),
    (Method::Diagram, "diagram", &diagram::Diagram),
    (Method::Cores, "cores", &cores::Cores),
    (Method::Branch, "branch", &branch::Branch),
    (Method::Search, "search", &Tree::<search::Search>::ENGINE),
    (Method::Grow, "grow", &Tree::<grow::Grow>::ENGINE),
    (Method::Rejection, "rejection", &rejection::Rejection),
    (Method::ColourSplit, "colour-split", &ColourSplit),
    (Method::Backtrack, "backtrack", &Visiting(Backtrack)),
    (Method::Subsets, "subsets", &Visiting(Subsets)),
];

impl Method {
    /// Every method, the textbook ones last.
    pub fn all() -> impl Iterator<Item = Self> {
        ENGINES.into_iter().map(|(method, ..)| method)
    }

    pub(super) fn engine(self) -> &'static dyn Engine {
        ENGINES[self as usize].2
    }

    pub(super) fn is_textbook(self) -> bool {
        matches!(self, Self::ColourSplit | Self::Backtrack | Self::Subsets)
    }
}

impl std::fmt::Display for Method {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(ENGINES[*self as usize].1)
    }
}

impl std::str::FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = ENGINES.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(text));
        found
            .map(|(method, ..)| *method)
            .ok_or_else(|| Error::unknown_name("method", text, &ENGINES.map(|(_, name, _)| name)))
    }
}
