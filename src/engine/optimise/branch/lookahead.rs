//! Decisions about the cells of a node.

use crate::engine::support::relaxation::Lookahead;

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Free,
    Taken,
    Dropped,
}

pub fn fates_after(trial: &Lookahead, cells: usize) -> Vec<Fate> {
    let mut fates = vec![Fate::Free; cells];
    fates[trial.place as usize] = Fate::Taken;
    trial.dropped.iter().for_each(|&place| fates[place as usize] = Fate::Dropped);
    fates
}
