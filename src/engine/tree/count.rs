//! Counting the choices of a tree, and finding them again by number.

use super::tasks::Tasks;
use super::walk::{Census, Next, Walk, traverse};
use crate::Result;
use crate::budget::{Budget, Event, Meter, TraceEvent};
use crate::engine::support::tickets::{Ledger, Tickets};
use crate::engine::{Index, Part};
use crate::model::Graph;
use num_bigint::BigUint;
use std::sync::Arc;

/// Adds the choices at the current node to `census`, and those below it if `deep`. Returns their number.
fn count_subtree<W: Walk>(walk: &mut W, deep: bool, census: &mut Census, meter: &mut Meter) -> Result<u128> {
    let (mut total, budget) = (0, meter.budget());
    traverse(walk, meter, |walk| {
        let below = if deep { walk.count_below(census) } else { Some(0) };
        let here = if walk.is_choice() { census.add(walk.chosen().len(), 1) } else { 0 } + below.unwrap_or(0);
        total += here;
        budget.trace(|| {
            let event = if deep && below.is_some() { Event::Stuck } else { Event::Placed };
            TraceEvent::of_vertices(event, here as u64, walk.chosen(), walk.chosen().last().copied())
        });
        if here > 0 && !census.heat.is_empty() {
            walk.chosen().iter().for_each(|&vertex| census.heat[vertex as usize] += here);
        }
        Ok(if below.is_some() { Next::Pass } else { Next::Enter })
    })?;
    Ok(total)
}

/// The census of one part, and the count of each of its tasks.
pub fn count_tasks<W: Walk>(
    tasks: &Tasks<W>,
    heat: usize,
    part: Part,
    budget: &Budget,
) -> Result<(Census, Vec<u128>)> {
    let (tickets, _lease) = (Tickets::new(tasks.len, part, budget), budget.lease(80 * tasks.len)?);
    let shares = budget.alone_if(tasks.is_small).workers(|| {
        let _lease = budget.lease(heat * 16)?;
        let (mut census, mut counts) = (Census { heat: vec![0; heat], ..Census::default() }, Vec::new());
        let mut meter = budget.meter();
        tasks.run(
            budget,
            || tickets.take(),
            |task, walk, deep| {
                counts.push((task, count_subtree(walk, deep, &mut census, &mut meter)?));
                meter.step(20)
            },
        )?;
        Ok((census, counts))
    })?;
    let mut counts = vec![0; tasks.len];
    shares.iter().flat_map(|(_, counts)| counts).for_each(|&(task, count)| counts[task] = count);
    Ok((shares.into_iter().map(|(census, _)| census).reduce(Census::merge).unwrap_or_default(), counts))
}

pub struct TreeIndex<W> {
    tasks: Tasks<W>,
    ledger: Ledger,
    graph: Arc<Graph>,
    most_cells: usize,
}

impl<W: Walk> TreeIndex<W> {
    pub fn new(root: W, graph: Arc<Graph>, most_cells: usize, budget: &Budget) -> Result<Self> {
        let tasks = Tasks::new(root, 1, budget)?;
        let (_, counts) = count_tasks(&tasks, 0, Part::WHOLE, budget)?;
        Ok(Self { tasks, ledger: Ledger::new(counts), graph, most_cells })
    }
}

impl<W: Walk> Index for TreeIndex<W> {
    fn total(&self) -> BigUint {
        self.ledger.total()
    }

    fn most_cells(&self) -> usize {
        self.most_cells
    }

    fn decode(&self, ranks: &[BigUint], budget: &Budget) -> Result<Vec<Vec<u32>>> {
        let located = self.ledger.locate(ranks);
        let (mut numbers, mut wanted) = (located.iter().map(|(task, _)| *task), located.iter());
        let (mut choices, mut meter, mut scrap) =
            (vec![Vec::new(); ranks.len()], budget.meter(), Census::default());
        self.tasks.run(
            budget,
            || numbers.next(),
            |_, walk, _| {
                let (mut wanted, mut passed) = (wanted.next().map_or(&[][..], |(_, wanted)| wanted), 0);
                traverse(walk, &mut meter, |walk| {
                    if walk.is_choice() {
                        while let Some((&(_, place), rest)) =
                            wanted.split_first().filter(|((rank, _), _)| *rank == passed)
                        {
                            (choices[place], wanted) = (self.graph.cells_of(walk.chosen()), rest);
                        }
                        passed += 1;
                    }
                    let Some(&(rank, _)) = wanted.first() else { return Ok(Next::Stop) };
                    let skipped = walk.count_below(&mut scrap).filter(|below| passed + below <= rank);
                    passed += skipped.unwrap_or(0);
                    Ok(if skipped.is_some() { Next::Pass } else { Next::Enter })
                })
                .map(drop)
            },
        )?;
        Ok(choices)
    }
}
