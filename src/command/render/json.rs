//! JSON objects, one a line.

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};
use std::io::{ErrorKind, Result, Write};

/// An answer in a range of sizes, after the running value.
#[derive(Serialize)]
pub struct InRange<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<usize>,
    #[serde(flatten)]
    pub answer: T,
}

static TWO_DIGITS: [[u8; 2]; 100] = {
    let (mut table, mut number) = ([[0; 2]; 100], 0);
    while number < 100 {
        table[number as usize] = [b'0' + number / 10, b'0' + number % 10];
        number += 1;
    }
    table
};

/// Most of a long list is small numbers, and a copy of fixed length needs no call.
struct SmallNumbers;

impl Formatter for SmallNumbers {
    #[inline(always)]
    fn write_u64<W: ?Sized + Write>(&mut self, out: &mut W, number: u64) -> Result<()> {
        match number {
            0..10 => out.write_all(&[b'0' + number as u8]),
            10..100 => out.write_all(&TWO_DIGITS[number as usize]),
            _ => write_large(out, number),
        }
    }
}

#[inline(never)]
fn write_large<W: ?Sized + Write>(out: &mut W, number: u64) -> Result<()> {
    CompactFormatter.write_u64(out, number)
}

#[inline]
pub fn line(out: &mut impl Write, object: &impl Serialize) -> Result<()> {
    match object.serialize(&mut Serializer::with_formatter(&mut *out, SmallNumbers)) {
        Ok(()) => out.write_all(b"\n"),
        Err(error) if error.is_io() => Err(error.into()),
        // An answer fails of itself only at its time limit.
        Err(_) => Err(ErrorKind::TimedOut.into()),
    }
}
