//! How many choices hold each cell.

use super::components::{Components, Union};
use super::credit::Credit;
use super::planner::Request;
use super::products::{Sizes, completions, product_tree};
use super::restarts::{few_choices, until_one_ends};
use super::session::Session;
use super::shortlist::Shortlist;
use super::strategy::Strategy;
use super::{Optimum, Options, Stats};
use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::engine::{Heat, HeatCounts, Question};
use crate::model::{Instance, Numbering, Tiling};
use crate::{Cell, Problem, Result};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use std::sync::Arc;

/// The answer to [`Problem::heatmap`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Heatmap {
    /// The number of choices.
    pub total: BigUint,
    /// With [`Problem::largest_only`] or [`Problem::smallest_only`], the size of the choices, if there are any.
    pub size: Option<usize>,
    /// How it was found.
    pub stats: Stats,
    sides: (usize, usize),
    numbering: Numbering,
    counts: HeatCounts,
    placed: Vec<Cell>,
}

impl Heatmap {
    fn vertex(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.sides.0 && cell.col < self.sides.1)
            .then(|| self.numbering.vertex(cell))?
            .map(|vertex| vertex as usize)
    }

    /// The number of choices that hold `cell`: 0 for a hole, a wall, or a cell off the board.
    pub fn get(&self, cell: Cell) -> BigUint {
        match self.vertex(cell) {
            Some(vertex) => self.counts.get(vertex),
            None if self.placed.binary_search(&cell).is_ok() => self.total.clone(),
            None => BigUint::ZERO,
        }
    }

    /// The same if it fits in 64 bits, and faster.
    #[inline]
    pub fn get_u64(&self, cell: Cell) -> Option<u64> {
        match (self.vertex(cell), &self.counts) {
            (Some(vertex), HeatCounts::Small(counts)) => Some(counts[vertex]),
            (Some(vertex), HeatCounts::Wide(counts)) => counts[vertex].to_u64(),
            _ => self.get(cell).to_u64(),
        }
    }
}

impl Optimum {
    /// For each cell of the board of `problem`, how many hold it of this choice and its [`others`](Self::others).
    pub fn heatmap(&self, problem: &Problem) -> Heatmap {
        let (board, found) = (problem.board(), || [self].into_iter().chain(&self.others));
        let numbering = Numbering::new(Arc::clone(board.open_plane()));
        let mut counts = vec![0; board.open_plane().count()];
        let vertices = found().flat_map(|it| it.chosen.each_cell()).filter_map(|cell| numbering.vertex(cell));
        vertices.for_each(|vertex| counts[vertex as usize] += 1);
        Heatmap {
            total: found().filter(|it| it.value().is_some()).count().into(),
            size: None,
            stats: self.stats.clone(),
            sides: (board.rows(), board.cols()),
            numbering,
            counts: HeatCounts::Small(counts),
            placed: Vec::new(),
        }
    }
}

impl Problem {
    /// For each cell, the exact number of choices that hold it, or whose tiles cover it. Districts are refused.
    ///
    /// ```
    /// use gridpick::{Board, Cell, Options, Problem, Rule};
    ///
    /// let dominoes = Problem::new(Board::open(3, 3)?, Rule::Connected).cells(2..=2);
    /// let heat = dominoes.heatmap(&Options::new())?;
    /// assert_eq!((heat.get_u64(Cell::new(0, 0)), heat.get_u64(Cell::new(1, 1))), (Some(2), Some(4)));
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    pub fn heatmap(&self, options: &Options) -> Result<Heatmap> {
        Session::run(self, Question::Heatmap, options, heatmap)
    }
}

fn heatmap(session: &mut Session) -> Result<Heatmap> {
    let (instance, budget) = (&session.instance, &session.budget);
    let total = u32::from(instance.admits_nothing()).into();
    let mut heat = Heat { total, vertices: HeatCounts::Small(Vec::new()) };
    let ground = instance.ground();
    if !session.is_decided() {
        let request = session.request(Question::Heatmap);
        let strategy = Strategy::new(instance, request, budget)?;
        heat = match few_choices(instance, request, strategy.cost(), budget)? {
            Some((choices, credit)) => {
                session.credit = credit;
                Heat::of(&choices, ground.graph(budget)?)
            }
            None => by_strategy(strategy, instance, request, &mut session.credit, budget)?,
        };
    }
    let (mut sides, mut open) = ((ground.rows(), ground.cols()), ground.open.clone());
    if let Some(tiling) = instance.tiling() {
        heat.vertices = of_covered_cells(tiling, &heat.vertices, budget)?;
        (sides, open) = (tiling.sides.into(), Some(Arc::new(tiling.free.clone())));
    }
    let open = open.unwrap_or_else(|| Arc::new(Plane::empty(sides.0, sides.1)));
    Ok(Heatmap {
        total: heat.total,
        size: session.only_size,
        stats: session.stats(),
        sides,
        numbering: Numbering::new(open),
        counts: heat.vertices,
        placed: session.placed.clone(),
    })
}

/// For each free cell, from the counts of the variables.
fn of_covered_cells(tiling: &Tiling, counts: &HeatCounts, budget: &Budget) -> Result<HeatCounts> {
    let (numbering, mut heat) =
        (Numbering::new(Arc::new(tiling.free.clone())), vec![BigUint::ZERO; tiling.free.count()]);
    budget.each(tiling.placements.cells.iter().zip(tiling.first as usize..), |(cells, variable)| {
        let count = counts.get(variable);
        cells
            .iter()
            .filter_map(|&cell| numbering.vertex(tiling.cell(cell)))
            .for_each(|at| heat[at as usize] += &count);
    })?;
    Ok(HeatCounts::Big(heat))
}

fn by_strategy(
    strategy: Strategy,
    instance: &Instance,
    request: Request,
    credit: &mut Credit,
    budget: &Budget,
) -> Result<Heat> {
    let strategy = strategy.reconsidered(request, budget)?;
    strategy.approve(budget)?;
    *credit = strategy.credit();
    match strategy {
        Strategy::Whole(whole) => {
            let (heat, successor) =
                until_one_ends(whole, instance, request, budget, |run, budget| run.heat(budget))?;
            successor.into_iter().for_each(|successor| *credit = successor);
            Ok(heat)
        }
        Strategy::Split(components, shortlists) => {
            of_components(&components, shortlists, instance.ground().cells, budget)
        }
    }
}

fn of_components(
    components: &Components,
    shortlists: Vec<Shortlist>,
    cells: usize,
    budget: &Budget,
) -> Result<Heat> {
    let _lease = budget.lease(96 * cells)?;
    let (total, heats) = match components.union {
        Union::Sum => {
            let heats =
                components.each(shortlists, budget, |_, shortlist, budget| shortlist.run.heat(budget))?;
            (
                heats.iter().map(|heat| &heat.total).sum(),
                heats.into_iter().map(|heat| heat.vertices).collect(),
            )
        }
        Union::Product | Union::SizedProduct(_) => of_product(components, shortlists, cells, budget)?,
    };
    let mut heat = vec![BigUint::ZERO; cells];
    for (vertices, counts) in components.vertices.iter().zip(heats) {
        budget.each(vertices.iter().enumerate(), |(at, &vertex)| heat[vertex as usize] = counts.get(at))?;
        budget.check()?;
    }
    Ok(Heat { total, vertices: HeatCounts::Big(heat) })
}

/// Each component's own heat, weighted by the ways to complete its choices.
fn of_product(
    components: &Components,
    shortlists: Vec<Shortlist>,
    cells: usize,
    budget: &Budget,
) -> Result<(BigUint, Vec<HeatCounts>)> {
    let wanted = components.union.sizes();
    let levels = product_tree(components.sizes(&budget.stage(0.0, 0.1))?, wanted, budget)?;
    let total: BigUint = levels[levels.len() - 1][0].iter().sum();
    let _lease = budget.lease(cells.saturating_mul(32 + total.bits() as usize / 4))?;
    let weights: Vec<Sizes> = completions(&levels, wanted, budget)?;
    let heats = components.each(shortlists, &budget.stage(0.1, 1.0), |at, shortlist, budget| {
        let component = &components.instances[at];
        let mut sums = vec![BigUint::ZERO; component.ground().cells];
        let mut add = |heat: Heat, weight: &BigUint| {
            budget
                .each(sums.iter_mut().enumerate(), |(vertex, sum)| *sum += heat.vertices.get(vertex) * weight)
        };
        if components.union.is_sized() {
            drop(shortlist);
            let occurs = |&size: &usize| !weights[at][size].is_zero() && !levels[0][at][size].is_zero();
            for size in (1..weights[at].len()).filter(occurs) {
                let run =
                    Request::new(Question::Heatmap, None).best_run(&component.with_size(size), budget)?;
                add(run.heat(budget)?, &weights[at][size])?;
            }
        } else {
            add(shortlist.run.heat(budget)?, &weights[at][0])?;
        }
        Ok(HeatCounts::Big(sums))
    })?;
    Ok((total, heats))
}
