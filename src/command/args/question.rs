//! The arguments of the questions.

use super::limits::LimitArgs;
use super::values::{self, Cells, MethodChoice, OpenBoards, Range, Sum};
use crate::catalogue::Genre;
use crate::command::source::{is_stdin, takes_stdin};
use crate::{Cell, DecimalMark, Encoding, Headings, NoData, Pattern, Piece};
use clap::{Args, ValueEnum};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Connection {
    Edges,
    Corners,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Svg,
    /// An ESRI ASCII raster
    Asc,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Optimal {
    Max,
    Min,
}

#[derive(Args)]
pub struct ProblemArgs {
    /// The board: a file, or - for standard input
    pub board: Option<PathBuf>,

    /// No two chosen cells attack each other: bishop, rook+king, leaper:1,3, closer:4, ...
    #[arg(long, help_heading = "Rule", value_parser = values::parsed::<Piece>)]
    pub piece: Option<Piece>,
    /// The chosen cells form one region
    #[arg(long, help_heading = "Rule", value_name = "THROUGH", num_args = 0..=1, require_equals = true, default_missing_value = "edges")]
    pub connected: Option<Connection>,
    /// Every open cell is chosen, or attacked by this piece on a chosen cell
    #[arg(long, help_heading = "Rule", value_name = "PIECE", value_parser = values::parsed::<Piece>)]
    pub dominate: Vec<Piece>,
    /// Every open cell is attacked by this piece on another, chosen cell
    #[arg(long, help_heading = "Rule", value_name = "PIECE", value_parser = values::parsed::<Piece>)]
    pub totally_dominate: Vec<Piece>,
    /// The open cells that are not chosen form one region
    #[arg(long, help_heading = "Rule", value_name = "THROUGH", num_args = 0..=1, require_equals = true, default_missing_value = "edges")]
    pub rest_connected: Option<Connection>,
    /// This occurs nowhere, however turned: @@/@@ (@ chosen, o open and not chosen, x not chosen, . anything)
    #[arg(long, help_heading = "Rule", value_name = "PATTERN", value_parser = values::parsed::<Pattern>)]
    pub avoid: Vec<Pattern>,
    /// No rule: any open cells may be chosen
    #[arg(long, help_heading = "Rule")]
    pub any: bool,
    /// The rules of a genre; the board is then a puzzle's file or link
    #[arg(long, help_heading = "Rule", value_name = "GENRE", value_parser = values::genre, conflicts_with_all = ["size", "open", "holes", "walls", "torus", "cylinder", "each_row", "each_col"])]
    pub puzzle: Option<&'static Genre>,
    /// The stars in each row, column and room of --puzzle star-battle
    #[arg(long, help_heading = "Rule", value_name = "K", requires = "puzzle")]
    pub stars: Option<usize>,
    /// Wrap rows and columns
    #[arg(long, help_heading = "Rule")]
    pub torus: bool,
    /// Wrap the columns only
    #[arg(long, help_heading = "Rule", conflicts_with = "torus")]
    pub cylinder: bool,

    /// How many cells are chosen: K, A..B, n (the side), max or min
    #[arg(long, help_heading = "Constraints", value_name = "K", value_parser = values::cells)]
    pub cells: Option<Cells>,
    /// At least K chosen cells have label L
    #[arg(long, help_heading = "Constraints", value_name = "L=K", value_parser = values::quota)]
    pub at_least: Vec<(String, usize)>,
    /// At most K chosen cells have label L
    #[arg(long, help_heading = "Constraints", value_name = "L=K", value_parser = values::quota)]
    pub at_most: Vec<(String, usize)>,
    /// Exactly K chosen cells have label L
    #[arg(long, help_heading = "Constraints", value_name = "L=K", value_parser = values::quota)]
    pub exactly: Vec<(String, usize)>,
    /// The chosen cells of every label: K, A..B, A.. or ..B
    #[arg(long, help_heading = "Constraints", value_name = "RANGE", value_parser = values::chosen)]
    pub each_label: Option<Range>,
    /// The chosen cells in every row: a range, or one for each as in 2,1,0..,3
    #[arg(long, help_heading = "Constraints", value_name = "RANGE", value_parser = values::per_line)]
    pub each_row: Option<Box<[Range]>>,
    /// The chosen cells in every column: a range, or one for each
    #[arg(long, help_heading = "Constraints", value_name = "RANGE", value_parser = values::per_line)]
    pub each_col: Option<Box<[Range]>>,
    /// How many of these cells are chosen, as in '1,1 1,2 2,1=1..2'
    #[arg(long, help_heading = "Constraints", value_name = "CELLS=RANGE", value_parser = values::among)]
    pub among: Vec<(Vec<Cell>, Range)>,
    /// How many sides of chosen cells face no other chosen cell: K, A..B, A.. or ..B
    #[arg(long, help_heading = "Constraints", value_name = "RANGE", value_parser = values::chosen)]
    pub perimeter: Option<Range>,
    /// This cell is chosen (row and column, from 1)
    #[arg(long, help_heading = "Constraints", value_name = "R,C", value_parser = values::parsed::<Cell>)]
    pub require: Vec<Cell>,
    /// This cell is not chosen
    #[arg(long, help_heading = "Constraints", value_name = "R,C", value_parser = values::parsed::<Cell>)]
    pub forbid: Vec<Cell>,
    /// The total of the chosen cells' numbers in a file, as in cost.asc=..5000
    #[arg(long, help_heading = "Constraints", value_name = "FILE=RANGE", value_parser = values::sum)]
    pub sum: Vec<Sum>,
    /// Only the choices of the greatest, or the least, weight
    #[arg(long, help_heading = "Constraints", value_name = "END", requires = "weights")]
    pub optimal: Option<Optimal>,
    /// Choices that a turn, reflection or shift of the whole problem maps to each other count once
    #[arg(long, help_heading = "Constraints")]
    pub up_to_symmetry: bool,
    /// Read more flags from this file, one a line with its value
    #[arg(long = "args", help_heading = "Constraints", value_name = "FILE")]
    pub files_without_flags: Vec<PathBuf>,

    /// A number for each cell, whose total max and min optimise; with no board, it gives that too
    #[arg(long, help_heading = "Board", value_name = "FILE")]
    pub weights: Option<PathBuf>,
    /// An open board instead of a file: 8 or 8x12; for max, min and count also 1..12 or 3x1..20
    #[arg(long, help_heading = "Board", value_parser = values::sizes, conflicts_with_all = ["board", "open", "holes", "walls", "skip_lines"])]
    pub size: Option<OpenBoards>,
    /// This symbol is an open cell ('' is the empty cell)
    #[arg(long, help_heading = "Board", value_name = "SYMBOL")]
    pub open: Vec<String>,
    /// This symbol is a hole: attacks pass over it
    #[arg(long, help_heading = "Board", value_name = "SYMBOL")]
    pub holes: Vec<String>,
    /// This symbol is a wall: riders stop at it
    #[arg(long, help_heading = "Board", value_name = "SYMBOL")]
    pub walls: Vec<String>,
    /// Tell capital letters from small ones
    #[arg(long, help_heading = "Board")]
    pub case_sensitive: bool,
    /// Drop N lines, and read all the rest as rows
    #[arg(long, help_heading = "Board", value_name = "N")]
    pub skip_lines: Option<usize>,
    /// The text's encoding, such as euc-kr or windows-1252 [default: UTF-8]
    #[arg(long, help_heading = "Board", value_name = "LABEL", value_parser = values::parsed::<Encoding>)]
    pub encoding: Option<Encoding>,
    /// A table's headings, where they could also be data: none, top, side or both
    #[arg(long, help_heading = "Board", value_name = "WHICH", value_parser = values::parsed::<Headings>)]
    pub headings: Option<Headings>,
    /// The decimal mark, where a file such as 1.200;2.500 fits both: point or comma
    #[arg(long, help_heading = "Board", value_name = "MARK", value_parser = values::parsed::<DecimalMark>)]
    pub decimal: Option<DecimalMark>,
    /// This number means "no number" in every file of numbers; 'none' says that -9999 is real
    #[arg(long, help_heading = "Board", value_name = "VALUE", allow_hyphen_values = true, value_parser = values::parsed::<NoData>)]
    pub no_data: Vec<NoData>,
}

impl ProblemArgs {
    /// The running values of a `--size` range.
    pub fn sizes(&self) -> Option<Range> {
        self.size.as_ref()?.range.clone()
    }

    /// The file of weights, if that is all there is of a board.
    pub fn weights_as_board(&self) -> Option<&Path> {
        self.weights
            .as_deref()
            .filter(|_| self.board.is_none() && self.size.is_none() && self.puzzle.is_none())
    }

    /// Whether a board that is piped in would go unread, since the weights give one.
    pub fn passes_over_stdin(&self) -> bool {
        let mut files = self.weights.iter().chain(self.sum.iter().map(|sum| &sum.file));
        self.weights_as_board().is_some() && !files.any(|file| takes_stdin(file))
    }

    /// How many of its inputs are standard input.
    pub fn readers_of_stdin(&self) -> usize {
        let board =
            (self.size.is_none() && self.weights_as_board().is_none()).then_some(self.board.as_deref());
        let numbers = self.weights.iter().chain(self.sum.iter().map(|sum| &sum.file));
        board.into_iter().chain(numbers.map(|file| Some(&**file))).filter(|&file| is_stdin(file)).count()
    }
}

#[derive(Args)]
pub struct QuestionArgs {
    #[command(flatten)]
    pub problem: ProblemArgs,

    /// The form of the answer
    #[arg(long, help_heading = "Output", default_value = "text")]
    pub format: Format,
    /// Draw the board even through a pipe
    #[arg(long, help_heading = "Output")]
    pub show: bool,
    /// Draw without chess glyphs or colour
    #[arg(long, help_heading = "Output")]
    pub ascii: bool,
    /// No notes and no progress
    #[arg(long, short, help_heading = "Output")]
    pub quiet: bool,
    /// Report the engine, why it was chosen, and its steps, time and memory
    #[arg(long, help_heading = "Output")]
    pub stats: bool,

    /// Force an engine, or race them with 'all'; over a range of sizes, that shows their growth
    #[arg(long, help_heading = "Running", value_name = "NAME", value_parser = values::method)]
    pub method: Option<MethodChoice>,
    #[command(flatten)]
    pub limits: LimitArgs,
}

impl QuestionArgs {
    pub fn races(&self) -> bool {
        self.method == Some(MethodChoice::All)
    }
}

#[derive(Args)]
pub struct MaxArgs {
    /// Add a cover that proves the maximum, where there is one
    #[arg(long)]
    pub certificate: bool,
    #[command(flatten)]
    pub optimum: OptimumArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Export {
    /// The LP format of CPLEX, which HiGHS and Gurobi read too
    Lp,
}

#[derive(Args)]
pub struct OptimumArgs {
    /// Solve nothing, and print the model for another solver
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["format", "method"])]
    pub export: Option<Export>,
    #[command(flatten)]
    pub question: QuestionArgs,
}

#[derive(Args)]
pub struct CountArgs {
    /// Print the count of each size
    #[arg(long)]
    pub by_size: bool,
    /// Count only part I of N; the parts add up to the whole
    #[arg(long, value_name = "I/N", value_parser = values::part)]
    pub part: Option<(usize, usize)>,
    /// Count modulo M, from 2 to 2^62, in less time and memory
    #[arg(long, value_name = "M", value_parser = values::modulus)]
    pub modulo: Option<u64>,
    /// Count nothing, and print a hash of the problem to name the folder of its parts or residues
    #[arg(long)]
    pub fingerprint: bool,
    #[command(flatten)]
    pub question: QuestionArgs,
}

#[derive(Args)]
pub struct ListArgs {
    /// Stop after N choices; 2 tests whether a solution is unique
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub question: QuestionArgs,
}

#[derive(Args)]
pub struct SampleArgs {
    /// How many choices to draw
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    pub samples: usize,
    /// The same seed draws the same choices [default: a new one, given on standard error]
    #[arg(long)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub question: QuestionArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// The choice: JSON as from max, a drawing with @, a raster, or 'row col' lines
    #[arg(long, value_name = "FILE")]
    pub solution: PathBuf,
    /// The solution's encoding, if it is not the board's
    #[arg(long, value_name = "LABEL", value_parser = values::parsed::<Encoding>)]
    pub solution_encoding: Option<Encoding>,
    #[command(flatten)]
    pub question: QuestionArgs,
}
