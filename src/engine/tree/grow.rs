//! Redelmeier's enumeration of connected subgraphs. Growing regions one cell at a time, on any graph and under any quotas.
//!
//! Idea: keep a queue of cells that touch the region. A child takes one of them and queues its unseen
//! neighbours; its later siblings may never take it. So each region is met once, from its first cell.
//! Where much is still needed, a flood from the queue shows whether it can be had.
//! Invariant: a cell is `seen` once it is chosen, queued or passed over.
//! Cost: a few steps for each region up to the size. Source: Redelmeier, Counting polyominoes (1981).

use super::walk::{Census, Effort, Walk};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::{Graph, Lists, Region};
use crate::problem::Span;
use std::sync::Arc;

/// With room for no more cells than this, a flood costs more than the subtree that it might save.
const FLOOD_ROOM: usize = 8;

struct Setting {
    graph: Arc<Graph>,
    spans: Vec<Span>,
    quotas_of: Lists,
    /// The cells to start from: a required one if there is one, else all.
    anchors: std::ops::Range<u32>,
    largest_component: usize,
    _lease: Lease,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    /// The children still to come are `queue[next..end]`.
    next: usize,
    end: usize,
    /// The length of the queue before this node added to it.
    mark: usize,
    dead: bool,
    /// Its only child was brought to the front of the queue from here.
    swapped: Option<usize>,
}

#[derive(Clone)]
pub struct Grow {
    setting: Arc<Setting>,
    size: Span,
    /// A cell under no upper bound is never passed over, since only the largest region matters.
    greedy: bool,
    seen: Vec<bool>,
    queue: Vec<u32>,
    next_anchor: u32,
    frames: Vec<Frame>,
    chosen: Vec<u32>,
    filled: Vec<usize>,
    flood: Vec<u32>,
    effort: Effort,
}

impl Grow {
    fn needs(&self) -> impl Iterator<Item = usize> {
        self.setting.spans.iter().zip(&self.filled).map(|(span, &filled)| span.lo.saturating_sub(filled))
    }

    fn has_room_for(&self, vertex: u32) -> bool {
        self.setting
            .quotas_of
            .get(vertex)
            .iter()
            .all(|&at| self.filled[at as usize] < self.setting.spans[at as usize].hi)
    }

    /// Whether enough can be reached from `queue[from..]` to meet the size and every quota.
    fn can_complete(&mut self, from: usize) -> bool {
        let mut wanted = self.size.lo.saturating_sub(self.chosen.len());
        let mut unmet = self.needs().filter(|&need| need > 0).count();
        if self.size.hi - self.chosen.len() <= FLOOD_ROOM || (wanted <= 1 && unmet == 0) {
            return true;
        }
        let (mut reached, mut charged) = (self.filled.clone(), self.filled.clone());
        let mut flood = std::mem::take(&mut self.flood);
        flood.clear();
        flood.extend_from_slice(&self.queue[from..]);
        let (queued, mut done) = (flood.len(), 0);
        while done < flood.len() && (wanted > 0 || unmet > 0) {
            let vertex = flood[done];
            done += 1;
            if !self.has_room_for(vertex) {
                continue;
            }
            // A cell uses up the room of its first quota alone: the sets are then disjoint, and the bound sound.
            let quotas = self.setting.quotas_of.get(vertex);
            let counts = quotas.first().is_none_or(|&at| {
                charged[at as usize] += 1;
                charged[at as usize] <= self.setting.spans[at as usize].hi
            });
            wanted = wanted.saturating_sub(usize::from(counts));
            for &at in quotas {
                reached[at as usize] += 1;
                unmet -= usize::from(reached[at as usize] == self.setting.spans[at as usize].lo);
            }
            let unseen = |other: &&u32| !std::mem::replace(&mut self.seen[**other as usize], true);
            flood.extend(self.setting.graph.near.get(vertex).iter().filter(unseen));
        }
        flood[queued..].iter().for_each(|&vertex| self.seen[vertex as usize] = false);
        self.effort += 50 + 2 * reached.len() + 15 * done;
        self.flood = flood;
        wanted == 0 && unmet == 0
    }

    fn is_uncapped(&self, vertex: u32) -> bool {
        self.setting.quotas_of.get(vertex).iter().all(|&at| self.setting.spans[at as usize].hi == usize::MAX)
    }
}

impl Walk for Grow {
    type View = Region;

    const HAS_SLOW_NODES: bool = false;

    fn root(region: &Region, budget: &Budget) -> Result<Self> {
        let graph = Arc::clone(region.graph(budget)?);
        let _lease = budget.lease(graph.len() * 24 + region.size.hi * 128)?;
        let spans: Vec<Span> = region.quotas.iter().map(|quota| quota.span).collect();
        let quotas_of = region.quotas_of(&graph, budget)?;
        let members = quotas_of.inverse(spans.len(), budget)?;
        let required =
            members.iter().zip(&spans).find(|(members, span)| span.lo > 0 && members.len() == span.lo);
        let anchors = required.map_or(graph.vertices(), |(members, _)| members[0]..members[0] + 1);
        let largest_component =
            graph.components(|_| true, budget)?.iter().map(<[u32]>::len).max().unwrap_or(0);
        Ok(Self {
            size: region.size,
            greedy: false,
            seen: vec![false; graph.len()],
            queue: Vec::new(),
            next_anchor: anchors.start,
            frames: Vec::new(),
            chosen: Vec::new(),
            filled: vec![0; spans.len()],
            flood: Vec::new(),
            effort: Effort::default(),
            setting: Arc::new(Setting { graph, spans, quotas_of, anchors, largest_component, _lease }),
        })
    }

    fn chosen(&self) -> &[u32] {
        &self.chosen
    }

    fn is_choice(&self) -> bool {
        self.chosen.len() >= self.size.lo
            && self.frames.last().is_some_and(|frame| !frame.dead)
            && self.needs().all(|need| need == 0)
    }

    fn next(&mut self) -> Option<u32> {
        self.effort += 4;
        let Some(&frame) = self.frames.last() else {
            let anchor = Some(self.next_anchor).filter(|anchor| self.setting.anchors.contains(anchor))?;
            (self.seen[anchor as usize], self.next_anchor) = (true, anchor + 1);
            return Some(anchor);
        };
        if frame.dead
            || frame.swapped.is_some()
            || frame.next == frame.end
            || self.chosen.len() == self.size.hi
        {
            return None;
        }
        // Uncapped cells are taken as they come, so any that are left are near the end of the queue.
        let swapped = (frame.next..frame.end)
            .rev()
            .filter(|_| self.greedy)
            .take(64)
            .find(|&at| self.is_uncapped(self.queue[at]));
        let is_first =
            frame.next == self.frames.len().checked_sub(2).map_or(0, |parent| self.frames[parent].next);
        match swapped {
            Some(at) => self.queue.swap(frame.next, at),
            // A first child that passes nothing over reaches what its parent could, so a long dive floods once.
            None if is_first
                && self.frames.len() > 1
                && self.setting.spans.iter().all(|span| span.hi == usize::MAX) => {}
            None if self.can_complete(frame.next) => {}
            None => return None,
        }
        *self.frames.last_mut()? = Frame { next: frame.next + 1, swapped, ..frame };
        Some(self.queue[frame.next])
    }

    fn descend(&mut self, vertex: u32) {
        let (mark, next) = (self.queue.len(), self.frames.last().map_or(0, |parent| parent.next));
        let fits = self.has_room_for(vertex);
        self.chosen.push(vertex);
        self.setting.quotas_of.get(vertex).iter().for_each(|&at| self.filled[at as usize] += 1);
        let room = self.size.hi - self.chosen.len();
        let dead = !fits || self.needs().any(|need| need > room);
        if !dead && room > 0 {
            let unseen = |other: &&u32| !std::mem::replace(&mut self.seen[**other as usize], true);
            self.queue.extend(self.setting.graph.near.get(vertex).iter().filter(unseen));
        }
        self.effort += 16 + 3 * self.filled.len();
        self.frames.push(Frame { next, end: self.queue.len(), mark, dead, swapped: None });
    }

    fn ascend(&mut self) {
        let (Some(frame), Some(vertex)) = (self.frames.pop(), self.chosen.pop()) else { return };
        if let Some(at) = frame.swapped {
            self.queue.swap(frame.next - 1, at);
        }
        self.queue.drain(frame.mark..).for_each(|other| self.seen[other as usize] = false);
        self.setting.quotas_of.get(vertex).iter().for_each(|&at| self.filled[at as usize] -= 1);
    }

    fn count_below(&mut self, census: &mut Census) -> Option<u128> {
        let frame = *self.frames.last()?;
        if frame.dead || self.chosen.len() == self.size.hi {
            return Some(0);
        } else if self.chosen.len() + 1 < self.size.hi {
            return None;
        }
        let unmet = self.needs().filter(|&need| need > 0).count();
        let is_unmet = |at: &&u32| self.filled[**at as usize] < self.setting.spans[**at as usize].lo;
        let mut total = 0;
        for &vertex in &self.queue[frame.next..frame.end] {
            if self.has_room_for(vertex)
                && self.setting.quotas_of.get(vertex).iter().filter(is_unmet).count() == unmet
            {
                total += 1;
                census.heat.get_mut(vertex as usize).into_iter().for_each(|heat| *heat += 1);
            }
        }
        self.effort += 2 * (frame.end - frame.next);
        Some(census.add(self.size.hi, total))
    }

    fn odds(&self) -> f64 {
        match self.frames.last() {
            None => 1.0 / (self.setting.anchors.end - self.next_anchor + 1) as f64,
            Some(frame) if frame.next == frame.end => 1.0,
            Some(frame) => {
                let room = (self.size.hi - self.chosen.len()) as f64;
                (room / (room + (frame.end - frame.next) as f64)).min(0.66)
            }
        }
    }

    fn effort(&self) -> Effort {
        self.effort
    }

    fn ceiling(&self) -> usize {
        let graph = &self.setting.graph;
        let mut room: Vec<usize> = self.setting.spans.iter().map(|span| span.hi).collect();
        let mut most = 0;
        for vertex in graph.vertices() {
            match self.setting.quotas_of.get(vertex).first() {
                Some(&at) if room[at as usize] == 0 => continue,
                Some(&at) => room[at as usize] -= 1,
                None => {}
            }
            most += 1;
        }
        most.min(self.setting.largest_component).min(self.size.hi)
    }

    fn raise_floor(&mut self, size: usize) {
        self.size.lo = size;
        self.greedy = self.size.hi >= self.setting.largest_component;
    }
}
