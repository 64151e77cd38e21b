//! From a specification and its files to its problem.

use super::content::{Content, Input, Inputs, Shape};
use crate::catalogue::Genre;
use crate::message::{Argument, option};
use crate::spec::{Cells, FileName, ProblemSpec, Sides};
use crate::{Board, Error, Message, Numbers, Problem, Result, message};

/// What a specification states.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// It is valid.
    pub problem: Problem,
    /// What the readers assumed, and what may be a slip.
    pub notes: Vec<Message>,
}

struct Loader<'a> {
    spec: &'a ProblemSpec,
    inputs: &'a dyn Inputs,
    notes: Vec<Message>,
}

impl ProblemSpec {
    /// Validates it, and reads its files. An error names its field and its file, where one is to blame.
    pub fn load(&self, inputs: &dyn Inputs) -> Result<Loaded> {
        self.validate()?;
        let mut loader = Loader { spec: self, inputs, notes: Vec::new() };
        let mut problem = loader.ruled()?;
        if let (Some(file), None) = (&self.weights, &problem.weights) {
            let weights = loader.numbers(file, problem.board()).map_err(|error| error.in_field("weights"))?;
            problem = problem.weights(weights);
        }
        for sum in &self.sum {
            let numbers = loader.numbers(&sum.0, problem.board()).map_err(|error| error.in_field("sum"))?;
            problem = problem.sum(numbers, sum.total()?);
        }
        problem = self.constrained(problem);
        loader.notes.extend(problem.validate()?);
        Ok(Loaded { problem, notes: loader.notes })
    }

    /// The file of weights, if that is all there is of a board.
    pub fn weights_as_board(&self) -> Option<&FileName> {
        self.weights.as_ref().filter(|_| self.board.is_none() && self.size.is_none() && self.puzzle.is_none())
    }
}

impl Loader<'_> {
    /// The board under its rules, with the weights if they give the board.
    fn ruled(&mut self) -> Result<Problem> {
        let spec = self.spec;
        if let Some(file) = spec.weights_as_board() {
            let weights = self.numbers_as_board(file).map_err(|error| error.in_field("weights"))?;
            return Ok(spec.ruled(weights.board())?.weights(weights));
        }
        match (&spec.board, spec.size) {
            (Some(file), _) if let Some(genre) = &spec.puzzle => self.posed(genre, file),
            (Some(file), _) => spec.ruled(self.board(file).map_err(|error| error.in_field("board"))?),
            (None, size) => {
                let Sides(rows, cols) = size.expect("a valid specification has a board");
                spec.ruled(Board::open(rows, cols).map_err(|error| error.in_field("size"))?)
            }
        }
    }

    fn board(&mut self, FileName(file): &FileName) -> Result<Board> {
        let Input { name, content } = self.inputs.open(file)?;
        let is_new = !matches!(content, Content::Board(_));
        let board =
            self.spec.of_the_board().read_board(content).map_err(|error| error.in_file(name.as_deref()))?;
        self.notes.extend(board.notes().iter().filter(|_| is_new).cloned());
        Ok(board)
    }

    /// A puzzle, to which any other rules are added.
    fn posed(&mut self, genre: &str, FileName(file): &FileName) -> Result<Problem> {
        // An unknown genre is said before a missing file.
        Genre::find(genre).map_err(|error| error.in_field("puzzle"))?;
        let puzzles = self.spec.read_puzzles(self.inputs.open(file)?)?;
        let [puzzle] = &puzzles[..] else {
            let cause = message!("several-puzzles", count = puzzles.len());
            return Err(Error::input(cause).with_remedy(message!("give-one")));
        };
        if puzzle.total().is_some() && matches!(self.spec.cells, Some(Cells::Within(_) | Cells::N)) {
            let remedy = message!("leave-out-cells", cells = option("cells"));
            return Err(Error::input(message!("puzzle-has-total")).with_remedy(remedy));
        }
        self.notes.extend(puzzle.notes());
        Ok(self.spec.rules()?.into_iter().fold(puzzle.problem(), Problem::and))
    }

    fn numbers(&mut self, file: &FileName, board: &Board) -> Result<Numbers> {
        let (numbers, notes) = self.read(file, self.spec.of_every_file(), Shape::Of(board))?;
        self.notes.extend(notes);
        Ok(numbers)
    }

    /// Where the file has two readings, the first file of a sum that has only one gives the shape.
    fn numbers_as_board(&mut self, file: &FileName) -> Result<Numbers> {
        let can_reopen = |file: &&FileName| self.inputs.can_reopen(&file.0);
        let (numbers, notes) = match self.read(file, self.spec.of_the_board(), Shape::Unknown) {
            Err(error) if error.settling_option().is_some() && can_reopen(&file) => {
                let mut others = self.spec.sum.iter().map(|sum| &sum.0).filter(can_reopen);
                let alone = |other| self.read(other, self.spec.of_every_file(), Shape::Unknown).ok();
                let (other, _) = others.find_map(alone).ok_or(error)?;
                self.read(file, self.spec.of_the_board(), Shape::Like(&other))?
            }
            outcome => outcome?,
        };
        self.notes.extend(notes);
        Ok(numbers)
    }

    /// The numbers in a file, and its notes under its name.
    fn read(&self, file: &FileName, spelling: ProblemSpec, shape: Shape) -> Result<(Numbers, Vec<Message>)> {
        let Input { name, content } = self.inputs.open(&file.0)?;
        let numbers =
            spelling.read_numbers(content, shape).map_err(|error| error.in_file(name.as_deref()))?;
        let place = Argument::File(name.unwrap_or_default());
        let notes = numbers.notes().iter().map(|note| note.within(&place)).collect();
        Ok((numbers, notes))
    }
}
