//! Forecasts the cost of a tree by running the start of it, and then by weighted random probes.

use super::walk::{Census, Next, Walk, traverse};
use crate::Result;
use crate::budget::Budget;
use crate::engine::support::probes::Probes;
use crate::engine::{Estimate, Question};

/// The nanoseconds spent on the trial run, and on the probes.
const TRIAL: u64 = 100_000;
const LIST_TRIAL: u64 = 1_000_000;
const PROBES: u64 = 2_000_000;
/// A list is judged by how soon it starts, which only the trial can tell.
const FIRST_CHOICE: f64 = 60e9;

/// Most of a tree that is deeper than this lies where no probe goes, so its forecast is multiplied.
const DEEP: usize = 24;
const UNSEEN: f64 = 20.0;

pub(super) fn estimate<W: Walk>(
    root: &W,
    cells: usize,
    question: Question,
    budget: &Budget,
) -> Result<Estimate> {
    let bytes = cells as f64 * if question == Question::Heatmap { 96.0 } else { 32.0 };
    let counts = !matches!(question, Question::List | Question::Max { .. });
    let (mut effort, mut found, mut scrap) = (0, 0, Census::default());
    let allowed = if question == Question::List { LIST_TRIAL + 20 * cells as u64 } else { TRIAL };
    let mut walk = root.clone();
    let finished = traverse(&mut walk, &mut budget.meter(), |walk| {
        let passed = counts && walk.count_below(&mut scrap).is_some();
        effort = walk.effort().0;
        found += usize::from(question == Question::List && walk.is_choice());
        Ok(match () {
            () if effort > allowed || found > 8 => Next::Stop,
            () if passed => Next::Pass,
            () => Next::Enter,
        })
    })?;
    if finished || found > 8 {
        return Ok(Estimate::nanos(if found > 8 { 1e3 } else { effort as f64 }, bytes));
    } else if question == Question::List {
        return Ok(Estimate::nanos(FIRST_CHOICE, bytes));
    }
    let mut nanos = probe(root, counts, budget)?.max(2.0 * effort as f64);
    if counts && root.ceiling() > DEEP {
        nanos *= UNSEEN;
    }
    let nanos = match question {
        Question::Count { .. } | Question::Max { .. } | Question::List => nanos,
        Question::Heatmap | Question::Sample | Question::Index => 2.0 * nanos,
    };
    Ok(Estimate::nanos(nanos, bytes))
}

fn probe<W: Walk>(root: &W, counts: bool, budget: &Budget) -> Result<f64> {
    let (mut probes, mut scrap) = (Probes::new(), Census::default());
    let (mut spent, mut meter) = (0.0, budget.meter());
    // Most probes miss the heaviest branch, so even a tree that looks light gets many. A costly one gets more.
    let deserved = |mean: f64| (mean / 30.0).clamp(3.0 * TRIAL as f64, PROBES as f64);
    while probes.count < 2 || (probes.count < 4000 && spent < deserved(probes.mean())) {
        probes.start();
        let mut walk = root.clone();
        let (mut fresh, mut before) = (true, walk.effort());
        while probes.weight < 1e100 && !(fresh && counts && walk.count_below(&mut scrap).is_some()) {
            let Some(vertex) = walk.next() else { break };
            fresh = probes.toss(walk.odds());
            if fresh {
                walk.descend(vertex);
            }
            let effort = walk.effort().since(before);
            before = walk.effort();
            probes.add(effort as f64);
            spent += effort as f64;
            meter.tick(effort)?;
        }
        let effort = walk.effort().since(before) as f64 + 10.0;
        probes.add(effort);
        spent += effort + 200.0;
        budget.check()?;
    }
    Ok(probes.mean())
}
