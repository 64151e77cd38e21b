//! A bound on the objective of districts, from their number and the least perimeter of a polyomino.
//!
//! One of `n` cells has a perimeter of at least 2 ceil(2 sqrt(n)) (Harary and Harborth, 1976).

use crate::model::{Districting, Total};

pub fn best_weight(Districting { districts, goal }: &Districting) -> Total {
    let gains = || (0..districts.edges.len() as u32).map(|edge| Total::from(goal.gain(edge).max(0)));
    let per_length =
        gains().zip(&districts.lengths).map(|(gain, &length)| gain / Total::from(length)).min().unwrap_or(0);
    let (of_edges, counted): (Total, _) = (gains().sum(), districts.counted_range());
    let (_, components) = districts.labels(&Vec::from_iter(0..districts.edges.len() as u32));
    let outer = 4 * districts.nodes() - 2 * districts.total_length();
    let least_perimeter =
        if districts.is_flat { 2 * ((4 * districts.sizes.hull().lo - 1).isqrt() + 1) } else { 0 };

    let each = Total::from(goal.gain_of_a_district());
    let best_with = |number: usize| {
        let cut = (number * least_perimeter)
            .saturating_sub(outer)
            .div_ceil(2)
            .max(number.saturating_sub(components));
        let counted = match districts.votes {
            Some(_) if each > 0 => counted.hi.min(number),
            Some(_) => counted.lo,
            None => number,
        };
        of_edges - per_length * cut as Total + each * counted as Total
    };
    let numbers = districts.number.spans().iter().flat_map(|span| span.lo..=span.hi);
    goal.offset() + numbers.map(best_with).max().unwrap_or(0)
}
