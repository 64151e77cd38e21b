//! Cuts a tree into numbered tasks: the subtrees at one depth, and the single nodes above them.

use super::walk::{Census, Next, Walk, traverse};
use crate::Result;
use crate::budget::Budget;

pub struct Tasks<W> {
    root: W,
    depth: usize,
    pub len: usize,
    /// The whole tree is too little work to share.
    pub is_small: bool,
}

impl<W: Walk> Tasks<W> {
    /// Cuts at the first depth that gives each of `parts` enough tasks to even out their costs.
    pub fn new(root: W, parts: usize, budget: &Budget) -> Result<Self> {
        let wanted = parts.saturating_mul(512).clamp(2048, 1 << 22);
        let mut tasks = Self { root, depth: 0, len: 1, is_small: false };
        while tasks.len < wanted {
            // Long chains need deep cuts, so the depth grows faster once it is large.
            let depth = tasks.depth + 1 + tasks.depth / 16;
            let (mut len, mut scrap) = (0, Census::default());
            traverse(&mut tasks.root.clone(), &mut budget.uncounted().meter(), |walk| {
                len += 1;
                Ok(if is_cut(walk, depth, &mut scrap) { Next::Pass } else { Next::Enter })
            })?;
            if len == tasks.len {
                tasks.is_small = true;
                break;
            }
            (tasks.depth, tasks.len) = (depth, len);
        }
        Ok(tasks)
    }

    /// Calls `work` at each task that `next_task` gives, in rising order, and says if it is a whole subtree.
    pub fn run(
        &self,
        budget: &Budget,
        mut next_task: impl FnMut() -> Option<usize>,
        mut work: impl FnMut(usize, &mut W, bool) -> Result<()>,
    ) -> Result<()> {
        let (mut wanted, mut number, mut scrap) = (next_task(), 0, Census::default());
        let aside = budget.uncounted();
        traverse(&mut self.root.clone(), &mut aside.meter(), |walk| {
            let deep = is_cut(walk, self.depth, &mut scrap);
            if wanted == Some(number) {
                work(number, walk, deep)?;
                wanted = next_task();
            }
            number += 1;
            Ok(match wanted {
                None => Next::Stop,
                Some(_) if deep => Next::Pass,
                Some(_) => Next::Enter,
            })
        })
        .map(drop)
    }
}

/// A node that can be counted at once is never cut further.
fn is_cut<W: Walk>(walk: &mut W, depth: usize, scrap: &mut Census) -> bool {
    walk.chosen().len() >= depth || walk.count_below(scrap).is_some()
}
