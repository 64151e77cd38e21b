//! Partitions of the vertices into cliques. A clique holds at most one piece, so each is an upper bound.

use super::{Graph, Lists, NONE};
use foldhash::HashMap;

#[derive(Clone, Debug)]
pub(crate) struct Partition {
    pub clique_of: Vec<u32>,
    pub cliques: usize,
}

impl Partition {
    /// One partition for each family of lines and, if there are steps, one by those; smallest first.
    pub fn all(graph: &Graph) -> Vec<Self> {
        let mut all: Vec<Self> = (0..graph.families).map(|family| Self::by_lines(graph, family)).collect();
        if all.is_empty() || !graph.near.items.is_empty() {
            // Blocks keep their alignment across holes, and the greedy cliques fit any shape.
            all.extend(
                Self::by_blocks(graph).into_iter().chain([Self::greedy(graph)]).min_by_key(|way| way.cliques),
            );
        }
        all.sort_by_key(|partition| partition.cliques);
        all
    }

    pub fn smallest(graph: &Graph) -> Self {
        Self::all(graph).swap_remove(0)
    }

    /// No placement on `graph` is larger.
    pub fn bound(graph: &Graph) -> usize {
        Self::smallest(graph).cliques
    }

    pub fn members(&self) -> Lists {
        Lists::group(self.cliques, self.clique_of.iter().copied().zip(0..))
    }

    /// The graph's blocks, laid like tiles at the best offset.
    fn by_blocks(graph: &Graph) -> Option<Self> {
        let (height, width) = graph.block;
        let tiled = |(down, right): (usize, usize)| {
            let (mut in_band, mut band, mut cliques) = (HashMap::default(), 0, 0);
            let clique = |vertex| {
                let cell = graph.cell(vertex);
                if std::mem::replace(&mut band, (cell.row + down) / height) != band {
                    in_band.clear();
                }
                *in_band.entry((cell.col + right) / width).or_insert_with(|| {
                    cliques += 1;
                    cliques - 1
                })
            };
            Self { clique_of: graph.vertices().map(clique).collect(), cliques: cliques as usize }
        };
        let offsets = (0..height * width).map(|at| (at / width, at % width));
        offsets.filter(|_| height * width > 1).map(tiled).min_by_key(|way| way.cliques)
    }

    fn by_lines(graph: &Graph, family: usize) -> Self {
        let (mut number, mut cliques) = (vec![NONE; graph.lines.len()], 0);
        let mut clique = |vertex| {
            let number = &mut number[graph.lines_of(vertex)[family] as usize];
            if *number == NONE {
                (*number, cliques) = (cliques, cliques + 1);
            }
            *number
        };
        Self { clique_of: graph.vertices().map(&mut clique).collect(), cliques: cliques as usize }
    }

    /// Each vertex that is left starts a clique of its near neighbours.
    fn greedy(graph: &Graph) -> Self {
        let (mut clique_of, mut cliques, mut members) = (vec![NONE; graph.len()], 0, Vec::new());
        for first in graph.vertices() {
            if clique_of[first as usize] != NONE {
                continue;
            }
            clique_of[first as usize] = cliques;
            members.clear();
            for &other in graph.near.get(first) {
                if clique_of[other as usize] == NONE
                    && members.iter().all(|&member| graph.adjacent(member, other))
                {
                    clique_of[other as usize] = cliques;
                    members.push(other);
                }
            }
            cliques += 1;
        }
        Self { clique_of, cliques: cliques as usize }
    }
}
