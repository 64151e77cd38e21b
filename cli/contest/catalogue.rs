//! The problems. Each is a declaration over the general model; the samples are their origins' own.

use gridpick::Square::{self, Hole, Wall};

const OPEN: Square = Square::Open(None);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    /// The most of this piece.
    Most(&'static str),
    /// The placements of `k` of this piece, or where the header has no `k`, of one for each row.
    Placements(&'static str),
    /// The regions of `k` cells.
    Regions,
    /// The regions of `size` cells of which at least `least` are the second symbol.
    Groups { size: usize, least: usize },
}

/// What follows the header.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Nothing,
    Spaced,
    Packed,
    /// `m` lines of `row col`, the cells of the second symbol. There are at most `most(cells)`.
    Listed {
        most: Limit,
    },
}

/// A bound on `k` or `m`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Number(usize),
    Side,
    Cells,
    BelowCells,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Batch {
    One,
    /// A first line gives the number of cases, at most this. Answers are numbered.
    Counted(usize),
    /// Cases follow each other up to this line.
    EndedBy(&'static str),
}

#[derive(Debug)]
pub struct Contest {
    pub name: &'static str,
    pub origin: &'static str,
    pub about: &'static str,
    pub ask: Ask,
    pub batch: Batch,
    /// The numbers before the board, laid out as they are written: `n` the side, `r` and `c` rows and
    /// columns, `k` pieces, `m` listed cells.
    pub header: &'static str,
    pub body: Body,
    /// Shrinking turns cells into the first of these.
    pub symbols: &'static [(char, Square<'static>)],
    pub sides: (usize, usize),
    /// The least and the most `k`.
    pub pieces: (usize, Limit),
    pub modulus: Option<u64>,
    pub seconds: u64,
    pub sample: &'static str,
}

const USUAL: Contest = Contest {
    name: "",
    origin: "",
    about: "",
    ask: Ask::Regions,
    batch: Batch::One,
    header: "n",
    body: Body::Nothing,
    symbols: &[('.', OPEN)],
    sides: (1, 8),
    pieces: (0, Limit::Cells),
    modulus: None,
    seconds: 2,
    sample: "",
};

#[rustfmt::skip]
pub static ALL: [Contest; 17] = [
    Contest {
        name: "bishops", origin: "BOJ 1799", about: "The most bishops on a board with holes",
        ask: Ask::Most("bishop"), body: Body::Spaced, symbols: &[('0', Hole), ('1', OPEN)], sides: (1, 10), seconds: 10,
        sample: "5\n1 1 0 1 1\n0 1 0 0 0\n1 0 1 0 1\n1 0 0 0 0\n1 0 1 1 1\n", ..USUAL
    },
    Contest {
        name: "seven-princesses", origin: "BOJ 1941", about: "Connected groups of 7 seats with at least 4 S",
        ask: Ask::Groups { size: 7, least: 4 }, header: "", body: Body::Packed, symbols: &[('Y', OPEN), ('S', OPEN)], sides: (5, 5),
        sample: "YYYYY\nSYSYS\nYYYYY\nYSYYS\nYYYYY\n", ..USUAL
    },
    Contest {
        name: "bovine-election", origin: "POJ 2458", about: "Connected districts of 7 cows with at least 4 J",
        ask: Ask::Groups { size: 7, least: 4 }, header: "", body: Body::Packed, symbols: &[('H', OPEN), ('J', OPEN)], sides: (5, 5),
        sample: "HHHHH\nJHJHJ\nHHHHH\nHJHHJ\nHHHHH\n", ..USUAL
    },
    Contest {
        name: "n-queens", origin: "BOJ 9663", about: "Placements of n queens",
        ask: Ask::Placements("queen"), sides: (1, 14), seconds: 10, sample: "8\n", ..USUAL
    },
    Contest {
        name: "walled-bishops", origin: "BOJ 2570", about: "The most bishops among walls",
        ask: Ask::Most("bishop"), header: "n\nm", body: Body::Listed { most: Limit::Cells }, symbols: &[('.', OPEN), ('#', Wall)],
        sides: (1, 100), seconds: 1, sample: "5\n1\n3 3\n", ..USUAL
    },
    Contest {
        name: "walled-rooks", origin: "BOJ 9525", about: "The most rooks among walls",
        ask: Ask::Most("rook"), body: Body::Packed, symbols: &[('X', Wall), ('.', OPEN)], sides: (1, 100), seconds: 1,
        sample: "5\nX....\nX....\n..X..\n.X...\n....X\n", ..USUAL
    },
    Contest {
        name: "rooks-and-pits", origin: "BOJ 1760", about: "The most rooks among holes and walls",
        ask: Ask::Most("rook"), header: "r c", body: Body::Spaced, symbols: &[('1', Hole), ('0', OPEN), ('2', Wall)], sides: (1, 100),
        sample: "3 4\n2 0 0 0\n2 2 2 1\n0 1 0 2\n", ..USUAL
    },
    Contest {
        name: "rook-attack", origin: "BOJ 1574", about: "The most rooks on a board with holes",
        ask: Ask::Most("rook"), header: "r c m", body: Body::Listed { most: Limit::Number(600) }, symbols: &[('.', OPEN), ('0', Hole)],
        sides: (1, 300), sample: "3 3 6\n1 1\n2 1\n2 2\n3 1\n3 2\n3 3\n", ..USUAL
    },
    Contest {
        name: "dont-get-rooked", origin: "UVa 639", about: "The most rooks among walls, on tiny boards",
        ask: Ask::Most("rook"), batch: Batch::EndedBy("0"), body: Body::Packed, symbols: &[('X', Wall), ('.', OPEN)], sides: (1, 4),
        sample: "4\n.X..\n....\nXX..\n....\n2\nXX\n.X\n3\n.X.\nX.X\n.X.\n3\n...\n.XX\n.XX\n4\n....\n....\n....\n....\n0\n", ..USUAL
    },
    Contest {
        name: "knights", origin: "Luogu P3355", about: "The most knights on a board with holes",
        ask: Ask::Most("knight"), header: "n m", body: Body::Listed { most: Limit::BelowCells }, symbols: &[('.', OPEN), ('0', Hole)],
        sides: (1, 200), sample: "3 2\n1 1\n3 3\n", ..USUAL
    },
    Contest {
        name: "no-cheating", origin: "Code Jam 2008, round 3", about: "The most pupils with none beside or diagonal to another",
        ask: Ask::Most("step:0,1+step:1,1+step:1,-1"), batch: Batch::Counted(20), header: "r c", body: Body::Packed,
        symbols: &[('x', Hole), ('.', OPEN)], sides: (1, 80),
        sample: "4\n2 3\n...\n...\n2 3\nx.x\nxxx\n2 3\nx.x\nx.x\n10 10\n....x.....\n..........\n..........\n..x.......\n\
                 ..........\nx...x.x...\n.........x\n...x......\n........x.\n.x...x....\n", ..USUAL
    },
    Contest {
        name: "little-bishops", origin: "UVa 861", about: "Placements of k bishops",
        ask: Ask::Placements("bishop"), batch: Batch::EndedBy("0 0"), header: "n k", sample: "8 6\n4 4\n0 0\n", ..USUAL
    },
    Contest {
        name: "counting-bishops", origin: "CSES 2176", about: "Placements of k bishops, modulo 1,000,000,007",
        ask: Ask::Placements("bishop"), header: "n k", sides: (1, 500), pieces: (1, Limit::Cells), modulus: Some(1_000_000_007),
        seconds: 1, sample: "5 4\n", ..USUAL
    },
    Contest {
        name: "chessboard-queens", origin: "CSES 1624", about: "Placements of 8 queens on a board with holes",
        ask: Ask::Placements("queen"), header: "", body: Body::Packed, symbols: &[('.', OPEN), ('*', Hole)], sides: (8, 8), seconds: 1,
        sample: "........\n........\n..*.....\n........\n........\n.....**.\n...*....\n........\n", ..USUAL
    },
    Contest {
        name: "kings", origin: "Luogu P1896", about: "Placements of k kings",
        ask: Ask::Placements("king"), header: "n k", sides: (1, 9), sample: "3 2\n", ..USUAL
    },
    Contest {
        name: "irregular-rooks", origin: "POJ 1321", about: "Placements of k rooks on a board with holes",
        ask: Ask::Placements("rook"), batch: Batch::EndedBy("-1 -1"), header: "n k", body: Body::Packed,
        symbols: &[('.', Hole), ('#', OPEN)], pieces: (1, Limit::Side),
        sample: "2 1\n#.\n.#\n4 4\n...#\n..#.\n.#..\n#...\n-1 -1\n", ..USUAL
    },
    Contest {
        name: "red-polyomino", origin: "AtCoder ABC211 E", about: "Connected regions of k open cells",
        ask: Ask::Regions, header: "n\nk", body: Body::Packed, symbols: &[('#', Hole), ('.', OPEN)], pieces: (1, Limit::Number(8)),
        sample: "3\n5\n#.#\n...\n..#\n", ..USUAL
    },
];

/// By name or by origin, whatever the case and punctuation.
pub fn find(name: &str) -> Option<&'static Contest> {
    let plain = |text: &str| {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect::<String>()
    };
    let wanted = plain(name);
    ALL.iter().find(|contest| [contest.name, contest.origin].into_iter().any(|known| plain(known) == wanted))
}

impl Contest {
    /// The origin as a name: `boj-1799`.
    pub fn alias(&self) -> String {
        self.origin.to_lowercase().replace(',', "").replace(' ', "-")
    }

    pub fn has(&self, field: char) -> bool {
        self.header.contains(field)
    }
}
