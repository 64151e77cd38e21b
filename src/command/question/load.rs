//! Builds the problem that the arguments state.

use crate::catalogue::Genre;
use crate::command::args::{Connection, ProblemArgs};
use crate::command::failure::{Failure, Outcome};
use crate::command::puzzle::read;
use crate::command::source::Source;
use crate::form::load::{no_rule, topology};
use crate::message::Argument;
use crate::{Board, Message, Numbers, Problem, Reader, Rule};
use std::fs::File;
use std::path::Path;

/// With the flags that serve every file.
fn plain_reader(args: &ProblemArgs) -> Reader {
    let mut reader = args.encoding.into_iter().fold(Reader::new(), Reader::encoding);
    reader = args.headings.into_iter().fold(reader, Reader::headings);
    reader = args.decimal.into_iter().fold(reader, Reader::decimal);
    args.no_data.iter().copied().fold(reader, Reader::no_data)
}

/// With those too that say how the board is spelt.
fn board_reader(args: &ProblemArgs) -> Reader {
    let mut reader = plain_reader(args).case_sensitive(args.case_sensitive);
    reader = args.open.iter().fold(reader, |reader, symbol| reader.open(symbol));
    reader = args.holes.iter().fold(reader, |reader, symbol| reader.holes(symbol));
    reader = args.walls.iter().fold(reader, |reader, symbol| reader.walls(symbol));
    args.skip_lines.into_iter().fold(reader, Reader::skip_lines)
}

fn board(args: &ProblemArgs, running: Option<usize>) -> Outcome<Board> {
    if let Some(sizes) = &args.size {
        let [rows, cols] = sizes.sides(running.unwrap_or(0));
        return Ok(Board::open(rows, cols)?);
    }
    let missing = || {
        Failure::usage("no board was given")
            .with_remedy("name a file, pipe one in, or ask for an open board with --size 8")
    };
    let source = Source::open_or_stdin(args.board.as_deref(), missing)?;
    board_reader(args).read(source.reader).map_err(|error| Failure::from(error).in_file(&source.name))
}

fn numbers(args: &ProblemArgs, file: &Path, board: &Board, notes: &mut Vec<Message>) -> Outcome<Numbers> {
    let source = Source::open(file)?;
    noted(plain_reader(args).read_numbers(source.reader, Some(board)), &source.name, notes)
}

/// Where the file has two readings, the first file of a sum that has one gives the shape.
fn numbers_as_board(args: &ProblemArgs, file: &Path, notes: &mut Vec<Message>) -> Outcome<Numbers> {
    let (source, reader) = (Source::open(file)?, board_reader(args));
    let mut numbers = reader.read_numbers(source.reader, None);
    // A pipe can be read only once.
    let reopened = |path: &Path| path.is_file().then(|| File::open(path).ok())?;
    let alone = |path: &Path| plain_reader(args).read_numbers(reopened(path)?, None).ok();
    if numbers.as_ref().is_err_and(|error| error.settling_option().is_some())
        && let Some(other) = args.sum.iter().find_map(|sum| alone(&sum.file))
        && let Some(again) = reopened(file)
    {
        numbers = reader.read_numbers_like(again, &other);
    }
    noted(numbers, &source.name, notes)
}

fn noted(numbers: crate::Result<Numbers>, name: &str, notes: &mut Vec<Message>) -> Outcome<Numbers> {
    let numbers = numbers.map_err(|error| Failure::from(error).in_file(name))?;
    notes.extend(numbers.notes().iter().map(|note| note.within(Argument::File(name.into()))));
    Ok(numbers)
}

fn board_and_weights(
    args: &ProblemArgs,
    running: Option<usize>,
    notes: &mut Vec<Message>,
) -> Outcome<(Board, Option<Numbers>)> {
    if let Some(file) = args.weights_as_board() {
        let weights = numbers_as_board(args, file, notes)?;
        return Ok((weights.board(), Some(weights)));
    }
    let board = board(args, running)?;
    notes.extend_from_slice(board.notes());
    let weights = args.weights.as_ref().map(|file| numbers(args, file, &board, notes)).transpose()?;
    Ok((board, weights))
}

/// In the order of the help.
fn rules(args: &ProblemArgs) -> Vec<Rule> {
    let through = |connection, edges, corners| if connection == Connection::Edges { edges } else { corners };
    let mut rules = Vec::from_iter(args.piece.clone().map(Rule::Apart));
    rules.extend(args.connected.map(|it| through(it, Rule::Connected, Rule::ConnectedByCorners)));
    rules.extend(args.dominate.iter().cloned().map(Rule::Dominate));
    rules.extend(args.totally_dominate.iter().cloned().map(Rule::TotallyDominate));
    rules
        .extend(args.rest_connected.map(|it| through(it, Rule::RestConnected, Rule::RestConnectedByCorners)));
    rules.extend(args.avoid.iter().cloned().map(Rule::Avoid));
    if rules.is_empty() && args.any {
        rules.push(Rule::Any);
    }
    rules
}

/// The board under its rules, with the weights.
fn ruled(args: &ProblemArgs, running: Option<usize>, notes: &mut Vec<Message>) -> Outcome<Problem> {
    let mut rules = rules(args).into_iter();
    let first = rules.next().ok_or_else(no_rule)?;
    let (board, weights) = board_and_weights(args, running, notes)?;
    let problem =
        rules.fold(Problem::new(board, first), Problem::and).topology(topology(args.torus, args.cylinder));
    Ok(weights.into_iter().fold(problem, Problem::weights))
}

/// The same for a puzzle, to which any other rules are added.
fn posed(args: &ProblemArgs, genre: &'static Genre, notes: &mut Vec<Message>) -> Outcome<Problem> {
    let reader = read::reader(args.stars, args.skip_lines, args.encoding, args.headings).genre(genre);
    let puzzles = read::puzzles(&reader, args.board.as_deref())?;
    let puzzle = args.constraints().only_puzzle(&puzzles)?;
    notes.extend(puzzle.notes());
    let problem = rules(args).into_iter().fold(puzzle.problem(), Problem::and);
    let weights = args.weights.as_ref().map(|file| numbers(args, file, problem.board(), notes));
    Ok(weights.transpose()?.into_iter().fold(problem, Problem::weights))
}

/// `running` is the value of a `--size` range. `notes` gets what the readers assumed.
pub fn problem(args: &ProblemArgs, running: Option<usize>, notes: &mut Vec<Message>) -> Outcome<Problem> {
    if args.readers_of_stdin() > 1 {
        return Err(
            Failure::usage("only one input can be standard input").with_remedy("name a file for the others")
        );
    }
    let mut problem = match args.puzzle {
        Some(genre) => posed(args, genre, notes)?,
        None => ruled(args, running, notes)?,
    };
    for sum in &args.sum {
        let numbers = numbers(args, &sum.file, problem.board(), notes)?;
        problem = problem.sum(numbers, sum.total);
    }
    let side = running.unwrap_or(problem.board().rows());
    Ok(args.constraints().constrained(problem, side))
}
