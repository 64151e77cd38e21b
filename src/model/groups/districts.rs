//! A division into districts, as a partition of a graph into connected parts.

use crate::Cell;
use crate::budget::Lease;
use crate::model::{Lists, Motion, UnionFind};
use crate::problem::{Set, Span};
use std::hash::{Hash, Hasher};

/// The nodes are the open cells. There is a variable for each edge, which holds if its ends are in one district. Since
/// districts are connected, a division is exactly one set of edges.
#[derive(Debug)]
pub(crate) struct Districts {
    /// The row-major number of each node's cell.
    pub cells: Vec<u32>,
    pub sides: [usize; 2],
    /// In rising order, each with its lower node first.
    pub edges: Vec<[u32; 2]>,
    /// By edge: how many sides its cells share. That is 2 round a wrapped side of that length.
    pub lengths: Vec<u8>,
    /// By node: its neighbours, and at the same places its edges.
    pub near: Lists,
    pub edges_at: Vec<u32>,
    /// No division has another number of districts.
    pub number: Set,
    /// Whether the sizes alone keep the number within that.
    pub is_number_implied: bool,
    /// No district has another size.
    pub sizes: Set,
    /// Whether the number and the sums alone keep the sizes within those.
    pub are_sizes_implied: bool,
    pub sums: Vec<Quantity>,
    /// If only the districts with a majority are counted: by node, 1 if it has the label and -1 if not.
    pub votes: Option<Vec<i64>>,
    /// If the perimeter is limited: the total length of the edges that are cut.
    pub cut: Option<Set>,
    /// Whether a district's perimeter is at least that of a polyomino of its size.
    pub is_flat: bool,
    pub _lease: Lease,
}

/// Something that each district must have a total of.
#[derive(Debug)]
pub(crate) struct Quantity {
    /// By node. The sum of their sizes is within 2^60.
    pub amounts: Vec<i64>,
    pub lo: i64,
    pub hi: i64,
}

impl Districts {
    pub fn nodes(&self) -> usize {
        self.cells.len()
    }

    pub fn total_length(&self) -> usize {
        self.lengths.iter().map(|&length| usize::from(length)).sum()
    }

    /// The district of each node, numbered by their first nodes, and how many there are.
    pub fn labels(&self, edges: &[u32]) -> (Vec<u32>, usize) {
        let mut joined = UnionFind::new(self.nodes());
        edges.iter().map(|&edge| self.edges[edge as usize]).for_each(|[a, b]| joined.join(a, b));
        joined.labels()
    }

    /// The edges within the districts that `labels` gives to the nodes.
    pub fn edges_within(&self, labels: &[u32]) -> Vec<u32> {
        let within = (0..).zip(&self.edges).filter(|(_, [a, b])| labels[*a as usize] == labels[*b as usize]);
        within.map(|(edge, _)| edge).collect()
    }

    /// How many districts of a division are counted.
    pub fn counted(&self, edges: &[u32]) -> usize {
        let (labels, count) = self.labels(edges);
        let Some(votes) = &self.votes else { return count };
        let mut margins = vec![0; count];
        labels.iter().zip(votes).for_each(|(&label, vote)| margins[label as usize] += vote);
        margins.into_iter().filter(|&margin| margin > 0).count()
    }

    /// No division has another number that are counted. A district that is won has over half of its cells with the label,
    /// and one that is lost has at least half without.
    pub fn counted_range(&self) -> Span {
        let (number, sizes) = (self.number.hull(), self.sizes.hull());
        let Some(votes) = &self.votes else { return number };
        let with_label = votes.iter().filter(|&&vote| vote > 0).count();
        let most_lost = (self.nodes() - with_label) / sizes.lo.div_ceil(2);
        let margin = (2 * with_label).saturating_sub(self.nodes());
        let lo = number.lo.saturating_sub(most_lost).max(margin.div_ceil(sizes.hi));
        Span { lo, hi: number.hi.min(with_label / (sizes.lo / 2 + 1)) }
    }

    /// Whether each node may be a district alone.
    pub fn admits_singletons(&self) -> bool {
        let fits = |sum: &Quantity| sum.amounts.iter().all(|amount| (sum.lo..=sum.hi).contains(amount));
        self.number.contains(self.nodes())
            && (self.sizes.contains(1) || self.cells.is_empty())
            && self.sums.iter().all(fits)
            && self.cut.as_ref().is_none_or(|cut| cut.contains(self.total_length()))
    }

    /// The image of each node, and that of each edge. `motion` maps the open cells to themselves.
    pub fn images(&self, motion: Motion) -> [Vec<u32>; 2] {
        let image = |&cell: &u32| motion.of(Cell::from_index(cell, self.sides[1])).index(self.sides[1]);
        let node =
            |cell: u32| self.cells.binary_search(&cell).expect("a symmetry keeps the open cells") as u32;
        let nodes = Vec::from_iter(self.cells.iter().map(image).map(node));
        let edges =
            self.edges.iter().map(|ends| self.edge_between(ends.map(|node| nodes[node as usize]))).collect();
        [nodes, edges]
    }

    /// The two nodes are neighbours.
    fn edge_between(&self, [a, b]: [u32; 2]) -> u32 {
        let entry = self.near.entries(a).find(|&entry| self.near.items[entry] == b);
        self.edges_at[entry.expect("the nodes are neighbours")]
    }
}

impl Hash for Districts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.iter().chain(self.edges.as_flattened()).for_each(|&number| state.write_u64(number.into()));
        let ends = self.sums.iter().flat_map(|sum| sum.amounts.iter().chain([&sum.lo, &sum.hi]));
        ends.chain(self.votes.iter().flatten()).for_each(|&number| state.write_u64(number.cast_unsigned()));
        (&self.number, &self.sizes, &self.cut).hash(state);
    }
}
