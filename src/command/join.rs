//! `gridpick join`

use super::args::{JoinArgs, JoinFormat};
use super::failure::{Exit, Outcome};
use super::render::{self, json, messages};
use super::source::Source;

use crate::present::{JoinedCount, SavedCount};
use crate::solve::Moduli;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::Write;

#[derive(Serialize)]
struct Answer {
    count: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_size: Option<BTreeMap<usize, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    modulo: Option<String>,
}

pub fn run(args: &JoinArgs) -> Outcome {
    let mut out = render::out();
    match args.moduli {
        Some(wanted) => {
            Moduli::first(wanted as usize).iter().try_for_each(|modulus| writeln!(out, "{modulus}"))?
        }
        None => write(&mut out, joined(args)?, args.format)?,
    }
    out.flush()?;
    Ok(Exit::Answered)
}

fn joined(args: &JoinArgs) -> Outcome<JoinedCount> {
    let mut saved = Vec::new();
    for path in &args.files {
        let Source { name, reader } = Source::open(path)?;
        saved.extend(SavedCount::read(reader, &name)?);
    }
    let joined = JoinedCount::of(saved)?;
    joined.notes.iter().for_each(|note| messages::note(note));
    Ok(joined)
}

fn write(out: &mut impl Write, joined: JoinedCount, format: JoinFormat) -> std::io::Result<()> {
    let JoinedCount { total, by_size, modulus, .. } = joined;
    match (format, by_size) {
        (JoinFormat::Text, None) => writeln!(out, "{total}"),
        (JoinFormat::Text, Some(sizes)) => {
            sizes.iter().try_for_each(|(size, count)| writeln!(out, "{size} {count}"))
        }
        (JoinFormat::Json, sizes) => {
            let by_size =
                sizes.map(|sizes| sizes.iter().map(|(size, count)| (*size, count.to_string())).collect());
            json::line(
                out,
                &Answer { count: total.to_string(), by_size, modulo: modulus.map(|it| it.to_string()) },
            )
        }
    }
}
