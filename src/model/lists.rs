//! Many short lists of numbers in one allocation.

use crate::Result;
use crate::budget::Budget;

/// No vertex, line or state.
pub(crate) const NONE: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lists {
    /// List `i` is `items[starts[i]..starts[i + 1]]`.
    pub starts: Vec<u32>,
    pub items: Vec<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl Lists {
    pub fn with_room(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items) }
    }

    /// Sorts `(list, item)` pairs into their lists, keeping their order.
    pub fn group(
        lists: usize,
        pairs: impl Iterator<Item = (u32, u32)> + Clone,
        budget: &Budget,
    ) -> Result<Self> {
        let _starts = budget.lease(4 * lists)?;
        let mut starts = vec![0u32; lists + 2];
        budget.each(pairs.clone(), |(list, _)| starts[list as usize + 2] += 1)?;
        for at in 2..starts.len() {
            starts[at] += starts[at - 1];
        }
        let _items = budget.lease(4 * starts[lists + 1] as usize)?;
        let mut items = vec![0; starts[lists + 1] as usize];
        budget.each(pairs, |(list, item)| {
            let next = &mut starts[list as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        })?;
        starts.pop();
        Ok(Self { starts, items })
    }

    /// List `i` is just `i`.
    pub fn singletons(len: usize) -> Self {
        Self { starts: (0..=len as u32).collect(), items: (0..len as u32).collect() }
    }

    /// A clone that can be stopped.
    pub fn copy(&self, budget: &Budget) -> Result<Self> {
        let items = budget.collect(self.items.len(), self.items.iter().copied())?;
        Ok(Self { starts: self.starts.clone(), items })
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn get(&self, list: u32) -> &[u32] {
        &self.items[self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize]
    }

    /// The places of a list in `items`.
    #[inline]
    pub fn entries(&self, list: u32) -> std::ops::Range<usize> {
        self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize
    }

    /// As lists of neighbours, each in rising order: for each entry, the one that goes back.
    pub fn twins(&self, budget: &Budget) -> Result<Vec<u32>> {
        let mut next = self.starts.clone();
        let twin = |&other: &u32| {
            next[other as usize] += 1;
            next[other as usize] - 1
        };
        budget.collect(self.items.len(), self.items.iter().map(twin))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> + Clone {
        (0..self.len() as u32).map(|list| self.get(list))
    }

    /// For each item below `items`, the lists that hold it.
    pub fn inverse(&self, items: usize, budget: &Budget) -> Result<Self> {
        let pairs = self.iter().zip(0..).flat_map(|(list, at)| list.iter().map(move |&item| (item, at)));
        Self::group(items, pairs, budget)
    }

    /// As lists of neighbours: whether some nodes are members, and all of those are connected.
    pub fn is_one_region(&self, is_member: impl Fn(u32) -> bool, budget: &Budget) -> Result<bool> {
        let (_lease, mut meter) = (budget.lease(5 * self.len())?, budget.meter());
        let mut is_unseen = budget.collect(self.len(), (0..self.len() as u32).map(is_member))?;
        let Some(first) = is_unseen.iter().position(|&is_unseen| is_unseen) else { return Ok(false) };
        is_unseen[first] = false;
        let mut stack = vec![first as u32];
        while let Some(node) = stack.pop() {
            meter.tick(20)?;
            stack
                .extend(self.get(node).iter().filter(|&&next| std::mem::take(&mut is_unseen[next as usize])));
        }
        Ok(!is_unseen.contains(&true))
    }
}

/// The numbers below `len` in rising order of `key`, ties in their own order. A long sort can be stopped.
pub(crate) fn sorted_by(len: usize, key: impl Fn(u32) -> u32, budget: &Budget) -> Result<Vec<u32>> {
    let _lease = budget.lease(8 * len)?;
    sorted_by_keys(&budget.collect(len, (0..len as u32).map(key))?, budget)
}

/// It is not generic, so that its sort is compiled once.
fn sorted_by_keys(keys: &[u32], budget: &Budget) -> Result<Vec<u32>> {
    const DIGIT: u32 = 1 << 16;
    let len = keys.len();
    let mut order: Vec<u32> = (0..len as u32).collect();
    if len < DIGIT as usize {
        order.sort_by_key(|&at| keys[at as usize]);
        return Ok(order);
    }
    for unit in [1, DIGIT] {
        let digits = order.iter().map(|&at| (keys[at as usize] / unit % DIGIT, at));
        order = Lists::group(DIGIT as usize, digits, budget)?.items;
    }
    Ok(order)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::scramble;

    #[test]
    fn a_long_sort_is_a_stable_one() {
        let budget = Budget::new(None, None, None, Default::default());
        let key = |at: u32| scramble(u64::from(at % 50_000)) as u32;
        for len in [0, 9, 200_000] {
            let mut order: Vec<u32> = (0..len).collect();
            order.sort_by_key(|&at| key(at));
            assert!(sorted_by(len as usize, key, &budget).unwrap() == order);
        }
    }
}
