//! The checker. It follows the definitions cell by cell and shares no code with any engine.

use super::{Constraint, Offset, Piece, Problem, Rule, Span, Topology};
use crate::error::quote;
use crate::{Cell, Result, Square};
use foldhash::{HashMap, HashSet};

/// Across the edges of a cell, then across its corners.
const AROUND: [Offset; 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// One way in which a choice or a cover is wrong. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The rule that is broken.
    pub kind: FaultKind,
    /// The cells that break it.
    pub cells: Vec<Cell>,
    message: String,
}

/// The rules that a [`Fault`] can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A cell is off the board, a hole or a wall.
    NotOpen,
    /// A cell is given twice.
    Repeated,
    /// Two pieces attack each other.
    Attack,
    /// The cells are not one region. Each part is a fault of its own.
    Connected,
    /// The number of cells is wrong.
    Size,
    /// A quota on a label, row or column is missed.
    Quota,
    /// A required cell is not chosen.
    Required,
    /// A forbidden cell is chosen.
    Forbidden,
    /// A cover does not prove the maximum.
    Cover,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, cells: Vec<Cell>, message: String) -> Self {
        Self { kind, cells, message }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl Problem {
    /// The faults of `cells` as a choice: none if it is legal. Whether it is one of the
    /// [largest](Self::largest_only) is a question for [`max`](Self::max), and is not checked.
    ///
    /// ```
    /// use gridpick::{Board, Cell, Problem, Rule};
    ///
    /// let queens = Problem::new(Board::open(4, 4)?, Rule::Apart("queen".parse()?));
    /// let faults = queens.check(&[Cell::new(0, 0), Cell::new(3, 3)])?;
    /// assert_eq!(faults[0].to_string(), "the pieces at 1,1 and 4,4 attack each other");
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`validate`](Self::validate).
    pub fn check(&self, cells: &[Cell]) -> Result<Vec<Fault>> {
        self.validate()?;
        // `largest_only` is a question for `max`.
        let Self { board, rule, topology: _, constraints, largest_only: _ } = self;
        let (mut faults, mut chosen) = (Vec::new(), HashSet::default());
        for &cell in cells {
            let (kind, what) = match board.square(cell) {
                None => (FaultKind::NotOpen, "off the board"),
                Some(Square::Hole) => (FaultKind::NotOpen, "a hole"),
                Some(Square::Wall) => (FaultKind::NotOpen, "a wall"),
                Some(Square::Open(_)) if chosen.insert(cell) => continue,
                Some(Square::Open(_)) => (FaultKind::Repeated, "given twice"),
            };
            faults.push(Fault::new(kind, vec![cell], format!("cell {cell} is {what}")));
        }
        let mut cells: Vec<Cell> = chosen.iter().copied().collect();
        cells.sort_unstable();
        match rule {
            Rule::Apart(piece) => self.check_attacks(piece, &cells, &chosen, &mut faults),
            Rule::Connected => self.check_connection(&AROUND[..4], &cells, chosen, &mut faults),
            Rule::ConnectedByCorners => self.check_connection(&AROUND, &cells, chosen, &mut faults),
        }
        for constraint in constraints {
            faults.extend(self.check_constraint(constraint, &cells));
        }
        Ok(faults)
    }

    /// `cells` are open, and in row-major order.
    fn check_constraint(&self, constraint: &Constraint, cells: &[Cell]) -> Vec<Fault> {
        let is_chosen = |cell: &Cell| cells.binary_search(cell).is_ok();
        match *constraint {
            Constraint::Size(wanted) => {
                miscount(FaultKind::Size, "the board", wanted, cells).into_iter().collect()
            }
            Constraint::Label(ref label, wanted) => {
                self.check_label(label, wanted, cells).into_iter().collect()
            }
            Constraint::EachLabel(each) => {
                let check = |label| self.check_label(label, Span::exactly(each), cells);
                self.board.labels().filter_map(check).collect()
            }
            Constraint::EachRow(each) => check_lines("row", self.board.rows(), |cell| cell.row, each, cells),
            Constraint::EachCol(each) => {
                check_lines("column", self.board.cols(), |cell| cell.col, each, cells)
            }
            Constraint::Required(ref required) => {
                let missing = |&cell: &Cell| {
                    Fault::new(
                        FaultKind::Required,
                        vec![cell],
                        format!("the required cell {cell} is not chosen"),
                    )
                };
                required.iter().filter(|cell| !is_chosen(cell)).map(missing).collect()
            }
            Constraint::Forbidden(cell) if is_chosen(&cell) => {
                vec![Fault::new(
                    FaultKind::Forbidden,
                    vec![cell],
                    format!("the forbidden cell {cell} is chosen"),
                )]
            }
            Constraint::Forbidden(_) => Vec::new(),
        }
    }

    fn moved(&self, cell: Cell, (down, right): Offset) -> Option<Cell> {
        let along = |at: usize, by: isize, side: usize| match self.topology {
            Topology::Flat => at.checked_add_signed(by).filter(|&to| to < side),
            Topology::Torus => Some((at as isize + by).rem_euclid(side as isize) as usize),
        };
        Some(Cell::new(along(cell.row, down, self.board.rows())?, along(cell.col, right, self.board.cols())?))
    }

    /// The cells that a rider on `from` reaches along `slide`, nearest first.
    pub(super) fn ray(&self, from: Cell, slide: Offset) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.moved(from, slide), move |&cell| self.moved(cell, slide))
            .take_while(move |&cell| cell != from && self.board.square(cell) != Some(Square::Wall))
    }

    /// The cells one leap forwards from `from`.
    pub(super) fn leaps(&self, piece: &Piece, from: Cell) -> impl Iterator<Item = Cell> {
        self.steps(piece).filter_map(move |step| self.moved(from, step)).filter(move |&to| to != from)
    }

    fn steps(&self, piece: &Piece) -> impl Iterator<Item = Offset> {
        let Piece { steps, slides: _, squared_reach } = piece;
        let [height, width] = [self.board.rows(), self.board.cols()]
            .map(|side| (side as isize - 1).min(squared_reach.isqrt() as isize));
        let around = (0..=height).flat_map(move |down| (-width..=width).map(move |right| (down, right)));
        let is_near = move |&(down, right): &Offset| {
            (down, right) > (0, 0) && (down as i64).pow(2) + (right as i64).pow(2) <= *squared_reach as i64
        };
        steps.iter().copied().chain(around.filter(is_near))
    }

    /// Attack is symmetric, so looking forwards from each piece finds every pair.
    fn check_attacks(&self, piece: &Piece, cells: &[Cell], chosen: &HashSet<Cell>, faults: &mut Vec<Fault>) {
        let mut pairs = Vec::new();
        for &from in cells {
            let leaps = self.leaps(piece, from).filter(|to| chosen.contains(to));
            let rides =
                piece.slides.iter().filter_map(|&slide| self.ray(from, slide).find(|to| chosen.contains(to)));
            pairs.extend(leaps.chain(rides).map(|to| (from.min(to), from.max(to))));
        }
        pairs.sort_unstable();
        pairs.dedup();
        for (a, b) in pairs {
            faults.push(Fault::new(
                FaultKind::Attack,
                vec![a, b],
                format!("the pieces at {a} and {b} attack each other"),
            ));
        }
    }

    fn check_connection(
        &self,
        around: &[Offset],
        cells: &[Cell],
        mut unvisited: HashSet<Cell>,
        faults: &mut Vec<Fault>,
    ) {
        let mut parts = Vec::new();
        for &start in cells {
            let mut part: Vec<Cell> = unvisited.take(&start).into_iter().collect();
            let mut done = 0;
            while let Some(&cell) = part.get(done) {
                let near = around.iter().filter_map(|&step| self.moved(cell, step));
                part.extend(near.filter(|next| unvisited.remove(next)));
                done += 1;
            }
            parts.extend((!part.is_empty()).then_some(part));
        }
        let total = parts.len();
        if total == 0 {
            faults.push(Fault::new(
                FaultKind::Connected,
                Vec::new(),
                "a region needs at least one cell".into(),
            ));
        }
        for (at, mut part) in parts.into_iter().enumerate().filter(|_| total > 1) {
            part.sort_unstable();
            let message =
                format!("the cells are not connected: part {} of {total} starts at {}", at + 1, part[0]);
            faults.push(Fault::new(FaultKind::Connected, part, message));
        }
    }

    fn check_label(&self, label: &str, wanted: Span, cells: &[Cell]) -> Option<Fault> {
        let id = self.board.find_label(label);
        let found: Vec<Cell> =
            cells.iter().copied().filter(|&cell| Some(self.board.label_id(cell)) == id).collect();
        miscount(FaultKind::Quota, format_args!("label {}", quote(label)), wanted, &found)
    }
}

fn check_lines(
    name: &str,
    lines: usize,
    line_of: fn(Cell) -> usize,
    each: usize,
    cells: &[Cell],
) -> Vec<Fault> {
    let mut on_line: HashMap<usize, Vec<Cell>> = HashMap::default();
    for &cell in cells {
        on_line.entry(line_of(cell)).or_default().push(cell);
    }
    let check = |line: usize| {
        let found = on_line.get(&line).map_or(&[][..], Vec::as_slice);
        miscount(FaultKind::Quota, format_args!("{name} {}", line + 1), Span::exactly(each), found)
    };
    (0..lines).filter_map(check).collect()
}

fn miscount(kind: FaultKind, place: impl std::fmt::Display, wanted: Span, found: &[Cell]) -> Option<Fault> {
    let message = || format!("{place} has {} chosen, and needs {wanted}", found.len());
    (!wanted.contains(found.len())).then(|| Fault::new(kind, found.to_vec(), message()))
}
