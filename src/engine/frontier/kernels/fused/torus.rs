//! The placements of a leaper on a torus.
//!
//! Idea: fix the frontier below the last row, sweep up round the torus, and keep the ways that arrive at the same
//! frontier. Frontiers that a shift or a reflection of the columns maps to each other have as many, so one of each
//! class is swept, a class to a lane.
//! Invariant: a lane holds the ways from each state to its own fixed frontier.
//! Cost: cells x states x classes. Source: the transfer matrix of Kramers and Wannier (1941); the count is
//! the trace of its power.

use super::arithmetic::Arithmetic;
use super::circuit::{Circuit, Slots};
use super::layout::LANES;
use super::leapers::Leapers;
use super::profile::{Key, Profile};
use crate::Result;
use crate::budget::Budget;
use fearless_simd::dispatch;
use foldhash::HashMap;
use num_bigint::BigUint;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Where each column goes, under each symmetry that keeps the rows.
pub fn symmetries(leapers: &Leapers) -> Vec<Vec<usize>> {
    let (sheet, width) = (leapers.sheet(), leapers.sheet().width);
    let shifts = (0..width).map(|shift| Vec::from_iter((0..width).map(|col| (col + shift) % width)));
    let mirrors = shifts.clone().map(|to| to.into_iter().rev().collect()).filter(|_| leapers.is_two_sided());
    let keeps = |to: &Vec<usize>| {
        (0..sheet.rows())
            .all(|row| (0..width).all(|col| sheet.is_open(row, col) == sheet.is_open(row, to[col])))
    };
    shifts.chain(mirrors).filter(keeps).collect()
}

/// The torus has more rows than the frontier.
pub fn count(leapers: &Leapers, modulus: Option<u64>, budget: &Budget) -> Result<BigUint> {
    let ends = states_above(leapers, 0, budget)?;
    let _lease = budget.lease(64 * ends.len())?;
    let arithmetic = Arithmetic::new(modulus, leapers.ways_in(0..leapers.sheet().width));
    let (circuits, classes) = (circuits(leapers, budget)?, classes(leapers, &ends, budget)?);
    let done = AtomicUsize::new(0);
    let sums = budget.alone_if(ends.len() < 256).map(classes.chunks(LANES), |lanes| {
        let sum = round(&circuits, ends.len(), lanes, arithmetic, budget)?;
        budget.report(done.fetch_add(lanes.len(), Relaxed), classes.len());
        Ok(sum)
    })?;
    Ok(sums.into_iter().sum())
}

pub fn open_above(leapers: &Leapers, row: usize) -> Key {
    let sheet = leapers.sheet();
    leapers.open_bits(0..sheet.width, |age| sheet.open[(row + sheet.rows() - 1 - age) % sheet.rows()])
}

fn states_above(leapers: &Leapers, row: usize, budget: &Budget) -> Result<Vec<Key>> {
    leapers.placements(open_above(leapers, row), budget)
}

/// One for each row, shared by rows that look alike.
fn circuits(leapers: &Leapers, budget: &Budget) -> Result<Vec<Arc<Circuit>>> {
    let (sheet, mut known, mut circuits) = (leapers.sheet(), HashMap::default(), Vec::new());
    for row in 0..sheet.rows() {
        let circuit = match known.entry((open_above(leapers, row), sheet.open[row])) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let roots = states_above(leapers, row, budget)?;
                let leaves = states_above(leapers, row + 1, budget)?;
                place.insert(Arc::new(Circuit::new(leapers, (row, 0..sheet.width), roots, &leaves, budget)?))
            }
        };
        circuits.push(Arc::clone(circuit));
        budget.pace(row)?;
    }
    Ok(circuits)
}

/// The place of the least state of each class, with the size of the class.
fn classes(leapers: &Leapers, states: &[Key], budget: &Budget) -> Result<Vec<(usize, usize)>> {
    let (symmetries, mut classes) = (symmetries(leapers), Vec::new());
    budget.each(states.iter().enumerate(), |(at, &state)| {
        let mut images = symmetries.iter().map(|to| leapers.moved(state, |col, age| (to[col], age)));
        let fixing = images
            .try_fold(0, |fixing, image| (image >= state).then_some(fixing + usize::from(image == state)));
        classes.extend(fixing.map(|fixing| (at, symmetries.len() / fixing)));
    })?;
    Ok(classes)
}

/// The placements whose last frontier is in one of these classes.
fn round(
    circuits: &[Arc<Circuit>],
    ends: usize,
    lanes: &[(usize, usize)],
    arithmetic: Arithmetic,
    budget: &Budget,
) -> Result<BigUint> {
    let most = circuits.iter().map(|circuit| circuit.slots).max().unwrap_or(0);
    let (mut slots, mut meter) = (Slots::new(most, LANES, budget)?, budget.meter());
    let mut leases = vec![budget.lease(3 * 8 * LANES * most)?];
    let (mut planes, mut lower, mut top) = (vec![vec![[0; LANES]; ends]], Vec::new(), 1);
    lanes.iter().enumerate().for_each(|(lane, &(state, _))| planes[0][state][lane] = 1);
    for circuit in circuits.iter().rev() {
        let states = planes[0].len();
        if arithmetic.planes_after(planes.len(), top) > planes.len() {
            leases.push(budget.lease(8 * LANES * most)?);
            planes.push(vec![[0; LANES]; states]);
        }
        lower.clear();
        lower.resize(states, [0; LANES]);
        for (at, plane) in planes.iter_mut().enumerate() {
            let reading = arithmetic.reading(at, at + 1);
            dispatch!(budget.vectors, _ => {
                let slots = slots.of::<LANES>();
                reading.read(slots[Circuit::LEAVES..].as_flattened_mut(), plane.as_flattened(), lower.as_flattened());
                circuit.run(slots, arithmetic);
                std::mem::swap(plane, &mut lower);
                plane.clear();
                plane.extend(circuit.roots.iter().map(|&root| slots[root as usize]));
                top = plane.as_flattened().iter().fold(0, |all, word| all | word);
            });
            meter.steps(lanes.len() * circuit.len(), 2 * circuit.len() + 4 * states)?;
        }
    }
    let ways = |(lane, &(state, size)): (usize, &(usize, usize))| {
        let digits = planes.iter().enumerate().map(|(at, plane)| arithmetic.worth(plane[state][lane], at));
        digits.sum::<BigUint>() * size
    };
    Ok(lanes.iter().enumerate().map(ways).sum())
}
