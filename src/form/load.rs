//! From a form to its problem. The command shares the steps that fix the order of the constraints, so that parts,
//! residues and seeds mean the same everywhere.

use super::stated::{Cells, End, Lines, Through};
use super::{Form, Input, Slip};
use crate::catalogue::Puzzle;
use crate::message::{Argument, option, option_with};
use crate::{Board, Cell, Decimal, Error, Message, Numbers, Problem, Rule, Topology, message};
use std::ops::Bound;
use std::str::FromStr;

type Checked<T> = Result<T, Slip>;

/// What a form states.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// It is valid.
    pub problem: Problem,
    /// What the readers assumed, and what may be a slip.
    pub notes: Vec<Message>,
    /// The symbols that were named to the board's reader.
    pub named: Vec<String>,
}

/// The files of a form, and the notes on those read so far.
struct Files<'a> {
    contents: &'a [&'a [u8]],
    notes: Vec<Message>,
}

impl Files<'_> {
    fn numbers(&mut self, input: &Input, board: Option<&Board>) -> Checked<Numbers> {
        let numbers = input.numbers(self.contents, board)?;
        Ok(self.noted(input, numbers))
    }

    /// Where `input` has two readings, the first of the `others` that has one gives the shape.
    fn numbers_as_board<'a>(
        &mut self,
        input: &Input,
        mut others: impl Iterator<Item = &'a Input>,
    ) -> Checked<Numbers> {
        let numbers = match input.numbers(self.contents, None) {
            Err(slip) if slip.settling_option().is_some() => {
                let other = others.find_map(|other| other.numbers(self.contents, None).ok());
                input.numbers_like(self.contents, &other.ok_or(slip)?)?
            }
            outcome => outcome?,
        };
        Ok(self.noted(input, numbers))
    }

    fn noted(&mut self, input: &Input, numbers: Numbers) -> Numbers {
        self.notes.extend(numbers.notes().iter().map(|note| note.within(Argument::File(input.name.clone()))));
        numbers
    }
}

fn parsed<T: FromStr<Err = Error>>(text: &str, field: &str) -> Checked<T> {
    text.parse().map_err(Slip::of(field))
}

fn cell(&[row, col]: &[usize; 2]) -> Cell {
    Cell::new(row, col)
}

fn refusal<T>(cause: Message, remedy: Message) -> Checked<T> {
    Err(Error::input(cause).with_remedy(remedy).into())
}

pub(crate) fn topology(torus: bool, cylinder: bool) -> Topology {
    match (torus, cylinder) {
        (true, _) => Topology::Torus,
        (false, true) => Topology::Cylinder,
        (false, false) => Topology::Flat,
    }
}

pub(crate) fn no_rule() -> Error {
    let remedy = message!(
        "give-rule",
        piece = option("piece"),
        connected = option("connected"),
        dominate = option("dominate"),
        totally_dominate = option("totally_dominate"),
        rest_connected = option("rest_connected"),
        avoid = option("avoid"),
        puzzle = option("puzzle"),
        any = option("any")
    );
    Error::input(message!("no-rule")).with_remedy(remedy)
}

impl Form {
    /// `files` are what its inputs point to. A `board` that is already read stands in for its own.
    pub fn load(&self, files: &[&[u8]], board: Option<Board>) -> Checked<Loaded> {
        let mut files = Files { contents: files, notes: Vec::new() };
        self.refuse_conflicts(board.is_some())?;
        let (mut problem, mut weights) = match &self.puzzle {
            Some(genre) => (self.posed(genre, &mut files)?, None),
            None => self.ruled(board, &mut files)?,
        };
        if let (None, Some(input)) = (&weights, &self.weights) {
            weights = Some(files.numbers(input, Some(problem.board()))?);
        }
        problem = weights.into_iter().fold(problem, Problem::weights);
        for (input, [least, most]) in &self.sum {
            let end = |end: &Option<String>| match end {
                Some(number) => parsed::<Decimal>(number, &input.name).map(Bound::Included),
                None => Ok(Bound::Unbounded),
            };
            let numbers = files.numbers(input, Some(problem.board()))?;
            problem = problem.sum(numbers, (end(least)?, end(most)?));
        }
        let side = problem.board().rows();
        problem = self.constrained(problem, side);
        files.notes.extend(problem.validate()?);
        let named = self.board.iter().chain(&self.weights).flat_map(Input::named).collect();
        Ok(Loaded { problem, notes: files.notes, named })
    }

    fn refuse_conflicts(&self, has_board: bool) -> Checked<()> {
        let is_reshaped = self.torus || self.cylinder || self.each_row.is_some() || self.each_col.is_some();
        if self.size.is_some() && (has_board || self.board.is_some()) {
            refusal(message!("board-and-size"), message!("give-one-of-them"))
        } else if self.torus && self.cylinder {
            refusal(message!("torus-and-cylinder"), message!("give-one-of-them"))
        } else if self.puzzle.is_some() && is_reshaped {
            refusal(
                message!("puzzle-has-shape"),
                message!(
                    "leave-out-shape",
                    torus = option("torus"),
                    cylinder = option("cylinder"),
                    each_row = option("each_row"),
                    each_col = option("each_col")
                ),
            )
        } else if self.puzzle.is_none() && self.stars.is_some() {
            refusal(message!("stars-need-puzzle"), message!("name-genre", puzzle = option("puzzle")))
        } else {
            Ok(())
        }
    }

    fn rules(&self) -> Checked<Vec<Rule>> {
        let mut rules = Vec::new();
        if let Some(piece) = &self.piece {
            rules.push(Rule::Apart(parsed(piece, "piece")?));
        }
        rules.extend(self.connected.map(|through| match through {
            Through::Edges => Rule::Connected,
            Through::Corners => Rule::ConnectedByCorners,
        }));
        for piece in &self.dominate {
            rules.push(Rule::Dominate(parsed(piece, "dominate")?));
        }
        for piece in &self.totally_dominate {
            rules.push(Rule::TotallyDominate(parsed(piece, "totally_dominate")?));
        }
        rules.extend(self.rest_connected.map(|through| match through {
            Through::Edges => Rule::RestConnected,
            Through::Corners => Rule::RestConnectedByCorners,
        }));
        for pattern in &self.avoid {
            rules.push(Rule::Avoid(parsed(pattern, "avoid")?));
        }
        if rules.is_empty() && self.any {
            rules.push(Rule::Any);
        }
        Ok(rules)
    }

    /// The board under its rules, and the weights if they are all there is of a board.
    fn ruled(&self, board: Option<Board>, files: &mut Files) -> Checked<(Problem, Option<Numbers>)> {
        let mut rules = self.rules()?.into_iter();
        let first = rules.next().ok_or_else(no_rule)?;
        let (board, weights) = match (board, &self.board, self.size, &self.weights) {
            (Some(board), ..) => (board, None),
            (_, Some(input), ..) => {
                let board = input.board(files.contents)?;
                files.notes.extend_from_slice(board.notes());
                (board, None)
            }
            (_, _, Some([rows, cols]), _) => (Board::open(rows, cols).map_err(Slip::of("size"))?, None),
            (.., Some(input)) => {
                let weights = files.numbers_as_board(input, self.sum.iter().map(|(input, _)| input))?;
                (weights.board(), Some(weights))
            }
            _ => return refusal(message!("no-board"), message!("give-board", size = option_with("size", 8))),
        };
        let problem = rules.fold(Problem::new(board, first), Problem::and);
        Ok((problem.topology(topology(self.torus, self.cylinder)), weights))
    }

    /// A puzzle, to which any other rules are added.
    fn posed(&self, genre: &str, files: &mut Files) -> Checked<Problem> {
        let Some(input) = &self.board else {
            return refusal(message!("no-puzzle"), message!("give-puzzle"));
        };
        let puzzles = input.puzzles(files.contents, Some(genre), self.stars)?;
        let puzzle = self.only_puzzle(&puzzles)?;
        files.notes.extend(puzzle.notes());
        Ok(self.rules()?.into_iter().fold(puzzle.problem(), Problem::and))
    }

    pub(crate) fn only_puzzle<'a>(&self, puzzles: &'a [Puzzle]) -> Result<&'a Puzzle, Error> {
        let [puzzle] = puzzles else {
            return Err(Error::input(message!("several-puzzles", count = puzzles.len()))
                .with_remedy(message!("give-one")));
        };
        if puzzle.total().is_some() && matches!(self.cells, Some(Cells::Within(_) | Cells::N)) {
            return Err(Error::input(message!("puzzle-has-total"))
                .with_remedy(message!("leave-out-cells", cells = option("cells"))));
        }
        Ok(puzzle)
    }

    /// `side` is what `n` stands for.
    pub(crate) fn constrained(&self, mut problem: Problem, side: usize) -> Problem {
        problem = match self.optimal {
            Some(End::Max) => problem.heaviest_only(),
            Some(End::Min) => problem.lightest_only(),
            None => problem,
        };
        if self.up_to_symmetry {
            problem = problem.up_to_symmetry();
        }
        problem = match self.cells {
            Some(Cells::Within(range)) => problem.cells(range.ends()),
            Some(Cells::N) => problem.cells(side..=side),
            Some(Cells::Max) => problem.largest_only(),
            Some(Cells::Min) => problem.smallest_only(),
            None => problem,
        };
        let at_least = self.at_least.iter().map(|(label, chosen)| (label, *chosen..=usize::MAX));
        let at_most = self.at_most.iter().map(|(label, chosen)| (label, 0..=*chosen));
        let exactly = self.exactly.iter().map(|(label, chosen)| (label, *chosen..=*chosen));
        for (label, chosen) in at_least.chain(at_most).chain(exactly) {
            problem = problem.quota(label, chosen);
        }
        if let Some(chosen) = self.each_label {
            problem = problem.each_label(chosen.ends());
        }
        problem = match &self.each_row {
            Some(Lines::Alike(chosen)) => problem.each_row(chosen.ends()),
            Some(Lines::Listed(rows)) => problem.rows_in(rows.iter().map(|chosen| chosen.ends())),
            None => problem,
        };
        problem = match &self.each_col {
            Some(Lines::Alike(chosen)) => problem.each_col(chosen.ends()),
            Some(Lines::Listed(cols)) => problem.cols_in(cols.iter().map(|chosen| chosen.ends())),
            None => problem,
        };
        if let Some(sides) = self.perimeter {
            problem = problem.perimeter(sides.ends());
        }
        for (cells, chosen) in &self.among {
            problem = problem.among(cells.iter().map(cell), chosen.ends());
        }
        problem = self.require.iter().map(cell).fold(problem, Problem::require);
        self.forbid.iter().map(cell).fold(problem, Problem::forbid)
    }
}
