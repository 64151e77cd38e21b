//! Many short lists of numbers in one allocation.

#[derive(Clone, Debug)]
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
    /// Sorts `(list, item)` pairs into their lists, keeping their order.
    pub fn group(lists: usize, pairs: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        let mut starts = vec![0u32; lists + 2];
        pairs.clone().for_each(|(list, _)| starts[list as usize + 2] += 1);
        for at in 2..starts.len() {
            starts[at] += starts[at - 1];
        }
        let mut items = vec![0; starts[lists + 1] as usize];
        pairs.for_each(|(list, item)| {
            let next = &mut starts[list as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        starts.pop();
        Self { starts, items }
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

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> + Clone {
        (0..self.len() as u32).map(|list| self.get(list))
    }

    /// For each item below `items`, the lists that hold it.
    pub fn inverse(&self, items: usize) -> Self {
        Self::group(
            items,
            self.iter().zip(0..).flat_map(|(list, at)| list.iter().map(move |&item| (item, at))),
        )
    }
}
