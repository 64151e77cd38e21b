//! The way to a maximum, or to any one choice: the same question without its quotas first, then a portfolio on
//! the whole, and one on each component that it hands back.

use super::credit::Credit;
use super::planner::Request;
use super::portfolio::Portfolio;
use super::rota::Shares;
use crate::budget::Budget;
use crate::engine::{Choice, Division, Question, Standing};
use crate::model::{Instance, Objective, Packing, View};
use crate::problem::Span;
use crate::{Error, ErrorKind, Line, Result};

/// The answer to `max`, or as much of it as there was time for.
pub struct Optimum {
    pub choice: Option<Choice>,
    /// No choice is larger. `None` if there is no choice.
    pub bound: Option<usize>,
    pub cover: Option<Vec<Line>>,
    pub stopped: Option<Error>,
    pub credit: Credit,
}

/// The work, in nanoseconds and in nanoseconds a cell, that shows whether the quotas matter.
const WITHOUT_QUOTAS: (u64, u64) = (3_000_000, 2000);

/// Being stopped is an answer too, so this fails only if the forced method declines.
pub fn optimum(instance: &Instance, request: Request, budget: &Budget) -> Result<Optimum> {
    pursue(instance, request, Standing::new(instance.most_cells()), budget)
}

/// The same, but any choice will do.
pub fn any_choice(instance: &Instance, budget: &Budget) -> Result<Optimum> {
    let mut standing = Standing::new(instance.most_cells());
    standing.least = instance.least_cells();
    standing.enough = standing.least;
    pursue(instance, Request::new(Question::Max { wants_cover: false }, None), standing, budget)
}

fn pursue(instance: &Instance, request: Request, mut standing: Standing, budget: &Budget) -> Result<Optimum> {
    let Objective::Size = instance.objective();
    let mut credit = Credit::default();
    let outcome = if instance.ground().cells == 0 {
        if instance.admits_nothing() {
            standing.offer(Choice::List(Vec::new()));
            standing.cover = request.question.wants_cover().then(Vec::new);
        }
        standing.close();
        Ok(())
    } else {
        match Packing::of(instance) {
            Some(packing) if packing.quotas.is_empty() => {
                search_any_size(&packing, request, &mut standing, &mut credit, budget)
            }
            Some(packing) => search_under_quotas(&packing, request, &mut standing, &mut credit, budget),
            None => search(instance, request, &mut standing, &mut credit, budget),
        }
    };
    let stopped = match outcome {
        Err(error) if matches!(error.kind(), ErrorKind::Input | ErrorKind::Unsupported) => return Err(error),
        outcome => outcome.err().filter(|_| !standing.is_settled()),
    };
    if stopped.is_some() && instance.admits_nothing() {
        standing.offer(Choice::List(Vec::new()));
    }
    let bound = standing.bound().filter(|_| stopped.is_some() || standing.choice.is_some());
    Ok(Optimum { bound, choice: standing.choice, cover: standing.cover, stopped, credit })
}

/// Without quotas any part of a placement is one, so the size can be applied afterwards.
fn search_any_size(
    packing: &Packing,
    request: Request,
    standing: &mut Standing,
    credit: &mut Credit,
    budget: &Budget,
) -> Result<()> {
    let mut free = Standing::new(packing.cells);
    free.enough = packing.size.hi.min(standing.enough);
    free.least = packing.size.lo.max(standing.least);
    let outcome = search(&packing.with_size(Span::ANY).into(), request, &mut free, credit, budget);
    let bound = free.bound().unwrap_or(0);
    match free.choice {
        Some(choice) if choice.len() > packing.size.hi => {
            let mut cells = choice.into_list(packing.cols());
            cells.truncate(packing.size.hi);
            standing.offer(Choice::List(cells));
        }
        Some(choice) if choice.len() >= packing.size.lo => standing.offer(choice),
        _ if bound < packing.size.lo => standing.rule_out(),
        _ => {}
    }
    standing.lower_bound_to(bound);
    standing.cover = free.cover;
    outcome
}

/// The largest placement under no quotas is a bound, and often meets them as it is.
fn search_under_quotas(
    packing: &Packing,
    request: Request,
    standing: &mut Standing,
    credit: &mut Credit,
    budget: &Budget,
) -> Result<()> {
    if request.forced.is_none() {
        let nanos = WITHOUT_QUOTAS.0 + WITHOUT_QUOTAS.1 * packing.cells as u64;
        // Only on one thread does an allowance always end at the same step.
        let (brief, _) = budget.alone_if(true).unreported().allowing(nanos);
        // If they are met by chance, the search without them is no harder, and has more engines.
        if drop_quotas(packing, request, standing, credit, &brief, budget)? && !standing.is_settled() {
            drop_quotas(packing, request, standing, credit, budget, budget)?;
        }
    }
    if standing.is_settled() {
        return Ok(());
    } else if standing.choice.is_none() {
        *credit = Credit::default();
    }
    search(&packing.clone().into(), request, standing, credit, budget)
}

/// Searches without the quotas under `limited`, and returns whether what it found meets them.
fn drop_quotas(
    packing: &Packing,
    request: Request,
    standing: &mut Standing,
    credit: &mut Credit,
    limited: &Budget,
    budget: &Budget,
) -> Result<bool> {
    let mut free = Standing::new(packing.cells);
    free.least = packing.least_cells();

    let outcome = search_any_size(&packing.with_quotas(Vec::new()), request, &mut free, credit, limited);
    standing.lower_bound_to(free.bound().unwrap_or(0));
    if free.bound() < Some(free.least) {
        standing.rule_out();
    }
    let cells = free.choice.map(|choice| choice.into_list(packing.cols()));
    let meets_quotas = match &cells {
        Some(cells) => packing.admits_cells(cells, &budget.winding_up())?,
        None => false,
    };
    match cells {
        Some(cells) if meets_quotas => standing.offer(Choice::List(cells)),
        cells => standing.hint = cells,
    }
    credit.reason = format!("the quotas change nothing; without them, {}", credit.reason);
    // Running out of work or memory here leaves the real search to try.
    outcome.or_else(|_| budget.check()).map(|()| meets_quotas)
}

/// `credit` names the finder of the incumbent at the start, and the engine that answered at the end.
fn search(
    instance: &Instance,
    request: Request,
    standing: &mut Standing,
    credit: &mut Credit,
    budget: &Budget,
) -> Result<()> {
    let is_plain = standing.least == 0 && Packing::of(instance).is_some_and(|packing| packing.is_free());
    let shares = if is_plain { Shares::AsAsked } else { Shares::Short };
    let shortlist =
        if is_plain { request.plan(instance, budget)? } else { request.plan_in_haste(instance, budget)? };
    let mut portfolio = Portfolio::new(instance, request, shortlist, shares, credit.method);
    let outcome = portfolio.run(standing, budget);
    *credit = portfolio.credit(standing);
    drop(portfolio);
    outcome?.map_or(Ok(()), |division| conquer(division, request, standing, credit, budget))
}

fn conquer(
    division: Division,
    request: Request,
    standing: &mut Standing,
    credit: &mut Credit,
    budget: &Budget,
) -> Result<()> {
    let Division { taken, mut components } = division;
    let (divider, count) = (credit.clone(), components.len());
    standing.merge(whole(&taken, &components));
    let largest = components.iter().rposition(|(_, own)| !own.is_settled());
    let Some(largest) = largest.filter(|_| !standing.is_settled()) else { return Ok(()) };

    standing.report(budget);
    let lesser = components[..largest].iter_mut().filter(|(_, own)| !own.is_settled());
    let quiet = budget.unreported();
    let mut outcome = quiet
        .map(lesser, |(component, own)| search(component, request, own, &mut Credit::default(), &quiet))
        .map(drop);
    standing.merge(whole(&taken, &components));
    if outcome.is_ok() && !standing.is_settled() {
        // All the others are settled, and have a choice.
        let others = components.iter().enumerate().filter(|&(at, _)| at != largest);
        let rest = taken.len() + others.filter_map(|(_, (_, own))| own.size()).sum::<usize>();
        let (component, own) = &mut components[largest];
        own.least = standing.least.saturating_sub(rest);
        own.enough = standing.enough.saturating_sub(rest);
        *credit = divider;
        outcome = search(component, request, own, credit, &budget.with_bounds_beside(rest, rest));
        credit.reason = format!("reductions leave {count} components; on the hardest, {}", credit.reason);
        standing.merge(whole(&taken, &components));
    }
    outcome
}

/// What the components' choices and bounds make together.
fn whole(taken: &[u32], components: &[(Instance, Standing)]) -> Standing {
    let bound: Option<usize> = components.iter().map(|(_, own)| own.bound()).sum();
    let mut whole = Standing::new(taken.len() + bound.unwrap_or(0));
    if bound.is_none() {
        whole.rule_out();
    } else if components.iter().all(|(_, own)| own.choice.is_some()) {
        let parts = components.iter().filter_map(|(component, own)| own.nearest(component.ground().cols()));
        whole.offer(Choice::List(taken.iter().copied().chain(parts.flatten()).collect()));
    }
    whole
}
