//! Domination as set covering: a clause for each open cell, of the cells from which it is attacked.

use super::encoder::{Encoder, Term};
use crate::model::Moves;
use crate::model::obstacle::{Reasoned, obstacle};
use crate::{Piece, message};

/// The room for the clauses is judged from about so many cells.
const SAMPLES: usize = 16;

/// Unless it `is_total`, a chosen cell dominates itself.
pub fn encode(encoder: &mut Encoder, piece: &Piece, is_total: bool) -> Reasoned<()> {
    let (budget, board) = (encoder.budget, &encoder.ground.terrain.board);
    let terrain = encoder.ground.terrain.with(Moves::of(&[piece], board, budget)?);
    let open = board.open_plane();
    let guards = |cell| terrain.attacked(cell).chain((!is_total).then_some(cell));

    let gap = open.count() / SAMPLES + 1;
    let mut sampled = 0usize;
    for cell in open.cells().step_by(gap) {
        sampled += guards(cell).filter(|&guard| matches!(encoder.chosen(guard), Term::Literal(_))).count();
        budget.check()?;
    }
    encoder.reserve(sampled.saturating_mul(gap) / 2)?;

    let mut meter = budget.meter();
    for cell in open.cells() {
        let mut seen = 0;
        if !encoder.require_any(guards(cell).inspect(|_| seen += 1).map(|guard| (guard, true)))? {
            return obstacle(message!("cell-unattackable", cell));
        }
        meter.tick(20 * (1 + terrain.steps().len() + seen))?;
    }
    Ok(())
}
