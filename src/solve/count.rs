//! How many choices there are.

use super::counting::{Counted, Counter};
use super::session::Session;
use super::uniform::Uniform;
use super::{Options, Stats, burnside, finite_lattice, long_strip};
use crate::engine::{Part, Question};
use crate::model::fingerprint;
use crate::{Error, Problem, Result};
use num_bigint::BigUint;
use num_traits::Zero;

/// The answer to [`Problem::count`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Count {
    /// The number of choices.
    pub total: BigUint,
    /// From [`Problem::count_by_size`], each size that has choices, rising, with their number.
    pub by_size: Vec<(usize, BigUint)>,
    /// With [`Problem::largest_only`] or [`Problem::smallest_only`], the size of the choices, if there are any.
    pub size: Option<usize>,
    /// With [`Options::part`], a fingerprint that is equal in the parts that belong together.
    pub split: Option<u64>,
    /// With [`Options::part`], whether the engine cannot share its work, so that one part does all of it.
    pub is_indivisible: bool,
    /// With [`Options::modulo`], what the numbers above are residues of. Sizes whose residue is 0 are left out.
    pub residue: Option<Residue>,
    /// How it was found.
    pub stats: Stats,
}

/// What it takes to join the residues of one count.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Residue {
    /// As given to [`Options::modulo`].
    pub modulus: u64,
    /// The count is less than 2 to this power. So moduli with no common factor settle it once their product is that.
    pub bound_bits: u64,
    /// It is equal in the residues that belong together.
    pub fingerprint: u64,
}

impl Problem {
    /// The exact number of choices.
    ///
    /// ```
    /// use gridpick::{Board, Options, Problem, Rule};
    ///
    /// let queens = Problem::new(Board::open(8, 8)?, Rule::Apart("queen".parse()?)).cells(8..=8);
    /// assert_eq!(queens.count(&Options::new())?.total.to_string(), "92");
    /// # Ok::<(), gridpick::Error>(())
    /// ```
    ///
    /// # Errors
    /// The problem is not [valid](Self::validate), a limit stops the count, or no engine could finish it.
    pub fn count(&self, options: &Options) -> Result<Count> {
        count(self, false, options)
    }

    /// As [`count`](Self::count), with the number of each size.
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    pub fn count_by_size(&self, options: &Options) -> Result<Count> {
        count(self, true, options)
    }

    /// A hash of the problem as it is stated, and of gridpick's version, that every machine agrees on. It serves
    /// to name the folder of a count's parts or residues.
    pub fn fingerprint(&self) -> u64 {
        fingerprint((env!("CARGO_PKG_VERSION"), self))
    }
}

fn count(problem: &Problem, by_size: bool, options: &Options) -> Result<Count> {
    let question = Question::Count { by_size, modulus: options.modulus };
    Session::run(problem, question, options, |session| count_in(session, problem, question))
}

/// `None` unless the count follows from those of small boards. That work is not split, so it falls to the first part.
pub(super) fn from_small_boards(
    session: &mut Session,
    problem: &Problem,
    question: Question,
) -> Result<Option<Counted>> {
    let Some(uniform) = Uniform::of(problem).filter(|_| session.forced.is_none() && !session.is_decided())
    else {
        return Ok(None);
    };
    let counted = match finite_lattice::count(uniform, &mut session.credit, &session.budget)? {
        None => long_strip::count(uniform, question, &mut session.credit, &session.budget)?,
        counted => counted,
    };
    let Part { index, of } = session.part.unwrap_or(Part::WHOLE);
    Ok(counted.map(|Counted { sizes, methods, .. }| Counted {
        sizes: if index == 0 { sizes } else { Vec::new() },
        methods,
        is_indivisible: of > 1,
    }))
}

fn count_in(session: &mut Session, problem: &Problem, question: Question) -> Result<Count> {
    let (by_size, modulus) = (question.is_by_size(), question.modulus());
    let inferred = from_small_boards(session, problem, question)?;
    let counter = Counter { request: session.request(question), part: session.part, budget: &session.budget };
    let Counted { sizes, methods, is_indivisible } = match &session.group {
        Some(group) => {
            burnside::count(counter, &session.instance, session.placed.len(), group, &mut session.credit)?
        }
        None => inferred.map_or_else(|| counter.count(&session.instance, &mut session.credit), Ok)?,
    };
    let reduced = |count: BigUint| modulus.into_iter().fold(count, |count, modulus| count % modulus);
    let total = reduced(sizes.iter().sum());
    let sized = (session.placed.len()..).zip(sizes.into_iter().map(reduced));
    let counted = (env!("CARGO_PKG_VERSION"), &session.instance, &session.placed);
    let split = session.part.map(|part| fingerprint((counted, methods, part.of, by_size)));
    let symmetries = session.group.as_ref().map(|group| &group.motions);
    let residue = |modulus| {
        let bound_bits = session.instance.bound_bits(&session.budget)?;
        Ok::<_, Error>(Residue {
            modulus,
            bound_bits,
            fingerprint: fingerprint((counted, by_size, symmetries)),
        })
    };
    Ok(Count {
        total,
        by_size: sized.filter(|(_, count)| by_size && !count.is_zero()).collect(),
        size: session.only_size,
        split,
        is_indivisible,
        residue: modulus.map(residue).transpose()?,
        stats: session.stats(),
    })
}
