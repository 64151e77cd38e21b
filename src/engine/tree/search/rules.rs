//! What a search consults and never changes: attacks as bit rows, and quotas as sparse bit masks.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::{Graph, Lists, Packing, Partition};
use crate::problem::Span;
use std::sync::Arc;

/// Up to this many vertices, attacks are kept as a matrix of bits.
const MATRIX_LIMIT: usize = 4096;

pub(super) struct Group {
    pub span: Span,
    /// The words that hold a member, each with its position.
    pub mask: Vec<(usize, u64)>,
}

pub(super) struct Rules {
    pub graph: Arc<Graph>,
    pub words: usize,
    /// For each vertex, itself and all that cannot be chosen with it. Empty on a large board.
    matrix: Vec<u64>,
    pub groups: Vec<Group>,
    pub groups_of: Lists,
    pub partitions: Vec<Partition>,
    /// No two vertices share more than one line.
    pub lines_cross_once: bool,
    _lease: Lease,
}

/// Each clone counts its own loans of the rules, so that threads do not fight over one counter.
#[expect(clippy::redundant_allocation, reason = "the outer one is that counter")]
pub(super) struct Handle(Arc<Arc<Rules>>);

impl Handle {
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self(Arc::new(Arc::clone(rules)))
    }

    pub fn lend(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl Clone for Handle {
    fn clone(&self) -> Self {
        Self::new(&self.0)
    }
}

impl std::ops::Deref for Handle {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.0
    }
}

impl Rules {
    pub fn new(packing: &Packing, budget: &Budget) -> Result<Self> {
        let graph = Arc::clone(packing.graph(budget)?);
        let words = graph.len().div_ceil(64);
        let matrix_words = if graph.len() <= MATRIX_LIMIT { graph.len() * words } else { 0 };
        let _lease = budget.lease(matrix_words * 8 + graph.len() * (64 + 24 * graph.families))?;
        let mut partitions = Partition::all(&graph, budget)?;
        let mut members = packing.quota_members(&graph, budget)?;
        let mut spans: Vec<Span> = packing.quotas.iter().map(|quota| quota.span).collect();
        // With only as many cliques as pieces, each clique needs one.
        for partition in partitions.iter().filter(|partition| partition.cliques == packing.size.lo) {
            for clique in partition.members(budget)?.iter() {
                members.push(clique.iter().copied());
                spans.push(Span::exactly(1));
            }
        }
        partitions.truncate(2);

        let mut matrix = vec![0; matrix_words];
        for (vertex, row) in graph.vertices().zip(matrix.chunks_mut(words)) {
            graph
                .neighbours(vertex)
                .chain([vertex])
                .for_each(|other| row[other as usize / 64] |= 1 << (other % 64));
        }
        let (mut groups, mut meter) = (Vec::new(), budget.meter());
        for (members, span) in members.iter().zip(spans) {
            meter.tick(50 + 5 * members.len())?;
            groups.push(Group { span, mask: sparse(members) });
        }
        for (group, members) in
            groups.iter().zip(members.iter()).filter(|(group, _)| group.span.hi == 1 && matrix_words > 0)
        {
            for &vertex in members {
                group.mask.iter().for_each(|&(word, mask)| matrix[vertex as usize * words + word] |= mask);
            }
        }
        let slides = packing.terrain.slides();
        let parallel = slides
            .iter()
            .enumerate()
            .any(|(at, a)| slides[..at].iter().any(|b| a.0 as i64 * b.1 as i64 == a.1 as i64 * b.0 as i64));
        let lines_cross_once = slides.len() < 2 || (packing.is_flat() && !parallel);
        let groups_of = members.inverse(graph.len(), budget)?;
        Ok(Self { graph, words, matrix, groups, groups_of, partitions, lines_cross_once, _lease })
    }

    pub fn has_matrix(&self) -> bool {
        !self.matrix.is_empty()
    }

    #[inline(always)]
    pub fn row(&self, vertex: usize) -> &[u64] {
        &self.matrix[vertex * self.words..][..self.words]
    }
}

fn sparse(members: &[u32]) -> Vec<(usize, u64)> {
    let word =
        |same: &[u32]| (same[0] as usize / 64, same.iter().fold(0, |mask, vertex| mask | 1 << (vertex % 64)));
    members.chunk_by(|a, b| a / 64 == b / 64).map(word).collect()
}
