//! Pictures of one board, side by side.

use super::canvas::{HEADING, LONGEST, MARGIN, WIDEST, begin, begin_board, extent};
use super::choice::write_choice;
use super::legend::{LEGEND, LEGEND_HEIGHT, begin_legend};
use crate::message::shortened;
use crate::present::picture::Picture;
use crate::{Board, Cell, Problem};
use std::io::{Result, Write};
use std::ops::ControlFlow::{self, Break, Continue};

/// Choices of one problem as one SVG picture. It takes fewer of them the larger the board is, and at most 400.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    problem: &'a Problem,
    pictures: Vec<Picture<'a>>,
    is_whole: bool,
}

impl<'a> Sheet<'a> {
    /// A sheet with no choice on it.
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, pictures: Vec::new(), is_whole: true }
    }

    /// Adds a choice, or breaks if there is no room for it. It fits [`Problem::list`] as the visitor.
    pub fn add(&mut self, choice: &[Cell]) -> ControlFlow<()> {
        self.add_groups(choice, &[])
    }

    /// The same with its tiles or districts. It fits [`Problem::list_groups`] as the visitor.
    pub fn add_groups(&mut self, choice: &[Cell], groups: &[Vec<Cell>]) -> ControlFlow<()> {
        let board = self.problem.board();
        let room = (2 * LONGEST * LONGEST / (board.rows() * board.cols())).clamp(1, 400);
        if self.pictures.len() == room {
            self.is_whole = false;
            return Break(());
        }
        self.pictures.push(Picture::new(self.problem, choice.iter().copied()).with_groups(groups));
        Continue(())
    }

    /// How many choices it holds.
    pub fn choices(&self) -> usize {
        self.pictures.len()
    }

    /// Whether there was room for every choice.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Writes the choices, or the bare board if there are none.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<()> {
        let what = if self.is_whole { "Choices" } else { "The first choices" };
        let caption = format!("{what}: {}", self.pictures.len());
        match self.pictures.is_empty() {
            true => write_pictures(out, &[Picture::new(self.problem, [])], &caption),
            false => write_pictures(out, &self.pictures, &caption),
        }
    }
}

impl Picture<'_> {
    /// The left, top, width and height of the board in an SVG of one choice or of a heatmap.
    #[doc(hidden)]
    pub fn frame(board: &Board) -> [f64; 4] {
        let (_, width, height) = extent(board, WIDEST);
        [MARGIN, HEADING, width, height]
    }

    /// Writes it as SVG, under a caption.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_svg(&self, caption: &str, out: &mut dyn Write) -> Result<()> {
        write_pictures(out, std::slice::from_ref(self), caption)
    }
}

/// `pictures` are of the same board.
pub(in crate::present) fn write_pictures(
    out: &mut dyn Write,
    pictures: &[Picture],
    caption: &str,
) -> Result<()> {
    let Some(board) = pictures.first().map(|picture| picture.board) else { return Ok(()) };
    let across =
        if pictures.len() <= 4 { pictures.len() } else { (pictures.len() as f64).sqrt().ceil() as usize };
    let (unit, width, height) = extent(board, (WIDEST / across as f64).max(140.0));
    let left = |at: usize| (at % across) as f64 * (width + MARGIN);
    let top = |at: usize| (at / across) as f64 * (height + MARGIN);
    let (relief, right, bottom) =
        (pictures[0].relief(), left(across - 1) + width, top(pictures.len() - 1) + height);
    begin(
        out,
        board,
        relief.map_or((right, bottom), |_| (right.max(LEGEND), bottom + LEGEND_HEIGHT)),
        caption,
    )?;
    for (at, picture) in pictures.iter().enumerate() {
        begin_board(out, board, (MARGIN + left(at), HEADING + top(at)), unit)?;
        write_choice(out, picture, relief.as_ref(), unit)?;
        writeln!(out, "</g>")?;
    }
    if let Some(relief) = relief {
        begin_legend(
            out,
            HEADING + bottom + 14.0,
            relief.extremes().map(|end| shortened(&end.to_string(), 14)),
        )?;
        write!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}
