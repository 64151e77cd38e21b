//! The bands in the order of one side of the board.

use super::band::{BandDraft, BandValues, Decision, Fork};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::{Resumed, Turn};
use crate::model::{Graph, Packing, sorted_by};
use crate::sort::SortIndirect;

/// The recursion is three times as deep as a band is long.
const LONGEST_BAND: usize = 320;

pub struct Side {
    /// The vertices of each band, from one end to the other. The first and the last band are empty.
    vertices: Vec<Vec<u32>>,
    decisions: Vec<Vec<Decision>>,
    bands: Vec<BandValues>,
    draft: Option<BandDraft>,
    /// The table entries of the last band.
    entries: usize,
    _lease: Lease,
}

impl Side {
    /// `None` if the bands are too long, or attacks reach too far.
    pub fn new(packing: &Packing, graph: &Graph, side: usize, budget: &Budget) -> Result<Option<Self>> {
        let (transposed, reversed) = (side % 2 == 1, side >= 2);
        let _lease = budget.lease(80 * graph.len())?;
        let turned =
            |(down, across): (usize, usize)| if transposed { (across, down) } else { (down, across) };
        let steps =
            packing.terrain.steps().iter().map(|step| turned((step.0.unsigned_abs(), step.1.unsigned_abs())));
        let (height, reach) = steps.fold((1, 0), |most, step| (most.0.max(step.0), most.1.max(step.1)));
        let place = |vertex: u32| turned((graph.cell(vertex).row, graph.cell(vertex).col));
        let length = turned((packing.rows(), packing.cols())).1;
        let key = |vertex: u32| (place(vertex).0 / height * length + place(vertex).1) as u32;
        let order = sorted_by(graph.len(), key, budget)?;
        let bands = order.chunk_by(|&a, &b| place(a).0 / height == place(b).0 / height);
        let mut vertices = vec![Vec::new()];
        for band in bands {
            if band.len() > LONGEST_BAND {
                return Ok(None);
            }
            budget.check()?;
            vertices.push(band.to_vec());
        }
        vertices.push(Vec::new());
        if reversed {
            vertices.reverse();
        }
        let decisions = |pair: &[Vec<u32>]| {
            // An old vertex waits for all its new neighbours.
            let mut both: Vec<(u32, bool)> = pair[1]
                .iter()
                .map(|&new| (new, true))
                .chain(pair[0].iter().map(|&old| (old, false)))
                .collect();
            both.sort_indirect_by_key(|&(vertex, is_new)| place(vertex).1 + if is_new { 0 } else { reach });
            let mut levels = (0, 0);
            let decision = |(at, &(vertex, is_new)): (usize, &(u32, bool))| {
                let near = both[at + 1..]
                    .iter()
                    .take_while(|(other, _)| is_new && place(*other).1 <= place(vertex).1 + 2 * reach);
                let mut later = (0..).zip(near).filter(|(_, (other, _))| graph.adjacent(vertex, *other));
                let attacks = later.try_fold(0, |mask, (gap, _)| Some(mask | 1u32.checked_shl(gap)?))?;
                let next = (levels.0 + usize::from(is_new), levels.1 + usize::from(!is_new));
                Some(Decision { is_new, levels: std::mem::replace(&mut levels, next), attacks })
            };
            both.iter().enumerate().map(decision).collect::<Option<Vec<Decision>>>()
        };
        let checked = |pair| budget.check().map(|()| decisions(pair));
        let Some(decisions) = vertices.windows(2).map(checked).collect::<Result<_>>()? else {
            return Ok(None);
        };
        let bands = vec![BandValues::empty()];
        Ok(Some(Self { vertices, decisions, bands, draft: None, entries: 0, _lease }))
    }

    pub fn bands_left(&self) -> usize {
        self.vertices.len() - self.bands.len()
    }

    /// About how much work is left. Small bands are not worth a change of side.
    pub fn promise(&self) -> u64 {
        self.entries.max(1 << 13) as u64 * self.bands_left() as u64
    }

    pub fn advance(&mut self, turn: &mut Turn, budget: &Budget) -> Resumed<()> {
        let done = self.bands.len();
        let (decisions, old) = (&self.decisions[done - 1], &self.bands[done - 1]);
        let draft =
            self.draft.get_or_insert_with(|| BandDraft::new(self.vertices[done].len(), decisions.len()));
        let root = draft.build(old, decisions, turn, budget)?;
        if let Some(draft) = self.draft.take() {
            self.entries = draft.entries;
            self.bands.push(draft.finish(root, budget)?);
        }
        Ok(())
    }

    /// Goes back through the bands, filling each as well as the one after it allows.
    pub fn placement(&self, graph: &Graph, budget: &Budget) -> Result<Vec<u32>> {
        let (mut pieces, mut is_attacked) = (Vec::new(), vec![false; graph.len()]);
        for (band, vertices) in self.bands.iter().zip(&self.vertices).rev() {
            budget.check()?;
            let worth = |node: &Fork, vertex: u32, below: &[i32]| {
                let take = below.get(node.take as usize).filter(|_| !is_attacked[vertex as usize]);
                (below[node.skip as usize], take.map_or(i32::MIN, |below| below + node.gain + 1))
            };
            let mut values = vec![vec![0]; band.levels.len()];
            for (level, &vertex) in vertices.iter().enumerate().rev() {
                values[level] = band.levels[level]
                    .iter()
                    .map(|node| worth(node, vertex, &values[level + 1]))
                    .map(|(skip, take)| skip.max(take))
                    .collect();
            }
            let (mut at, before) = (band.root.0, pieces.len());
            for (level, &vertex) in vertices.iter().enumerate() {
                let node = &band.levels[level][at as usize];
                let (skip, take) = worth(node, vertex, &values[level + 1]);
                pieces.extend((take > skip).then_some(vertex));
                at = if take > skip { node.take } else { node.skip };
            }
            pieces[before..]
                .iter()
                .flat_map(|&piece| graph.near.get(piece))
                .for_each(|&other| is_attacked[other as usize] = true);
        }
        Ok(pieces)
    }
}
