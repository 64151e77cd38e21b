//! Star Battle Notation, as Star Battle Lab defines it.
//!
//! The side comes twice, as a digit of base 36; then the stars, and `W`, or `e` if a player's marks follow. Then come
//! the borders, six to a character and padded in front: those within rows, row by row, and those within columns,
//! column by column.

use super::cursor::Cursor;
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::rooms::Rooms;
use crate::{Cell, Result, message};

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

/// A row of a board may start alike, so a code that is no longer than its side is none.
pub(super) fn starts(line: &str) -> bool {
    let [side, again, stars, flag, ..] = *line.as_bytes() else { return false };
    let side = char::from(side).to_digit(36).filter(|&number| number >= 4 && side == again);
    side.is_some_and(|side| line.len() != side as usize)
        && stars.is_ascii_digit()
        && matches!(flag, b'W' | b'e')
        && !line.contains([' ', '\t', ',', '/'])
}

pub(super) fn read(mut cursor: Cursor) -> Result<Givens> {
    let side = cursor.take(|| message!("part-sizes"), |digit| digit.to_digit(36))? as usize;
    cursor.skip(1);
    let stars = cursor.take(|| message!("part-stars"), |digit| digit.to_digit(10))? as usize;
    let has_marks = cursor.take(|| message!("part-flags"), |flag| Some(flag == 'e'))?;

    let (half, mut bits) = (side * (side - 1), Vec::new());
    while bits.len() < 2 * half {
        let six = cursor.take(|| message!("part-borders"), |digit| DIGITS.find(digit))?;
        bits.extend((0..6).rev().map(|bit| six >> bit & 1 == 1));
    }
    // A player's history follows a tilde.
    if !has_marks && !cursor.rest().is_empty() && !cursor.rest().starts_with('~') {
        return Err(cursor.fault(message!("code-too-long", side)));
    }
    let (in_rows, in_cols) = bits[bits.len() - 2 * half..].split_at(half);
    let is_parted = |first: Cell, second: Cell| match first.row == second.row {
        true => in_rows[first.row * (side - 1) + first.col],
        false => in_cols[first.col * (side - 1) + first.row],
    };
    Ok(Givens::of_rooms(Rooms::bordered(side, side, is_parted), Some(stars)))
}
