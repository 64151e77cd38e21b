//! One choice of each class under a group of symmetries, from a list or from draws of all the choices.

use super::given::Given;
use super::session::Session;
use crate::budget::{Budget, Lease};
use crate::draw::Draw;
use crate::model::Group;
use crate::{Cell, Result};

/// So many cells of the first classes are remembered. In tests they are few, so that a list runs past them.
const REMEMBERED: usize = if cfg!(test) { 200 } else { 1 << 20 };

/// Whole choices and their images, as sorted row-major numbers.
pub struct Images<'a> {
    group: &'a Group,
    placed: &'a [Cell],
    cols: usize,
    cells: Vec<Cell>,
    whole: Vec<u32>,
    image: Vec<u32>,
    /// Where the numbers are the variables of tiles or districts: their images under each motion.
    of_variables: Vec<(Vec<Option<u32>>, Lease)>,
}

impl<'a> Images<'a> {
    pub fn new(group: &'a Group, session: &'a Session) -> Result<Self> {
        let Session { instance, placed, budget, .. } = session;
        let mut of_variables = Vec::new();
        if let Some((grouping, _)) = instance.grouping() {
            for &motion in &group.motions {
                let lease = budget.lease(8 * instance.ground().cells)?;
                of_variables.push((grouping.images(motion, budget)?, lease));
                budget.check()?;
            }
        }
        let cols = instance.ground().cols();
        Ok(Self {
            group,
            placed,
            cols,
            cells: Vec::new(),
            whole: Vec::new(),
            image: Vec::new(),
            of_variables,
        })
    }

    fn set(&mut self, choice: &[u32]) {
        self.whole.clear();
        self.whole.extend(self.placed.iter().map(|cell| cell.index(self.cols)).chain(choice.iter().copied()));
        self.whole.sort_unstable();
        if let Some((images, _)) = self.of_variables.first() {
            // The cells follow from the tiles.
            return self.whole.retain(|&variable| images[variable as usize].is_some());
        }
        self.cells.clear();
        self.cells.extend(self.whole.iter().map(|&index| Cell::from_index(index, self.cols)));
    }

    /// By the motion with this number. Leaves the image unsorted.
    fn map(&mut self, number: usize) {
        self.image.clear();
        let motion = self.group.motions[number];
        match self.of_variables.get(number) {
            Some((images, _)) => {
                self.image.extend(self.whole.iter().filter_map(|&variable| images[variable as usize]))
            }
            None => self.image.extend(self.cells.iter().map(|&cell| motion.of(cell).index(self.cols))),
        }
    }

    /// The least choice of its class.
    fn least(&mut self, budget: &Budget) -> Result<Vec<u32>> {
        let mut least = self.whole.clone();
        budget.each(1..self.group.len(), |motion| {
            self.map(motion);
            if self.image.iter().min() <= least.first() {
                self.image.sort_unstable();
                if self.image < least {
                    least.clone_from(&self.image);
                }
            }
        })?;
        Ok(least)
    }

    /// Whether a symmetry drawn at random fixes `choice`. Its odds are one over the size of the class, so of uniform
    /// choices this keeps every class equally often.
    pub fn is_kept(&mut self, choice: &[u32], draw: &mut Draw) -> bool {
        self.set(choice);
        self.map(draw.below(self.group.len()));
        self.image.iter().all(|number| self.whole.binary_search(number).is_ok())
    }
}

/// Passes one choice of each class in a list. At first that is the first to come, so that the list starts at once.
/// Once memory would grow, it is the least of each class that has not come yet.
pub struct Sieve<'a> {
    images: Images<'a>,
    given: Given,
    room: usize,
}

impl<'a> Sieve<'a> {
    pub fn new(images: Images<'a>) -> Self {
        Self { images, given: Given::default(), room: REMEMBERED }
    }

    pub fn passes(&mut self, choice: &[u32], budget: &Budget) -> Result<bool> {
        self.images.set(choice);
        let least = self.images.least(budget)?;
        if (self.room == 0 && least != self.images.whole) || self.given.contains(&least) {
            return Ok(false);
        } else if self.room > 0 {
            self.room = self.room.saturating_sub(least.len() + 50);
            self.given.add(&least, budget)?;
        }
        Ok(true)
    }
}
