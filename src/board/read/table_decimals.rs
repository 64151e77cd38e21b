//! Settles the decimal mark of a table of numbers, and with it the value of a cell such as `1.200`.

use super::decimal_mark::DecimalMark::{self, Comma, Point};
use super::decimal_mark::Notation;
use super::frame::Frame;
use super::row::Row;
use super::table::Table;
use crate::message::{option_with, quote};
use crate::{Decimal, Error, Result, message};

/// The first entry of some notation.
#[derive(Clone, Copy)]
struct Example {
    line: usize,
    at: usize,
}

/// Scales the entries in `frame` whose one mark turns out to separate thousands.
pub(super) fn settle(table: &mut Table, frame: &Frame, given: Option<DecimalMark>) -> Result<()> {
    let (mut needs, mut either) = ([None; 2], [None; 2]);
    for span in &table.spans[frame.top..][..frame.rows] {
        for at in span.start + frame.left..span.start + span.width {
            let first = match table.notations[at] {
                Notation::Needs(mark) => &mut needs[mark as usize],
                Notation::Either(mark) => &mut either[mark as usize],
                Notation::NoNumber | Notation::Whole => continue,
            };
            first.get_or_insert(Example { line: span.line, at });
        }
    }
    let mark = match (needs, given) {
        ([Some(point), Some(comma)], _) => return Err(mixed(point, comma)),
        // The flag serves every file of a command, so a file that can be read in one way only goes that way.
        ([Some(_), None], _) => Point,
        ([None, Some(_)], _) => Comma,
        (_, Some(mark)) => mark,
        _ => match either {
            [_, Some(example)] => return Err(unclear(table, example, Comma)),
            [Some(example), _] if !implies_point(table, frame) => return Err(unclear(table, example, Point)),
            _ => Point,
        },
    };
    if either[mark.other() as usize].is_some() {
        let entries = table.notations.iter().zip(&mut table.entries.exponents);
        entries
            .filter(|(it, _)| **it == Notation::Either(mark.other()))
            .for_each(|(_, exponent)| *exponent = 0);
    }
    Ok(())
}

/// Where commas separate cells they are no decimal mark, and `numpy.savetxt` gives every number a point.
fn implies_point(table: &Table, frame: &Frame) -> bool {
    let Some(row) = table.head.last() else { return false };
    match Row::separator(row) {
        Some(',') => true,
        Some(' ') => table.has_only_decimals(frame.top, frame.left),
        _ => false,
    }
}

fn mixed(point: Example, comma: Example) -> Error {
    Error::input(message!("mixed-decimal-marks", point = point.line, comma = comma.line))
        .with_remedy(message!("write-decimals-alike"))
}

fn unclear(table: &Table, example: Example, mark: DecimalMark) -> Error {
    let whole = table.entries.units[example.at];
    let fraction = Decimal::new(whole.into(), -3);
    let written = format!("{}{}{:03}", whole / 1000, mark.symbol(), whole.abs() % 1000);
    let [own, other] = [mark, mark.other()].map(|mark| option_with("decimal", mark.name()));
    Error::input(message!("decimal-unclear", written = quote(&written), fraction, whole))
        .within(message!("on-line", line = example.line))
        .settled_by("decimal", message!("settle-decimal", own, fraction, other, whole))
}
