//! Every engine and every vector back end, against brute force and against each other.

mod brute_force;
mod cases;
mod larger;
mod limits;

use crate::{BigUint, Cell, ErrorKind, Method, Options, Problem, Result};
use fearless_simd::Level;
use proptest::test_runner::{Config, RngSeed};
use std::ops::ControlFlow::Continue;

fn seeded(cases: u32) -> Config {
    let cases = cases * std::env::var("GRIDPICK_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1941), failure_persistence: None, ..Config::default() }
}

/// The planner's choice, then each method; the back ends take turns, starting from `turn`.
fn all_options(turn: usize) -> impl Iterator<Item = Options> {
    let levels = crate::budget::every_level();
    let methods = [None].into_iter().chain(Method::all().map(Some));
    methods.zip(turn..).map(move |(method, turn)| on(method, levels[turn % levels.len()]))
}

fn on(method: Option<Method>, vectors: Level) -> Options {
    Options { method, vectors: Some(vectors), ..Options::new() }
}

/// `None` if the forced method does not serve this question.
fn served<T>(answer: Result<T>) -> Option<T> {
    answer.inspect_err(|error| assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}")).ok()
}

fn cells(problem: &Problem) -> impl Iterator<Item = Cell> + use<> {
    let cols = problem.board().cols();
    (0..problem.board().rows() * cols).map(move |at| Cell::new(at / cols, at % cols))
}

fn listed(problem: &Problem, options: &Options) -> Result<Vec<Vec<Cell>>> {
    let mut choices = Vec::new();
    problem.list(options, |choice| {
        choices.push(choice.to_vec());
        Continue(())
    })?;
    Ok(choices)
}

fn sampled(problem: &Problem, wanted: usize, options: &Options) -> Result<Vec<Vec<Cell>>> {
    let mut choices = Vec::new();
    problem.sample(wanted, 5, options, |choice| {
        choices.push(choice.to_vec());
        Continue(())
    })?;
    Ok(choices)
}

fn heat(problem: &Problem, options: &Options) -> Result<(BigUint, Vec<BigUint>)> {
    let heatmap = problem.heatmap(options)?;
    Ok((heatmap.total.clone(), cells(problem).map(|cell| heatmap.get(cell)).collect()))
}
