//! The library's pictures, each with the place of the board in it, over which the page lays its editor.

use crate::fault::Outcome;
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

fn svg(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Outcome<String> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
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

    pub fn of_puzzle(answer: PuzzleAnswer, rows: usize, cols: usize) -> Outcome<Self> {
        Ok(Self {
            frames: answer.frames(),
            svg: svg(|out| PuzzleAnswer::write_svg(&[answer], out))?,
            rows,
            cols,
        })
    }
}

pub fn places(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row, cell.col]).collect()
}
