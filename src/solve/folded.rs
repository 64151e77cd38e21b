//! Asks a question of the folded board, where a choice must be its own image.

use super::maximise::{Maximised, Start, improve};
use super::planner::Request;
use crate::budget::{Budget, Scale};
use crate::engine::{Choice, Gap, Question};
use crate::model::{Folded, Instance, Packing, Quotient, View};
use crate::{Result, Share};

/// The best choice of `instance`, whose values `scale` reads, to within any `gap`. It knows its `start`,
/// unless it is folded.
pub fn best_choice(
    instance: &Instance,
    scale: Scale,
    request: Request,
    start: Start,
    gap: Option<Share>,
    budget: &Budget,
) -> Result<Maximised> {
    let search = |instance: &Instance, scale: Scale, start| {
        improve(
            instance,
            request,
            start,
            gap.map(|share| Gap::Relative(share, scale)),
            &budget.weighing(scale),
        )
    };
    let folded = Quotient::of(instance, budget)?.map(|quotient| quotient.with_objective(scale, budget));
    let Some((quotient, own)) = folded.transpose()?.flatten() else { return search(instance, scale, start) };
    let best = search(&quotient.instance, own, Start::default())?;
    let unfolded =
        |choice: Choice| Choice::List(quotient.unfolded(&choice.into_list(instance.ground().cols())));
    Ok(Maximised {
        choice: best.choice.map(unfolded),
        bound: best.bound.map(|bound| (own.origin + own.step * bound - scale.origin) / scale.step),
        ..best
    })
}

/// A smaller instance with as many choices, if it is the better one to count.
pub fn for_count(instance: &Instance, question: Question, budget: &Budget) -> Result<Option<Instance>> {
    // Placements have engines of their own for ties, and the sweep carries a size more cheaply than it counts one.
    let has_any_size = instance.least_cells() == 0 && instance.most_cells() == instance.ground().cells;
    if instance.ties().is_none() || question.is_by_size() || Folded::<Packing>::of(instance).is_some() {
        return Ok(None);
    }
    let folded = Quotient::of(instance, budget)?.filter(|quotient| has_any_size || quotient.is_uniform);
    Ok(folded.map(|quotient| quotient.instance))
}
