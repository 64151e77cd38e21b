//! Settles what stands above the rows: comments, titles, a size line, headings, in that order.
//!
//! Their tests depend on the whole board, so suspect lines are held back while the rest streams past,
//! and those that turn out to be rows are put on top at the end.

use super::comments;
use super::grid::Grid;
use super::headings::{self, Headings};
use super::layout::{Layout, Side};
use super::lines::Form;
use super::remarks::{skipped_headings, unclear_headings, unclear_line, wrong_size};
use super::row::Row;
use crate::board::{check_size, spelling};
use crate::message::{option, option_with, quote};
use crate::{Error, Message, Result, message};

#[derive(Default)]
pub(super) struct Preamble {
    comments: Vec<Row>,
    titles: Vec<Row>,
    size: Option<(Row, (usize, usize))>,
    /// A top row of 0, 1, 2, ...
    numbering: Option<Row>,
    notes: Vec<Message>,
}

impl Preamble {
    /// Removes from `head` the lines that may not be rows. At least one stays. Unless it is to `search`, those are
    /// only the `given` headings.
    pub fn take(head: &mut Vec<Row>, search: bool, given: Option<Headings>) -> Result<(Self, Layout)> {
        let mut preamble = Self::default();
        let search = search && head[0].line.form != Form::Bracketed;
        if search {
            preamble.take_titles_and_size(head);
        }
        let layout = match given {
            Some(headings) => preamble.take_given_headings(head, headings),
            None if search => preamble.take_evident_headings(head),
            None => Layout::commonest(&*head),
        };
        if let Some((row, (rows, cols))) = &preamble.size
            && row.width().abs_diff(layout.cols) > 2
            && *cols == layout.cols
        {
            check_size(*rows, *cols).map_err(|error| error.at(row.line.location(row.field(0).0)))?;
        }
        let is_float = |word: &str| {
            word.get(1..2) == Some(".") && word.len() > 2 && matches!(&*spelling::canonical(word), "0" | "1")
        };
        let mut lines = preamble.size.iter().map(|(row, _)| row).chain(&*head).peekable();
        let above = lines.peek().map_or(0, |row| row.line.number - 1);
        if search && lines.all(|row| row.is_packed() && is_float(row.field(0).1)) {
            let remedy = message!("settle-packed", skip_lines = option_with("skip_lines", above));
            return Err(Error::input(message!("number-or-packed")).settled_by("skip_lines", remedy));
        }
        Ok((preamble, layout))
    }

    fn take_titles_and_size(&mut self, head: &mut Vec<Row>) {
        let layout = Layout::commonest(comments::below(head));
        self.take_comments(head, layout);
        let is_numbers =
            |row: &Row| row.words().all(|word| word.is_empty() || spelling::number(word).is_some());
        while head.len() > 1
            && layout.is_unlike(&head[0])
            && !is_numbers(&head[0])
            && !has_both_headings(head)
        {
            self.titles.push(head.remove(0));
            self.take_comments(head, layout);
        }
        if head.len() > 1
            && !has_both_headings(head)
            && let Some(size) = stated_size(&head[0])
        {
            self.size = Some((head.remove(0), size));
            self.take_comments(head, layout);
        }
    }

    fn take_evident_headings(&mut self, head: &mut Vec<Row>) -> Layout {
        if has_both_headings(head) {
            let side = if headings::frame_the_rows(head) { Side::Consecutive } else { Side::Any };
            self.notes.extend(skipped_headings(Headings::Both, head.remove(0).line.number));
            return Layout::beside(side, head);
        }
        if head.len() > 1 && head[0].fields() > 2 && counts_from_zero(&head[0]) {
            self.numbering = Some(head.remove(0));
        }
        self.layout_of(head)
    }

    /// The option serves every file of a command, so it passes over a board that plainly has no headings.
    fn take_given_headings(&mut self, head: &mut Vec<Row>, given: Headings) -> Layout {
        let width = head[head.len() - 1].fields();
        let is_top = |row: &Row| {
            width > 1 && (row.fields() == width || (given.has_side() && row.fields() + 1 == width))
        };
        let mut top = None;
        if given.has_top() {
            top = self.size.take_if(|(row, _)| is_top(row)).map(|(row, _)| row);
            top = top.or_else(|| self.titles.pop_if(|row| self.size.is_none() && is_top(row)));
            let is_first = head.len() > 1 && width > 1 && !are_plainly_cells(head[0].words());
            top = top.or_else(|| is_first.then(|| head.remove(0)));
        }
        let has_side =
            given.has_side() && width > 1 && !are_plainly_cells(head.iter().map(|row| row.field(0).1));
        let line = top.as_ref().map_or(0, |row| row.line.number);
        self.notes.extend(skipped_headings(Headings::new(top.is_some(), has_side), line));
        if has_side { Layout::beside(Side::Any, head) } else { self.layout_of(head) }
    }

    fn layout_of(&self, head: &[Row]) -> Layout {
        // A first row such as 111 also reads as a size, and must not lose its vote.
        let first = self.size.iter().map(|(row, _)| row);
        Layout::commonest(first.filter(|row| head.len() > 1 && row.width() == head[0].width()).chain(head))
    }

    fn take_comments(&mut self, head: &mut Vec<Row>, layout: Layout) {
        while head.len() > 1 && comments::is_marked(&head[0]) && head[0].width() != layout.cols {
            self.comments.push(head.remove(0));
        }
    }

    /// Decides on each line held back, now that `grid` has all the others. Returns the notes.
    pub fn settle(mut self, grid: &mut Grid) -> Result<Vec<Message>> {
        if let Some(row) = self.numbering.take() {
            self.settle_numbering(&row, grid)?;
        }
        if let Some((row, size)) = &self.size {
            settle_size(row, *size, grid)?;
        }
        let mut skipped = grid.has_size_line || grid.layout.has_side();
        for row in self.titles.iter().rev() {
            let lacks = |(_, symbol): (usize, &str)| match grid.layout.packed {
                true => symbol.chars().any(|c| !grid.symbols.has_seen(c.encode_utf8(&mut [0; 4]))),
                false => !grid.symbols.has_seen(symbol) && !grid.symbols.is_named(symbol),
            };
            // A stray word among a row's usual symbols does not make it a title.
            let strays = row.cells().filter(|&cell| lacks(cell)).count();
            let is_damaged_row =
                grid.fits(row) && (2 * strays < row.width() || row.words().any(spelling::is_missing));
            if strays > 0 && !is_damaged_row {
                let is_table_row = row.fields() == grid.layout.cols && row.separator() == grid.separator;
                if is_table_row && !skipped && !headings::are_names(row.words()) {
                    return Err(unclear_line(
                        row.line.location(0),
                        message!("title-or-row"),
                        (grid.rows, grid.layout.cols),
                    ));
                }
                self.notes.insert(
                    0,
                    message!("title-skipped", line = row.line.number, title = quote(row.line.text.trim())),
                );
                skipped = true;
            } else if skipped {
                return Err(Error::input(message!("neither-title-nor-row"))
                    .at(row.line.location(0))
                    .with_remedy(message!("drop-lines-above-rows", skip_lines = option("skip_lines"))));
            } else {
                grid.push_top(row)?;
            }
        }
        self.notes.splice(..0, comments::settle(&self.comments, grid)?);
        Ok(self.notes)
    }

    /// It is headings if the size line says so, or if its numbers from 2 up occur nowhere else.
    fn settle_numbering(&mut self, row: &Row, grid: &mut Grid) -> Result<()> {
        let stated_rows = self.size.as_ref().map(|(_, (rows, _))| *rows);
        if !grid.fits(row) || stated_rows == Some(grid.rows + 1) {
            return grid.push_top(row);
        } else if stated_rows.is_none() && row.words().skip(2).any(|number| grid.symbols.has_seen(number)) {
            return Err(unclear_headings(
                &[Headings::None, Headings::Top],
                (grid.rows + 1, grid.layout.cols),
            ));
        }
        self.notes.extend(skipped_headings(Headings::Top, row.line.number));
        Ok(())
    }
}

fn settle_size(row: &Row, size: (usize, usize), grid: &mut Grid) -> Result<()> {
    let could_be_row = grid.fits(row) && !grid.layout.has_side();
    if size == (grid.rows, grid.layout.cols) {
        grid.has_size_line = true;
        let has_usual_symbols = row.cells().all(|(_, symbol)| grid.symbols.has_seen(symbol));
        if could_be_row && has_usual_symbols && row.line.text.trim() != "1" {
            return Err(unclear_line(row.line.location(0), message!("size-or-row"), size));
        }
        return Ok(());
    } else if could_be_row {
        return grid.push_top(row);
    }
    let row_like = row.width() > 1 && row.cells().all(|(_, symbol)| grid.symbols.has_seen(symbol));
    let is_near_miss = (size.0 == grid.rows && size.0 > 1) || size.1 == grid.layout.cols;
    if row_like && row.is_packed() == grid.layout.packed && !is_near_miss {
        return Err(grid.ragged(row));
    }
    Err(wrong_size(row, size, (grid.rows, grid.layout.cols))
        .with_remedy(message!("mend-or-skip-size", skip_lines = option_with("skip_lines", row.line.number))))
}

/// `N` or `ROWS COLS`, perhaps padded with a spreadsheet's empty cells.
pub(super) fn stated_size(row: &Row) -> Option<(usize, usize)> {
    let number = |word: &str| {
        let word = if word.contains('.') { spelling::canonical(word) } else { word.into() };
        let is_plain = word.bytes().all(|byte| byte.is_ascii_digit()) && !word.starts_with('0');
        word.parse::<usize>().ok().filter(|_| is_plain)
    };
    let given = row.words().take_while(|word| !word.is_empty()).count();
    if !(1..=2).contains(&given) || row.words().skip(given).any(|word| !word.is_empty()) {
        return None;
    }
    Some((number(row.field(0).1)?, number(row.field(given - 1).1)?))
}

/// Whether an empty or absent corner has headings to its right and below it: consecutive ones, or else names.
fn has_both_headings(head: &[Row]) -> bool {
    let [top, first, _, ..] = head else { return headings::frame_the_rows(head) };
    let side = head[1..].iter().map(|row| row.field(0).1);
    let has_corner = top.field(0).1.is_empty() && top.fields() == first.fields() && top.fields() > 1;
    let has_names = has_corner && top.has_words() && headings::are_names(top.words().skip(1));
    let has_side = headings::are_consecutive(side.clone()) || headings::are_names(side);
    let has_plain_cells = !head[1..].iter().flat_map(|row| row.words().skip(1)).any(headings::is_name);
    headings::frame_the_rows(head) || (has_names && has_side && has_plain_cells)
}

/// Whether they are all the usual symbols of a board, and not all different as headings are.
fn are_plainly_cells<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_usual = |cell: &str| matches!(&*spelling::canonical(cell), "0" | "1" | "." | "#");
    cells.clone().all(is_usual) && !headings::are_distinct(cells)
}

fn counts_from_zero(row: &Row) -> bool {
    row.words().enumerate().all(|(col, word)| spelling::canonical(word) == col.to_string())
}
