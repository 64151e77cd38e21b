//! The Chinese remainder theorem. A count from its residues.
//!
//! Idea: moduli with no common factor settle any number below their product. One more than that takes is a check.
//! Invariant: the number so far is below the product of the moduli so far, and has each of their residues.
//! Cost: one count for each 62 bits of the bound. Source: the Chinese remainder theorem, by Garner's rule (1959).

use super::products::Sizes;
use crate::{Error, ErrorKind, Result, message};
use num_bigint::BigUint;
use num_integer::Integer;

pub const LARGEST_MODULUS: u64 = 1 << 62;
pub const MOST_MODULI: u64 = 4096;

/// The last is the check.
pub struct Moduli(Vec<u64>);

impl Moduli {
    /// Enough for a count below `2^bits`. `None` if they would be too many.
    pub fn covering(bits: u64) -> Option<Self> {
        // Each is a little under 2^62, and the product of them all has lost less than a bit to that.
        let wanted = (bits + 1).div_ceil(62) + 1;
        (wanted <= MOST_MODULI).then(|| Self::first(wanted as usize))
    }

    /// So many large ones with no common factor.
    pub fn first(wanted: usize) -> Self {
        let (mut moduli, mut candidate) = (Vec::<u64>::new(), LARGEST_MODULUS);
        while moduli.len() < wanted {
            candidate -= 1;
            if moduli.iter().all(|modulus| modulus.gcd(&candidate) == 1) {
                moduli.push(candidate);
            }
        }
        Self(moduli)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.0.iter().copied()
    }

    /// `residues` has the counts modulo each in turn.
    pub fn join(&self, residues: &[Sizes]) -> Result<Sizes> {
        let sizes = 0..residues.iter().map(Vec::len).max().unwrap_or(0);
        let of_size =
            |size: usize| residues.iter().map(move |sizes| sizes.get(size).unwrap_or(&BigUint::ZERO));
        let fault = || {
            Error::new(ErrorKind::Hopeless, message!("residues-disagree"))
                .with_remedy(message!("please-report"))
        };
        sizes.map(|size| self.join_one(of_size(size)).ok_or_else(fault)).collect()
    }

    /// `None` if the last residue is not that of the number which the others give.
    fn join_one<'a>(&self, residues: impl Iterator<Item = &'a BigUint>) -> Option<BigUint> {
        let without_check: BigUint = self.iter().take(self.len() - 1).product();
        chinese_remainder(residues.zip(self.iter())).filter(|number| *number < without_check)
    }
}

/// The least number that has each residue under its modulus. `None` if moduli with a common factor disagree.
pub fn chinese_remainder<'a>(residues: impl Iterator<Item = (&'a BigUint, u64)>) -> Option<BigUint> {
    let (mut number, mut product) = (BigUint::ZERO, BigUint::from(1u32));
    for (residue, modulus) in residues {
        let common = (&product % modulus).gcd(&modulus.into());
        let (lacking, remainder) = (residue + modulus - &number % modulus).div_rem(&common);
        if remainder != BigUint::ZERO {
            return None;
        }
        let fresh = modulus / &common;
        number += lacking * (&product / &common).modinv(&fresh)? % &fresh * &product;
        product *= fresh;
    }
    Some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn residues_give_the_largest_count_of_their_bound_and_a_wrong_one_is_caught() {
        for bits in [1, 61, 62, 124, 1000] {
            let (count, moduli) = ((BigUint::from(1u32) << bits) - 1u32, Moduli::covering(bits).unwrap());
            let residues = Vec::from_iter(moduli.iter().map(|modulus| vec![&count % modulus]));
            assert_eq!(moduli.join(&residues).unwrap(), [count]);
            for wrong in 0..residues.len() {
                let mut residues = residues.clone();
                residues[wrong][0] += 12_345u32;
                assert!(moduli.join(&residues).is_err());
            }
        }
    }
}
