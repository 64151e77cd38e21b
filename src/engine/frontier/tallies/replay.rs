//! Checkpointing. Layers are made from the last to the first, and wanted from the first to the last.
//!
//! As many are stored as fit, and the rest are made again from the nearest later one. With room for only
//! a few, this costs a logarithmic factor. Source: Griewank's checkpointing (1992).

use crate::Result;
use crate::budget::Budget;

/// Storing more than this is slower than recomputing.
const AMPLE: usize = 1 << 29;

/// What is carried backwards over the tables.
pub trait Tally {
    type Layer;

    fn steps(&self) -> usize;

    fn last(&self, budget: &Budget) -> Result<Self::Layer>;

    /// Layer `step`, from the one after it. It may reuse the memory of `spare`.
    fn earlier(
        &self,
        step: usize,
        later: &Self::Layer,
        spare: Option<Self::Layer>,
        budget: &Budget,
    ) -> Result<Self::Layer>;

    fn bytes(layer: &Self::Layer) -> usize;
}

/// Some layers with their numbers, in falling order.
struct Checkpoints<L> {
    layers: Vec<(usize, L)>,
    bytes: usize,
}

impl<L> Checkpoints<L> {
    fn rising(&self) -> impl Iterator<Item = (usize, &L)> {
        self.layers.iter().rev().map(|(number, layer)| (*number, layer))
    }
}

/// Makes layers `end - 1` down to `start`, and keeps `start` and every so many of the others.
fn descend<T: Tally>(
    tally: &T,
    start: usize,
    (end, last): (usize, &T::Layer),
    held: usize,
    budget: &Budget,
) -> Result<Checkpoints<T::Layer>> {
    let (mut kept, mut gap) = (Checkpoints { layers: Vec::new(), bytes: 0 }, 1);
    let (mut current, mut spare) = (None, None);
    for step in (start..end).rev() {
        let earlier = tally.earlier(step, current.as_ref().unwrap_or(last), spare.take(), budget)?;
        match current.replace(earlier) {
            Some(layer) if (end - step - 1) % gap == 0 => {
                kept.bytes += T::bytes(&layer);
                kept.layers.push((step + 1, layer));
            }
            passed => spare = passed,
        }
        // Each level of the replay takes half of what is left, and keeps at least its middle layer.
        let is_over = |bytes: usize| held + bytes > AMPLE || !budget.allows(2.0 * (held + 2 * bytes) as f64);
        while is_over(kept.bytes) && 4 * gap <= end - start {
            gap *= 2;
            kept.layers.retain(|(number, _)| (end - number) % gap == 0);
            kept.bytes = kept.layers.iter().map(|(_, layer)| T::bytes(layer)).sum();
        }
        budget.report(end - step, end - start);
    }
    kept.layers.extend(current.map(|layer| (start, layer)));
    Ok(kept)
}

pub struct Replay<T: Tally> {
    pub tally: T,
    top: Checkpoints<T::Layer>,
}

impl<T: Tally> Replay<T> {
    pub fn new(tally: T, budget: &Budget) -> Result<Self> {
        let last = tally.last(budget)?;
        let mut top = descend(&tally, 0, (tally.steps(), &last), 0, budget)?;
        top.layers.insert(0, (tally.steps(), last));
        Ok(Self { tally, top })
    }

    pub fn first(&self) -> &T::Layer {
        &self.top.layers[self.top.layers.len() - 1].1
    }

    /// Calls `visit` with each step in order, and the layer after it.
    pub fn run(&self, budget: &Budget, mut visit: impl FnMut(usize, &T::Layer) -> Result<()>) -> Result<()> {
        let mut reporting = |step, layer: &T::Layer| {
            budget.report(step, self.tally.steps());
            visit(step, layer)
        };
        self.fill(
            1,
            &self.top.rising().skip(1).collect::<Vec<_>>(),
            self.top.bytes,
            &budget.unreported(),
            &mut reporting,
        )
    }

    /// Visits the layers from `next` to the latest of `stored`.
    fn fill(
        &self,
        mut next: usize,
        stored: &[(usize, &T::Layer)],
        held: usize,
        budget: &Budget,
        visit: &mut dyn FnMut(usize, &T::Layer) -> Result<()>,
    ) -> Result<()> {
        for &(number, layer) in stored {
            if next < number {
                let between = descend(&self.tally, next, (number, layer), held.min(AMPLE / 2), budget)?;
                let stored: Vec<_> = between.rising().chain([(number, layer)]).collect();
                self.fill(next, &stored, held + between.bytes, budget, visit)?;
            } else {
                visit(number - 1, layer)?;
            }
            next = number + 1;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each layer is its own number, and claims to be large.
    struct Numbers(usize);

    impl Tally for Numbers {
        type Layer = usize;

        fn steps(&self) -> usize {
            self.0
        }

        fn last(&self, _: &Budget) -> Result<usize> {
            Ok(self.0)
        }

        fn earlier(&self, _: usize, later: &usize, _: Option<usize>, _: &Budget) -> Result<usize> {
            Ok(later - 1)
        }

        fn bytes(_: &usize) -> usize {
            1000
        }
    }

    #[test]
    fn every_layer_comes_in_order_however_few_fit() {
        for (steps, memory) in [1, 2, 7, 64, 481]
            .into_iter()
            .flat_map(|steps| [1, 9_000, 50_000, 1 << 30].map(|memory| (steps, memory)))
        {
            let (budget, mut seen) =
                (Budget::new(None, None, Some(memory), crate::Control::new()), Vec::new());
            Replay::new(Numbers(steps), &budget)
                .unwrap()
                .run(&budget, |step, &layer| {
                    seen.push((step, layer));
                    Ok(())
                })
                .unwrap();
            assert_eq!(seen, (0..steps).map(|step| (step, step + 1)).collect::<Vec<_>>());
        }
    }
}
