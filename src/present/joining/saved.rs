//! A part or a residue of a count, as `count --format json` has saved it.

use crate::message::Argument;
use crate::present::inert;
use crate::solve::LARGEST_MODULUS;
use crate::{BigUint, Error, Message, Result, Text, message};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::io::Read;

/// One line of the JSON of [`CountAnswer`](crate::present::CountAnswer), for a part or a residue. Any release may have written it.
#[derive(Clone, Debug)]
pub struct SavedCount {
    pub(super) file: String,
    pub(super) count: BigUint,
    pub(super) by_size: Option<BTreeMap<usize, BigUint>>,
    /// Which one, and of how many.
    pub(super) part: Option<(usize, usize)>,
    pub(super) modulus: Option<u64>,
    pub(super) bound_bits: Option<u64>,
    /// The fingerprints that are equal in the parts of one residue, and in the residues of one count.
    pub(super) split: Option<String>,
    pub(super) fingerprint: Option<String>,
    sides: [usize; 2],
    problem: Option<String>,
}

#[derive(Deserialize)]
struct Written {
    rows: usize,
    cols: usize,
    count: String,
    by_size: Option<BTreeMap<usize, String>>,
    part: Option<usize>,
    parts: Option<usize>,
    split: Option<String>,
    modulo: Option<String>,
    bound_bits: Option<u64>,
    fingerprint: Option<String>,
    problem: Option<String>,
}

impl SavedCount {
    /// Reads each one in `source`. The errors of a join speak of them by the name `file`.
    ///
    /// # Errors
    /// It is empty, cut short, or holds anything else.
    pub fn read(source: impl Read, file: &str) -> Result<Vec<Self>> {
        let refusal = |cause: Message| {
            Error::input(cause).with_remedy(message!("save-parts-as-json")).in_file(Some(file))
        };
        let (text, mut all) =
            (Text::read(source, None).map_err(|error| error.in_file(Some(file)))?, Vec::new());
        for written in serde_json::Deserializer::from_str(&text.content).into_iter::<Written>() {
            let written =
                written.map_err(|error| refusal(message!("not-saved-count", reason = error.to_string())))?;
            if written.part.is_none() && written.modulo.is_none() {
                return Err(refusal(message!("saved-count-is-whole")));
            }
            all.push(Self::of(written, file).ok_or_else(|| refusal(message!("saved-count-damaged")))?);
        }
        if all.is_empty() { Err(refusal(message!("saved-count-empty"))) } else { Ok(all) }
    }

    /// `None` if its keys do not fit together.
    fn of(written: Written, file: &str) -> Option<Self> {
        let Written {
            rows,
            cols,
            count,
            by_size,
            part,
            parts,
            split,
            modulo,
            bound_bits,
            fingerprint,
            problem,
        } = written;
        let modulus = match modulo {
            Some(text) => Some(text.parse().ok().filter(|it| (2..=LARGEST_MODULUS).contains(it))?),
            None => None,
        };
        let number =
            |text: &str| text.parse::<BigUint>().ok().filter(|it| modulus.is_none_or(|top| *it < top.into()));
        let by_size = match by_size {
            Some(sizes) => {
                Some(sizes.iter().map(|(&size, text)| Some((size, number(text)?))).collect::<Option<_>>()?)
            }
            None => None,
        };
        let is_part =
            part.is_none_or(|part| split.is_some() && parts.is_some_and(|parts| (1..=parts).contains(&part)));
        let is_residue = modulus.is_none() || (bound_bits.is_some() && fingerprint.is_some());
        let (file, count, part, sides) = (file.into(), number(&count)?, part.zip(parts), [rows, cols]);
        (is_part && is_residue).then_some(Self {
            file,
            count,
            by_size,
            part,
            modulus,
            bound_bits,
            split,
            fingerprint,
            sides,
            problem,
        })
    }

    /// Its file, with as much of its problem as it records.
    pub(super) fn origin(&self) -> Message {
        let (file, [rows, cols]) = (Argument::File(self.file.clone()), self.sides);
        match &self.problem {
            Some(problem) => {
                message!("saved-with-problem", file, rows, cols, problem = inert(problem).to_string())
            }
            None => message!("saved-on-board", file, rows, cols),
        }
    }
}
