//! VSIDS. Which variable to decide next: the one most often in recent conflicts (Eén and Sörensson, 2003).

use crate::model::NONE;

/// What a conflict is worth beside the next.
const DECAY: f64 = 0.95;

/// A heap of its own, since a score must rise in place.
#[derive(Default)]
pub struct Activity {
    scores: Vec<f64>,
    heap: Vec<u32>,
    /// By variable: its place in the heap, or `NONE`.
    places: Vec<u32>,
    /// What the next conflict is worth, less 1.
    raise: f64,
}

impl Activity {
    pub fn add(&mut self) {
        let variable = self.scores.len() as u32;
        // Until there are conflicts, they go in order.
        self.scores.push(-1e-12 * f64::from(variable));
        self.places.push(NONE);
        self.free(variable);
    }

    pub fn favour(&mut self, variables: &[u32]) {
        for &variable in variables {
            self.scores[variable as usize] += 1.0 + self.raise;
            if self.places[variable as usize] != NONE {
                self.rise(variable, self.places[variable as usize] as usize);
            }
        }
        self.raise = (1.0 + self.raise) / DECAY - 1.0;
        if self.raise > 1e100 {
            self.scores.iter_mut().for_each(|score| *score /= self.raise);
            self.raise = 0.0;
        }
    }

    /// Notes that `variable` has lost its value.
    #[inline]
    pub fn free(&mut self, variable: u32) {
        if self.places[variable as usize] == NONE {
            self.heap.push(variable);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    pub fn next(&mut self, is_free: impl Fn(u32) -> bool) -> Option<u32> {
        while !is_free(*self.heap.first()?) {
            let top = self.heap.swap_remove(0);
            self.places[top as usize] = NONE;
            self.sink(*self.heap.first()?);
        }
        Some(self.heap[0])
    }

    fn score_at(&self, place: usize) -> f64 {
        self.scores[self.heap[place] as usize]
    }

    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    fn rise(&mut self, variable: u32, mut place: usize) {
        while place > 0 && self.score_at((place - 1) / 2) < self.scores[variable as usize] {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    /// From the top.
    fn sink(&mut self, variable: u32) {
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let (left, right) = (2 * place + 1, (2 * place + 2).min(self.heap.len() - 1));
            let child = if self.score_at(right) > self.score_at(left) { right } else { left };
            if self.score_at(child) <= self.scores[variable as usize] {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(variable, place);
    }
}
