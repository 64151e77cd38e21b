//! The order in which the nodes of a division are decided, and what each step does to the frontier.

use crate::Result;
use crate::budget::Budget;
use crate::model::{Districts, Motion, NONE, sorted_by};
use smallvec::SmallVec;

/// The most nodes on the frontier, and the most orbits of edges that are partly decided.
const WIDEST: usize = 30;
const MOST_TIES: u32 = 63;

pub struct Route {
    /// The node of each step.
    pub nodes: Vec<u32>,
    pub moves: Vec<Move>,
    /// For each step, the edges of its links.
    pub edges: Vec<SmallVec<[u32; 4]>>,
    pub width: usize,
    pub tie_bits: u32,
}

/// The frontier is the decided nodes that have an undecided neighbour. Each has a place there, and a set of places is a word.
#[derive(PartialEq)]
pub struct Move {
    /// The edges from the new node to earlier ones.
    pub links: SmallVec<[Link; 4]>,
    /// The places of the nodes that leave the frontier. They are all linked.
    pub leaving: u32,
    /// That of the new node, unless it leaves at once. It may be one of those.
    pub entering: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    /// That of the earlier node.
    pub place: usize,
    pub length: u8,
    pub tie: Option<Tie>,
}

/// Under a symmetry, the edges of an orbit are all cut or none is. A bit of the key says which, from the first to the last.
#[derive(Clone, Copy, PartialEq)]
pub struct Tie {
    pub bit: u32,
    pub is_first: bool,
    pub is_last: bool,
}

impl Route {
    /// By rows or by columns, whichever is narrower. `None` if both are too wide.
    pub fn new(districts: &Districts, motion: Option<Motion>, budget: &Budget) -> Result<Option<Self>> {
        let _lease = budget.lease(400 * districts.nodes())?;
        let (by_rows, cols) = (Vec::from_iter(0..districts.nodes() as u32), districts.sides[1] as u32);
        let by_cols = sorted_by(districts.nodes(), |node| districts.cells[node as usize] % cols, budget)?;
        let orbits = motion.map(|motion| Orbits::new(districts, motion));
        let mut best = None::<Self>;
        for order in [by_rows, by_cols] {
            let order = orbits.as_ref().map(|orbits| orbits.gather(&order)).unwrap_or(order);
            let route = Self::in_order(districts, order, orbits.as_ref(), budget)?;
            best = best.into_iter().chain(route).min_by_key(|route| route.width);
        }
        Ok(best)
    }

    fn in_order(
        districts: &Districts,
        nodes: Vec<u32>,
        orbits: Option<&Orbits>,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let mut step_of = vec![0; nodes.len()];
        nodes.iter().enumerate().for_each(|(step, &node)| step_of[node as usize] = step);
        let mut route =
            Self { nodes: Vec::new(), moves: Vec::new(), edges: Vec::new(), width: 0, tie_bits: 0 };
        let (mut frontier, mut ties) = ([NONE; WIDEST + 1], orbits.map(OpenTies::new));
        for (step, &node) in nodes.iter().enumerate() {
            budget.pace(step)?;
            let (mut links, mut edges) = (SmallVec::new(), SmallVec::new());
            for entry in districts.near.entries(node) {
                let (other, edge) = (districts.near.items[entry], districts.edges_at[entry]);
                let Some(place) = frontier.iter().position(|&it| it == other) else { continue };
                let tie = ties.as_mut().and_then(|ties| ties.pass(edge));
                route.tie_bits = route.tie_bits.max(tie.map_or(0, |tie| tie.bit + 1));
                links.push(Link { place, length: districts.lengths[edge as usize], tie });
                edges.push(edge);
            }
            let stays =
                |node: u32| districts.near.get(node).iter().any(|&other| step_of[other as usize] > step);
            let mut leaving = 0;
            for &Link { place, .. } in &links {
                if !stays(frontier[place]) {
                    leaving |= 1 << place;
                    frontier[place] = NONE;
                }
            }
            let place = frontier.iter().position(|&it| it == NONE).filter(|_| stays(node));
            place.into_iter().for_each(|place| frontier[place] = node);
            route.width = route.width.max(place.map_or(0, |place| place + 1));
            if route.width > WIDEST || route.tie_bits > MOST_TIES {
                return Ok(None);
            }
            route.moves.push(Move { links, leaving, entering: place.map_or(0, |place| 1 << place) });
            route.edges.push(edges);
        }
        Ok(Some(Self { nodes, ..route }))
    }
}

struct Orbits {
    /// By node.
    images: Vec<u32>,
    /// By edge: the least edge of its orbit.
    leaders: Vec<u32>,
}

impl Orbits {
    /// `motion` maps the open cells to themselves.
    fn new(districts: &Districts, motion: Motion) -> Self {
        let [images, of_edges] = districts.images(motion);
        let mut leaders = vec![NONE; districts.edges.len()];
        for first in 0..leaders.len() as u32 {
            let mut edge = first;
            while leaders[edge as usize] == NONE {
                leaders[edge as usize] = first;
                edge = of_edges[edge as usize];
            }
        }
        Self { images, leaders }
    }

    /// The same order, with the rest of each orbit moved up behind its first node.
    fn gather(&self, order: &[u32]) -> Vec<u32> {
        let (mut gathered, mut is_met) = (Vec::new(), vec![false; order.len()]);
        for mut node in order.iter().copied() {
            while !std::mem::replace(&mut is_met[node as usize], true) {
                gathered.push(node);
                node = self.images[node as usize];
            }
        }
        gathered
    }
}

/// Deals the bits to the orbits of edges, as a route passes them.
struct OpenTies<'a> {
    leaders: &'a [u32],
    /// By leader: the edges that are still to come, and the bit.
    passages: Vec<(usize, Option<u32>)>,
    used: u64,
}

impl<'a> OpenTies<'a> {
    fn new(orbits: &'a Orbits) -> Self {
        let mut passages = vec![(0, None); orbits.leaders.len()];
        orbits.leaders.iter().for_each(|&leader| passages[leader as usize].0 += 1);
        Self { leaders: &orbits.leaders, passages, used: 0 }
    }

    /// `None` for an edge that is alone in its orbit.
    fn pass(&mut self, edge: u32) -> Option<Tie> {
        let (left, own) = &mut self.passages[self.leaders[edge as usize] as usize];
        *left -= 1;
        let (is_first, is_last) = (own.is_none(), *left == 0);
        let bit = *own.get_or_insert(self.used.trailing_ones().min(MOST_TIES));
        self.used = if is_last { self.used & !(1 << bit) } else { self.used | 1 << bit };
        (!is_first || !is_last).then_some(Tie { bit, is_first, is_last })
    }
}
