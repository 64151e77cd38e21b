//! A tiling in the general model, for the engines that know nothing of tiles.
//!
//! Idea: each cell is a cardinality constraint on the placements that cover it, and so is each stock. Where the cells have
//! variables, a cell's negation is counted with its placements, and the rules of the cells are written on those variables.
//! Invariant: a tiling is exactly one solution, since the cells follow from the placements.
//! Cost: linear in the cells of all the placements. It is paid only when a general engine is asked.

use super::tiling::Tiling;
use crate::Result;
use crate::budget::Budget;
use crate::model::encode::{Encoder, Expression};
use crate::model::instance::{EncodedTiles, Grouping, Tiled};
use crate::model::substitution::Substitution;
use crate::model::{
    Condition, Contracted, Global, Ground, Instance, Literal, Model, Regions, Term, Ties, Total, Touch,
};
use crate::problem::{Set, Span};
use std::sync::Arc;

impl Instance {
    /// The same tilings, with the same variables and objective, under conditions that the general engines read. `None` if it
    /// has no tiles.
    pub fn encoded(&self, budget: &Budget) -> Result<Option<Self>> {
        let Some((tiled, motion)) = self.tiled() else { return Ok(None) };
        let encoded = tiled.encoded(&self.ground, budget)?;
        // Unless the area is limited, the number of tiles follows from the cover, and would only slow the engines.
        let is_kept = |it: &&Condition| match it {
            Condition::Size(_) => tiled.tiling.limits_area(),
            _ => !matches!(it, Condition::Groups(..) | Condition::Sums(_)),
        };
        let mut conditions =
            Vec::from_iter(self.conditions.iter().filter(is_kept).chain(&encoded.conditions).cloned());
        let sums: Arc<[_]> = encoded.sums.iter().chain(self.sums()).cloned().collect();
        conditions.extend((!sums.is_empty()).then_some(Condition::Sums(sums)));
        if let Some(motion) = motion {
            let images = Grouping::Tiles(Arc::clone(tiled)).images(motion, budget)?;
            conditions.push(Condition::Tied(Arc::new(Ties::of_images(&images, budget)?)));
        }
        Ok(Some(Self { conditions: conditions.into(), ..self.clone() }))
    }
}

impl Tiled {
    /// `ground` numbers its variables. It has at least one, unless the encoding is for its gates alone.
    pub(super) fn encoded(&self, ground: &Ground, budget: &Budget) -> Result<&EncodedTiles> {
        if let Some(encoded) = self.encoded.get() {
            return Ok(encoded);
        }
        let (tiling, model) = (&self.tiling, Model::new(&self.cells));
        let _lease = budget.lease(40 * tiling.variables() + 16 * self.cells.entries())?;
        let mut encoder = Encoder::new(ground, &[], budget);
        let mut can_hold = encode_cover(&mut encoder, tiling)? & encode_limits(&mut encoder, tiling)?;
        let mut conditions = Vec::new();
        if self.has_cell_variables {
            let own = Vec::from_iter((0..tiling.first).map(|vertex| Term::Literal(Literal::of(vertex))));
            let mut substitution = Substitution::new(&model, &own, encoder)?;
            restate_cells(&mut substitution, &model)?;
            conditions = self.globals_of_cells(&model, budget)?.into_iter().map(Condition::Global).collect();
            can_hold &= substitution.can_hold;
            encoder = substitution.encoder;
        }
        if !can_hold && ground.cells > 0 {
            let first = Term::Literal(Literal::of(0));
            encoder.require_some([first])?;
            encoder.require_some([!first])?;
        }
        let mut encoded = encoder.finish()?;
        let is_gates = |it: &mut Condition| matches!(it, Condition::Gates(_));
        let gates = match encoded.conditions.extract_if(.., is_gates).next() {
            Some(Condition::Gates(gates)) => Some(gates),
            _ => None,
        };
        conditions.append(&mut encoded.conditions);
        encoded.sums.extend(tiling.sums.iter().cloned());
        Ok(self.encoded.get_or_init(|| EncodedTiles { conditions, sums: encoded.sums, gates }))
    }

    /// These keep the numbers of their variables. Connectivity becomes a count of regions, which knows that other variables
    /// are no cells.
    fn globals_of_cells(&self, model: &Model, budget: &Budget) -> Result<Vec<Global>> {
        let mut globals =
            Vec::from_iter(model.globals().filter(|it| !matches!(it, Global::Cardinalities(_))));
        let in_play = model.scope.open.as_ref().expect("a whole board has its plane");
        let sides = [
            (true, model.connected.as_ref().map(|it| it.1)),
            (false, model.rest.as_ref().map(|it| it.touch)),
        ];
        for (are_chosen, touch) in sides {
            let Some(touch) = touch.map(Touch::moves) else { continue };
            let graph =
                Contracted::new(&model.scope.terrain.with(touch), in_play, &self.placed, are_chosen, budget)?;
            let (number, sizes) = ((1..=1).into(), (1..).into());
            globals.push(Global::Regions(Arc::new(Regions { graph, are_chosen, number, sizes })));
        }
        Ok(globals)
    }
}

fn laid(tiling: &Tiling, placements: &[u32]) -> Vec<Term> {
    placements.iter().map(|&placement| Term::Literal(Literal::of(tiling.first + placement))).collect()
}

/// Returns false if it plainly cannot hold.
fn encode_cover(encoder: &mut Encoder, tiling: &Tiling) -> Result<bool> {
    let ([rows, cols], budget) = (tiling.sides, encoder.budget);
    encoder.reserve_counts(tiling.placements.cells.items.len())?;
    let over = tiling.placements.cells.inverse(rows * cols, budget)?;
    let (one, at_most_one) = (Set::from(1..=1), Set::from(..=1));
    let (mut can_hold, mut meter) = (true, budget.meter());
    for cell in tiling.free.cells() {
        let mut terms = laid(tiling, over.get(cell.index(cols)));
        meter.tick(200 + 20 * terms.len())?;
        let vertex = tiling.in_play.vertex(cell).filter(|_| tiling.first > 0);
        terms.extend(vertex.map(|vertex| Term::Literal(!Literal::of(vertex))));
        let is_exact = vertex.is_some() || tiling.required.get(cell);
        can_hold &= encoder.require_count(&terms, if is_exact { &one } else { &at_most_one })?;
    }
    Ok(can_hold)
}

/// The stocks, and the area where neither the cells nor the number of tiles settle it.
fn encode_limits(encoder: &mut Encoder, tiling: &Tiling) -> Result<bool> {
    let (placements, mut can_hold) = (&tiling.placements, true);
    let members = placements.stocks_of.inverse(placements.stocks.len(), encoder.budget)?;
    for (stock, members) in placements.stocks.iter().zip(members.iter()) {
        encoder.budget.check()?;
        can_hold &= encoder.require_count(&laid(tiling, members), &stock.copies)?;
    }
    let mut areas = placements.cells.iter().map(<[u32]>::len);
    let are_alike = areas.next().is_none_or(|first| areas.all(|area| area == first));
    if tiling.limits_area() && !are_alike && tiling.first == 0 {
        let coefficients = placements.cells.iter().map(|cells| cells.len() as i64).collect();
        let range = tiling.area.lo as Total..=tiling.area.hi as Total;
        can_hold &= encoder.require_within(Expression { constant: 0, coefficients }, range);
    }
    Ok(can_hold)
}

/// All but the global constraints that keep their variables.
fn restate_cells(substitution: &mut Substitution, model: &Model) -> Result<()> {
    let budget = substitution.encoder.budget;
    let graph = model.scope.graph(budget)?;
    substitution.constraints(model, graph)?;
    if !model.scope.any_size() {
        substitution.count(None, graph.vertices().map(Literal::of), [&model.scope.size.into(); 2])?;
    }
    if model.attacks.is_some() {
        for first in graph.vertices() {
            let mut later = graph.near.get(first).iter().filter(|&&second| second > first);
            later.try_for_each(|&second| substitution.clause([!Literal::of(first), !Literal::of(second)]))?;
        }
        for line in graph.lines.iter() {
            substitution.count(None, line.iter().copied().map(Literal::of), [&Span::of(..=1).into(); 2])?;
        }
    }
    for &[first, second] in
        model.ties.iter().flat_map(|ties| ties.orbits.iter()).flat_map(<[u32]>::array_windows)
    {
        substitution.clause([Literal::of(first), !Literal::of(second)])?;
        substitution.clause([!Literal::of(first), Literal::of(second)])?;
    }
    Ok(())
}
