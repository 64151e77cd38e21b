//! The transitions of tiles: broken-profile dynamic programming.
//!
//! A step decides one item of the cover matrix. It is covered already, or stays bare, or an option starts there. The key
//! has a bit for each of the next items, which says that it is covered. After those come the `counters`: of the stocks, of
//! the bare cells, and the state of an automaton that reads the covered cells and knows all the other rules.

mod counters;
mod duals;

use super::transitions::{Children, Relaxation, Repetition, Shape, Transitions};
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::engine::Question;
use crate::engine::frontier::CellAutomaton;
use crate::engine::groups::cover_matrix::CoverMatrix;
use crate::model::Tiles;
use counters::Counters;
use duals::Duals;

/// The items of an option may lie so far apart.
const LONGEST_SPAN: usize = 1 << 13;
/// The labels of a step. Those of its options follow.
const COVERED: u32 = 0;
const BARE: u32 = 1;
const FIRST_OPTION: u32 = 2;

pub struct TileTransitions {
    shape: Shape,
    tiles: Tiles,
    matrix: CoverMatrix,
    /// The items of each option from its first, as the words of a key that have any, each with its bits.
    masks: Vec<(usize, u64)>,
    /// By option: where its masks start.
    starts: Vec<usize>,
    /// The last word that has bits of items, and those bits.
    last_word: (usize, u64),
    counters: Counters,
    /// By option.
    gains: Vec<i64>,
    duals: Option<Duals>,
    _lease: Lease,
}

impl TileTransitions {
    /// `None` if the key would be too long.
    pub fn new(tiles: &Tiles, question: Question, budget: &Budget) -> Result<Option<Self>> {
        let rules = tiles.rules();
        let matrix = CoverMatrix::new(tiles, rules.as_ref().and_then(|rules| rules.ties.as_deref()), budget)?;
        let automaton = match rules {
            _ if matrix.span > LONGEST_SPAN => return Ok(None),
            Some(rules) => {
                let vertices = |cells: &[u32]| {
                    Vec::from_iter(cells.iter().filter_map(|&it| tiles.in_play.vertex(tiles.cell(it))))
                };
                let Some(automaton) = CellAutomaton::new(rules, matrix.items.iter().map(vertices), budget)?
                else {
                    return Ok(None);
                };
                Some(automaton)
            }
            None => None,
        };
        let counters = Counters::new(tiles, &matrix, automaton, question.is_by_size(), budget)?;
        let _lease = budget.lease(16 * matrix.options.len() + 16 * matrix.options.items.len())?;
        let (mut masks, mut starts) = (Vec::new(), vec![0]);
        budget.each(matrix.options.iter(), |items| {
            for word in items.chunk_by(|a, b| (a - items[0]) / 64 == (b - items[0]) / 64) {
                let bits = word.iter().map(|item| 1 << ((item - items[0]) % 64)).sum();
                masks.push(((word[0] - items[0]) as usize / 64, bits));
            }
            starts.push(masks.len());
        })?;
        let gain = |placements: &[u32]| placements.iter().map(|&placement| tiles.gain(placement)).sum();
        let (words, steps) = (counters.words, matrix.items.len());
        let nanos_an_arc = 20 + 6 * words as u64 + (matrix.options.len() / steps.max(1)) as u64;
        let width = matrix.width.min(tiles.sides[0].max(tiles.sides[1]));
        let growing = if tiles.placements.stocks.is_empty() { width } else { steps / 3 };
        let mut transitions = Self {
            shape: Shape { words, steps, width, growing, nanos_an_arc, repetition: Repetition::default() },
            tiles: tiles.clone(),
            masks,
            starts,
            last_word: ((matrix.span - 1) / 64, u64::MAX >> (63 - (matrix.span - 1) % 64)),
            counters,
            gains: budget.collect(matrix.options.len(), matrix.placements.iter().map(gain))?,
            duals: None,
            matrix,
            _lease,
        };
        if transitions.counters.is_empty() && !question.is_max() {
            // A symmetry may fold a line in half.
            let periods = tiles.sides.map(|side| [side, side.div_ceil(2)]);
            let are_alike = |a, b| transitions.are_alike(a, b);
            transitions.shape.repetition = Repetition::find(steps, periods.as_flattened(), are_alike);
        }
        Ok(Some(transitions))
    }

    #[inline]
    fn masks_of(&self, option: u32) -> &[(usize, u64)] {
        &self.masks[self.starts[option as usize]..self.starts[option as usize + 1]]
    }

    fn are_alike(&self, a: usize, b: usize) -> bool {
        let masks = |step: usize| self.matrix.options_from(step).map(|option| self.masks_of(option));
        self.matrix.is_required[a] == self.matrix.is_required[b] && masks(a).eq(masks(b))
    }

    fn option(&self, step: usize, label: u32) -> Option<u32> {
        Some(self.matrix.options_from(step).start + label.checked_sub(FIRST_OPTION)?)
    }

    #[inline(always)]
    fn expand_by(&self, words: usize, step: usize, keys: &[u64], first: u32, children: &mut Children) {
        let (may_be_bare, has_counters) = (!self.matrix.is_required[step], !self.counters.is_empty());
        for (key, parent) in keys.chunks_exact(words).zip(first..) {
            let mut add = |label: u32, option: Option<u32>| {
                let start = children.keys.len();
                key.iter().for_each(|&word| children.keys.push(word));
                let child = &mut children.keys[start..start + words];
                if has_counters && !self.counters.advance(child, step, option, label == BARE) {
                    return children.keys.truncate(start);
                }
                option
                    .map_or(&[][..], |option| self.masks_of(option))
                    .iter()
                    .for_each(|&(word, bits)| child[word] |= bits);
                self.shift(child);
                children.add_arc(parent, label);
            };
            if key[0] & 1 == 1 {
                add(COVERED, None);
                continue;
            }
            for (option, label) in self.matrix.options_from(step).zip(FIRST_OPTION..) {
                if self.masks_of(option).iter().all(|&(word, bits)| key[word] & bits == 0) {
                    add(label, Some(option));
                }
            }
            if may_be_bare {
                add(BARE, None);
            }
        }
    }

    /// Drops the bit of the first item.
    #[inline(always)]
    fn shift(&self, key: &mut [u64]) {
        let (last, bits) = self.last_word;
        (0..last).for_each(|word| key[word] = key[word] >> 1 | key[word + 1] << 63);
        key[last] = key[last] & !bits | (key[last] & bits) >> 1;
    }
}

impl Transitions for TileTransitions {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn prepare(&mut self, step: usize, budget: &Budget) -> Result<()> {
        self.counters.prepare(step, budget)
    }

    fn expand(&self, step: usize, keys: &[u64], first: u32, children: &mut Children) {
        match self.shape.words {
            1 => self.expand_by(1, step, keys, first, children),
            words => self.expand_by(words, step, keys, first, children),
        }
    }

    fn size(&self, key: &[u64]) -> Option<usize> {
        // A repeated layer may hold states of earlier rows, whose tiles reach past the end. No path leads to those.
        self.counters.size(key)
    }

    fn variables(&self, step: usize, label: u32, variables: &mut Vec<u32>) {
        variables.extend(
            self.option(step, label).into_iter().flat_map(|it| self.matrix.variables_of(it, &self.tiles)),
        );
    }

    fn gain(&self, step: usize, label: u32) -> i64 {
        self.option(step, label).map_or(0, |option| self.gains[option as usize])
    }

    fn relax(&mut self, nanos: u64, budget: &Budget) -> Result<Relaxation> {
        let duals = self
            .duals
            .take()
            .map_or_else(|| Duals::new(&self.tiles, &self.matrix, &self.gains, budget), Ok)?;
        self.duals.insert(duals).improve(&self.matrix, &self.gains, nanos, budget)
    }

    fn loss(&self, step: usize, label: u32) -> i64 {
        let Some(duals) = &self.duals else { return 0 };
        match self.option(step, label) {
            Some(option) => duals.best.losses[option as usize],
            None if label == BARE => duals.best.of_rows[step],
            None => 0,
        }
    }
}
