//! Pieces with at most two slides. Lines are the vertices, and each open cell is an edge.

use super::augment::Mates;
use super::lanes::{Lanes, Stretches};
use crate::board::plane::{Plane, bits};
use crate::budget::Budget;
use crate::engine::{Best, Choice};
use crate::model::{Lists, NONE, Packing};
use crate::problem::Offset;
use crate::{Cell, Line, Result};

/// Calls `visit` with each open cell in row-major order, and the two stretches that it is on.
#[inline(always)]
fn each_edge(
    packing: &Packing,
    open: &Plane,
    lanes: [Lanes; 2],
    budget: &Budget,
    mut visit: impl FnMut(Cell, u32, u32),
) -> Result<()> {
    let [mut lefts, mut rights] =
        lanes.map(|lanes| Stretches::new(lanes, packing.terrain.board.wall_plane()));
    let mut meter = budget.meter();
    for row in 0..packing.rows() {
        meter.tick(packing.cols())?;
        let (lefts, rights) = (lefts.advance(row), rights.advance(row));
        for (at, &word) in open.row(row).iter().enumerate() {
            for col in bits(word).map(|bit| at * 64 + bit) {
                visit(Cell { row, col }, lefts[col], rights[col]);
            }
        }
    }
    Ok(())
}

pub fn max_on_lanes(
    packing: &Packing,
    open: &Plane,
    lanes: [Lanes; 2],
    wants_cover: bool,
    budget: &Budget,
) -> Result<Best> {
    let walls = packing.terrain.board.wall_plane().map_or(0, Plane::count);
    let [lefts, rights] = lanes.map(|lanes| lanes.len() + walls);
    let _lease = budget.lease(4 * (2 * lefts + packing.cells))?;
    let mut edges = Lists { starts: vec![0; lefts + 2], items: vec![0; packing.cells] };
    each_edge(packing, open, lanes, budget, |_, left, _| edges.starts[left as usize + 2] += 1)?;
    let mut total = 0;
    for start in &mut edges.starts {
        total += *start;
        *start = total;
    }
    each_edge(packing, open, lanes, budget, |_, left, right| {
        let next = &mut edges.starts[left as usize + 1];
        edges.items[*next as usize] = right;
        *next += 1;
    })?;
    edges.starts.pop();
    budget.name_places(|| {
        let mut places = Vec::new();
        // If this is stopped, so is the search.
        let _ = each_edge(packing, open, lanes, budget, |cell, left, right| {
            places.push(((left, right), [cell.row, cell.col]))
        });
        places
    });
    let mut mates = Mates::new(lefts, rights, budget)?;
    let outcome = mates.complete(&edges, budget);

    let bound = edges.iter().filter(|rights| !rights.is_empty()).count();
    let mut placement = edges.items;
    let mut pieces = 0;
    // Any part of a matching is a placement, so this pass may be cut short too.
    let reading = each_edge(packing, open, lanes, &budget.winding_up(), |cell, left, right| {
        placement[pieces] = cell.index(packing.cols());
        pieces += usize::from(mates.of_left(left) == right);
    });
    let outcome = outcome.and(reading);
    placement.truncate(pieces);
    let mut cover =
        Cover::new(&mates, lanes.map(|lanes| lanes.step), wants_cover && outcome.is_ok(), budget)?;
    if let Some(cover) = &mut cover {
        each_edge(packing, open, lanes, budget, |cell, left, right| cover.add(cell, [left, right]))?;
    }
    Ok(Best { cover: cover.map(Cover::lines), ..Best::after(outcome, Some(placement), bound) })
}

/// Any slides, on a torus too. With only one, each cell is a line of the second family.
pub fn max_on_graph(packing: &Packing, wants_cover: bool, budget: &Budget) -> Result<Best> {
    let graph = packing.graph(budget)?;
    let ends =
        |vertex: u32| [graph.lines_of(vertex)[0], graph.lines_of(vertex).get(1).copied().unwrap_or(vertex)];
    let _lease = budget.lease(4 * (graph.lines.len() + graph.len()))?;
    let edges = Lists::group(graph.lines.len(), graph.vertices().map(|vertex| ends(vertex).into()), budget)?;
    let mut mates = Mates::new(graph.lines.len(), graph.lines.len().max(graph.len()), budget)?;
    let outcome = mates.complete(&edges, budget);
    let on_both =
        |(left, right)| graph.lines.get(left).iter().copied().find(|&vertex| ends(vertex)[1] == right);
    let placement: Vec<u32> = mates.pairs().filter_map(on_both).collect();
    let slides = packing.terrain.slides();
    let mut cover =
        Cover::new(&mates, [slides[0], slides[slides.len() - 1]], wants_cover && outcome.is_ok(), budget)?;
    if let Some(cover) = &mut cover {
        graph.vertices().for_each(|vertex| cover.add(graph.cell(vertex), ends(vertex)));
    }
    let bound = edges.iter().filter(|rights| !rights.is_empty()).count();
    let best = Best::after(outcome, Some(graph.cells_of(&placement)), bound);
    Ok(Best { cover: cover.map(Cover::lines), ..best })
}

/// The answer where whole lanes are the vertices, and `cells` holds a cell for each matched pair.
pub fn on_whole_lanes(
    packing: &Packing,
    open: &Plane,
    lanes: [Lanes; 2],
    mates: &Mates,
    cells: Vec<u32>,
    wants_cover: bool,
    budget: &Budget,
) -> Result<Best> {
    let mut cover = Cover::new(mates, lanes.map(|lanes| lanes.step), wants_cover, budget)?;
    if let Some(cover) = &mut cover {
        each_edge(packing, open, lanes, budget, |cell, left, right| cover.add(cell, [left, right]))?;
    }
    Ok(Best { cover: cover.map(Cover::lines), ..Best::proven(Some(Choice::List(cells))) })
}

/// Draws each line of the cover from its first open cell to its last.
struct Cover {
    /// For each family, the place in `lines` of each line that is in the cover.
    places: [Vec<u32>; 2],
    lines: Vec<Line>,
}

impl Cover {
    fn new(mates: &Mates, steps: [Offset; 2], is_wanted: bool, budget: &Budget) -> Result<Option<Self>> {
        if !is_wanted {
            return Ok(None);
        }
        let _lease = budget.lease(96 * mates.pairs().count())?;
        let mut cover = Self { places: Default::default(), lines: Vec::new() };
        for (left, right) in mates.pairs() {
            let (family, line) =
                if mates.covers_right(right) { (1, right as usize) } else { (0, left as usize) };
            let places = &mut cover.places[family];
            places.resize(places.len().max(line + 1), NONE);
            places[line] = cover.lines.len() as u32;
            cover.lines.push(Line { start: Cell::new(0, 0), step: steps[family], length: 0 });
        }
        Ok(Some(cover))
    }

    #[inline]
    fn add(&mut self, cell: Cell, ends: [u32; 2]) {
        for (places, end) in self.places.iter().zip(ends) {
            let Some(line) = places.get(end as usize).and_then(|&place| self.lines.get_mut(place as usize))
            else {
                continue;
            };
            if line.length == 0 {
                line.start = cell;
            }
            line.length = 1 + match line.step {
                (0, right) => (cell.col - line.start.col) / right as usize,
                (down, _) => (cell.row - line.start.row) / down as usize,
            };
        }
    }

    fn lines(self) -> Vec<Line> {
        self.lines
    }
}
