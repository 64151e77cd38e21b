//! The frontier sweep.
//!
//! Idea: decide the cells in order, and merge the partial choices that look alike from the cells still to
//! come. A rule gives the table of which state follows a skip or a take (`planar`, `keyed`). A tally says
//! what is carried over the tables (`counts`, `best`). Neither knows the other.
//! Invariant: the choices are the paths from the start to an accepting state, one path each.
//! Cost: cells x states, and the states grow exponentially with the short side of the board.
//! Source: the transfer-matrix method; Jensen (2001), Knuth's Simpath (2009), Kawahara and others (2017).

mod axes;
mod best;
mod counts;
mod course;
mod keyed;
mod planar;
mod program;
mod questions;
mod replay;
mod route;

use super::{Best, Engine, Estimate, Heat, Index, Part, Question};
use crate::Result;
use crate::budget::Budget;
use crate::model::Instance;
use num_bigint::BigUint;
use route::Route;

pub struct Sweep;

fn route(instance: &Instance, question: Question, budget: &Budget) -> Result<Route> {
    Route::choose(instance, question, budget)?.ok_or_else(super::unsupported)
}

impl Engine for Sweep {
    fn estimate(&self, instance: &Instance, question: Question, budget: &Budget) -> Result<Option<Estimate>> {
        Ok(Route::choose(instance, question, budget)?.map(|route| route.estimate))
    }

    fn max(&self, instance: &Instance, budget: &Budget) -> Result<Best> {
        best::max(instance, route(instance, Question::Max, budget)?, budget)
    }

    fn count(&self, instance: &Instance, by_size: bool, _: Part, budget: &Budget) -> Result<Vec<BigUint>> {
        questions::count(instance, route(instance, Question::Count { by_size }, budget)?, budget)
    }

    fn heat(&self, instance: &Instance, budget: &Budget) -> Result<Heat> {
        questions::heat(instance, route(instance, Question::Heatmap, budget)?, budget)
    }

    fn index(&self, instance: &Instance, budget: &Budget) -> Result<Box<dyn Index>> {
        questions::index(instance, route(instance, Question::Sample, budget)?, budget)
    }
}
