//! The partition of the frontier into parts, as a key holds it, and how one more node changes it.
//!
//! Each place has the first place of its part, from 1; the set of the places that it must stay apart from; and the totals of its
//! part. All three are 0 at a place that is empty or whose district is finished. So equal states have equal keys with no
//! renumbering, and a step changes whole sets of places at once.

use super::route::Move;
use super::totals::Totals;
use crate::board::plane::bits;
use crate::engine::groups::sweep::fields::{FieldArray, Layout};

pub struct Partition {
    leaders: FieldArray,
    apart: FieldArray,
    pub totals: Totals,
}

/// The unfinished parts beside a new node.
#[derive(Default)]
pub struct Beside {
    pub count: usize,
    /// For each: its places, and those that it must stay apart from.
    pub places: [u32; 4],
    apart: [u32; 4],
}

/// The districts that a step finishes, how many of them are counted, and the places that the new node joins.
#[derive(Default)]
pub struct Outcome {
    pub finished: u32,
    pub counted: u32,
    pub joined: u32,
}

impl Partition {
    pub fn new(width: usize, totals: Totals, layout: &mut Layout) -> Self {
        Self {
            leaders: layout.array(width, width as u64),
            apart: layout.array(width, (1 << width) - 1),
            totals,
        }
    }

    #[inline(always)]
    pub fn beside(&self, key: &[u64], own: &Move) -> Beside {
        let (mut beside, mut seen) = (Beside::default(), 0);
        for link in &own.links {
            let leader = self.leaders.get(key, link.place);
            let places = self.leaders.those(key, |other| other == leader);
            beside.places[beside.count % 4] = places;
            beside.apart[beside.count % 4] = self.apart.get(key, link.place) as u32;
            beside.count += usize::from(leader != 0 && places & seen == 0);
            seen |= places;
        }
        beside
    }

    /// Turns `key` into that in which `node` joins this `subset` of the parts beside it. `None` if no division can follow.
    /// `merged` has room for the totals of its part.
    #[inline(always)]
    pub fn join(
        &self,
        key: &mut [u64],
        (node, own): (u32, &Move),
        beside: &Beside,
        subset: u32,
        merged: &mut [i64],
    ) -> Option<Outcome> {
        let (mut outcome, mut apart, totals) = (Outcome::default(), 0, &self.totals.each);
        merged.iter_mut().zip(totals).for_each(|(total, running)| *total = running.amounts[node as usize]);
        for (part, &places) in beside.places[..beside.count].iter().enumerate() {
            let (first, staying) = (places.trailing_zeros() as usize, places & !own.leaving);
            if subset >> part & 1 == 1 {
                outcome.joined |= places;
                apart |= beside.apart[part % 4];
                merged.iter_mut().zip(totals).for_each(|(total, running)| *total += running.at(key, first));
            } else if staying == 0 {
                outcome.finish(self.totals.verdict(|at| totals[at].at(key, first))?);
            } else {
                apart |= places;
                self.leaders.replace(key, staying, staying, leader_of(staying));
            }
        }
        if apart & outcome.joined != 0 {
            return None;
        }
        let (changed, mut places) =
            (outcome.joined | own.leaving, outcome.joined & !own.leaving | own.entering);
        for (total, running) in merged.iter_mut().zip(totals) {
            if *total > running.most || *total < running.floor {
                return None;
            }
            *total = running.top.min(*total);
            apart &= running.joinable(key, *total);
            places = if running.is_full(*total) { 0 } else { places };
        }
        if places == 0 {
            outcome.finish(self.totals.verdict(|at| merged[at])?);
        }
        apart &= !changed;
        self.leaders.replace(key, changed, places, leader_of(places));
        self.apart.change(key, (u32::MAX, changed.into()), (apart, places.into()));
        self.apart.replace(key, changed, places, apart.into());
        for (total, running) in merged.iter().zip(totals) {
            running.fields.replace(key, changed, places, (total - running.floor) as u64);
        }
        Some(outcome)
    }

    /// The first place of each part.
    #[inline(always)]
    pub fn firsts(&self, key: &[u64], width: usize) -> impl Iterator<Item = usize> {
        bits(
            (0..width)
                .map(|place| u64::from(self.leaders.get(key, place) == place as u64 + 1) << place)
                .sum(),
        )
    }

    /// Whether some two parts must stay apart.
    #[inline(always)]
    pub fn has_two_apart(&self, key: &[u64]) -> bool {
        self.apart.those(key, |others| others != 0) != 0
    }
}

impl Outcome {
    #[inline(always)]
    fn finish(&mut self, is_counted: bool) {
        self.finished += 1;
        self.counted += u32::from(is_counted);
    }
}

#[inline(always)]
fn leader_of(places: u32) -> u64 {
    (places.trailing_zeros() + 1).into()
}
