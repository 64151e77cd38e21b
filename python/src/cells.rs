//! Cells as they cross to Python. A choice is its cells' row-major numbers, each four bytes, little-endian. With tiles or
//! districts, the number of each cell's group follows those, from 1.

use gridpick::{Cell, Problem};

pub type Place = (usize, usize);

pub fn places(cells: &[Cell]) -> Vec<Place> {
    cells.iter().map(|cell| (cell.row, cell.col)).collect()
}

/// A board has at most 10^9 cells, so a number fits.
fn packed_cells(cols: usize, cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().flat_map(|cell| ((cell.row * cols + cell.col) as u32).to_le_bytes()).collect()
}

/// `cells` are in row-major order.
pub fn packed(cols: usize, cells: impl IntoIterator<Item = Cell>, groups: &[Vec<Cell>]) -> Vec<u8> {
    let mut numbered = Vec::from_iter(
        groups.iter().zip(1u32..).flat_map(|(group, number)| group.iter().map(move |&cell| (cell, number))),
    );
    numbered.sort_unstable();
    let mut bytes = packed_cells(cols, cells);
    bytes.extend(numbered.into_iter().flat_map(|(_, number)| number.to_le_bytes()));
    bytes
}

/// Its cells, and its groups.
pub fn unpacked(problem: &Problem, choice: &[u8]) -> (Vec<Cell>, Vec<Vec<Cell>>) {
    let numbers =
        Vec::from_iter(choice.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes) as usize));
    let (of_cells, of_groups) =
        numbers.split_at(if problem.has_groups() { numbers.len() / 2 } else { numbers.len() });
    let cols = problem.board().cols();
    let cells = Vec::from_iter(of_cells.iter().map(|number| Cell::new(number / cols, number % cols)));
    let mut groups = vec![Vec::new(); of_groups.iter().copied().max().unwrap_or(0)];
    cells.iter().zip(of_groups).for_each(|(&cell, number)| groups[number - 1].push(cell));
    (cells, groups)
}
