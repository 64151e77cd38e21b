//! Kernelization for set cover. Reductions for meeting every clause with few cells.
//!
//! Idea: a clause with one cell left needs it. A clause that holds all of another is met whenever that is. A cell is
//! not needed if another meets all its clauses, and attacks no more.
//! Invariant: the cells taken, with a best choice for the clauses and cells that are left, are a best choice.
//! Cost: quadratic in the length of a clause, for each; that is capped.
//! Source: the dominance rules of Weihe (1998).

use crate::Result;
use crate::budget::Budget;
use crate::model::{Clauses, Graph, Lists};

/// After so many nanoseconds, and so many for each literal, only clauses of one cell are looked for.
const PATIENCE: (usize, usize) = (20_000_000, 200);

pub struct Pared {
    /// The vertices that meet a clause in every best choice that is left.
    pub taken: Vec<u32>,
    pub is_left: Vec<bool>,
    /// The clauses that are left, as the vertices that are.
    pub sets: Lists,
}

/// The cells or the clauses, each with those of the other side that it meets.
struct Side {
    meets: Lists,
    /// How many of those are left.
    degrees: Vec<u32>,
    is_left: Vec<bool>,
    is_marked: Vec<bool>,
    /// Those to look at again, since they have lost some.
    changed: Vec<u32>,
    has_changed: Vec<bool>,
}

impl Side {
    fn new(meets: Lists) -> Self {
        let (len, degrees) = (meets.len(), meets.iter().map(|list| list.len() as u32).collect());
        let changed = (0..len as u32).rev().collect();
        Self {
            meets,
            degrees,
            is_left: vec![true; len],
            is_marked: vec![false; len],
            changed,
            has_changed: vec![true; len],
        }
    }

    fn left_of(&self, item: u32, other: &Self) -> impl Iterator<Item = u32> {
        self.meets.get(item).iter().copied().filter(|&met| other.is_left[met as usize])
    }

    fn remove(&mut self, item: u32, other: &mut Self) {
        if !std::mem::take(&mut self.is_left[item as usize]) {
            return;
        }
        for &met in self.meets.get(item) {
            other.degrees[met as usize] -= 1;
            if !std::mem::replace(&mut other.has_changed[met as usize], true) {
                other.changed.push(met);
            }
        }
    }

    fn next_changed(&mut self) -> Option<u32> {
        let item = self.changed.pop()?;
        self.has_changed[item as usize] = false;
        Some(item)
    }

    /// The others that meet all that `item` does, and the nanoseconds spent.
    fn wider_than(&self, item: u32, other: &mut Self) -> (Vec<u32>, usize) {
        let own: Vec<u32> = self.left_of(item, other).collect();
        let Some(&rarest) = own.iter().min_by_key(|&&met| other.degrees[met as usize]) else {
            return (own, 0);
        };
        own.iter().for_each(|&met| other.is_marked[met as usize] = true);
        let (mut wider, mut nanos) = (Vec::new(), 50);
        let may_be_wider = |&rival: &u32| rival != item && self.degrees[rival as usize] as usize >= own.len();
        for rival in other.left_of(rarest, self).filter(may_be_wider) {
            let meets = self.meets.get(rival);
            nanos += meets.len();
            if meets.iter().filter(|&&met| other.is_marked[met as usize]).count() == own.len() {
                wider.push(rival);
            }
        }
        own.iter().for_each(|&met| other.is_marked[met as usize] = false);
        (wider, nanos)
    }
}

/// All the literals of `clauses` have one sign, and the cells that make them true must not be neighbours in
/// `attacks`. `None` if there is no choice.
pub fn pare(clauses: &Clauses, attacks: &Graph, budget: &Budget) -> Result<Option<Pared>> {
    let entries = clauses.lists.items.len();
    let (_lease, mut meter) =
        (budget.lease(12 * entries + 20 * (clauses.len() + attacks.len()))?, budget.meter());
    let mut vertices = Lists::default();
    budget.each(clauses.iter(), |clause| vertices.push(clause.map(|literal| literal.variable())))?;
    let (mut cells, mut sets) = (Side::new(vertices.inverse(attacks.len(), budget)?), Side::new(vertices));
    let (mut taken, mut patience) = (Vec::new(), PATIENCE.0 + PATIENCE.1.saturating_mul(entries));
    loop {
        let mut nanos = 20;
        if let Some(set) = sets.next_changed() {
            match sets.degrees[set as usize] {
                _ if !sets.is_left[set as usize] => {}
                0 => return Ok(None),
                1 => {
                    let only = sets.left_of(set, &cells).next().expect("its degree is 1");
                    cells.meets.get(only).to_vec().into_iter().for_each(|met| sets.remove(met, &mut cells));
                    attacks.neighbours(only).chain([only]).for_each(|gone| cells.remove(gone, &mut sets));
                    taken.push(only);
                }
                _ if patience == 0 => {}
                _ => {
                    let wider;
                    (wider, nanos) = sets.wider_than(set, &mut cells);
                    wider.into_iter().for_each(|wider| sets.remove(wider, &mut cells));
                }
            }
        } else if let Some(cell) = cells.next_changed() {
            let mut is_idle = cells.degrees[cell as usize] == 0;
            if cells.is_left[cell as usize] && patience > 0 {
                let wider;
                (wider, nanos) = cells.wider_than(cell, &mut sets);
                let is_harmless =
                    |to: u32| to == cell || !cells.is_left[to as usize] || attacks.adjacent(cell, to);
                is_idle |= wider.into_iter().any(|rival| attacks.neighbours(rival).all(is_harmless));
            }
            if is_idle {
                cells.remove(cell, &mut sets);
            }
        } else {
            break;
        }
        patience = patience.saturating_sub(nanos);
        meter.tick(nanos)?;
    }
    let (mut left, numbers) = (Lists::default(), 0..clauses.len() as u32);
    budget.each(numbers.filter(|&set| sets.is_left[set as usize]), |set| {
        left.push(sets.left_of(set, &cells))
    })?;
    Ok(Some(Pared { taken, is_left: cells.is_left, sets: left }))
}
