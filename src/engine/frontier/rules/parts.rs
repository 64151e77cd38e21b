//! Connectivity as a partition of the frontier.
//! The chosen cells form one region, or the others do: a byte that says "finished", then for each vertex of the
//! frontier the number of its part, or 0. Parts are numbered as they appear, so that equal frontiers have equal keys.

use super::rule::{FrontierRule, Load, Order};
use super::slots::Slots;
use crate::Result;
use crate::budget::Budget;
use crate::model::{Graph, Lists, Rest, Touch};
use std::ops::Range;

/// The number of the part of the vertex just taken. Sets of parts are masks, so all others are lower.
const NEW: u8 = 63;
const WIDEST: u16 = 59;

/// The cells that are to form a region.
#[derive(Clone, Copy)]
pub struct Members<'a> {
    /// Its nodes are the vertices, and then patches that are members in any case.
    near: &'a Lists,
    touch: Touch,
    are_taken: bool,
}

impl<'a> Members<'a> {
    pub fn chosen(graph: &'a Graph, touch: Touch) -> Self {
        Self { near: &graph.near, touch, are_taken: true }
    }

    pub fn unchosen(rest: &'a Rest) -> Self {
        Self { near: &rest.near, touch: rest.touch, are_taken: false }
    }
}

/// Each node has a move of its own. A step is the moves of the patches that its vertex is first beside, and its own.
pub struct Parts {
    fullness: f64,
    touch: Touch,
    are_taken: bool,
    bytes: Range<usize>,
    /// Where each step's moves start.
    starts: Vec<u32>,
    /// For each move, the places in the frontier of its neighbours, of those that leave, and of itself if it stays.
    reads: Lists,
    clears: Lists,
    sets: Lists,
    widths: Vec<u16>,
}

impl Parts {
    /// `None` if the frontier would be too long.
    pub fn new(members: Members, order: &Order, slots: &mut Slots, budget: &Budget) -> Result<Option<Self>> {
        let Members { near, touch, are_taken } = members;
        let (moves, starts) = moves(near, order, budget)?;
        let last_move =
            |node: u32| near.get(node).iter().map(|&other| moves.step_of(other)).max().unwrap_or(0);
        let Some(finished) = slots.take(8) else { return Ok(None) };
        let [mut reads, mut clears, mut sets] = std::array::from_fn(|_| Lists::default());
        let mut slot_of = vec![finished; near.len()];
        let (mut widths, mut width) = (Vec::new(), 0);
        for (now, node) in moves.steps() {
            budget.pace(now as usize)?;
            let place = |at: u16| u32::from((at - finished.at) / 8 - 1);
            let earlier = near.get(node).iter().filter(|&&other| moves.step_of(other) < now);
            reads.push(earlier.clone().map(|&other| place(slot_of[other as usize].at)));
            for &other in earlier.filter(|&&other| last_move(other) == now) {
                clears.items.push(place(slot_of[other as usize].at));
                slots.free(slot_of[other as usize]);
                width -= 1;
            }
            if last_move(node) > now {
                let Some(slot) = slots.take(8).filter(|_| width < WIDEST) else { return Ok(None) };
                slot_of[node as usize] = slot;
                sets.items.push(place(slot.at));
                width += 1;
            }
            clears.push([]);
            sets.push([]);
            widths.extend(((node as usize) < order.vertices.len()).then_some(width));
        }
        let bytes = finished.at as usize / 8..slots.end / 8;
        let fullness = near.items.len() as f64 / (2 * touch.moves().steps.len() * near.len()) as f64;
        Ok(Some(Self { fullness, touch, are_taken, bytes, starts, reads, clears, sets, widths }))
    }

    fn places(&self, now: u32) -> [&[u32]; 3] {
        [&self.reads, &self.clears, &self.sets].map(|lists| lists.get(now))
    }

    #[inline(never)]
    fn pass_patches(&self, finished: &mut u8, parts: &mut [u8], mut moves: Range<u32>) -> Option<()> {
        moves.try_for_each(|now| advance(finished, parts, self.places(now), true))
    }
}

/// The nodes in the order of their moves, and where each step's start.
fn moves(near: &Lists, order: &Order, budget: &Budget) -> Result<(Order, Vec<u32>)> {
    let patches = order.vertices.len() as u32..near.len() as u32;
    let first_step =
        |patch: u32| near.get(patch).iter().map(|&vertex| order.step_of(vertex)).min().unwrap_or(0);
    let of_patches = patches.map(|patch| (first_step(patch), patch));
    let of_vertices = (0..).zip(order.vertices.iter().copied());
    let Lists { starts, items } = Lists::group(order.vertices.len(), of_patches.chain(of_vertices), budget)?;
    Ok((Order::new(items, budget)?, starts))
}

/// Decides one node. `None` if there can then be no region.
#[inline(always)]
fn advance(
    finished: &mut u8,
    parts: &mut [u8],
    [reads, clears, sets]: [&[u32]; 3],
    is_member: bool,
) -> Option<()> {
    if *finished != 0 {
        return (!is_member).then_some(());
    }
    // In a set of parts, bit 0 stands for no part.
    let touched = if is_member { reads } else { &[] };
    let joined = touched.iter().fold(0u64, |set, &place| set | 1 << parts[place as usize]) & !1;
    let mut leaving = 0u64;
    for &place in clears {
        leaving |= 1 << parts[place as usize];
        parts[place as usize] = 0;
    }
    leaving = leaving & !joined & !1 | u64::from(is_member) << NEW;
    if is_member && let [place] = sets {
        parts[*place as usize] = NEW;
    }
    let staying = renumber(parts, joined);
    // A part that leaves the frontier is the whole region, or there is none.
    match (leaving & !staying).count_ones() {
        0 => {}
        1 if staying == 1 => *finished = 1,
        _ => return None,
    }
    Some(())
}

impl FrontierRule for Parts {
    fn step<const N: usize>(&self, step: usize) -> impl Fn([u64; N], bool) -> Option<[u64; N]> {
        let patches = self.starts[step]..self.starts[step + 1] - 1;
        let (own, bytes, are_taken) = (self.places(patches.end), self.bytes.clone(), self.are_taken);
        #[inline(always)]
        move |key, take| {
            let mut words = key.map(u64::to_le_bytes);
            let (finished, parts) = words.as_flattened_mut()[bytes.clone()].split_first_mut()?;
            if !patches.is_empty() {
                self.pass_patches(finished, parts, patches.clone())?;
            }
            advance(finished, parts, own, take == are_taken)?;
            Some(words.map(u64::from_le_bytes))
        }
    }

    fn accepts(&self, key: &[u64]) -> bool {
        key[self.bytes.start / 8].to_le_bytes()[self.bytes.start % 8] != 0
    }

    fn load(&self, step: usize) -> Load<'_> {
        Load::Parts(self.fullness, self.touch, self.widths[step])
    }
}

/// Merges the `joined` parts into the new one, and numbers all afresh. Returns the old numbers that it met.
#[inline(always)]
fn renumber(parts: &mut [u8], joined: u64) -> u64 {
    let (mut numbers, mut count, mut met) = ([0u8; 64], 0, 1u64);
    for part in parts {
        let old = usize::from(if joined >> *part & 1 == 1 { NEW } else { *part } % 64);
        let is_fresh = met >> old & 1 == 0;
        count += u8::from(is_fresh);
        met |= 1 << old;
        numbers[old] = if is_fresh { count } else { numbers[old] };
        *part = numbers[old];
    }
    met
}
