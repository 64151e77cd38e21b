//! Multiplies the two half sweeps, which number the placements of their last window from opposite ends.
//!
//! Split a placement into low and high bits. The first sweep has one block for each high part, and the
//! second one for each low part. Taking the high parts in the second's order reads each of its blocks in turn.

use super::window::{Counts, attacked, placements};
use crate::Result;
use crate::budget::Budget;
use crate::engine::limbs::Products;
use num_bigint::BigUint;

pub fn join(attacks: &[u64], first: &Counts, second: &Counts, budget: &Budget) -> Result<BigUint> {
    let low = (1u64 << (attacks.len() / 2).min(22)) - 1;
    let (mut highs, mut lows) = (Vec::new(), Vec::new());
    placements(attacks, ((1 << attacks.len()) - 1) & !low, &mut highs);
    let (mut cursors, mut blocks, mut offset) = (vec![0usize; low as usize + 1], Vec::new(), 0);
    for high in highs {
        placements(attacks, low & !attacked(attacks, high), &mut lows);
        lows.iter().for_each(|&low| cursors[low as usize] += 1);
        blocks.push((high.reverse_bits(), offset));
        offset += lows.len();
    }
    placements(attacks, low, &mut lows);
    lows.sort_unstable_by_key(|low| low.reverse_bits());
    lows.iter().fold(0, |start, &low| start + std::mem::replace(&mut cursors[low as usize], start));
    blocks.sort_unstable();
    let (mut sum, mut pulse, mut twins) =
        (Products::new(first.limbs, second.limbs), budget.pulse(), Vec::new());
    let (first_words, second_words) = (&first.words[..], &second.words[..]);
    for (reversed, offset) in blocks {
        placements(attacks, low & !attacked(attacks, reversed.reverse_bits()), &mut lows);
        // Fetching first lets the cache misses overlap.
        twins.resize(lows.len() * second.limbs, 0);
        for (&low, twin) in lows.iter().zip(twins.chunks_exact_mut(second.limbs)) {
            let cursor = &mut cursors[low as usize];
            twin.iter_mut()
                .zip(&second_words[*cursor * second.limbs..])
                .for_each(|(limb, word)| *limb = *word);
            *cursor += 1;
        }
        let counts = first_words[offset * first.limbs..].chunks_exact(first.limbs);
        counts.zip(twins.chunks_exact(second.limbs)).for_each(|(count, twin)| sum.add(count, twin));
        pulse.step(10 * lows.len())?;
    }
    Ok(sum.total())
}
