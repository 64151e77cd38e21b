//! The choices that one engine has listed, and that another must not give again.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::draw::scramble_set;
use foldhash::HashMap;

#[derive(Default)]
pub struct Given {
    /// Each is sorted. They go by a hash that needs no sorting.
    choices: HashMap<u64, Vec<Vec<u32>>>,
    leases: Vec<Lease>,
}

impl Given {
    pub fn len(&self) -> usize {
        self.leases.len()
    }

    pub fn contains(&self, choice: &[u32]) -> bool {
        self.len() > 0
            && self.choices.get(&scramble_set(choice)).is_some_and(|alike| alike.contains(&sorted(choice)))
    }

    pub fn add(&mut self, choice: &[u32], budget: &Budget) -> Result<()> {
        self.leases.push(budget.lease(200 + 4 * choice.len())?);
        self.choices.entry(scramble_set(choice)).or_default().push(sorted(choice));
        Ok(())
    }
}

fn sorted(choice: &[u32]) -> Vec<u32> {
    let mut cells = choice.to_vec();
    cells.sort_unstable();
    cells
}
