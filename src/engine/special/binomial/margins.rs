//! Dynamic programming over multisets of columns. It counts the matrices of 0s and 1s with given row and column sums.
//!
//! Idea: decide the cells row by row. Two columns that still need the same, and have the same holes to come, are
//! interchangeable. So a state keeps its columns sorted, and forgets which is which.
//! Invariant: states that are merged have equally many completions, though not the same ones. So it can only count.
//! Cost: cells x states, and the states are polynomial in the columns for given sums.
//! Source: Miller and Harrison (2013).

use crate::budget::Budget;
use crate::engine::{Estimate, Part, Plan, Question, Run};
use crate::model::{Members, Packing};
use crate::problem::Span;
use crate::sort::SortIndirect;
use crate::{Cell, Result};
use foldhash::HashMap;
use num_bigint::BigUint;
use smallvec::SmallVec;

const LONGEST_SIDE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Column {
    /// Its open cells, from the present row on.
    open: u64,
    needs: Span,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// Those that have had their cell of this row, and then the others. Each part is sorted, and has its own numbering.
    columns: SmallVec<[u16; 16]>,
    in_row: u8,
    /// It stays 0 unless the size matters.
    size: u16,
}

/// The rows and the columns may be those of the board, or the other way round.
struct Margins {
    rows: Vec<Span>,
    columns: Vec<Column>,
    size: Option<Span>,
}

pub fn plan(packing: &Packing, question: Question, budget: &Budget) -> Result<Option<Plan>> {
    let sides = [packing.rows(), packing.cols()];
    if sides[0].max(sides[1]) > LONGEST_SIDE {
        return Ok(None);
    }
    let mut lines = sides.map(|side| vec![Column { open: 0, needs: Span::ANY }; side]);
    for quota in packing.quotas.iter() {
        match quota.members {
            Members::Row(row) => lines[0][row].needs = quota.span,
            Members::Col(col) => lines[1][col].needs = quota.span,
            Members::Label(_) | Members::Cells(_) => return Ok(None),
        }
    }
    for number in packing.cell_numbers(budget)? {
        let Cell { row, col } = Cell::from_index(number, sides[1]);
        lines[0][row].open |= 1 << col;
        lines[1][col].open |= 1 << row;
    }
    let size = (question.is_by_size() || !packing.any_size()).then_some(packing.size);
    let ways = [0, 1].map(|axis| {
        let rows = lines[axis].iter().map(|row| row.needs).collect();
        let margins = Margins { rows, columns: lines[1 - axis].clone(), size };
        (margins.estimate(), margins)
    });
    let best = ways.into_iter().min_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
    Ok(best.map(|(estimate, margins)| Plan::new(estimate, margins)))
}

impl Column {
    /// `None` if it needs more than it has.
    fn tidied(self) -> Option<Self> {
        let needs = self.needs.meet(Span::of(..=self.open.count_ones() as usize));
        (!needs.is_empty()).then_some(Self { needs, ..self })
    }

    fn after(self, is_chosen: bool) -> Option<Self> {
        let is_possible = !is_chosen || (self.open & 1 == 1 && self.needs.hi > 0);
        is_possible
            .then(|| Self { open: self.open >> 1, needs: self.needs.less(is_chosen.into()) }.tidied())?
    }
}

/// The place of `column` among `kinds`, to which it is added if it is new.
fn number(kinds: &mut Vec<Column>, column: Column) -> u16 {
    let known = kinds.iter().position(|&kind| kind == column);
    known.unwrap_or_else(|| {
        kinds.push(column);
        kinds.len() - 1
    }) as u16
}

impl Margins {
    /// The multisets of the columns' totals at the middle row, for each set of columns with the same holes.
    fn estimate(&self) -> Estimate {
        let (mut columns, middle) = (self.columns.clone(), self.rows.len().div_ceil(2));
        columns.sort_indirect_by_key(|column| column.open);
        let mut states = self.size.filter(|size| size.lo < size.hi).map_or(1.0, |_| columns.len() as f64);
        for alike in columns.chunk_by(|a, b| a.open == b.open) {
            let totals = alike.iter().map(|column| column.needs.top().min(middle)).max().unwrap_or(0);
            states *= (1..=totals).map(|total| (alike.len() + total) as f64 / total as f64).product::<f64>();
        }
        let cells = (self.rows.len() * columns.len()) as f64;
        Estimate::nanos(cells * (500.0 + 100.0 * states), 400.0 * states)
    }

    /// After the cell of column `at`. `moves` gives what each kind of column becomes.
    fn child(
        &self,
        state: &State,
        at: usize,
        is_chosen: bool,
        row: Span,
        moves: &[[Option<u16>; 2]],
    ) -> Option<State> {
        let kind = moves[usize::from(state.columns[at])][usize::from(is_chosen)]?;
        let (in_row, left) =
            (usize::from(state.in_row) + usize::from(is_chosen), state.columns.len() - at - 1);
        let size = state.size + u16::from(is_chosen && self.size.is_some());
        if in_row > row.hi || in_row + left < row.lo || self.size.is_some_and(|it| usize::from(size) > it.hi)
        {
            return None;
        }
        let mut columns = state.columns.clone();
        let place = columns[..at].partition_point(|&other| other <= kind);
        columns.copy_within(place..at, place + 1);
        columns[place] = kind;
        Some(State { columns, in_row: if left == 0 { 0 } else { in_row.min(row.top()) as u8 }, size })
    }
}

impl Run for Margins {
    fn count(self: Box<Self>, _: Part, budget: &Budget) -> Result<Vec<BigUint>> {
        let mut kinds = Vec::new();
        let columns = self.columns.iter().map(|column| Some(number(&mut kinds, column.tidied()?)));
        let Some(mut columns) = columns.collect::<Option<SmallVec<_>>>() else { return Ok(Vec::new()) };
        columns.sort_indirect_by(u16::cmp);
        let mut layer = HashMap::from_iter([(State { columns, in_row: 0, size: 0 }, BigUint::from(1u32))]);
        let (mut meter, width) = (budget.meter(), self.columns.len());
        for (done, &row) in self.rows.iter().enumerate() {
            let before = std::mem::take(&mut kinds);
            let moves = |kind: &Column| [false, true].map(|way| Some(number(&mut kinds, kind.after(way)?)));
            let moves = Vec::from_iter(before.iter().map(moves));
            for at in 0..width {
                let _lease = budget.lease(3 * layer.len() * (160 + 2 * width + done * width / 8))?;
                for (state, count) in std::mem::take(&mut layer) {
                    meter.step(200 + 4 * width)?;
                    for child in
                        [false, true].into_iter().filter_map(|way| self.child(&state, at, way, row, &moves))
                    {
                        *layer.entry(child).or_default() += &count;
                    }
                }
            }
            budget.report(done + 1, self.rows.len());
        }
        let mut sizes = Vec::new();
        for (State { size, .. }, count) in layer {
            let size = usize::from(size);
            sizes.resize(sizes.len().max(size + 1), BigUint::ZERO);
            if self.size.is_none_or(|wanted| wanted.contains(size)) {
                sizes[size] += count;
            }
        }
        Ok(sizes)
    }
}
