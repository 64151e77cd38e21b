//! A solution drawn on its board.

use super::numbers::{TextLine, fields, is_pair, on_line};
use crate::message::quote;
use crate::{Board, Cell, Error, Result, message};
use foldhash::HashSet;

/// `@`, and the glyphs that stand for it on a terminal.
const MARKS: &str = "@♝♜♞♛♚●";
/// The marks of other tools' drawings, each with the one other symbol that such a drawing holds.
const OTHER_MARKS: [(char, char); 2] = [('*', '.'), ('x', '-')];

pub(super) fn is_drawing(lines: &[TextLine]) -> bool {
    let has_mark = |(_, line): &TextLine| line.contains(|c| MARKS.contains(c));
    let is_bare_row =
        |(_, line): &TextLine| line.contains(['.', '#']) && !line.contains(['1', '2', '[']) && !is_pair(line);
    lines.iter().any(has_mark) || lines.iter().all(is_bare_row)
}

/// The mark and the cells, if `lines` are made of a pair of `OTHER_MARKS` whose mark is no symbol of the board.
pub(super) fn parse_with_other_marks(
    lines: &[TextLine],
    board: &Board,
    named: &[&str],
) -> Result<Option<(char, Vec<Cell>)>> {
    let symbols = || lines.iter().flat_map(|(_, line)| fields(line)).flat_map(str::chars);
    let fits = |&(mark, blank): &(char, char)| {
        let is_mark = |symbol: &str| symbol.eq_ignore_ascii_case(&mark.to_string());
        let is_taken = board.labels().chain(named.iter().copied()).any(is_mark);
        let is_one_of_them = |symbol: char| symbol.to_ascii_lowercase() == mark || symbol == blank;
        !is_taken && symbols().next().is_some() && symbols().all(is_one_of_them)
    };
    let Some((mark, blank)) = OTHER_MARKS.into_iter().find(fits) else { return Ok(None) };
    let redraw = |line: &str| line.to_lowercase().replace(mark, "@").replace(blank, ".");
    let redrawn: Vec<String> = lines.iter().map(|(_, line)| redraw(line)).collect();
    let lines: Vec<TextLine> =
        lines.iter().zip(&redrawn).map(|(&(number, _), line)| (number, &**line)).collect();
    Ok(Some((mark, parse(&lines, board, named)?)))
}

pub(super) fn parse(lines: &[TextLine], board: &Board, named: &[&str]) -> Result<Vec<Cell>> {
    let plain =
        ["", ".", "0", "1", "#", "-", "%"].into_iter().chain(board.labels()).chain(named.iter().copied());
    let plain: HashSet<String> = plain.map(str::to_lowercase).collect();
    let mut cells = Vec::new();
    for (row, (number, line)) in rows_of(lines, board.rows())?.into_iter().enumerate() {
        for (col, symbol) in symbols_of(line, board.cols()).map_err(on_line(number))?.into_iter().enumerate()
        {
            // Our own drawings write _ or an escape for what a label cannot show.
            if symbol.chars().count() == 1 && MARKS.contains(symbol) {
                cells.push(Cell { row, col });
            } else if !plain.contains(&symbol.to_lowercase()) && !symbol.contains(['_', '\\']) {
                let cause = message!("drawing-symbol", symbol = quote(symbol));
                return Err(on_line(number)(Error::input(cause)));
            }
        }
    }
    Ok(cells)
}

fn rows_of<'a>(lines: &[TextLine<'a>], rows: usize) -> Result<Vec<TextLine<'a>>> {
    // A spreadsheet's row of commas is a row with no piece, if the board has room for it.
    let is_row = |(_, line): &TextLine| {
        fields(line).next().is_some() || (lines.len() == rows && line.contains([',', ';']))
    };
    let mut lines: Vec<TextLine> = lines.iter().copied().filter(is_row).collect();
    // `max --show` prints its answer above the drawing, and a board may keep its size line.
    let is_heading = |line: &str| {
        let is_numeric =
            line.strip_prefix('-').unwrap_or(line).chars().all(|c| c.is_ascii_digit() || ". ".contains(c));
        is_numeric && line.contains(char::is_numeric) && fields(line).count() <= 2
    };
    if lines.len() == rows + 1 && is_heading(lines[0].1) {
        lines.remove(0);
    }
    match lines.len() == rows {
        true => Ok(lines),
        false => Err(Error::input(message!("drawing-rows", drawn = lines.len(), rows))),
    }
}

fn symbols_of(line: &str, cols: usize) -> Result<Vec<&str>> {
    let mut symbols: Vec<&str> = fields(line).collect();
    if symbols.len() != cols && line.split([',', ';']).count() == cols && cols > 1 {
        symbols = line.split([',', ';']).map(|field| field.trim_matches([' ', '"'])).collect();
    } else if let [packed] = symbols[..]
        && cols > 1
    {
        symbols = packed.matches(|_| true).collect();
    }
    match symbols.len() == cols {
        true => Ok(symbols),
        false => Err(Error::input(message!("drawing-columns", drawn = symbols.len(), cols))),
    }
}
