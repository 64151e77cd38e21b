//! A trace of a search: its events and snapshots, for those who are learning how it works.
//!
//! An engine that can be traced gives a [`TraceEvent`] at each of its moves. The tracer keeps only the one that is
//! wanted, and the work stops there. Engines are deterministic, so any still is had by running one again.

use foldhash::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};

/// A row and a column.
pub(crate) type Spot = [usize; 2];
/// An engine's own name for a cell: a vertex twice, or the two ends of an edge.
pub(crate) type Place = (u32, u32);

/// What an engine has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It has chosen one more cell.
    Placed,
    /// It has passed over a cell that is attacked.
    Attacked,
    /// It has a choice to count, or a better one than before.
    Found,
    /// A set misses a quota.
    Short,
    /// A set breaks a rule.
    Broken,
    /// There is no way on from here.
    Stuck,
    /// A matching follows a path, in search of room.
    Tried,
    /// A matching has moved the pieces on a path, and gained one.
    Shifted,
}

#[derive(Debug)]
pub(crate) struct TraceEvent {
    pub event: Event,
    /// What it adds to the steps of the statistics, and to the answer.
    pub steps: u64,
    pub gain: u64,
    pub chosen: Vec<Place>,
    pub focus: Vec<Place>,
}

impl TraceEvent {
    /// One step of an engine that chooses vertices. With a gain, it is a find whatever `event` says.
    pub fn of_vertices(event: Event, gain: u64, chosen: &[u32], focus: Option<u32>) -> Self {
        let (event, place) = (if gain > 0 { Event::Found } else { event }, |&vertex: &u32| (vertex, vertex));
        Self {
            event,
            steps: 1,
            gain,
            chosen: chosen.iter().map(place).collect(),
            focus: focus.iter().map(place).collect(),
        }
    }
}

/// One moment of a search.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// Its number, from 0.
    pub frame: u64,
    /// The engine's steps so far.
    pub steps: u64,
    /// Its answer so far.
    pub found: u64,
    /// What it has just done.
    pub event: Event,
    /// The cells that it holds.
    pub chosen: Vec<Spot>,
    /// The cells that it is looking at.
    pub focus: Vec<Spot>,
}

/// Which still is wanted. If the search ends first, that is its last.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// The first frame that will do.
    pub from: u64,
    /// The first frame that will do without being a find.
    pub until: u64,
}

#[derive(Debug)]
pub(super) struct Tracer {
    cue: Cue,
    cells: HashMap<Place, Spot>,
    last: Option<TraceEvent>,
    frames: u64,
    steps: u64,
    found: u64,
    is_done: bool,
}

impl Tracer {
    pub fn new(cue: Cue) -> Self {
        Self { cue, cells: HashMap::default(), last: None, frames: 0, steps: 0, found: 0, is_done: false }
    }

    /// Says what the places of the shots to come stand for.
    pub fn name(&mut self, cells: Vec<(Place, Spot)>) {
        if !self.is_done {
            self.cells.extend(cells);
        }
    }

    pub fn take(&mut self, event: TraceEvent) -> ControlFlow<()> {
        if !self.is_done {
            self.is_done = self.frames >= if event.gain > 0 { self.cue.from } else { self.cue.until };
            self.frames += 1;
            self.steps += event.steps;
            self.found += event.gain;
            self.last = Some(event);
        }
        if self.is_done { Break(()) } else { Continue(()) }
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        let cells =
            |places: &[Place]| places.iter().filter_map(|place| self.cells.get(place).copied()).collect();
        self.last.as_ref().map(|event| Snapshot {
            frame: self.frames - 1,
            steps: self.steps,
            found: self.found,
            event: event.event,
            chosen: cells(&event.chosen),
            focus: cells(&event.focus),
        })
    }
}
