//! The answers as plain fields. A count is little-endian bytes, and a weight its decimal digits.

use crate::cells::{self, Place};
use crate::deferred::Deferred;
use crate::failure::{Outcome, Stop};
use crate::problem::{Amounts, Problem, amounts};
use crate::stats::Stats;
use crate::wording::worded;
use gridpick::front::notes;
use gridpick::present::{CheckAnswer, CountAnswer, HeatAnswer, OptimumAnswer, Solution};
use gridpick::{ErrorKind, Line, message};
use pyo3::prelude::*;
use std::io::Write;
use std::sync::Arc;

/// The start, the step and the length.
pub type CoverLine = (Place, (isize, isize), usize);

#[derive(Clone)]
#[pyclass(frozen, get_all)]
pub struct Optimum {
    value: Option<String>,
    proven: bool,
    gap: Option<f64>,
    bound: String,
    /// The optimum, or the range that it lies in.
    bounds: String,
    stopped: Option<Stop>,
    cover: Option<Vec<CoverLine>>,
    stats: Stats,
    notes: Vec<String>,
    choice: Deferred,
    svg: Deferred,
    /// As JSON: the perimeter, and the report on each layer.
    details: Deferred,
    others: Vec<Optimum>,
    heatmap: Option<Heatmap>,
}

impl Optimum {
    pub fn new(mut best: gridpick::Optimum, problem: Problem, wants_cover: bool) -> Self {
        let heatmap =
            (!best.others.is_empty()).then(|| Heatmap::new(best.heatmap(&problem), problem.clone()));
        let others = best.others.drain(..).map(|other| Self::new(other, problem.clone(), false)).collect();
        // Who sets a time limit expects to meet it.
        let unforeseen = best.stopped.iter().filter(|error| error.kind() != ErrorKind::TimeLimit);
        let unproven = unforeseen.map(|error| error.message().within(message!("unproven")));
        let no_cover = notes::no_cover(&problem.0.spec, &best).filter(|_| wants_cover);
        let notes = unproven.chain(no_cover).map(|note| worded(&note)).collect();
        let (best, cols) = (Arc::new(best), problem.board().cols());
        let (listed, drawn, listed_on) = (best.clone(), best.clone(), problem.clone());
        let (detailed, detailed_on) = (best.clone(), problem.clone());
        let line = |line: &Line| ((line.start.row, line.start.col), line.step, line.length);
        Self {
            value: best.value().map(|value| value.to_string()),
            proven: best.is_proven(),
            gap: best.gap(),
            bound: best.bound.to_string(),
            bounds: OptimumAnswer::new(&problem, &best).bounds(),
            stopped: best.stopped.as_ref().map(Stop::new),
            cover: best.cover.as_ref().map(|lines| lines.iter().map(line).collect()),
            stats: Stats::new(&best.stats),
            notes,
            choice: Deferred::new(move |out| {
                out.write_all(&cells::packed(
                    cols,
                    OptimumAnswer::new(&listed_on, &listed).cells(),
                    &listed.groups(),
                ))
            }),
            svg: Deferred::new(move |out| OptimumAnswer::new(&problem, &drawn).write_svg(out)),
            details: Deferred::new(move |out| {
                let answer = OptimumAnswer::new(&detailed_on, &detailed);
                Ok(serde_json::to_writer(out, &(answer.perimeter(), answer.layers()))?)
            }),
            others,
            heatmap,
        }
    }
}

#[pyclass(frozen, get_all)]
pub struct Count {
    total: Vec<u8>,
    by_size: Vec<(usize, Vec<u8>)>,
    size: Option<usize>,
    split: Option<u64>,
    notes: Vec<String>,
    bound_bits: Option<u64>,
    fingerprint: Option<u64>,
    stats: Stats,
    svg: Deferred,
    json: Deferred,
}

impl Count {
    pub fn new(
        count: gridpick::Count,
        problem: Problem,
        is_by_size: bool,
        part: Option<(usize, usize)>,
    ) -> Self {
        let counted = Arc::new((problem, count));
        let (count, drawn, written) = (&counted.1, counted.clone(), counted.clone());
        let json = Deferred::new(move |out| {
            let answer = CountAnswer::new(&written.0, &written.1);
            let answer =
                part.into_iter().fold(answer, |answer, (index, parts)| answer.with_part(index, parts));
            Ok(serde_json::to_writer(out, &if is_by_size { answer.with_sizes() } else { answer })?)
        });
        Self {
            total: count.total.to_bytes_le(),
            by_size: count.by_size.iter().map(|(size, count)| (*size, count.to_bytes_le())).collect(),
            size: count.size,
            split: count.split,
            notes: notes::on_count(count, is_by_size).map(|note| worded(&note)).collect(),
            bound_bits: count.residue.map(|residue| residue.bound_bits),
            fingerprint: count.residue.map(|residue| residue.fingerprint),
            stats: Stats::new(&count.stats),
            svg: Deferred::new(move |out| CountAnswer::new(&drawn.0, &drawn.1).write_svg(out)),
            json,
        }
    }
}

#[derive(Clone)]
#[pyclass(frozen, get_all)]
pub struct Heatmap {
    total: Vec<u8>,
    size: Option<usize>,
    stats: Stats,
    /// The bytes of each count: at least 8.
    width: usize,
    counts: Deferred,
    svg: Deferred,
    raster: Deferred,
    geotiff: Deferred,
}

impl Heatmap {
    pub fn new(heatmap: gridpick::Heatmap, problem: Problem) -> Self {
        let total = heatmap.total.to_bytes_le();
        let (size, stats, width) = (heatmap.size, Stats::new(&heatmap.stats), total.len().max(8));
        let counted = Arc::new((problem, heatmap));
        let (drawn, written, encoded) = (counted.clone(), counted.clone(), counted.clone());
        let counts = Deferred::new(move |out| {
            let (problem, heatmap) = &*counted;
            out.try_reserve_exact(problem.board().rows() * problem.board().cols() * width)?;
            for cell in problem.board().cells() {
                let end = out.len() + width;
                match heatmap.get_u64(cell) {
                    Some(count) => out.extend(count.to_le_bytes()),
                    None => out.extend(heatmap.get(cell).to_bytes_le()),
                }
                out.resize(end, 0);
            }
            Ok(())
        });
        let svg = Deferred::new(move |out| HeatAnswer::new(&drawn.0, &drawn.1).write_svg(out));
        let raster = Deferred::new(move |out| HeatAnswer::new(&written.0, &written.1).write_raster(out));
        let geotiff = Deferred::new(move |out| HeatAnswer::new(&encoded.0, &encoded.1).write_geotiff(out));
        Self { total, size, stats, width, counts, svg, raster, geotiff }
    }
}

#[pyclass(frozen, get_all)]
pub struct Check {
    verdict: String,
    /// The rule, the cells and the message of each.
    faults: Vec<(String, Vec<Place>, String)>,
    totals: Amounts,
    /// As JSON.
    layers: String,
    notes: Vec<String>,
    svg: Vec<u8>,
}

impl Check {
    pub fn new(problem: &Problem, solution: &Solution, options: &gridpick::Options) -> Outcome<Self> {
        let (answer, mut svg) = (CheckAnswer::new(problem, solution, options)?, Vec::new());
        answer.write_svg(&mut svg)?;
        let fault = |fault: &gridpick::Fault| {
            (fault.kind.to_string(), cells::places(&fault.cells), worded(fault.message()))
        };
        Ok(Self {
            verdict: answer.verdict(),
            faults: answer.faults().iter().map(fault).collect(),
            totals: amounts(answer.totals()),
            layers: serde_json::to_string(&answer.layers()).map_err(std::io::Error::from)?,
            notes: solution.assumed_mark.iter().map(|&mark| worded(&notes::assumed_mark(mark))).collect(),
            svg,
        })
    }
}
