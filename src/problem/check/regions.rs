//! Checks that the chosen cells, or the others, form one region.

use super::fault::{Fault, FaultKind};
use crate::board::plane::Plane;
use crate::problem::{Offset, Problem};
use crate::{Cell, Message, message};

pub const EDGES: &[Offset] = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
pub const CORNERS: &[Offset] = &[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

impl Problem {
    pub(super) fn check_region(&self, around: &[Offset], chosen: &Plane) -> Vec<Fault> {
        let parts = self.parts(around, chosen);
        faults(FaultKind::Connected, parts, message!("fault-no-region"), message!("fault-disconnected"))
    }

    pub(super) fn check_rest(&self, around: &[Offset], chosen: &Plane) -> Vec<Fault> {
        let mut rest = Plane::clone(self.board.open_plane());
        rest.combine(chosen, |open, chosen| open & !chosen);
        let parts = self.parts(around, &rest);
        faults(
            FaultKind::RestConnected,
            parts,
            message!("fault-no-rest"),
            message!("fault-rest-disconnected"),
        )
    }

    fn parts(&self, around: &[Offset], cells: &Plane) -> Vec<Vec<Cell>> {
        let (mut parts, mut unvisited) = (Vec::new(), cells.clone());
        let mut visit = |&cell: &Cell| {
            let is_new = unvisited.get(cell);
            unvisited.set(cell, false);
            is_new
        };
        for start in cells.cells() {
            if !visit(&start) {
                continue;
            }
            let (mut part, mut done) = (vec![start], 0);
            while let Some(&cell) = part.get(done) {
                part.extend(around.iter().filter_map(|&step| self.moved(cell, step)).filter(&mut visit));
                done += 1;
            }
            parts.push(part);
        }
        parts
    }
}

fn faults(kind: FaultKind, parts: Vec<Vec<Cell>>, if_none: Message, if_many: Message) -> Vec<Fault> {
    let total = parts.len();
    let fault = |(mut part, number): (Vec<Cell>, usize)| {
        part.sort_unstable();
        let message = message!("fault-part", fault = if_many, number, total, cell = part[0]);
        Fault::new(kind, part, message)
    };
    match total {
        0 => vec![Fault::new(kind, Vec::new(), if_none)],
        1 => Vec::new(),
        _ => parts.into_iter().zip(1..).map(fault).collect(),
    }
}
