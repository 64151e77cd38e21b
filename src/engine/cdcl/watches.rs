//! For each literal, the clauses to look at when it becomes false.
//!
//! The lists share one allocation, since freeing millions of their own would delay a stop by seconds. A list
//! that is full moves to the end with twice the room, so less is left behind than is in use.

use crate::model::{Literal, NONE};
use std::ops::{Index, IndexMut, Range};

const FIRST_ROOM: u32 = 2;

#[derive(Clone, Copy)]
pub struct Watch {
    /// `NONE` for a clause of two, which is not in the arena.
    pub clause: u32,
    /// While this is true, the clause need not be read.
    pub blocker: Literal,
}

#[derive(Clone, Copy, Default)]
struct List {
    start: usize,
    len: u32,
    room: u32,
}

#[derive(Default)]
pub struct Watches {
    pool: Vec<Watch>,
    /// By literal.
    lists: Vec<List>,
}

impl Watches {
    pub fn add_variable(&mut self) {
        self.lists.extend([List::default(); 2]);
    }

    pub fn bytes(&self) -> usize {
        size_of::<Watch>() * self.pool.capacity()
    }

    /// Where the watches of `literal` are. Only a push to that literal moves them.
    #[inline]
    pub fn places(&self, literal: Literal) -> Range<usize> {
        let list = self.lists[literal.index()];
        list.start..list.start + list.len as usize
    }

    #[inline]
    pub fn push(&mut self, literal: Literal, watch: Watch) {
        let list = &mut self.lists[literal.index()];
        if list.len == list.room {
            move_to_end(list, &mut self.pool);
        }
        self.pool[list.start + list.len as usize] = watch;
        list.len += 1;
    }

    /// Removes some of the [places](Self::places) of `literal`.
    #[inline]
    pub fn remove(&mut self, literal: Literal, gap: Range<usize>) {
        let end = self.places(literal).end;
        if gap.end < end {
            self.pool.copy_within(gap.end..end, gap.start);
        }
        self.lists[literal.index()].len -= gap.len() as u32;
    }

    /// Removes all but the watches of clauses of two.
    pub fn keep_pairs(&mut self) {
        for list in &mut self.lists {
            let watches = &mut self.pool[list.start..][..list.len as usize];
            let mut kept = 0;
            for at in 0..watches.len() {
                watches[kept] = watches[at];
                kept += usize::from(watches[at].clause == NONE);
            }
            list.len = kept as u32;
        }
    }
}

#[cold]
fn move_to_end(list: &mut List, pool: &mut Vec<Watch>) {
    let start = pool.len();
    pool.extend_from_within(list.start..list.start + list.len as usize);
    list.start = start;
    list.room = FIRST_ROOM.max(2 * list.room);
    pool.resize(start + list.room as usize, Watch { clause: NONE, blocker: Literal(0) });
}

impl Index<usize> for Watches {
    type Output = Watch;

    #[inline]
    fn index(&self, place: usize) -> &Watch {
        &self.pool[place]
    }
}

impl IndexMut<usize> for Watches {
    #[inline]
    fn index_mut(&mut self, place: usize) -> &mut Watch {
        &mut self.pool[place]
    }
}
