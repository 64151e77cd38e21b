//! Files that are no grids, or grids in a format that is not read. Each is refused by name.

use super::headings::are_consecutive;
use super::row::Row;
use crate::message::option;
use crate::{Error, Result, message};

/// First headings that make each row one unit of a plan.
const IDENTIFIERS: [&str; 7] = ["id", "fid", "objectid", "pu", "puid", "pu_id", "cell_id"];
const COORDINATES: [[&str; 2]; 6] = [
    ["x", "y"],
    ["row", "col"],
    ["row", "column"],
    ["lat", "lon"],
    ["lat", "long"],
    ["latitude", "longitude"],
];
const GRASS_KEYS: [&str; 6] = ["north:", "south:", "east:", "west:", "rows:", "cols:"];

/// Its header would pass for titles, and its mark for no data for a number.
pub(super) fn refuse_grass(head: &[Row]) -> Result<()> {
    let has_key = |row: &&Row| {
        let line = row.line.text.trim_start().to_ascii_lowercase();
        GRASS_KEYS.iter().any(|key| line.starts_with(key))
    };
    if head.iter().filter(has_key).count() < 4 {
        return Ok(());
    }
    Err(Error::input(message!("grass-raster")).with_remedy(message!("export-from-grass")))
}

/// Refuses a table whose `headings` name the fields of a record.
pub(super) fn refuse_records(headings: &Row) -> Result<()> {
    let names: Vec<String> =
        headings.words().filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
    let [first, rest @ ..] = &names[..] else { return Ok(()) };
    let names_columns = rest.len() > 1 && are_consecutive(rest.iter().map(String::as_str));
    let has_identifier = IDENTIFIERS.contains(&first.as_str()) && !rest.is_empty() && !names_columns;
    let is_pair = |[a, b]: &[&str; 2]| names.len() > 2 && (names[..2] == [*a, *b] || names[..2] == [*b, *a]);
    if has_identifier || COORDINATES.iter().any(is_pair) {
        return Err(records().at(headings.line.location(0)));
    }
    Ok(())
}

/// Whether the pairs go through a lattice line by line, as the coordinates in an XYZ file do.
pub(super) fn is_lattice<T: PartialEq>(pairs: &[[T; 2]]) -> bool {
    let runs_along = |fast: usize| {
        let slow = 1 - fast;
        let length = pairs.iter().take_while(|pair| pair[slow] == pairs[0][slow]).count();
        let is_in_place = |(at, pair): (usize, &[T; 2])| {
            let starts_line = at % length == 0;
            let axis = if starts_line { slow } else { fast };
            let has_moved = at == 0 || pair[axis] != pairs[at - 1][axis];
            has_moved && pair[fast] == pairs[at % length][fast] && pair[slow] == pairs[at - at % length][slow]
        };
        (2..pairs.len()).contains(&length)
            && pairs.len().is_multiple_of(length)
            && pairs.iter().enumerate().all(is_in_place)
    };
    // Fewer rows than these often fit by chance.
    pairs.len() >= 6 && (runs_along(0) || runs_along(1))
}

pub(super) fn records() -> Error {
    Error::input(message!("table-of-records"))
        .with_remedy(message!("lay-out-as-cells", headings = option("headings")))
}
