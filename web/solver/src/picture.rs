//! The library's pictures, each with the place of the board in it, over which the page lays its editor.

use crate::fault::Outcome;
use gridpick::catalogue::{Attempt, Puzzle};
use gridpick::present::{self, PuzzleAnswer};
use gridpick::{Cell, Problem};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Serialize, Tsify)]
pub struct Picture {
    svg: String,
    /// Two, for a puzzle with two solutions.
    frames: Vec<[f64; 4]>,
    rows: usize,
    cols: usize,
}

pub fn bytes(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(bytes)
}

fn svg(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Outcome<String> {
    Ok(String::from_utf8_lossy(&bytes(write)?).into_owned())
}

impl Picture {
    pub fn new(problem: &Problem, write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Outcome<Self> {
        let board = problem.board();
        let frames = vec![present::Picture::frame(board)];
        Ok(Self { svg: svg(write)?, frames, rows: board.rows(), cols: board.cols() })
    }

    pub fn of_choice(problem: &Problem, cells: &[Cell], groups: &[Vec<Cell>]) -> Outcome<Self> {
        let picture = present::Picture::new(problem, cells.iter().copied()).with_groups(groups);
        Self::new(problem, |out| picture.write_svg(&format!("Cells: {}", cells.len()), out))
    }

    pub fn of_puzzle(puzzle: &Puzzle, answer: PuzzleAnswer) -> Outcome<Self> {
        let svg = svg(|out| PuzzleAnswer::write_svg(&[answer], out))?;
        Ok(Self { svg, frames: answer.frames(), rows: puzzle.rows(), cols: puzzle.cols() })
    }

    pub fn of_attempt(puzzle: &Puzzle, attempt: &Attempt) -> Outcome<Self> {
        let svg = svg(|out| PuzzleAnswer::write_attempt(puzzle, attempt, out))?;
        let frames = PuzzleAnswer::blank(puzzle).frames();
        Ok(Self { svg, frames, rows: puzzle.rows(), cols: puzzle.cols() })
    }
}

pub fn places(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row, cell.col]).collect()
}

pub fn cells(places: &[[usize; 2]]) -> Vec<Cell> {
    places.iter().map(|&[row, col]| Cell::new(row, col)).collect()
}
