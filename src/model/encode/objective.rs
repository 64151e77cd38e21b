//! The objective as gains, which engines always maximise: a whole number for each variable, and any shortfalls.

use super::encoder::{Encoder, Expression};
use super::{coverage, perimeter, shortfall};
use crate::budget::{Budget, Scale, Unit};
use crate::model::amounts::{divide_out, units_in_play};
use crate::model::{
    Amounts, Districts, Ground, Grouping, Instance, LARGEST_AMOUNT, Objective, Shortfalls, Term, Tiling,
    Total, reach,
};
use crate::problem::{Extreme, Terms};
use crate::{Cell, Decimal, Error, Problem, Result, message};
use std::sync::Arc;

/// With no linear part, a gain of 1 is worth about one part in so many of a layer's whole shortfall.
const GAINS_A_LAYER: Total = 1 << 30;

/// `instance` with the gains that seek this `extreme` of the objective of `problem`, and how its values are read.
/// With no weights, a cell weighs 1. `placed` are the chosen cells that `instance` leaves out.
pub(crate) fn with_objective(
    instance: &Instance,
    problem: &Problem,
    placed: &[Cell],
    extreme: Extreme,
    budget: &Budget,
) -> Result<(Instance, Scale)> {
    let (ground, exponent) = (instance.ground(), problem.objective_exponent());
    let (cells, placed, tiling) = match instance.grouping() {
        Some((Grouping::Districts(districts), _)) => {
            return of_districts(instance, districts, problem, extreme, budget);
        }
        Some((Grouping::Tiles(tiled), _)) => (tiled.cells.ground(), &tiled.placed[..], Some(&tiled.tiling)),
        None => (ground, placed, None),
    };
    if let Some(tiling) = tiling.filter(|tiling| tiling.first == 0 && !problem.has_objective()) {
        return Ok(counting_tiles(instance, tiling, extreme));
    }
    let mut encoder = Encoder::new(cells, placed, budget).among(ground.cells);
    if let Some(gates) = instance.gates() {
        encoder = encoder.after(gates)?;
    }
    let Expression { constant, mut coefficients } = linear_part(problem, placed, extreme, &mut encoder)?;
    if let Some(tiling) = tiling {
        coefficients = on_placements(tiling, coefficients, problem, budget)?;
    }
    if coefficients.iter().any(|coefficient| coefficient.unsigned_abs() > LARGEST_AMOUNT as u64) {
        return Err(too_long());
    }
    coefficients.resize(coefficients.len().max(ground.cells), 0);
    let step =
        Total::from(divide_out(&mut coefficients, if extreme == Extreme::Largest { 1 } else { -1 }, budget)?);
    let gates = encoder.into_gates();
    let gains = Amounts::new(ground, coefficients, budget)?.with_gates(gates.clone());
    let linear = Scale { origin: constant, step, unit: unit_of(problem, exponent) };
    let (gains, scale) = match problem.has_shortfall() {
        true => with_shortfalls(gains, linear, cells, problem, placed, budget)?,
        false => (gains, linear),
    };
    let scale = Scale { origin: scale.origin + scale.step * gains.lowest, ..scale };
    Ok((instance.with_auxiliaries(gates, problem.has_shortfall()).with_gains(Arc::new(gains)), scale))
}

/// `instance`, which has tiles, with the gains that seek this `extreme` of the area that they cover.
pub(crate) fn with_area(
    instance: &Instance,
    tiling: &Tiling,
    extreme: Extreme,
    budget: &Budget,
) -> Result<(Instance, Scale)> {
    let sign = if extreme == Extreme::Largest { 1 } else { -1 };
    let areas = tiling.placements.cells.iter().map(|cells| sign * cells.len() as i64);
    let gains =
        budget.collect(tiling.variables(), std::iter::repeat_n(0, tiling.first as usize).chain(areas))?;
    let gains = Amounts::new(instance.ground(), gains, budget)?;
    let scale = Scale { origin: Total::from(sign) * gains.lowest, step: sign.into(), unit: Unit::Cell };
    Ok((instance.with_gains(Arc::new(gains)), scale))
}

fn unit_of(problem: &Problem, exponent: i32) -> Unit {
    if problem.has_groups() && !problem.has_objective() { Unit::Cell } else { Unit::Decimal(exponent) }
}

/// Where the vertices are just the placements. More engines count vertices than weigh them.
fn counting_tiles(instance: &Instance, tiling: &Tiling, extreme: Extreme) -> (Instance, Scale) {
    let (objective, origin, step) = match extreme {
        Extreme::Largest => (Objective::Size, 0, 1),
        Extreme::Smallest => (Objective::Unchosen, tiling.variables() as Total, -1),
    };
    (instance.with_objective(objective), Scale { origin, step, unit: Unit::Cell })
}

/// The coefficients of the cells and the gates, as those of the variables of `tiling`. With no other objective, a tile counts 1.
fn on_placements(
    tiling: &Tiling,
    mut coefficients: Vec<i64>,
    problem: &Problem,
    budget: &Budget,
) -> Result<Vec<i64>> {
    if tiling.first == 0 {
        coefficients = budget.collect(tiling.variables(), tiling.totals(&coefficients))?;
    }
    coefficients.resize(coefficients.len().max(tiling.variables()), 0);
    if problem.weights.is_none() && !problem.has_shortfall() {
        coefficients[tiling.first as usize..tiling.variables()].fill(in_units(problem, 1.into())?);
    }
    Ok(coefficients)
}

/// An edge within a district takes its length from the perimeter twice, which is a gain at either extreme.
fn of_districts(
    instance: &Instance,
    districts: &Arc<Districts>,
    problem: &Problem,
    extreme: Extreme,
    budget: &Budget,
) -> Result<(Instance, Scale)> {
    let sign = if extreme == Extreme::Largest { 1 } else { -1 };
    let side = in_units(problem, problem.value_of_a_side(extreme))?;
    let of_edges = districts.lengths.iter().map(|&length| 2 * side.abs() * i64::from(length));
    let gains = Amounts::new(instance.ground(), budget.collect(districts.edges.len(), of_edges)?, budget)?;
    let gains = gains.with_districts(Some((Arc::clone(districts), sign * in_units(problem, 1.into())?)));
    if !gains.fit_a_word() {
        return Err(too_long());
    }
    let origin = Total::from(side) * 4 * districts.nodes() as Total + Total::from(sign) * gains.lowest;
    let scale = Scale { origin, step: sign.into(), unit: unit_of(problem, problem.objective_exponent()) };
    Ok((instance.with_gains(Arc::new(gains)), scale))
}

/// In units of ten to the objective's exponent.
fn in_units(problem: &Problem, number: Decimal) -> Result<i64> {
    let units = i64::try_from(number.in_units(problem.objective_exponent())[0]).ok();
    units.filter(|units| units.unsigned_abs() <= LARGEST_AMOUNT as u64).ok_or_else(too_long)
}

/// In the same units.
fn linear_part(
    problem: &Problem,
    placed: &[Cell],
    extreme: Extreme,
    encoder: &mut Encoder,
) -> Result<Expression> {
    let Terms { cover, perimeter_cost: _, shortfalls: _, majority: _ } = &problem.terms;
    let weights = problem.weights.as_ref();
    let unit = if problem.has_shortfall() || (problem.has_tiles() && weights.is_none()) {
        0
    } else {
        in_units(problem, Decimal::new(1, weights.map_or(0, |it| it.exponent)))?
    };
    let worth = |cell| weights.map_or(Some(1), |it| it.units_at(cell)).unwrap_or(0).saturating_mul(unit);
    let mut sum = Expression::default();
    if let Some(piece) = cover {
        coverage::add(encoder, piece, worth, &mut sum)?;
    } else {
        sum.coefficients = match weights {
            Some(weights) => units_in_play(encoder.ground, weights, encoder.budget)?,
            None => encoder.budget.filled(encoder.ground.cells, 1)?,
        };
        sum.coefficients.iter_mut().for_each(|units| *units = units.saturating_mul(unit));
        placed.iter().for_each(|&cell| sum.add(worth(cell), Term::Constant(true)));
    }
    if unit > 1
        && problem.board.open_plane().cells().any(|cell| worth(cell).unsigned_abs() > LARGEST_AMOUNT as u64)
    {
        return Err(too_long());
    }
    let side = in_units(problem, problem.value_of_a_side(extreme))?;
    if side != 0 {
        perimeter::add(encoder, side, &mut sum)?;
    }
    Ok(sum)
}

/// `linear` reads the totals of `gains`, and has a step below 0. The scale that is returned reads those of the new ones.
fn with_shortfalls(
    gains: Amounts,
    linear: Scale,
    cells: &Ground,
    problem: &Problem,
    placed: &[Cell],
    budget: &Budget,
) -> Result<(Amounts, Scale)> {
    let divisor = Total::checked_pow(10, problem.objective_exponent().unsigned_abs());
    let divisor = divisor.filter(|&divisor| divisor <= LARGEST_AMOUNT.into()).ok_or_else(too_long)?;
    let [lowest, highest] = reach(&gains.of);
    let beside = (linear.origin.abs() - linear.step * (highest - lowest)) as f64 / divisor as f64;
    let layers = &problem.terms.shortfalls;
    let (mut terms, parts, error) = shortfall::encode(layers, cells, placed, (divisor, beside), budget)?;
    // The placements of tiles are vertices too, and hold nothing themselves.
    for term in terms.iter_mut().filter(|_| problem.has_tiles()) {
        Arc::make_mut(&mut term.amounts).resize(gains.of.len(), 0);
    }
    let scale =
        if lowest == highest { (parts / GAINS_A_LAYER).max(1) } else { -linear.step * (parts / divisor) };
    let gains = gains.with_shortfalls(Some(Arc::new(Shortfalls { scale, terms })));
    Ok((
        gains,
        Scale { origin: linear.origin * (parts / divisor), step: -1, unit: Unit::Part { of: parts, error } },
    ))
}

fn too_long() -> Error {
    Error::input(message!("objective-too-long")).with_remedy(message!("give-fewer-digits"))
}
