//! The tilings and the divisions of a small problem, straight from the definitions in the manual.

use super::cases::{Case, Edges};
use super::oracle::{Oracle, choices_of_any_value, total};
use super::oracle_of_classes::symmetries;
use super::oracle_of_counts::is_in;
use std::collections::BTreeSet;

/// The row-major numbers of the cells of each tile or district.
pub type Groups = BTreeSet<BTreeSet<usize>>;
type Picture = BTreeSet<(isize, isize)>;

/// Tiles or districts on the board of a case. With tiles, the rest of the case is about the cells that they cover.
#[derive(Clone, Debug, Default)]
pub struct Grouped {
    pub case: Case,
    /// Each with the set of its copies.
    pub tiles: Vec<(&'static str, &'static str)>,
    pub turns: &'static str,
    /// The sets of their number and of their sizes.
    pub districts: Option<(&'static str, &'static str)>,
    /// Numbers in tenths, repeated as needed, with the least total and how much more it may be.
    pub district_sums: Vec<(Vec<i64>, i64, i64)>,
    pub has_majority: bool,
}

pub fn cells_of(groups: &Groups) -> Vec<usize> {
    Vec::from_iter(BTreeSet::from_iter(groups.iter().flatten().copied()))
}

fn turned(picture: &Picture, way: usize) -> Picture {
    let turn = |&(row, col): &(isize, isize)| {
        let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
        (if way & 1 == 0 { row } else { -row }, if way & 2 == 0 { col } else { -col })
    };
    let (top, left) = picture.iter().map(turn).min().unwrap();
    picture.iter().map(turn).map(|(row, col)| (row - top, col - left)).collect()
}

fn rectangle(rows: usize, cols: usize) -> Picture {
    (0..(rows * cols) as isize).map(|at| (at / cols as isize, at % cols as isize)).collect()
}

fn drawn(text: &str) -> Picture {
    let rows = text.split('/').zip(0..);
    rows.flat_map(|(row, down)| row.chars().zip(0..).filter(|it| it.0 == '@').map(move |it| (down, it.1)))
        .collect()
}

impl Grouped {
    fn sides(&self) -> (usize, usize) {
        (self.case.rows.len(), self.case.rows[0].len())
    }

    fn open_cells(&self) -> BTreeSet<usize> {
        let oracle = Oracle::new(&self.case);
        (0..oracle.rows * oracle.cols).filter(|&cell| oracle.is_open(cell)).collect()
    }

    fn moved(&self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (rows, cols) = (self.sides().0 as isize, self.sides().1 as isize);
        let (row, col) = (cell as isize / cols + down, cell as isize % cols + right);
        let is_on = (self.case.edges == Edges::Torus || (0..rows).contains(&row))
            && (self.case.edges != Edges::Flat || (0..cols).contains(&col));
        is_on.then(|| (row.rem_euclid(rows) * cols + col.rem_euclid(cols)) as usize)
    }

    /// For each shape: everywhere that it can lie, and the set of its copies.
    fn stock(&self) -> Vec<(Groups, &'static str)> {
        let ways: &[usize] = match self.turns {
            "all" => &[0, 1, 2, 3, 4, 5, 6, 7],
            "rotate" => &[0, 3, 5, 6],
            _ => &[0],
        };
        let (side, open) = (self.sides().0.max(self.sides().1), self.open_cells());
        let family =
            |free: &[&str]| free.iter().flat_map(|it| (0..8).map(|way| turned(&drawn(it), way))).collect();
        let pictures = |name: &str| -> Vec<Picture> {
            match name {
                "dominoes" => family(&["@@"]),
                "trominoes" => family(&["@@@", "@@/@."]),
                "tetrominoes" => family(&["@@@@", "@@/@@", "@@@/@..", "@@@/.@.", "@@./.@@"]),
                "squares" => (1..=side).map(|side| rectangle(side, side)).collect(),
                "rectangles" => (0..side * side).map(|at| rectangle(at / side + 1, at % side + 1)).collect(),
                _ if let Some((rows, cols)) = name.split_once('x') => {
                    vec![rectangle(rows.parse().unwrap(), cols.parse().unwrap())]
                }
                _ => vec![drawn(name)],
            }
        };
        let lying = |picture: &Picture, first: usize| {
            let cells: BTreeSet<usize> =
                picture.iter().filter_map(|&offset| self.moved(first, offset)).collect();
            (cells.len() == picture.len() && cells.is_subset(&open)).then_some(cells)
        };
        let mut stock = Vec::new();
        for &(name, copies) in &self.tiles {
            let orientations =
                |picture: &Picture| BTreeSet::from_iter(ways.iter().map(|&way| turned(picture, way)));
            for shape in BTreeSet::from_iter(pictures(name).iter().map(orientations)) {
                let places =
                    shape.iter().flat_map(|picture| open.iter().filter_map(|&first| lying(picture, first)));
                stock.push((places.collect(), copies));
            }
        }
        stock
    }

    /// Every choice, whatever its value.
    pub fn choices(&self) -> Vec<Groups> {
        let mut found = if self.tiles.is_empty() { self.divisions() } else { self.tilings() };
        let sizes = Vec::from_iter(found.iter().map(|groups| cells_of(groups).len()));
        let (largest, smallest) = (sizes.iter().copied().max(), sizes.iter().copied().min());
        found.retain(|groups| !self.case.largest_only || Some(cells_of(groups).len()) == largest);
        found.retain(|groups| !self.case.smallest_only || Some(cells_of(groups).len()) == smallest);
        found.sort();
        found
    }

    fn tilings(&self) -> Vec<Groups> {
        let stock = self.stock();
        let tiles = Groups::from_iter(stock.iter().flat_map(|(tiles, _)| tiles.iter().cloned()));
        let any_size = Case { largest_only: false, smallest_only: false, ..self.case.clone() };
        let mut found = Vec::new();
        for covered in choices_of_any_value(&any_size) {
            partitions(&BTreeSet::from_iter(covered), &tiles, &mut Groups::new(), &mut found);
        }
        found.retain(|laid| stock.iter().all(|(own, copies)| is_in(copies, own.intersection(laid).count())));
        found
    }

    fn divisions(&self) -> Vec<Groups> {
        let (open, (number, sizes)) = (self.open_cells(), self.districts.unwrap_or(("0..", "0..")));
        let subset = |bits: usize| {
            open.iter().enumerate().filter(|it| bits >> it.0 & 1 == 1).map(|it| *it.1).collect()
        };
        let is_district = |cells: &BTreeSet<usize>| {
            let mut totals = self
                .district_sums
                .iter()
                .map(|(tenths, lo, more)| (total(tenths, &Vec::from_iter(cells.clone())) - lo, more));
            is_in(sizes, cells.len())
                && totals.all(|(above, &more)| (0..=more).contains(&above))
                && self.is_connected(cells)
        };
        let (districts, mut found) =
            ((1..1 << open.len()).map(subset).filter(is_district).collect(), Vec::new());
        partitions(&open, &districts, &mut Groups::new(), &mut found);
        let has_perimeter = |plan: &Groups| {
            self.case.perimeter.is_none_or(|(lo, more)| (lo..=lo + more).contains(&self.perimeter(plan)))
        };
        found.retain(|plan| is_in(number, plan.len()) && has_perimeter(plan));
        found
    }

    fn is_connected(&self, cells: &BTreeSet<usize>) -> bool {
        let mut reached = BTreeSet::from_iter(cells.first().copied());
        for _ in cells {
            let steps = |&cell: &usize| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|step| self.moved(cell, step));
            reached.extend(Vec::from_iter(
                reached.iter().flat_map(steps).flatten().filter(|it| cells.contains(it)),
            ));
        }
        reached == *cells
    }

    fn perimeter(&self, groups: &Groups) -> usize {
        let oracle = Oracle::new(&self.case);
        match self.tiles.is_empty() {
            true => groups.iter().map(|group| oracle.perimeter(&Vec::from_iter(group.clone()))).sum(),
            false => oracle.perimeter(&cells_of(groups)),
        }
    }

    fn counted(&self, groups: &Groups) -> usize {
        let labels = self.case.rows.concat().into_bytes();
        let is_won = |group: &&BTreeSet<usize>| {
            2 * group.iter().filter(|&&cell| labels[cell] == b'S').count() > group.len()
        };
        groups.iter().filter(|group| !self.has_majority || is_won(group)).count()
    }

    /// What a count by size goes by.
    pub fn size(&self, groups: &Groups) -> usize {
        if self.tiles.is_empty() { self.counted(groups) } else { cells_of(groups).len() }
    }

    /// In tenths. `sign` is 1 for a maximum, and -1 for a minimum.
    pub fn value(&self, groups: &Groups, sign: i64) -> i64 {
        let weights = &self.case.weights;
        let base = if weights.is_empty() {
            10 * self.counted(groups) as i64
        } else {
            total(weights, &cells_of(groups))
        };
        base - sign * self.case.perimeter_cost.unwrap_or(0) * self.perimeter(groups) as i64
    }

    /// The least choice of the class of each.
    pub fn classes(&self, choices: &[Groups]) -> Vec<Groups> {
        let image = |groups: &Groups, to: &[usize]| -> Groups {
            groups.iter().map(|it| it.iter().map(|&cell| to[cell]).collect()).collect()
        };
        let stock = self.stock();
        let all = Groups::from_iter(stock.iter().flat_map(|(tiles, _)| tiles.iter().cloned()));
        let limited = Vec::from_iter(stock.iter().filter(|(_, copies)| *copies != "0.."));
        let mut group = symmetries(&self.case);
        let keeps_stock = |to: &[usize], (tiles, copies): &(Groups, &'static str)| {
            stock.contains(&(image(tiles, to), *copies))
        };
        group.retain(|to| image(&all, to) == all && limited.iter().all(|own| keeps_stock(to, own)));
        choices.iter().map(|choice| group.iter().map(|to| image(choice, to)).min().unwrap()).collect()
    }
}

/// Adds each way to extend `groups` by `parts` that hold just the cells that are `left`.
fn partitions(left: &BTreeSet<usize>, parts: &Groups, groups: &mut Groups, found: &mut Vec<Groups>) {
    if left.is_empty() {
        return found.push(groups.clone());
    }
    for part in parts.iter().filter(|part| part.first() == left.first() && part.is_subset(left)) {
        groups.insert(part.clone());
        partitions(&(left - part), parts, groups, found);
        groups.remove(part);
    }
}
