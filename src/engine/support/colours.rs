//! A bipartition. Two colours for some vertices, so that every step between them joins a light one and a dark one.

use crate::Result;
use crate::budget::Budget;
use crate::model::Graph;

#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    /// It is left out.
    None,
    Light,
    Dark,
}

/// `None` if two colours will not do.
pub fn colours(graph: &Graph, is_kept: impl Fn(u32) -> bool, budget: &Budget) -> Result<Option<Vec<Colour>>> {
    let (_lease, mut meter) = (budget.lease(9 * graph.len())?, budget.meter());
    let (mut colours, mut stack) = (vec![Colour::None; graph.len()], Vec::new());
    for start in graph.vertices().filter(|&vertex| is_kept(vertex)) {
        if colours[start as usize] == Colour::None {
            colours[start as usize] = Colour::Light;
            stack.push(start);
        }
        while let Some(vertex) = stack.pop() {
            meter.tick(10 + 2 * graph.near.get(vertex).len())?;
            let opposite =
                if colours[vertex as usize] == Colour::Light { Colour::Dark } else { Colour::Light };
            for &other in graph.near.get(vertex).iter().filter(|&&other| is_kept(other)) {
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
