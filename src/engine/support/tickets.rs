//! Numbered tasks, dealt to threads as they come free, and the numbering of choices across tasks.

use crate::Result;
use crate::budget::Budget;
use crate::engine::Part;
use crate::sort::SortIndirect;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Tickets<'a> {
    next: AtomicUsize,
    total: usize,
    part: Part,
    budget: &'a Budget,
}

impl<'a> Tickets<'a> {
    pub fn new(total: usize, part: Part, budget: &'a Budget) -> Self {
        Self { next: AtomicUsize::new(0), total, part, budget }
    }

    /// The next task of this part that no thread has taken. Each thread gets rising numbers.
    pub fn take(&self) -> Option<usize> {
        let mut tasks =
            std::iter::repeat_with(|| self.next.fetch_add(1, Relaxed)).take_while(|&task| task < self.total);
        let task = tasks.find(|&task| self.part.owns(task))?;
        self.budget.report(task, self.total);
        Some(task)
    }
}

/// The count of each task, or 0 if it is another part's. Each thread gets its own counter from `start`.
pub fn count_tasks<C: FnMut(usize) -> Result<u128>>(
    tasks: usize,
    part: Part,
    budget: &Budget,
    start: impl Fn() -> Result<C> + Sync,
) -> Result<Vec<u128>> {
    let (tickets, _lease) = (Tickets::new(tasks, part, budget), budget.lease(80 * tasks)?);
    let shares = budget.workers(|| {
        let mut count = start()?;
        std::iter::from_fn(|| tickets.take()).map(|task| Ok((task, count(task)?))).collect::<Result<Vec<_>>>()
    })?;
    let mut counts = vec![0; tasks];
    shares.into_iter().flatten().for_each(|(task, count)| counts[task] = count);
    Ok(counts)
}

/// How many choices each task holds.
pub struct Ledger {
    ends: Vec<u128>,
}

/// The ranks that fall in one task, counted from its start and rising, each with its place in the batch.
pub type Wanted = Vec<(u128, usize)>;

impl Ledger {
    pub fn new(counts: impl IntoIterator<Item = u128>) -> Self {
        let mut total = 0;
        let ends = counts.into_iter().map(|count| {
            total += count;
            total
        });
        Self { ends: ends.collect() }
    }

    pub fn total(&self) -> BigUint {
        self.ends.last().copied().unwrap_or(0).into()
    }

    /// The tasks that hold these ranks, in order.
    pub fn locate(&self, ranks: &[BigUint]) -> Vec<(usize, Wanted)> {
        let mut sorted: Wanted =
            ranks.iter().map(|rank| rank.to_u128().unwrap_or(u128::MAX)).zip(0..).collect();
        sorted.sort_indirect_by(Ord::cmp);
        let mut tasks: Vec<(usize, Wanted)> = Vec::new();
        for (rank, place) in sorted {
            let task = self.ends.partition_point(|&end| end <= rank);
            let within = rank - task.checked_sub(1).map_or(0, |before| self.ends[before]);
            match tasks.last_mut() {
                Some((last, wanted)) if *last == task => wanted.push((within, place)),
                _ => tasks.push((task, vec![(within, place)])),
            }
        }
        tasks
    }

    /// Decodes `ranks` by asking `find` for the choices wanted from each task, in their order.
    pub fn decode(
        &self,
        ranks: &[BigUint],
        budget: &Budget,
        find: impl Fn(usize, &Wanted) -> Result<Vec<Vec<u32>>> + Sync,
    ) -> Result<Vec<Vec<u32>>> {
        let tasks = self.locate(ranks);
        let found = budget.map(&tasks, |(task, wanted)| find(*task, wanted))?;
        let mut choices = vec![Vec::new(); ranks.len()];
        for (&(_, place), choice) in
            tasks.iter().flat_map(|(_, wanted)| wanted).zip(found.into_iter().flatten())
        {
            choices[place] = choice;
        }
        Ok(choices)
    }
}
