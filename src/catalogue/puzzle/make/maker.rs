//! What is asked of new levels, and the attempts at them.

use super::cells::LONGEST_SIDE;
use super::difficulty::Difficulty;
use super::draft::Draft;
use super::growth::grow;
use super::seeds::{join, scatter};
use crate::budget::Budget;
use crate::catalogue::puzzle::genre::{Genre, Third};
use crate::catalogue::puzzle::givens::Givens;
use crate::catalogue::puzzle::level::Puzzle;
use crate::catalogue::puzzle::rooms::Rooms;
use crate::catalogue::puzzle::verdict::{Finding, Verdict};
use crate::draw::Draw;
use crate::message::option;
use crate::{Cell, Error, ErrorKind, Options, Result, Stats, message};
use std::ops::ControlFlow;

/// For one level.
const ATTEMPTS: usize = 2000;
/// A side has room for one star in so many cells.
const CELLS_A_STAR: usize = 4;
const MOST_WORDS: usize = (LONGEST_SIDE * LONGEST_SIDE).div_ceil(64);

/// Makes levels of Queens or Star Battle, each with connected rooms and exactly one solution.
///
/// ```
/// use gridpick::Options;
/// use gridpick::catalogue::{Difficulty, Genre, Maker, Verdict};
/// use std::ops::ControlFlow::Continue;
///
/// let maker = Maker::new(Genre::find("queens")?, 7).difficulty(Difficulty::Hard);
/// maker.make(3, 2024, &Options::new(), |level, _| {
///     assert_eq!(level.solve(&Options::new()).unwrap().verdict, Verdict::Unique);
///     Continue(())
/// })?;
/// # Ok::<(), gridpick::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Maker {
    genre: &'static Genre,
    side: usize,
    stars: Option<usize>,
    difficulty: Difficulty,
}

impl Maker {
    /// For `medium` levels of `side` rows and columns. A Star Battle gets as many stars as is usual at that size.
    pub fn new(genre: &'static Genre, side: usize) -> Self {
        Self { genre, side, stars: None, difficulty: Difficulty::Medium }
    }

    /// Sets the stars in each row, column and room.
    pub fn stars(self, stars: usize) -> Self {
        Self { stars: Some(stars), ..self }
    }

    /// Sets the deepest kind of deduction that each level needs.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Calls `visit` with `wanted` different levels and their solutions, until it breaks. Within a version, a seed
    /// makes the same on every machine, and the first levels do not depend on how many are wanted.
    ///
    /// # Errors
    /// The genre, the size or the stars cannot be made; no further level is found; or a limit stops the work.
    pub fn make(
        &self,
        wanted: usize,
        seed: u64,
        options: &Options,
        mut visit: impl FnMut(&Puzzle, &Finding) -> ControlFlow<()>,
    ) -> Result<()> {
        let (stars, budget) = (self.checked_stars()?, options.budget()?);
        let (mut draw, mut made) = (Draw::new(seed), foldhash::HashSet::default());
        for _ in 0..wanted {
            let mut attempts =
                (0..ATTEMPTS).filter_map(|_| self.attempt(stars, &mut draw, &budget).transpose());
            let mut is_new = |puzzle: &Puzzle| made.insert(puzzle.to_string());
            let level = attempts.find(|level| level.as_ref().map_or(true, |(puzzle, _)| is_new(puzzle)));
            let (puzzle, solution) = level.ok_or_else(|| self.none_found(made.len()))??;
            let finding = Finding {
                verdict: Verdict::Unique,
                solutions: vec![solution],
                conflict: None,
                stats: Stats::default(),
            };
            if visit(&puzzle, &finding).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn checked_stars(&self) -> Result<usize> {
        let (name, side) = (self.genre.name, self.side);
        let stars = match (self.genre.third, self.stars) {
            (Third::Nothing | Third::Total, _) => {
                return Err(
                    Error::input(message!("genre-not-made", name)).with_remedy(message!("make-star-genres"))
                );
            }
            (Third::OneStar, None | Some(1)) => 1,
            (Third::OneStar, Some(stars)) => {
                return Err(Error::input(message!("one-star-only", name, stars))
                    .with_remedy(message!("make-star-battle")));
            }
            (Third::Stars, stars) => stars.unwrap_or((side.saturating_sub(1) / CELLS_A_STAR).max(1)),
        };
        if !(CELLS_A_STAR..=LONGEST_SIDE).contains(&side) {
            return Err(Error::input(message!(
                "level-size",
                cells_a_star = CELLS_A_STAR,
                longest_side = LONGEST_SIDE
            )));
        } else if !(1..=side / CELLS_A_STAR).contains(&stars) {
            let most = side / CELLS_A_STAR;
            return Err(Error::input(message!("level-stars", side, most)));
        }
        Ok(stars)
    }

    /// A level and its solution, with luck.
    fn attempt(&self, stars: usize, draw: &mut Draw, budget: &Budget) -> Result<Option<(Puzzle, Vec<Cell>)>> {
        match (self.side * self.side).div_ceil(64) {
            ..=2 => self.attempt_in::<2>(stars, draw, budget),
            3..=4 => self.attempt_in::<4>(stars, draw, budget),
            _ => self.attempt_in::<MOST_WORDS>(stars, draw, budget),
        }
    }

    fn attempt_in<const W: usize>(
        &self,
        stars: usize,
        draw: &mut Draw,
        budget: &Budget,
    ) -> Result<Option<(Puzzle, Vec<Cell>)>> {
        let Some(solution) = scatter::<W>(self.side, stars, draw, budget)? else { return Ok(None) };
        let Some(seeds) = join(self.side, stars, solution, draw) else { return Ok(None) };
        let Some(draft) = grow(seeds, solution, self.difficulty, draw, budget)? else { return Ok(None) };
        let cells = solution.iter().map(|cell| Cell::from_index(cell as u32, self.side));
        Ok(Some((self.puzzle(&draft), cells.collect())))
    }

    /// Its rooms are numbered in reading order, which tells nothing of the solution.
    fn puzzle<const W: usize>(&self, draft: &Draft<W>) -> Puzzle {
        let room = |cell: Cell| draft.room_of(cell.index(self.side) as usize);
        let rooms = Rooms::bordered(self.side, self.side, |first, second| room(first) != room(second));
        let third = (self.genre.third == Third::Stars).then_some(draft.stars);
        Puzzle::new(self.genre, Givens::of_rooms(rooms, third))
    }

    fn none_found(&self, made: usize) -> Error {
        let (difficulty, side) = (self.difficulty.to_string(), self.side);
        let cause = match made {
            0 => message!("no-level-found", difficulty, side, attempts = ATTEMPTS),
            _ => message!("no-further-level-found", difficulty, side, attempts = ATTEMPTS),
        };
        Error::new(ErrorKind::Hopeless, cause).with_remedy(message!(
            "try-other-level",
            size = option("size"),
            stars = option("stars"),
            difficulty = option("difficulty")
        ))
    }
}
