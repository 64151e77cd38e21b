//! Checks that a pattern occurs nowhere.

use super::fault::{Fault, FaultKind, MOST_NAMED};
use crate::board::plane::Plane;
use crate::problem::{Mark, Offset, Pattern, Problem};
use crate::{Cell, message};
use std::collections::BTreeSet;

const TURNS: [fn(Offset) -> Offset; 8] = [
    |(down, right)| (down, right),
    |(down, right)| (down, -right),
    |(down, right)| (-down, right),
    |(down, right)| (-down, -right),
    |(down, right)| (right, down),
    |(down, right)| (right, -down),
    |(down, right)| (-right, down),
    |(down, right)| (-right, -down),
];

impl Problem {
    pub(super) fn check_pattern(&self, pattern: &Pattern, chosen: &Plane) -> Vec<Fault> {
        let open = self.board.open_plane();
        let matches = |cell: Option<Cell>, mark| {
            let is_chosen = cell.is_some_and(|cell| chosen.get(cell));
            match mark {
                Mark::Chosen => is_chosen,
                Mark::OpenUnchosen => !is_chosen && cell.is_some_and(|cell| open.get(cell)),
                Mark::Unchosen => !is_chosen,
            }
        };
        let mut places = BTreeSet::new();
        for (anchor, turn) in open.cells().flat_map(|anchor| TURNS.map(|turn| (anchor, turn))) {
            let laid = pattern.marks.iter().map(|&(offset, mark)| (self.moved(anchor, turn(offset)), mark));
            if places.len() < MOST_NAMED && laid.clone().all(|(cell, mark)| matches(cell, mark)) {
                let cells = laid.filter_map(|(cell, _)| cell).filter(|&cell| open.get(cell));
                places.insert(BTreeSet::from_iter(cells));
            }
        }
        let fault = |place| {
            let cells = Vec::from_iter(place);
            let message = message!("fault-pattern", pattern = pattern.to_string(), cell = cells[0]);
            Fault::new(FaultKind::Pattern, cells, message)
        };
        places.into_iter().map(fault).collect()
    }
}
