//! Joins the parts and the residues of a count, which other machines may have found.

mod saved;

pub use saved::SavedCount;

use crate::message::{Argument, ToArgument, joined};
use crate::solve::chinese_remainder;
use crate::{BigUint, Error, Message, Result, message};
use num_integer::Integer;
use std::collections::{BTreeMap, BTreeSet};

/// An error lists so many missing parts.
const SHOWN: usize = 20;
/// What one of the largest moduli settles.
const BITS_A_MODULUS: u64 = 62;

/// The whole of a count that was split.
///
/// ```
/// use gridpick::present::{CountAnswer, JoinedCount, SavedCount};
/// use gridpick::{Board, Options, Problem, Rule};
///
/// let queens = Problem::new(Board::open(8, 8)?, Rule::Apart("queen".parse()?)).cells(8..=8);
/// let mut saved = Vec::new();
/// for part in 1..=3 {
///     let count = queens.count(&Options::new().part(part, 3))?;
///     let json = serde_json::to_string(&CountAnswer::new(&queens, &count).with_part(part, 3)).unwrap();
///     saved.extend(SavedCount::read(json.as_bytes(), "a job")?);
/// }
/// assert_eq!(JoinedCount::of(saved)?.total, 92u32.into());
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JoinedCount {
    /// The number of choices.
    pub total: BigUint,
    /// If it was counted by size, each size that has choices, rising, with their number.
    pub by_size: Option<Vec<(usize, BigUint)>>,
    /// If it is the sum of parts under one modulus, that modulus. The numbers are then residues.
    pub modulus: Option<u64>,
    /// What a user should know of it.
    pub notes: Vec<Message>,
}

impl JoinedCount {
    /// Adds the parts under each modulus, and then joins the residues by the Chinese remainder theorem.
    ///
    /// # Errors
    /// One is missing, repeated or of another count, or the residues disagree.
    pub fn of(saved: Vec<SavedCount>) -> Result<Self> {
        let Some(first) = saved.first() else { return Err(Error::input(message!("nothing-to-join"))) };
        let kind = |it: &SavedCount| (it.fingerprint.clone(), it.bound_bits, it.by_size.is_some());
        expect_alike(first, &saved, |other| kind(other) == kind(first))?;
        let (are_parts, mut by_modulus) = (first.part.is_some(), BTreeMap::<_, Vec<_>>::new());
        saved.into_iter().for_each(|each| by_modulus.entry(each.modulus).or_default().push(each));
        let sums = by_modulus.into_values().map(added).collect::<Result<Vec<_>>>()?;
        let [SavedCount { count, by_size, modulus, .. }] = &sums[..] else { return from_residues(&sums) };
        if !are_parts {
            return from_residues(&sums);
        }
        let by_size =
            by_size.clone().map(|sizes| sizes.into_iter().filter(|(_, it)| *it != BigUint::ZERO).collect());
        let notes = Vec::from_iter(modulus.map(|modulus| message!("joined-is-residue", modulus)));
        Ok(Self { total: count.clone(), by_size, modulus: *modulus, notes })
    }
}

fn expect_alike(
    first: &SavedCount,
    all: &[SavedCount],
    is_alike: impl Fn(&SavedCount) -> bool,
) -> Result<()> {
    let Some(other) = all.iter().find(|other| !is_alike(other)) else { return Ok(()) };
    let cause = message!("counts-differ", first = first.origin(), second = other.origin());
    Err(Error::input(cause).with_remedy(message!("join-one-count")))
}

/// The sum of all the parts under one modulus, or under none. One that is no part is its own sum.
fn added(parts: Vec<SavedCount>) -> Result<SavedCount> {
    let (first, mut files) = (&parts[0], BTreeMap::new());
    let wanted = |it: &SavedCount| it.part.map_or(1, |(_, parts)| parts);
    expect_alike(first, &parts, |other| other.split == first.split && wanted(other) == wanted(first))?;
    for each in &parts {
        if let Some(earlier) = files.insert(each.part.map_or(1, |(part, _)| part), &each.file) {
            let [first, second] = [earlier, &each.file].map(|file| Argument::File(file.clone()));
            return Err(Error::input(match each.part {
                Some((part, _)) => message!("part-repeated", part, first, second),
                None => message!("residue-repeated", first, second),
            }));
        }
    }
    if files.len() < wanted(first) {
        let (count, missing) =
            (wanted(first) - files.len(), (1..=wanted(first)).filter(|part| !files.contains_key(part)));
        let more = (count > SHOWN).then(|| "...".to_argument());
        let list = joined(missing.take(SHOWN).map(|part| part.to_string().to_argument()).chain(more), ",");
        return Err(Error::input(message!(
            "parts-missing",
            count,
            parts = wanted(first),
            list,
            origin = first.origin()
        )));
    }
    let mut sum = first.clone();
    let add = |total: &mut BigUint, term: &BigUint| {
        *total += term;
        first.modulus.into_iter().for_each(|modulus| *total %= modulus);
    };
    for each in &parts[1..] {
        add(&mut sum.count, &each.count);
        for (sums, terms) in sum.by_size.iter_mut().zip(&each.by_size) {
            terms.iter().for_each(|(&size, term)| add(sums.entry(size).or_default(), term));
        }
    }
    Ok(sum)
}

/// Each has a modulus of its own.
fn from_residues(residues: &[SavedCount]) -> Result<JoinedCount> {
    let (first, moduli) = (&residues[0], Vec::from_iter(residues.iter().filter_map(|it| it.modulus)));
    let needed = first.bound_bits.unwrap_or(0);
    let multiple = |moduli: &[u64]| {
        let with = |all: BigUint, &modulus: &u64| modulus / (&all % modulus).gcd(&modulus.into()) * all;
        moduli.iter().fold(BigUint::from(1u32), with)
    };
    let all = multiple(&moduli);
    let settled = all.bits() - 1;
    if settled < needed {
        let cause = message!("too-few-residues", settled, needed, origin = first.origin());
        return Err(Error::input(cause)
            .with_remedy(message!("add-residues", more = (needed - settled).div_ceil(BITS_A_MODULUS))));
    }
    // A wrong residue shows if the others settle the count alone.
    let is_checked = moduli.iter().all(|&modulus| (&all / modulus).bits() > needed);
    let join = |residue: &dyn Fn(&SavedCount) -> Option<&BigUint>| {
        let own = residues.iter().map(|each| residue(each).unwrap_or(&BigUint::ZERO));
        let number =
            chinese_remainder(own.zip(moduli.iter().copied())).filter(|number| number.bits() <= needed);
        number.ok_or_else(|| Error::input(message!("saved-residues-disagree", origin = first.origin())))
    };
    let sizes = BTreeSet::from_iter(residues.iter().flat_map(|each| &each.by_size).flat_map(BTreeMap::keys));
    let of_size = |&size: &usize| Ok((size, join(&|each| each.by_size.as_ref()?.get(&size))?));
    Ok(JoinedCount {
        total: join(&|each| Some(&each.count))?,
        by_size: first
            .by_size
            .as_ref()
            .map(|_| sizes.into_iter().map(of_size).collect::<Result<_>>())
            .transpose()?,
        modulus: None,
        notes: Vec::from_iter((!is_checked).then(|| message!("residues-unchecked"))),
    })
}
