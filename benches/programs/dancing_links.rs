//! A yardstick: counts the tilings of ROWS x COLS by the twelve pentominoes, with Algorithm X on dancing links (Knuth, 2000).
//! It branches on the item that has the fewest options, and uses no symmetry.

use std::collections::BTreeSet;

const PIECES: [&str; 12] = [
    ".@@/@@./.@.",
    "@@@@@",
    "@@@@/@...",
    "@@@./..@@",
    "@@@/@@.",
    "@@@/.@./.@.",
    "@.@/@@@",
    "@../@../@@@",
    "@../@@./.@@",
    ".@./@@@/.@.",
    "@@@@/.@..",
    "@@./.@./.@@",
];

#[derive(Clone, Copy)]
struct Node {
    left: usize,
    right: usize,
    up: usize,
    down: usize,
    item: usize,
}

/// Node 0 is the root, and the items follow it.
struct Links {
    nodes: Vec<Node>,
    lengths: Vec<usize>,
}

impl Links {
    fn new(items: usize) -> Self {
        let head = |at| Node {
            left: (at + items) % (items + 1),
            right: (at + 1) % (items + 1),
            up: at,
            down: at,
            item: at,
        };
        Self { nodes: (0..=items).map(head).collect(), lengths: vec![0; items + 1] }
    }

    fn add_option(&mut self, items: &[usize]) {
        let (first, len) = (self.nodes.len(), items.len());
        for (at, &item) in items.iter().enumerate() {
            let up = std::mem::replace(&mut self.nodes[item].up, first + at);
            self.nodes.push(Node {
                left: first + (at + len - 1) % len,
                right: first + (at + 1) % len,
                up,
                down: item,
                item,
            });
            self.nodes[up].down = first + at;
            self.lengths[item] += 1;
        }
    }

    fn cover(&mut self, item: usize) {
        let Node { left, right, down: mut row, .. } = self.nodes[item];
        self.nodes[left].right = right;
        self.nodes[right].left = left;
        while row != item {
            let mut at = self.nodes[row].right;
            while at != row {
                let Node { up, down, item, right, .. } = self.nodes[at];
                self.nodes[up].down = down;
                self.nodes[down].up = up;
                self.lengths[item] -= 1;
                at = right;
            }
            row = self.nodes[row].down;
        }
    }

    fn uncover(&mut self, item: usize) {
        let Node { left, right, up: mut row, .. } = self.nodes[item];
        while row != item {
            let mut at = self.nodes[row].left;
            while at != row {
                let Node { up, down, item, left, .. } = self.nodes[at];
                self.nodes[up].down = at;
                self.nodes[down].up = at;
                self.lengths[item] += 1;
                at = left;
            }
            row = self.nodes[row].up;
        }
        self.nodes[left].right = item;
        self.nodes[right].left = item;
    }

    fn count(&mut self) -> u64 {
        let open = std::iter::successors(Some(self.nodes[0].right), |&item| Some(self.nodes[item].right));
        let Some(item) = open.take_while(|&item| item != 0).min_by_key(|&item| self.lengths[item]) else {
            return 1;
        };
        self.cover(item);
        let (mut row, mut total) = (self.nodes[item].down, 0);
        while row != item {
            let mut at = self.nodes[row].right;
            while at != row {
                self.cover(self.nodes[at].item);
                at = self.nodes[at].right;
            }
            total += self.count();
            at = self.nodes[row].left;
            while at != row {
                self.uncover(self.nodes[at].item);
                at = self.nodes[at].left;
            }
            row = self.nodes[row].down;
        }
        self.uncover(item);
        total
    }
}

fn orientations(picture: &str) -> BTreeSet<BTreeSet<(isize, isize)>> {
    let marks = picture
        .split('/')
        .zip(0isize..)
        .flat_map(|(row, down)| row.chars().zip(0isize..).map(move |it| (it, down)));
    let cells =
        Vec::from_iter(marks.filter(|((mark, _), _)| *mark == '@').map(|((_, right), down)| (down, right)));
    let turned = |way: u8| {
        let turn = |&(down, right): &(isize, isize)| {
            let (down, right) = if way & 4 == 0 { (down, right) } else { (right, down) };
            (if way & 1 == 0 { down } else { -down }, if way & 2 == 0 { right } else { -right })
        };
        let (top, left) = cells.iter().map(turn).min().unwrap_or_default();
        cells.iter().map(turn).map(|(down, right)| (down - top, right - left)).collect()
    };
    (0..8).map(turned).collect()
}

fn main() {
    let sides = Vec::from_iter(std::env::args().skip(1).filter_map(|side| side.parse::<isize>().ok()));
    let [rows, cols] = sides[..] else { return eprintln!("usage: dancing_links ROWS COLS") };
    let mut links = Links::new(PIECES.len() + (rows * cols) as usize);
    for (piece, picture) in PIECES.into_iter().enumerate() {
        for cells in orientations(picture) {
            for first in 0..rows * cols {
                let item = |&(down, right): &(isize, isize)| {
                    let (row, col) = (first / cols + down, first % cols + right);
                    (row < rows && (0..cols).contains(&col))
                        .then(|| 1 + PIECES.len() + (row * cols + col) as usize)
                };
                let items: Option<Vec<usize>> =
                    [Some(1 + piece)].into_iter().chain(cells.iter().map(item)).collect();
                items.into_iter().for_each(|items| links.add_option(&items));
            }
        }
    }
    println!("{}", links.count());
}
