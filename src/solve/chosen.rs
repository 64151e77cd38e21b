//! The choice of a maximum or a minimum, which may be too large to hold as a list.

use crate::Cell;
use crate::board::plane::Plane;
use crate::engine::Choice;
use crate::model::Ground;

#[derive(Clone, Debug, Default)]
pub struct Chosen {
    /// In row-major order.
    choice: Option<Choice>,
    cols: usize,
}

impl Chosen {
    /// `placed` are the required pieces, which `choice` leaves out.
    pub fn new(choice: Option<Choice>, placed: &[Cell], ground: &Ground) -> Self {
        let (rows, cols) = (ground.rows(), ground.cols());
        let with_placed = |choice: Choice| {
            if placed.is_empty() {
                return choice;
            }
            let mut cells = choice.into_list(cols);
            cells.extend(placed.iter().map(|cell| cell.index(cols)));
            Choice::List(cells)
        };
        Self { choice: choice.map(|choice| with_placed(choice).in_order(rows, cols)), cols }
    }

    pub fn size(&self) -> Option<usize> {
        self.choice.as_ref().map(Choice::len)
    }

    pub fn each_cell(&self) -> impl Iterator<Item = Cell> {
        let (list, plane) = match &self.choice {
            Some(Choice::List(list)) => (&list[..], None),
            Some(Choice::Plane(plane)) => (&[][..], Some(plane)),
            None => (&[][..], None),
        };
        let listed = list.iter().map(|&index| Cell::from_index(index, self.cols));
        listed.chain(plane.into_iter().flat_map(Plane::cells))
    }
}
