//! Double counting. Bounds on the size of a choice that no clause or clique shows.
//!
//! Idea: count something that the rules limit, such as lines, guarded cells or the edges of a spanning tree.
//! Invariant: each holds for every choice, whatever other rules and constraints there are. Cost: a pass over the board.
//! Source: the pigeonhole principle; Sampathkumar and Walikar (1979) for connected domination.

use super::stated::Stated;
use super::{Graph, Moves, Terrain, Touch};
use crate::budget::Budget;
use crate::problem::Offset;
use crate::sort::SortIndirect;
use crate::{Problem, Result};
use foldhash::HashSet;

/// No choice of `problem` has fewer cells.
pub(crate) fn fewest_chosen(problem: &Problem, budget: &Budget) -> Result<usize> {
    let (stated, mut fewest) = (Stated::new(problem), 0);
    for &(piece, _) in &stated.guards {
        let terrain = terrain(problem, Moves::of(&[piece], stated.board, budget)?);
        fewest = fewest.max(match (terrain.steps().len(), terrain.slides().len(), stated.connected) {
            (0, 2, _) if terrain.topology.is_flat() => by_lines(&terrain, budget)?,
            (_, 0, Some(touch)) => by_overlaps(&terrain, touch, budget)?,
            _ => 0,
        });
    }
    Ok(fewest)
}

/// No choice of `problem` has more cells.
pub(crate) fn most_chosen(problem: &Problem, budget: &Budget) -> Result<usize> {
    let stated = Stated::new(problem);
    let Some(touch) = stated.rest_connected else { return Ok(usize::MAX) };
    let (attacks, terrain) =
        (Moves::of(&stated.apart, stated.board, budget)?, terrain(problem, touch.moves()));
    let is_attack = |step: &Offset| attacks.steps.contains(step) || attacks.slides.contains(step);
    if terrain.steps().iter().all(is_attack) { by_spanning_tree(&terrain, budget) } else { Ok(usize::MAX) }
}

fn terrain(problem: &Problem, moves: Moves) -> Terrain {
    Terrain { board: problem.board.clone(), topology: problem.topology, moves }
}

/// So many guards leave all but so many lines of a family empty. Each cell of an empty line needs a guard of its own.
fn by_lines(terrain: &Terrain, budget: &Budget) -> Result<usize> {
    let graph = Graph::new(terrain, terrain.board.open_plane(), budget)?;
    let of_family = |family: usize| {
        let is_own =
            |&line: &u32| graph.lines.get(line).first().is_some_and(|&it| graph.lines_of(it)[family] == line);
        let lines = (0..graph.lines.len() as u32).filter(is_own);
        let mut lengths = Vec::from_iter(lines.map(|line| graph.lines.get(line).len()));
        lengths.sort_indirect_by(|a, b| b.cmp(a));
        lengths.iter().zip(0..).take_while(|&(&length, guards)| length > guards).count()
    };
    Ok(of_family(0).max(of_family(1)))
}

/// Along a spanning tree, each guard but the first adds only the cells that its parent does not guard.
fn by_overlaps(terrain: &Terrain, touch: Touch, budget: &Budget) -> Result<usize> {
    let _lease = budget.lease(80 * terrain.steps().len())?;
    let mut guarded = HashSet::from_iter([(0, 0)]);
    budget.each(terrain.steps(), |&(down, right)| guarded.extend([(down, right), (-down, -right)]))?;
    let added = |step: &Offset| {
        guarded.iter().filter(|it| !guarded.contains(&(it.0 + step.0, it.1 + step.1))).count()
    };
    let most_added = touch.moves().steps.iter().map(added).max().unwrap_or(1);
    Ok(1 + terrain.board.open_plane().count().saturating_sub(guarded.len()).div_ceil(most_added))
}

/// No two chosen cells share an edge, so each takes all its edges from the rest, which must keep those of a tree.
fn by_spanning_tree(terrain: &Terrain, budget: &Budget) -> Result<usize> {
    let graph = Graph::new(terrain, terrain.board.open_plane(), budget)?;
    let full = graph.vertices().map(|vertex| graph.degree(vertex)).max().unwrap_or(0);
    if full < 2 {
        return Ok(usize::MAX);
    }
    // A cell with fewer edges takes fewer, but of two such cells that touch only one is chosen.
    let (lack, mut is_paired, mut saved) =
        (|vertex| full - graph.degree(vertex), vec![false; graph.len()], 0);
    budget.each(graph.vertices().filter(|&vertex| lack(vertex) > 0), |vertex| {
        if !std::mem::replace(&mut is_paired[vertex as usize], true) {
            let partner =
                graph.neighbours(vertex).find(|&other| lack(other) > 0 && !is_paired[other as usize]);
            partner.into_iter().for_each(|other| is_paired[other as usize] = true);
            saved += lack(vertex).max(partner.map_or(0, lack));
        }
    })?;
    Ok((graph.near.items.len() / 2 + 1 + saved).saturating_sub(graph.len()) / (full - 1))
}
