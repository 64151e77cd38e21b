//! One case of a contest: its limits, its text, and the problem that it states.

use super::catalogue::{Ask, Batch, Body, Contest, Limit};
use gridpick::{Board, Cell, Options, Problem, Rule, Square};
use std::fmt::Write;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub rows: usize,
    pub cols: usize,
    /// `k`, or 0 where the header has none.
    pub pieces: usize,
    /// Each cell's place among the contest's symbols, row by row. Empty where there is no body.
    pub cells: Vec<u8>,
}

/// The cases of one input.
pub type Input = Vec<Case>;

impl Case {
    pub fn side(&self) -> usize {
        self.rows.max(self.cols)
    }

    /// The places of the cells that are not the first symbol.
    pub fn marked(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&at| self.cells[at] != 0)
    }

    pub fn limit(&self, limit: Limit) -> usize {
        match limit {
            Limit::Number(most) => most,
            Limit::Side => self.rows,
            Limit::Cells => self.rows * self.cols,
            Limit::BelowCells => self.rows * self.cols - 1,
        }
    }
}

impl Contest {
    pub fn allows(&self, input: &[Case]) -> bool {
        let most = match self.batch {
            Batch::One => 1,
            Batch::Counted(most) => most,
            Batch::EndedBy(_) => usize::MAX,
        };
        let allows = |case: &Case| {
            let sides =
                [case.rows, case.cols].iter().all(|side| (self.sides.0..=self.sides.1).contains(side));
            sides
                && (self.has('r') || case.rows == case.cols)
                && if self.has('k') {
                    (self.pieces.0..=case.limit(self.pieces.1)).contains(&case.pieces)
                } else {
                    case.pieces == 0
                }
                && !matches!(self.body, Body::Listed { most } if case.marked().count() > case.limit(most))
        };
        (1..=most).contains(&input.len()) && input.iter().all(allows)
    }

    pub fn text(&self, input: &[Case]) -> String {
        let mut text =
            if let Batch::Counted(_) = self.batch { format!("{}\n", input.len()) } else { String::new() };
        for case in input {
            let field = |c: char| match c {
                'n' | 'r' => case.rows.to_string(),
                'c' => case.cols.to_string(),
                'k' => case.pieces.to_string(),
                'm' => case.marked().count().to_string(),
                space => space.into(),
            };
            text.extend(self.header.chars().chain((!self.header.is_empty()).then_some('\n')).map(field));
            if let Body::Listed { .. } = self.body {
                case.marked()
                    .for_each(|at| _ = writeln!(text, "{} {}", at / case.cols + 1, at % case.cols + 1));
                continue;
            }
            for (at, &symbol) in case.cells.iter().enumerate() {
                text.push(self.symbols[symbol as usize].0);
                text.extend(if (at + 1) % case.cols == 0 {
                    Some('\n')
                } else {
                    (self.body == Body::Spaced).then_some(' ')
                });
            }
        }
        if let Batch::EndedBy(end) = self.batch { text + end + "\n" } else { text }
    }

    pub fn problem(&self, case: &Case) -> gridpick::Result<Problem> {
        let names: Vec<String> = self.symbols.iter().map(|(symbol, _)| symbol.to_string()).collect();
        let square = |cell: Cell| match (case.cells[cell.row * case.cols + cell.col] as usize, self.ask) {
            (symbol, Ask::Groups { .. }) => Square::Open(Some(&names[symbol])),
            (symbol, _) => self.symbols[symbol].1,
        };
        let board = if case.cells.is_empty() {
            Board::open(case.rows, case.cols)
        } else {
            Board::from_fn(case.rows, case.cols, square)
        }?;
        let size = if self.has('k') { case.pieces } else { case.rows };
        Ok(match self.ask {
            Ask::Most(piece) => Problem::new(board, Rule::Apart(piece.parse()?)),
            Ask::Placements(piece) => Problem::new(board, Rule::Apart(piece.parse()?)).cells(size..=size),
            Ask::Regions => Problem::new(board, Rule::Connected).cells(size..=size),
            Ask::Groups { size, least } => {
                Problem::new(board, Rule::Connected).cells(size..=size).quota(&names[1], least..)
            }
        })
    }

    /// The right output.
    pub fn answer(&self, input: &[Case], options: &Options) -> gridpick::Result<String> {
        let mut output = String::new();
        for (number, case) in (1..).zip(input) {
            let problem = self.problem(case)?;
            let answer = if let Ask::Most(_) = self.ask {
                let most = problem.max(options)?;
                most.stopped.clone().map_or(Ok(most.size().unwrap_or(0).into()), Err)?
            } else {
                self.modulus.into_iter().fold(problem.count(options)?.total, |count, modulus| count % modulus)
            };
            _ = if let Batch::Counted(_) = self.batch {
                writeln!(output, "Case #{number}: {answer}")
            } else {
                writeln!(output, "{answer}")
            };
        }
        Ok(output)
    }
}
