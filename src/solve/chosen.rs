//! The choice of a maximum or a minimum, which may be too large to hold as a list.

use crate::board::plane::Plane;
use crate::budget::Budget;
use crate::decimal::Fraction;
use crate::engine::Choice;
use crate::model::{Instance, Lists};
use crate::problem::Extreme;
use crate::{Board, Cell, Problem, Result};

#[derive(Clone, Debug, Default)]
pub struct Chosen {
    /// In row-major order.
    choice: Option<Choice>,
    /// The row-major numbers of the cells of each tile or district.
    groups: Lists,
    cols: usize,
}

impl Chosen {
    /// `placed` are the required pieces, which `choice` leaves out.
    pub fn new(
        mut choice: Option<Choice>,
        placed: &[Cell],
        instance: &Instance,
        board: &Board,
        budget: &Budget,
    ) -> Result<Self> {
        let (rows, cols, mut groups) = (board.rows(), board.cols(), Lists::default());
        if let Some((grouping, _)) = instance.grouping()
            && let Some(variables) = choice
        {
            groups = grouping.groups_of(&variables.into_list(instance.ground().cols()), budget)?;
            choice = Some(Choice::List(groups.items.clone()));
        }
        let with_placed = |choice: Choice| {
            if placed.is_empty() {
                return choice;
            }
            let mut cells = choice.into_list(cols);
            cells.extend(placed.iter().map(|cell| cell.index(cols)));
            Choice::List(cells)
        };
        Ok(Self { choice: choice.map(|choice| with_placed(choice).in_order(rows, cols)), groups, cols })
    }

    pub fn size(&self) -> Option<usize> {
        self.choice.as_ref().map(Choice::len)
    }

    pub fn groups(&self) -> Vec<Vec<Cell>> {
        self.groups
            .iter()
            .map(|group| group.iter().map(|&index| Cell::from_index(index, self.cols)).collect())
            .collect()
    }

    /// Its objective, by the checker.
    pub fn value(&self, problem: &Problem, extreme: Extreme) -> Fraction {
        match problem.has_objective() || problem.terms.majority.is_some() {
            true => problem.value_of(&problem.plane_of(self.each_cell()), &self.groups(), extreme),
            false => (self.groups.len() as i128).into(),
        }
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
