//! Every engine and every vector back end, against an oracle, against each other and against themselves.

mod brute_force;
mod cases;
mod counted_rules;
mod domination;
mod exhaustive;
mod fused;
mod gates;
mod groups;
mod improving;
mod larger;
mod larger_groups;
mod learning;
mod limits;
mod listing;
mod metamorphic;
mod objectives;
mod oracle;
mod oracle_of_classes;
mod oracle_of_counts;
mod oracle_of_groups;
mod oracle_of_objectives;
mod portfolio;
mod quotas;
mod residues;
mod served;
mod stops;
mod structure;
mod symmetry;
mod tracing;
mod verify;
mod weights;

use super::planner::Request;
use crate::budget::Budget;
use crate::engine::{Estimate, Question};
use crate::model::prepare;
use crate::{BigUint, Cell, Control, Method, Options, Problem, Result, Stats};
use cases::Case;
use fearless_simd::Level;
use std::ops::ControlFlow::Continue;

/// The questions of an engine that numbers its choices, and those of one that also finds a maximum.
const COUNTING: &str = "count by-size list sample heatmap";
const ALL: &str = "max count by-size list sample heatmap";
const TEXTBOOK: &str = "max count by-size list heatmap";

const MAX: Question = Question::Max { wants_cover: false };

/// The planner's choice, then each method; the back ends take turns, starting from `turn`.
fn all_options(turn: usize) -> impl Iterator<Item = Options> {
    let levels = crate::budget::every_level();
    let methods = [None].into_iter().chain(Method::all().map(Some));
    methods.zip(turn..).map(move |(method, turn)| on(method, levels[turn % levels.len()]))
}

fn on(method: Option<Method>, vectors: Level) -> Options {
    Options { method, vectors: Some(vectors), ..Options::new() }
}

/// The bound of an optimum that counts cells.
fn size_bound(best: &crate::Optimum) -> usize {
    best.bound.in_units(0)[0] as usize
}

fn unlimited() -> Budget {
    Budget::new(None, None, None, Control::new())
}

/// `None` if the constraints leave nothing to do, or the engine declines.
fn estimate(problem: &Problem, question: Question, method: Option<Method>) -> Option<Estimate> {
    let instance = prepare(problem, &unlimited()).unwrap().instance;
    let request = Request::new(question, None);
    match method {
        _ if instance.ground().cells == 0 => None,
        Some(method) => request.bid(method, &instance, &unlimited()).unwrap().map(|(bid, _)| bid.estimate),
        None => Some(request.plan(&instance, &unlimited()).unwrap().lead.estimate),
    }
}

fn open(rows: usize, cols: usize, rule: &'static str) -> Problem {
    Case { rows: vec![".".repeat(cols); rows], rule, ..Case::default() }.problem()
}

fn cells(problem: &Problem) -> impl Iterator<Item = Cell> + use<> {
    let cols = problem.board().cols();
    (0..problem.board().rows() * cols).map(move |at| Cell::new(at / cols, at % cols))
}

fn listed(problem: &Problem, options: &Options) -> Result<(Vec<Vec<Cell>>, Stats)> {
    let mut choices = Vec::new();
    let stats = problem.list(options, |choice| {
        choices.push(choice.to_vec());
        Continue(())
    })?;
    Ok((choices, stats))
}

fn sampled(problem: &Problem, wanted: usize, options: &Options) -> Result<(Vec<Vec<Cell>>, Stats)> {
    let mut choices = Vec::new();
    let stats = problem.sample(wanted, 5, options, |choice| {
        choices.push(choice.to_vec());
        Continue(())
    })?;
    Ok((choices, stats))
}

/// The total, and the count of each cell.
type Heat = (BigUint, Vec<BigUint>);

fn heat(problem: &Problem, options: &Options) -> Result<(Heat, Stats)> {
    let heatmap = problem.heatmap(options)?;
    let counts = cells(problem).map(|cell| heatmap.get(cell)).collect();
    Ok(((heatmap.total, counts), heatmap.stats))
}
