//! Turns a problem into an instance: every constraint becomes a removed cell, a size or a quota.

use super::obstacle::{NoScope, Reasoned, cells, name, obstacle};
use super::reach::keep_within_reach;
use super::{Condition, Ground, Instance, Members, Moves, Quota, Scope, Terrain, Touch};
use crate::board::plane::{Plane, count_ones};
use crate::budget::Budget;
use crate::error::quote;
use crate::problem::{Constraint, Span};
use crate::{Board, Cell, Problem, Result, Rule, Square};
use std::sync::Arc;

pub(crate) struct Prepared {
    /// A problem that plainly has no choice becomes one cell wanted of none.
    pub instance: Instance,
    /// The required pieces, which the instance leaves out along with all that they attack.
    pub placed: Vec<Cell>,
    /// Why it plainly has none.
    pub obstacle: Option<String>,
}

pub(crate) fn prepare(problem: &Problem, budget: &Budget) -> Result<Prepared> {
    // The session turns `largest_only` into a size.
    let Problem { board, rule, topology, constraints, largest_only: _ } = problem;
    let (moves, touch) = match rule {
        Rule::Apart(piece) => (Moves::of(&[piece], board, budget)?, None),
        Rule::Connected => (Touch::Edges.moves(), Some(Touch::Edges)),
        Rule::ConnectedByCorners => (Touch::Corners.moves(), Some(Touch::Corners)),
    };
    let terrain = Arc::new(Terrain { board: board.clone(), topology: *topology, moves });
    let stated = Stated::new(board, constraints, touch.is_some());
    let placed = if stated.is_region { &[] } else { stated.required };
    let (scope, obstacle) = match reduce(&stated, &terrain, placed, budget) {
        Ok(scope) => (scope, None),
        Err(NoScope::Stopped(error)) => return Err(error),
        Err(NoScope::Obstacle(obstacle)) => {
            let nothing = Ground::new(terrain, Arc::new(Plane::empty(board.rows(), board.cols())), 0);
            (Scope { size: Span::exactly(1), ..Scope::free(&Arc::new(nothing)) }, Some(obstacle))
        }
    };
    let ground = Arc::clone(&scope.ground);
    let rule = match touch {
        None => Condition::Apart(ground),
        Some(touch) => Condition::Connected(ground, touch),
    };
    Ok(Prepared { instance: Instance::new(scope, rule), placed: placed.to_vec(), obstacle })
}

/// The constraints, by kind.
struct Stated<'a> {
    board: &'a Board,
    is_region: bool,
    size: Span,
    labels: Vec<(&'a str, Span)>,
    each_label: Option<usize>,
    each_row: Option<usize>,
    each_col: Option<usize>,
    required: &'a [Cell],
    forbidden: Vec<Cell>,
}

impl<'a> Stated<'a> {
    fn new(board: &'a Board, constraints: &'a [Constraint], is_region: bool) -> Self {
        let (mut size, mut labels, mut required, mut forbidden) =
            (Span::ANY, Vec::new(), &[][..], Vec::new());
        let [mut each_label, mut each_row, mut each_col] = [None; 3];
        for constraint in constraints {
            match constraint {
                Constraint::Size(span) => size = *span,
                Constraint::Label(label, span) => labels.push((label.as_str(), *span)),
                Constraint::EachLabel(each) => each_label = Some(*each),
                Constraint::EachRow(each) => each_row = Some(*each),
                Constraint::EachCol(each) => each_col = Some(*each),
                Constraint::Required(cells) => required = cells,
                Constraint::Forbidden(cell) => forbidden.push(*cell),
            }
        }
        Self { board, is_region, size, labels, each_label, each_row, each_col, required, forbidden }
    }
}

fn reduce(stated: &Stated, terrain: &Arc<Terrain>, placed: &[Cell], budget: &Budget) -> Reasoned<Scope> {
    let mut open = Arc::clone(stated.board.open_plane());
    let attacked = placed.iter().flat_map(|&piece| terrain.attacked(piece));
    let barred = stated.forbidden.iter().copied().chain(attacked);
    budget.each(barred, |cell| Arc::make_mut(&mut open).set(cell, false))?;
    if let Some(cell) = stated.required.iter().find(|&&cell| !open.get(cell)) {
        let why = match stated.forbidden.contains(cell) {
            true => "also forbidden",
            false if stated.board.open_plane().get(*cell) => "attacked by another required cell",
            false => "not open",
        };
        return obstacle(format!("{cell} is required, and {why}"));
    }
    let mut quotas = stated_quotas(stated)?;
    placed.iter().for_each(|&piece| Arc::make_mut(&mut open).set(piece, false));
    if stated.is_region {
        keep_within_reach(terrain, stated.required, stated.size.hi, &quotas, &mut open, budget)?;
    }

    let mut pulse = budget.pulse();
    for quota in &mut quotas {
        pulse.tick(placed.len())?;
        let filled = placed.iter().filter(|&&piece| holds(terrain, &quota.members, piece)).count();
        if filled > quota.span.hi {
            let (set, most) = (name(stated.board, &quota.members), quota.span.hi);
            return obstacle(format!("{set} may have {}, and {filled} are required", cells(most)));
        }
        quota.span = quota.span.less(filled);
        if quota.span.hi == 0 {
            pulse.tick(effort(terrain, &quota.members))?;
            remove_members(terrain, &quota.members, Arc::make_mut(&mut open));
        }
    }
    let left = open.count();
    let size = total_size(stated, &open, left, placed.len())?;
    let mut needed_by_labels = 0usize;
    for quota in &mut quotas {
        pulse.tick(effort(terrain, &quota.members))?;
        let members = count_members(terrain, &quota.members, &open);
        quota.span.hi = quota.span.hi.min(members);
        if quota.span.lo > members.min(size.hi) {
            let (set, more) =
                (name(stated.board, &quota.members), if placed.is_empty() { "" } else { " more" });
            let room = members.min(size.hi);
            return obstacle(format!(
                "{set} needs {}{more}, and can have at most {room}",
                cells(quota.span.lo)
            ));
        } else if let Members::Label(_) = quota.members {
            needed_by_labels += quota.span.lo;
        }
        // An upper bound that cannot be passed is dropped, so that no engine tracks it.
        if quota.span.hi >= members.min(size.hi) {
            quota.span.hi = usize::MAX;
        }
    }
    if needed_by_labels > size.hi {
        let (needed, most) = (needed_by_labels + placed.len(), size.hi + placed.len());
        return obstacle(format!(
            "the quotas on labels need {needed} cells, and there are to be at most {most}"
        ));
    }
    quotas.retain(|quota| quota.span != Span::ANY && !follows_from_size(stated, terrain, &quota.members));
    let ground = Arc::new(Ground::new(Arc::clone(terrain), open, left));
    Ok(Scope { ground, size, quotas: quotas.into() })
}

/// One quota a set.
fn stated_quotas(stated: &Stated) -> Reasoned<Vec<Quota>> {
    let board = stated.board;
    let mut by_label = vec![Span::ANY; 256];
    if let Some(chosen) = stated.each_label {
        board.label_ids().for_each(|(id, _)| by_label[id] = Span::exactly(chosen));
    }
    for (label, span) in &stated.labels {
        match board.find_label(label) {
            Some(id) => by_label[id] = by_label[id].meet(*span),
            None if span.lo > 0 => return obstacle(format!("no cell has the label {}", quote(label))),
            None => {}
        }
    }
    if let Some(id) = by_label.iter().position(|span| span.is_empty()) {
        return obstacle(format!("no number meets the quotas on {}", name(board, &Members::Label(id))));
    }
    let labels = by_label.into_iter().enumerate().map(|(id, span)| (Members::Label(id), span));
    let rows = stated
        .each_row
        .into_iter()
        .flat_map(|k| (0..board.rows()).map(move |row| (Members::Row(row), Span::exactly(k))));
    let cols = stated
        .each_col
        .into_iter()
        .flat_map(|k| (0..board.cols()).map(move |col| (Members::Col(col), Span::exactly(k))));
    let required = stated.is_region.then(|| {
        (Members::Cells(stated.required.into()), Span { lo: stated.required.len(), hi: usize::MAX })
    });
    let all = labels.chain(rows).chain(cols).chain(required).filter(|(_, span)| *span != Span::ANY);
    Ok(all.map(|(members, span)| Quota { members, span }).collect())
}

/// How many of the `left` cells of `open` are to be chosen beside the `placed`. Equal quotas on sets that part the
/// board settle that.
fn total_size(stated: &Stated, open: &Plane, left: usize, placed: usize) -> Reasoned<Span> {
    let board = stated.board;
    let all_labelled = || {
        let is_blank = |&cell: &Cell| board.square(cell) == Some(Square::Open(None));
        board.blank_label().is_none_or(|id| board.label_plane(id, open).count() == 0)
            && !stated.required.iter().any(is_blank)
    };
    let labels = stated.each_label.filter(|_| all_labelled());
    let partitions = [
        (stated.each_row, board.rows(), "row"),
        (stated.each_col, board.cols(), "column"),
        (labels, board.labels().count(), "label"),
    ];
    let mut size = stated.size;
    for (each, sets, kind) in partitions {
        // A total past any number fails on its first quota.
        let Some(total) = each.and_then(|each| each.checked_mul(sets)) else { continue };
        if !size.contains(total) && !size.is_empty() {
            let sets = if sets == 1 { format!("1 {kind} needs") } else { format!("{sets} {kind}s need") };
            return obstacle(format!("{sets} {}, and there are to be {size}", cells(total)));
        }
        size = size.meet(Span::exactly(total));
    }
    let possible = Span { lo: placed.max(stated.is_region.into()), hi: placed + left };
    match size.meet(possible) {
        _ if size.is_empty() => obstacle("no size lies in the range given".into()),
        _ if possible.is_empty() => obstacle("no cell can be chosen".into()),
        none if none.is_empty() => obstacle(format!("the size is to be {size}, and can only be {possible}")),
        size => Ok(size.less(placed)),
    }
}

/// One piece in each row needs no quota where a row holds at most one, as the size is the number of rows.
fn follows_from_size(stated: &Stated, terrain: &Terrain, members: &Members) -> bool {
    let is_line = |slide| terrain.slides().contains(&slide) && terrain.board.wall_plane().is_none();
    match members {
        Members::Row(_) => stated.each_row == Some(1) && is_line((0, 1)),
        Members::Col(_) => stated.each_col == Some(1) && is_line((1, 0)),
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

/// The cells of a row, a column or a list, open or not. A label's are found a word at a time.
fn listed<'a>(terrain: &Terrain, set: &'a Members) -> Box<dyn Iterator<Item = Cell> + 'a> {
    let (rows, cols) = (terrain.board.rows(), terrain.board.cols());
    match *set {
        Members::Label(_) => Box::new(std::iter::empty()),
        Members::Row(row) => Box::new((0..cols).map(move |col| Cell { row, col })),
        Members::Col(col) => Box::new((0..rows).map(move |row| Cell { row, col })),
        Members::Cells(ref cells) => Box::new(cells.iter().copied()),
    }
}

/// About how many nanoseconds a pass over a set takes.
fn effort(terrain: &Terrain, set: &Members) -> usize {
    match set {
        Members::Label(_) => terrain.board.open_plane().words().len(),
        Members::Row(_) => terrain.board.cols(),
        Members::Col(_) => terrain.board.rows(),
        Members::Cells(cells) => cells.len(),
    }
}

fn remove_members(terrain: &Terrain, set: &Members, open: &mut Plane) {
    match *set {
        Members::Label(id) => open.combine(&terrain.board.label_plane(id, open), |open, set| open & !set),
        _ => listed(terrain, set).for_each(|cell| open.set(cell, false)),
    }
}

fn count_members(terrain: &Terrain, set: &Members, open: &Plane) -> usize {
    match *set {
        Members::Label(id) => terrain.board.label_plane(id, open).count(),
        Members::Row(row) => count_ones(open.row(row)),
        _ => listed(terrain, set).filter(|&cell| open.get(cell)).count(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Packing, View};

    /// The cells in play, the size and the quotas of the instance.
    fn summary(board: &str, piece: &str, constrain: fn(Problem) -> Problem) -> (usize, Span, Vec<Span>) {
        let problem = constrain(Problem::new(board.parse().unwrap(), Rule::Apart(piece.parse().unwrap())));
        let instance =
            prepare(&problem, &Budget::new(None, None, None, Default::default())).unwrap().instance;
        let packing = Packing::of(&instance).unwrap();
        (packing.cells, packing.size, packing.quotas.iter().map(|quota| quota.span).collect())
    }

    fn span(lo: usize, hi: usize) -> Span {
        Span { lo, hi }
    }

    #[test]
    fn a_quota_that_is_used_up_removes_its_cells() {
        assert_eq!(summary("SSY\nYYY", "step:9,9", |it| it.quota("S", ..=0)), (4, span(0, 4), vec![]));
        let one_placed = |it: Problem| it.quota("S", ..=1).require(Cell::new(0, 0));
        assert_eq!(summary("SSY\nYYY", "step:9,9", one_placed), (4, span(0, 4), vec![]));
    }

    #[test]
    fn a_bound_that_cannot_bind_is_dropped() {
        assert_eq!(summary("SSY\nYYY", "king", |it| it.quota("S", ..=2)).2, []);
        assert_eq!(
            summary("SSY\nYYY", "king", |it| it.quota("Y", 1..=2).cells(..=2)).2,
            [span(1, usize::MAX)]
        );
        assert_eq!(summary("SSY\nYYY", "king", |it| it.quota("Y", 1..=2)).2, [span(1, 2)]);
    }

    #[test]
    fn a_quota_that_cannot_be_met_leaves_no_cell() {
        assert_eq!(summary("SSY\nYYY", "king", |it| it.quota("S", 3..)).0, 0);
        assert_eq!(summary("SSY\nYYY", "king", |it| it.quota("Y", 3..).cells(..=2)).0, 0);
    }

    #[test]
    fn quotas_that_part_the_board_give_its_size() {
        assert_eq!(summary("AAB\nCCB", "step:9,9", |it| it.each_label(1)).1, span(3, 3));
        assert_eq!(summary("AAB\nC.B", "step:9,9", |it| it.each_label(1)).1, span(0, 6));
        assert_eq!(
            summary("AAB\nC.B", "step:9,9", |it| it.each_label(1).forbid(Cell::new(1, 1))).1,
            span(3, 3)
        );
    }

    #[test]
    fn one_rook_a_line_needs_no_quota_unless_there_are_walls() {
        assert_eq!(summary("..\n..", "rook", |it| it.each_row(1).each_col(1)), (4, span(2, 2), vec![]));
        assert_eq!(summary("..\n..", "slide:0,1", |it| it.each_row(1).each_col(1)).2.len(), 2);
        assert_eq!(summary(".#.\n...", "rook", |it| it.each_row(1)).2.len(), 2);
    }
}
