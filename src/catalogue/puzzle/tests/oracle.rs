//! Random small puzzles, and each genre's rules as they are worded. It shares no code with the catalogue.

use crate::Cell;
use crate::draw::Draw;

type Place = (i32, i32);

const SIDES: [Place; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub struct Sample {
    pub genre: &'static str,
    rows: i32,
    cols: i32,
    third: Option<usize>,
    clues: Vec<Vec<char>>,
    rooms: Vec<Vec<char>>,
}

impl Sample {
    pub fn new(genre: &'static str, draw: &mut Draw) -> Self {
        let has_stars = matches!(genre, "queens" | "star-battle");
        let (rows, cols) = if has_stars { (4, 4) } else { [(3, 4), (4, 3), (2, 5), (3, 3)][draw.below(4)] };
        let (clues, rooms) = match genre {
            "queens" | "star-battle" => ("", "ABCDABCDABCDABCD#"),
            "akari" => ("--------------xx0123", ""),
            "minesweeper" => ("----------#?1223", ""),
            "mosaic" => ("-------22334", ""),
            "creek" => ("--------------01122", ""),
            "hitori" => ("-1234", ""),
            "heyawake" | "aqre" => ("------------123", "ABCD"),
            "norinori" => ("", "ABC"),
            _ => ("-----bw", ""),
        };
        let extra = usize::from(genre == "creek");
        let mut grid = |symbols: &str, extra: usize| {
            let symbols: Vec<char> = symbols.chars().collect();
            let lines = if symbols.is_empty() { 0 } else { rows + extra };
            let mut row = || (0..cols + extra).map(|_| symbols[draw.below(symbols.len())]).collect();
            (0..lines).map(|_| row()).collect()
        };
        let (clues, rooms) = (grid(clues, extra), grid(rooms, 0));
        let third = if genre == "minesweeper" && draw.chance(0.5) {
            Some(draw.below(6))
        } else {
            has_stars.then_some(1)
        };
        Self { genre, rows: rows as i32, cols: cols as i32, third, clues, rooms }
    }

    pub fn text(&self) -> String {
        let third = self.third.map_or(String::new(), |third| format!(" {third}"));
        let line = |row: &Vec<char>| row.iter().map(|symbol| format!("{symbol} ")).collect::<String>() + "\n";
        format!("{} {}{third}\n", self.rows, self.cols)
            + &self.clues.iter().chain(&self.rooms).map(line).collect::<String>()
    }

    /// Each in row-major order.
    pub fn solutions(&self) -> Vec<Vec<Cell>> {
        let places = self.places();
        let sets = (0u32..1 << places.len()).filter(|set| {
            self.third.is_none_or(|third| {
                set.count_ones() as usize == if self.genre == "minesweeper" { third } else { 4 }
            })
        });
        let chosen = |set: u32| -> Vec<Place> {
            (0..places.len()).filter(|at| set >> at & 1 == 1).map(|at| places[at]).collect()
        };
        let cells = |chosen: Vec<Place>| {
            chosen.iter().map(|&(row, col)| Cell::new(row as usize, col as usize)).collect()
        };
        sets.map(chosen).filter(|chosen| self.allows(chosen)).map(cells).collect()
    }

    fn places(&self) -> Vec<Place> {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col))).collect()
    }

    fn clue(&self, place: Place) -> Option<char> {
        at(&self.clues, place)
    }

    fn room(&self, place: Place) -> Option<char> {
        at(&self.rooms, place)
    }

    /// Whether each number counts the chosen places that it `sees`.
    fn counts(&self, chosen: &[Place], sees: impl Fn(Place, Place) -> bool) -> bool {
        (0..=self.rows).flat_map(|row| (0..=self.cols).map(move |col| (row, col))).all(|clue| {
            let number = self.clue(clue).and_then(|symbol| symbol.to_digit(10));
            number.is_none_or(|number| {
                chosen.iter().filter(|&&place| sees(clue, place)).count() == number as usize
            })
        })
    }

    fn each_room_has(&self, chosen: &[Place], number: usize) -> bool {
        self.rooms.iter().flatten().all(|&room| {
            chosen.iter().filter(|&&place| self.room(place) == Some(room)).count()
                == if room == '#' { 0 } else { number }
        })
    }

    fn allows(&self, chosen: &[Place]) -> bool {
        let rest: Vec<Place> = self.places().into_iter().filter(|place| !chosen.contains(place)).collect();
        let is_empty = |place: &Place| self.clue(*place) == Some('-');
        let same_room = |a: Place, b: Place| self.room(a) == self.room(b);
        let in_line = |a: Place, b: Place| a.0 == b.0 || a.1 == b.1;
        match self.genre {
            "queens" | "star-battle" => {
                no_pair(chosen, |a, b| in_line(a, b) || is_near(a, b)) && self.each_room_has(chosen, 1)
            }
            "akari" => {
                let shines = |a: Place, b: Place| {
                    SIDES.iter().any(|&way| ray(a, way).take_while(is_empty).any(|lit| lit == b))
                };
                chosen.iter().all(is_empty)
                    && no_pair(chosen, shines)
                    && rest
                        .iter()
                        .filter(|place| is_empty(place))
                        .all(|&place| chosen.iter().any(|&lamp| shines(lamp, place)))
                    && self.counts(chosen, is_beside)
            }
            "minesweeper" => chosen.iter().all(is_empty) && self.counts(chosen, is_near),
            "mosaic" => self.counts(chosen, is_near),
            "creek" => {
                is_joined(&rest)
                    && self.counts(chosen, |corner, cell| {
                        is_near(corner, cell) && cell.0 <= corner.0 && cell.1 <= corner.1
                    })
            }
            "hitori" => {
                let repeats =
                    |a: Place, b: Place| in_line(a, b) && self.clue(a) == self.clue(b) && !is_empty(&a);
                no_pair(chosen, is_beside) && is_joined(&rest) && no_pair(&rest, repeats)
            }
            "heyawake" => {
                let borders = |start: Place, way: Place| {
                    let run: Vec<Place> = ray(start, way).take_while(|place| rest.contains(place)).collect();
                    run.windows(2).filter(|pair| !same_room(pair[0], pair[1])).count()
                };
                no_pair(chosen, is_beside)
                    && is_joined(&rest)
                    && self.counts(chosen, same_room)
                    && rest.iter().all(|&start| SIDES.iter().all(|&way| borders(start, way) < 2))
            }
            "aqre" => {
                let has_four = |set: &[Place]| {
                    set.iter().any(|&start| {
                        SIDES.iter().any(|&way| ray(start, way).take(4).all(|place| set.contains(&place)))
                    })
                };
                is_joined(chosen) && !has_four(chosen) && !has_four(&rest) && self.counts(chosen, same_room)
            }
            "norinori" => {
                self.each_room_has(chosen, 2)
                    && chosen.iter().all(|&a| chosen.iter().filter(|&&b| is_beside(a, b)).count() == 1)
            }
            _ => [(chosen, 'w'), (&rest, 'b')].into_iter().all(|(set, other)| {
                let starts_block = |&(row, col): &Place| {
                    [(row + 1, col), (row, col + 1), (row + 1, col + 1)]
                        .iter()
                        .all(|place| set.contains(place))
                };
                is_joined(set)
                    && !set.iter().any(starts_block)
                    && set.iter().all(|&place| self.clue(place) != Some(other))
            }),
        }
    }
}

fn at(grid: &[Vec<char>], (row, col): Place) -> Option<char> {
    grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
}

fn ray(start: Place, way: Place) -> impl Iterator<Item = Place> {
    (0..).map(move |steps| (start.0 + steps * way.0, start.1 + steps * way.1))
}

fn is_beside(a: Place, b: Place) -> bool {
    (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1
}

fn is_near(a: Place, b: Place) -> bool {
    (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1
}

fn no_pair(set: &[Place], clash: impl Fn(Place, Place) -> bool) -> bool {
    set.iter().all(|&a| set.iter().all(|&b| a == b || !clash(a, b)))
}

fn is_joined(set: &[Place]) -> bool {
    let mut reached = Vec::from_iter(set.first().copied());
    while let Some(&next) =
        set.iter().find(|&&a| !reached.contains(&a) && reached.iter().any(|&b| is_beside(a, b)))
    {
        reached.push(next);
    }
    !set.is_empty() && reached.len() == set.len()
}
