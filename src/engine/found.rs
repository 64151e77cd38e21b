//! What an engine finds.

use crate::board::plane::Plane;
use crate::model::Graph;
use crate::{Error, Line, Result};
use num_bigint::BigUint;
use std::ops::ControlFlow;

/// Takes one choice, as row-major cell numbers in any order.
pub type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> ControlFlow<()>;

/// The answer to `max`, or as much of it as there was time for.
#[derive(Debug, Default)]
pub struct Best {
    pub choice: Option<Choice>,
    /// No choice has a greater value.
    pub bound: usize,
    pub stopped: Option<Error>,
    pub cover: Option<Vec<Line>>,
}

impl Best {
    /// A choice that is proven the largest, or proof that there is no choice.
    pub fn proven(choice: Option<Choice>) -> Self {
        Self { bound: choice.as_ref().map_or(0, Choice::len), choice, ..Self::default() }
    }

    /// The best `choice` of a search that ended with `outcome`, and whose size is at most `bound`.
    pub fn after(outcome: Result<()>, choice: Option<Vec<u32>>, bound: usize) -> Self {
        let met = choice.as_ref().is_some_and(|choice| choice.len() >= bound);
        let best = Self::proven(choice.map(Choice::List));
        match outcome {
            Err(error) if !met => Self { bound, stopped: Some(error), ..best },
            _ => best,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Choice {
    /// Row-major cell numbers, in any order.
    List(Vec<u32>),
    Plane(Plane),
}

impl Choice {
    pub fn len(&self) -> usize {
        match self {
            Self::List(cells) => cells.len(),
            Self::Plane(plane) => plane.count(),
        }
    }

    /// The same choice, as a plane or a list in row-major order. Setting bits sorts a long list.
    pub fn in_order(self, rows: usize, cols: usize) -> Self {
        match self {
            Self::List(cells) if cells.len() > rows * cols / 64 && !cells.is_sorted() => {
                Self::Plane(Plane::from_indices(rows, cols, cells))
            }
            Self::List(mut cells) => {
                cells.sort_unstable();
                Self::List(cells)
            }
            plane => plane,
        }
    }

    pub fn into_list(self, cols: usize) -> Vec<u32> {
        match self {
            Self::List(cells) => cells,
            Self::Plane(plane) => plane.cells().map(|cell| cell.index(cols)).collect(),
        }
    }
}

/// The number of choices, and how many hold each vertex.
#[derive(Clone, Debug)]
pub struct Heat {
    pub total: BigUint,
    pub vertices: HeatCounts,
}

impl Heat {
    /// From all the choices, as row-major cell numbers.
    pub fn of(choices: &[Vec<u32>], graph: &Graph) -> Self {
        let mut counts = vec![0; graph.len()];
        let vertices = choices.iter().flat_map(|choice| graph.vertices_of(choice));
        vertices.for_each(|vertex| counts[vertex as usize] += 1);
        Self { total: choices.len().into(), vertices: HeatCounts::Small(counts) }
    }
}

#[derive(Clone, Debug)]
pub enum HeatCounts {
    Small(Vec<u64>),
    Wide(Vec<u128>),
    Big(Vec<BigUint>),
}

impl HeatCounts {
    pub fn get(&self, at: usize) -> BigUint {
        match self {
            Self::Small(counts) => counts[at].into(),
            Self::Wide(counts) => counts[at].into(),
            Self::Big(counts) => counts[at].clone(),
        }
    }
}
