//! A graph whose nodes are patches of cells, each chosen whole or not at all.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::{Graph, Lists, NONE, Total};

pub struct Network {
    pub gains: Vec<i64>,
    pub is_required: Vec<bool>,
    /// A required node. `None` only if there is none.
    pub root: Option<u32>,
    /// Each list is in rising order. An entry is also the arc from its item into the list's node.
    pub near: Lists,
    /// For each entry, the one that goes back.
    pub twins: Vec<u32>,
    /// For each entry, whether a tree that is worth having may use its arc.
    pub is_open: Vec<bool>,
    /// What each node stands for.
    pub members: Lists,
    _lease: Lease,
}

impl Network {
    pub fn new(graph: &Graph, gains: &[i64], required: &[u32], budget: &Budget) -> Result<Self> {
        let _lease = lease(graph.len(), graph.near.items.len(), budget)?;
        let near = graph.near.inverse(graph.len(), budget)?;
        let mut is_required = vec![false; graph.len()];
        required.iter().for_each(|&vertex| is_required[vertex as usize] = true);
        Ok(Self {
            gains: gains.to_vec(),
            is_required,
            root: required.first().copied(),
            twins: near.twins(budget)?,
            is_open: vec![true; near.items.len()],
            near,
            members: Lists::singletons(graph.len()),
            _lease,
        })
    }

    pub fn len(&self) -> usize {
        self.gains.len()
    }

    pub fn nodes(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    pub fn degree(&self, node: u32) -> usize {
        self.near.get(node).len()
    }

    /// Whether a best tree may end at it.
    pub fn is_wanted(&self, node: u32) -> bool {
        self.gains[node as usize] >= 0 || self.is_required[node as usize]
    }

    /// The arcs out of a node, each as its head and its entry.
    #[inline]
    pub fn arcs_from(&self, node: u32) -> impl Iterator<Item = (u32, usize)> {
        let twins = &self.twins[self.near.entries(node)];
        self.near.get(node).iter().zip(twins).map(|(&head, &twin)| (head, twin as usize))
    }

    pub fn weight(&self, nodes: &[u32]) -> Total {
        nodes.iter().map(|&node| Total::from(self.gains[node as usize])).sum()
    }

    pub fn members_of(&self, nodes: &[u32]) -> impl Iterator<Item = u32> {
        nodes.iter().flat_map(|&node| self.members.get(node)).copied()
    }

    /// No region has more weight.
    pub fn richest(&self) -> Total {
        let counts = |&node: &u32| self.is_wanted(node);
        self.nodes().filter(counts).map(|node| Total::from(self.gains[node as usize])).sum()
    }

    /// The network whose nodes are these groups, which are disjoint and connected. Other nodes are dropped. A group
    /// of the root alone may come with few of its neighbours, so they say where it is linked.
    pub fn grouped(&self, groups: &Lists, node_of: &mut [u32], budget: &Budget) -> Result<Self> {
        let is_hub = |group: &[u32]| group.len() == 1 && Some(group[0]) == self.root;
        let entries = groups
            .iter()
            .filter(|group| !is_hub(group))
            .flatten()
            .map(|&node| self.degree(node))
            .sum::<usize>();
        let (_lease, mut meter) = (lease(groups.items.len(), entries + entries / 4, budget)?, budget.meter());
        for (group, at) in groups.iter().zip(0..) {
            group.iter().for_each(|&node| node_of[node as usize] = at);
        }
        let hub = groups.iter().position(is_hub).map_or(NONE, |hub| hub as u32);
        // Each entry as twice its item, and 1 if it is open.
        let (mut near, mut members, mut list, mut spokes) =
            (Lists::default(), Lists::default(), Vec::new(), Vec::new());
        near.items.reserve(entries);
        for (group, at) in groups.iter().zip(0..) {
            members.push(self.members_of(group));
            for entry in group.iter().filter(|_| at != hub).flat_map(|&node| self.near.entries(node)) {
                let tail = node_of[self.near.items[entry] as usize];
                if tail != NONE
                    && tail != at
                    && (self.is_open[entry] || self.is_open[self.twins[entry] as usize])
                {
                    list.push(2 * tail + u32::from(self.is_open[entry]));
                }
            }
            meter.tick(30 * group.len() + 10 * list.len())?;
            list.sort_unstable_by_key(|&entry| entry ^ 1);
            list.dedup_by_key(|entry| *entry / 2);
            spokes.extend(list.iter().any(|entry| entry / 2 == hub).then_some(2 * at + 1));
            near.push(list.drain(..));
        }
        if hub != NONE {
            let start = near.starts[hub as usize] as usize;
            near.starts[hub as usize + 1..].iter_mut().for_each(|start| *start += spokes.len() as u32);
            near.items.splice(start..start, spokes);
        }
        let is_open = near.items.iter().map(|entry| entry % 2 == 1).collect();
        near.items.iter_mut().for_each(|entry| *entry /= 2);
        let is_required = Vec::from_iter(
            groups.iter().map(|group| group.iter().any(|&node| self.is_required[node as usize])),
        );
        let root = self.root.map(|root| node_of[root as usize]);
        groups.items.iter().for_each(|&node| node_of[node as usize] = NONE);
        let gains = groups.iter().map(|group| self.weight(group) as i64).collect();
        Ok(Self { gains, is_required, root, twins: near.twins(budget)?, near, is_open, members, _lease })
    }

    /// Nodes with the same leader become one, and those whose leader is `NONE` go.
    pub fn led_by(&self, union_find: &[u32], budget: &Budget) -> Result<Self> {
        let (mut numbers, mut count) = (vec![NONE; self.len()], 0);
        for &leader in union_find.iter().filter(|&&leader| leader != NONE) {
            if numbers[leader as usize] == NONE {
                numbers[leader as usize] = count;
                count += 1;
            }
        }
        let pairs = union_find.iter().zip(0..).filter(|&(&leader, _)| leader != NONE);
        let groups = Lists::group(
            count as usize,
            pairs.map(|(&leader, node)| (numbers[leader as usize], node)),
            budget,
        )?;
        numbers.fill(NONE);
        self.grouped(&groups, &mut numbers, budget)
    }

    /// With only these nodes, among which are all that are required.
    pub fn keeping(&self, is_kept: impl Fn(u32) -> bool, budget: &Budget) -> Result<Self> {
        self.led_by(&Vec::from_iter(self.nodes().map(|node| if is_kept(node) { node } else { NONE })), budget)
    }

    /// For each node, the first of those that it is joined to by links that `joins`; `NONE` if it is not `kept`.
    pub fn union_find(
        &self,
        kept: impl Fn(u32) -> bool,
        joins: impl Fn(u32, u32) -> bool,
        budget: &Budget,
    ) -> Result<Vec<u32>> {
        let (mut union_find, mut stack, mut meter) = (vec![NONE; self.len()], Vec::new(), budget.meter());
        for leader in self.nodes().filter(|&node| kept(node)) {
            if union_find[leader as usize] == NONE {
                union_find[leader as usize] = leader;
                stack.push(leader);
            }
            while let Some(node) = stack.pop() {
                meter.tick(20)?;
                for &next in self.near.get(node) {
                    if union_find[next as usize] == NONE && kept(next) && joins(node, next) {
                        union_find[next as usize] = leader;
                        stack.push(next);
                    }
                }
            }
        }
        Ok(union_find)
    }

    pub fn require(&mut self, node: u32) {
        self.is_required[node as usize] = true;
        self.root.get_or_insert(node);
    }

    /// Empties the root, and returns the weight and the members that it had.
    pub fn empty_root(&mut self) -> (Total, Vec<u32>) {
        let Some(root) = self.root else { return (0, Vec::new()) };
        let members = Vec::from_iter(self.members.items.drain(self.members.entries(root)));
        self.members.starts[root as usize + 1..].iter_mut().for_each(|start| *start -= members.len() as u32);
        (std::mem::take(&mut self.gains[root as usize]).into(), members)
    }
}

fn lease(nodes: usize, entries: usize, budget: &Budget) -> Result<Lease> {
    // With room for the tables of an ascent.
    budget.lease(500 + 80 * nodes + 20 * entries)
}
