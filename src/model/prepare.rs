//! Turns a problem into an instance: every constraint becomes a removed cell, a size or a quota.

use super::{Instance, Members, Quota, Terrain};
use crate::board::plane::{Plane, count_ones};
use crate::problem::Span;
use crate::{Cell, Problem, Square};
use std::sync::Arc;

/// The instance, and the required pieces, which it leaves out along with all that they attack.
/// A problem that plainly has no choice becomes one cell wanted of none.
pub(crate) fn prepare(problem: &Problem) -> (Instance, Vec<Cell>) {
    let terrain =
        Arc::new(Terrain { board: problem.board.clone(), rule: problem.rule.clone(), torus: problem.torus });
    let placed = if terrain.is_region() { Vec::new() } else { problem.required.clone() };
    let instance = reduce(problem, &terrain, &placed).unwrap_or_else(|| {
        let nothing = Arc::new(Plane::empty(problem.board.rows(), problem.board.cols()));
        Instance::new(terrain, nothing, 0, Span::exactly(1), Vec::new())
    });
    (instance, placed)
}

fn reduce(problem: &Problem, terrain: &Arc<Terrain>, placed: &[Cell]) -> Option<Instance> {
    let mut open = Arc::clone(problem.board.open_plane());
    let attacked = placed.iter().flat_map(|&piece| terrain.attacked(piece));
    problem
        .forbidden
        .iter()
        .copied()
        .chain(attacked)
        .for_each(|cell| Arc::make_mut(&mut open).set(cell, false));
    if !problem.required.iter().all(|&cell| open.get(cell)) {
        return None;
    }
    placed.iter().for_each(|&piece| Arc::make_mut(&mut open).set(piece, false));

    let mut quotas = stated_quotas(problem, terrain)?;
    for quota in &mut quotas {
        quota.span =
            quota.span.less(placed.iter().filter(|&&piece| holds(terrain, &quota.members, piece)).count());
        if quota.span.hi == 0 {
            let members: Vec<Cell> = members(terrain, &quota.members, &open).collect();
            members.into_iter().for_each(|cell| Arc::make_mut(&mut open).set(cell, false));
        }
    }
    let cells = open.count();
    let possible = Span { lo: usize::from(terrain.is_region()), hi: cells };
    let size = problem.size.meet(implied_size(problem, &open)).less(placed.len()).meet(possible);
    for quota in &mut quotas {
        let members = count_members(terrain, &quota.members, &open);
        quota.span.hi = quota.span.hi.min(members);
        if quota.span.is_empty() || quota.span.lo > size.hi {
            return None;
        }
        // An upper bound that cannot be passed is dropped, so that no engine tracks it.
        if quota.span.hi >= members.min(size.hi) {
            quota.span.hi = usize::MAX;
        }
    }
    quotas.retain(|quota| quota.span != Span::ANY && !follows_from_size(problem, terrain, &quota.members));
    (!size.is_empty()).then(|| Instance::new(Arc::clone(terrain), open, cells, size, quotas))
}

/// One quota a set. `None` if one asks for cells of a label that the board lacks.
fn stated_quotas(problem: &Problem, terrain: &Terrain) -> Option<Vec<Quota>> {
    let board = &problem.board;
    let mut by_label = vec![Span::ANY; 256];
    if let Some(chosen) = problem.each_label {
        board.label_ids().for_each(|(id, _)| by_label[id] = Span::exactly(chosen));
    }
    for (label, span) in &problem.quotas {
        match board.find_label(label) {
            Some(id) => by_label[id] = by_label[id].meet(*span),
            None if span.lo > 0 => return None,
            None => {}
        }
    }
    let labels = by_label.into_iter().enumerate().map(|(id, span)| (Members::Label(id), span));
    let rows = problem
        .each_row
        .into_iter()
        .flat_map(|k| (0..board.rows()).map(move |row| (Members::Row(row), Span::exactly(k))));
    let cols = problem
        .each_col
        .into_iter()
        .flat_map(|k| (0..board.cols()).map(move |col| (Members::Col(col), Span::exactly(k))));
    let required = terrain.is_region().then(|| {
        (
            Members::Cells(problem.required.as_slice().into()),
            Span { lo: problem.required.len(), hi: usize::MAX },
        )
    });
    let all = labels.chain(rows).chain(cols).chain(required).filter(|(_, span)| *span != Span::ANY);
    Some(all.map(|(members, span)| Quota { members, span }).collect())
}

/// The size that follows from equal quotas on sets that part the board.
fn implied_size(problem: &Problem, open: &Plane) -> Span {
    let board = &problem.board;
    let all_labelled = || {
        let required = problem.required.iter().copied();
        open.cells().chain(required).all(|cell| board.square(cell) != Some(Square::Open(None)))
    };
    let labels = problem.each_label.filter(|_| all_labelled());
    [(problem.each_row, board.rows()), (problem.each_col, board.cols()), (labels, board.labels().count())]
        .into_iter()
        .filter_map(|(each, sets)| Some(Span::exactly(each?.saturating_mul(sets))))
        .fold(Span::ANY, Span::meet)
}

/// One piece in each row needs no quota where a row holds at most one, as the size is the number of rows.
fn follows_from_size(problem: &Problem, terrain: &Terrain, members: &Members) -> bool {
    let is_line = |slide| terrain.slides().contains(&slide) && terrain.board.wall_plane().is_none();
    match members {
        Members::Row(_) => problem.each_row == Some(1) && is_line((0, 1)),
        Members::Col(_) => problem.each_col == Some(1) && is_line((1, 0)),
        _ => false,
    }
}

fn holds(terrain: &Terrain, members: &Members, cell: Cell) -> bool {
    match members {
        Members::Label(id) => terrain.board.label_id(cell) == *id,
        Members::Row(row) => cell.row == *row,
        Members::Col(col) => cell.col == *col,
        Members::Cells(cells) => cells.contains(&cell),
    }
}

fn members<'a>(
    terrain: &'a Terrain,
    set: &'a Members,
    open: &'a Plane,
) -> Box<dyn Iterator<Item = Cell> + 'a> {
    let (rows, cols) = (terrain.board.rows(), terrain.board.cols());
    let candidates: Box<dyn Iterator<Item = Cell>> = match *set {
        Members::Label(_) => Box::new(open.cells().filter(move |&cell| holds(terrain, set, cell))),
        Members::Row(row) => Box::new((0..cols).map(move |col| Cell { row, col })),
        Members::Col(col) => Box::new((0..rows).map(move |row| Cell { row, col })),
        Members::Cells(ref cells) => Box::new(cells.iter().copied()),
    };
    Box::new(candidates.filter(|&cell| open.get(cell)))
}

fn count_members(terrain: &Terrain, set: &Members, open: &Plane) -> usize {
    match *set {
        Members::Label(id) => terrain.board.label_plane(id, open).count(),
        Members::Row(row) => count_ones(open.row(row)),
        _ => members(terrain, set, open).count(),
    }
}
