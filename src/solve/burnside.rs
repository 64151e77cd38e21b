//! Burnside's lemma. The number of classes of choices under a group of symmetries.
//!
//! Idea: that is the mean, over the symmetries, of the number of choices that each fixes. Those are the choices of
//! the same instance with the cells of each orbit tied, which is a board folded two or more times over.
//! Invariant: the sum of the fixed choices of each size is a multiple of the group's order.
//! Cost: the plain count, and one of a folded board for each kind of symmetry.
//! Source: the lemma of Cauchy and Frobenius, in Burnside (1897).

use super::counting::{Counted, Counter};
use super::credit::Credit;
use super::products::{Sizes, add_to};
use super::residues::LARGEST_MODULUS;
use crate::model::{Fixed, Group, Instance, Motion};
use crate::{Result, message};
use num_bigint::BigUint;
use num_traits::Zero;

/// `placed` cells are in every choice beside those of `instance`. The credit goes to the engine of the plain count.
pub fn count(
    counter: Counter,
    instance: &Instance,
    placed: usize,
    group: &Group,
    credit: &mut Credit,
) -> Result<Counted> {
    // To divide by the order, a residue needs its inverse, or else a modulus so many times as large.
    let (order, modulus) = (group.len() as u64, counter.request.question.modulus());
    let inverse = modulus.and_then(|modulus| BigUint::from(order).modinv(&modulus.into()));
    let wider = modulus.and_then(|modulus| modulus.checked_mul(order)).filter(|&it| it <= LARGEST_MODULUS);
    let modulus = if inverse.is_some() { modulus } else { wider };
    let (counter, budget) = (counter.modulo(modulus), counter.budget);

    let share = if order == 1 { 1.0 } else { 0.5 };
    let plain = Counter { budget: &budget.stage(0.0, share), ..counter }.count(instance, credit)?;
    let has_no_choice = modulus.is_none() && plain.sizes.iter().all(BigUint::is_zero);
    if has_no_choice || instance.ground().cells == 0 {
        return Ok(plain);
    }
    let (kinds, mut sums) = (group.kinds(budget)?, Sizes::new());
    for (done, &(motion, alike)) in kinds.iter().enumerate() {
        let [from, to] = [done, done + 1].map(|done| done as f64 / kinds.len() as f64);
        let counter = Counter { budget: &budget.stage(share, 1.0).stage(from, to), ..counter };
        let fixed = count_fixed(counter, instance, placed, motion)?.unwrap_or_else(|| plain.sizes.clone());
        add_to(&mut sums, fixed.into_iter().map(|count| count * alike));
    }
    if !counter.request.question.is_by_size() {
        sums = vec![sums.iter().sum()];
    }
    let mean = |sum: BigUint| match &inverse {
        Some(inverse) => sum * inverse,
        None => sum / order,
    };
    Ok(Counted { sizes: sums.into_iter().map(mean).collect(), ..plain })
}

/// `None` if it fixes every choice.
fn count_fixed(
    counter: Counter,
    instance: &Instance,
    placed: usize,
    motion: Motion,
) -> Result<Option<Sizes>> {
    counter.budget.check()?;
    if motion.is_identity() {
        return Ok(None);
    } else if instance.grouping().is_none() && motion.shortest_orbit() > instance.most_cells() + placed {
        return Ok(Some(vec![u32::from(instance.admits_nothing()).into()]));
    }
    Ok(match instance.fixed_by(motion, counter.budget)? {
        Fixed::All => None,
        Fixed::None => Some(Sizes::new()),
        Fixed::Those(folded) => {
            let counter = counter.unforced_if_declined(&folded)?;
            let counted = counter.count(&folded, &mut Credit::default());
            Some(counted.map_err(|error| error.in_task(message!("in-fixed-choices")))?.sizes)
        }
    })
}
