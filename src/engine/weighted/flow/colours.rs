//! Two colours for the cells that gain, so that every attack joins a light cell and a dark one.

use crate::Result;
use crate::budget::Budget;
use crate::model::Graph;

#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    /// It gains nothing.
    None,
    Light,
    Dark,
}

/// `None` if two colours will not do, or a cell has more attacks than a word has bits.
pub fn colours(graph: &Graph, gains: &[i64], budget: &Budget) -> Result<Option<Vec<Colour>>> {
    let (mut colours, mut stack, mut pulse) =
        (budget.filled(graph.len(), Colour::None)?, Vec::new(), budget.pulse());
    for start in graph.vertices().filter(|&vertex| gains[vertex as usize] > 0) {
        if colours[start as usize] == Colour::None {
            colours[start as usize] = Colour::Light;
            stack.push(start);
        }
        while let Some(vertex) = stack.pop() {
            pulse.tick(30)?;
            if graph.near.get(vertex).len() > u64::BITS as usize {
                return Ok(None);
            }
            let opposite =
                if colours[vertex as usize] == Colour::Light { Colour::Dark } else { Colour::Light };
            for &other in graph.near.get(vertex).iter().filter(|&&other| gains[other as usize] > 0) {
                match std::mem::replace(&mut colours[other as usize], opposite) {
                    Colour::None => stack.push(other),
                    before if before != opposite => return Ok(None),
                    _ => {}
                }
            }
        }
    }
    Ok(Some(colours))
}
