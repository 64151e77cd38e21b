//! Numbers the choices of an instance by those of its components.

use super::components::{Components, Union};
use super::planner::Request;
use super::products::{Sizes, product_tree};
use crate::Result;
use crate::budget::Budget;
use crate::engine::{Index, Question, falls_within};
use crate::model::Instance;
use num_bigint::BigUint;
use num_integer::Integer;
use std::collections::BTreeMap;

pub struct Composite {
    components: Components,
    /// For a sum one level, of each component's count; for a product its tree.
    levels: Vec<Vec<Sizes>>,
}

impl Composite {
    pub fn new(components: Components, budget: &Budget) -> Result<Self> {
        let counts = components.sizes(budget)?;
        let levels = match components.union {
            Union::Sum => vec![counts],
            product => product_tree(counts, product.sizes(), budget)?,
        };
        Ok(Self { components, levels })
    }

    /// Passes a rank down the tree, to a size and a rank in each component that has a part of the choice.
    fn share(&self, mut rank: BigUint, mut give: impl FnMut(usize, usize, BigUint)) {
        if self.components.union == Union::Sum {
            let component =
                self.levels[0].iter().position(|counts| falls_within(&mut rank, counts.iter().sum()));
            return give(component.unwrap_or(0), 0, rank);
        }
        let top = self.levels.len() - 1;
        let size = self.levels[top][0].iter().position(|count| falls_within(&mut rank, count.clone()));
        let mut stack = vec![(top, 0, size.unwrap_or(0), rank)];
        while let Some((level, at, size, mut rank)) = stack.pop() {
            let Some(below) = level.checked_sub(1) else {
                give(at, size, rank);
                continue;
            };
            let left = &self.levels[below][2 * at];
            let Some(right) = self.levels[below].get(2 * at + 1) else {
                stack.push((below, 2 * at, size, rank));
                continue;
            };
            let mut splits = (size + 1).saturating_sub(right.len())..left.len().min(size + 1);
            let holds_rank =
                |&on_left: &usize| falls_within(&mut rank, &left[on_left] * &right[size - on_left]);
            let on_left = splits.find(holds_rank).unwrap_or(0);
            let (left_rank, right_rank) = rank.div_rem(&right[size - on_left]);
            stack.push((below, 2 * at, on_left, left_rank));
            stack.push((below, 2 * at + 1, size - on_left, right_rank));
        }
    }
}

impl Index for Composite {
    fn total(&self) -> BigUint {
        self.levels[self.levels.len() - 1].iter().flatten().sum()
    }

    fn most_cells(&self) -> usize {
        let each = self.components.instances.iter().map(Instance::most_cells);
        match self.components.union {
            Union::Sum => each.max().unwrap_or(0),
            product => each.sum::<usize>().min(product.sizes().hi),
        }
    }

    fn decode(&self, ranks: &[BigUint], budget: &Budget) -> Result<Vec<Vec<u32>>> {
        let mut wanted: BTreeMap<(usize, usize), (Vec<usize>, Vec<BigUint>)> = BTreeMap::new();
        for (place, rank) in ranks.iter().enumerate() {
            self.share(rank.clone(), |at, size, rank| {
                wanted.entry((at, size)).or_default().extend([(place, rank)])
            });
            budget.check()?;
        }
        let (mut choices, budget) = (vec![Vec::new(); ranks.len()], &budget.unreported());
        for ((at, size), (places, ranks)) in wanted {
            let component = &self.components.instances[at];
            let component = match size {
                _ if !self.components.union.is_sized() => component.clone(),
                0 => continue,
                _ => component.with_size(size),
            };
            let index = Request::new(Question::Index, None).best_run(&component, budget)?.index(budget)?;
            for (place, part) in places.into_iter().zip(index.decode(&ranks, budget)?) {
                choices[place].extend(part);
            }
        }
        Ok(choices)
    }
}
