//! Partitions of the vertices into cliques. A clique holds at most one piece, so each is an upper bound.

use super::{Graph, NONE};

#[derive(Clone, Debug)]
pub(crate) struct Partition {
    pub clique_of: Vec<u32>,
    pub cliques: usize,
}

impl Partition {
    /// One partition for each family of lines and, if there are steps, a greedy one; smallest first.
    pub fn all(graph: &Graph) -> Vec<Self> {
        let mut all: Vec<Self> = (0..graph.families).map(|family| Self::by_lines(graph, family)).collect();
        if all.is_empty() || !graph.near.items.is_empty() {
            all.push(Self::greedy(graph));
        }
        all.sort_by_key(|partition| partition.cliques);
        all
    }

    /// No placement on `graph` is larger.
    pub fn bound(graph: &Graph) -> usize {
        Self::all(graph)[0].cliques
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

    /// Each vertex that is left starts a clique of its near neighbours: 2x2 blocks, for a king.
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
