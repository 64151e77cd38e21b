//! What is asked of new levels, and the attempts at them.

use super::general::GeneralMaker;
use super::stars::StarMaker;
use crate::budget::Budget;
use crate::catalogue::puzzle::{Difficulty, Finding, Genre, Puzzle};
use crate::draw::Draw;
use crate::message::option;
use crate::{Error, ErrorKind, Options, Result, message};
use std::ops::ControlFlow;

/// For one level of stars, and for one of any other genre.
const ATTEMPTS: [usize; 2] = [2000, 400];

/// Makes levels of any genre, each with exactly one solution.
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
    sides: [usize; 2],
    stars: Option<usize>,
    difficulty: Option<Difficulty>,
    has_distinct_lines: bool,
}

type Attempting<'a> = Box<dyn Fn(&mut Draw, &Budget) -> Result<Option<(Puzzle, Finding)>> + 'a>;

impl Maker {
    /// For levels of `side` rows and columns. They are `medium` where such are soon found. A Star Battle gets as many
    /// stars as is usual at that size.
    pub fn new(genre: &'static Genre, side: usize) -> Self {
        Self { genre, sides: [side; 2], stars: None, difficulty: None, has_distinct_lines: false }
    }

    /// Sets the rows and the columns.
    pub fn size(self, rows: usize, cols: usize) -> Self {
        Self { sides: [rows, cols], ..self }
    }

    /// Sets the stars in each row, column and room.
    pub fn stars(self, stars: usize) -> Self {
        Self { stars: Some(stars), ..self }
    }

    /// Sets how hard the hardest step of each level is.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Adds to Binairo or Tango that no two rows, and no two columns, are equal.
    pub fn distinct_lines(self, has_distinct_lines: bool) -> Self {
        Self { has_distinct_lines, ..self }
    }

    /// Calls `visit` with `wanted` different levels, each with its solution and its difficulty, until it breaks. Within a
    /// version, a seed makes the same on every machine, and the first levels do not depend on how many are wanted.
    ///
    /// # Errors
    /// The size or the stars cannot be made; no further level is found; or a limit stops the work.
    pub fn make(
        &self,
        wanted: usize,
        seed: u64,
        options: &Options,
        mut visit: impl FnMut(&Puzzle, &Finding) -> ControlFlow<()>,
    ) -> Result<()> {
        let (attempt, budget) = (self.attempting()?, options.budget()?);
        let (mut draw, mut made) = (Draw::new(seed), foldhash::HashSet::default());
        for _ in 0..wanted {
            let mut attempts = (0..self.attempts()).filter_map(|_| attempt(&mut draw, &budget).transpose());
            let mut is_new = |puzzle: &Puzzle| made.insert(puzzle.to_string());
            let level = attempts.find(|level| level.as_ref().map_or(true, |(puzzle, _)| is_new(puzzle)));
            let (puzzle, finding) = level.ok_or_else(|| self.none_found(made.len()))??;
            if visit(&puzzle, &finding).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn attempts(&self) -> usize {
        ATTEMPTS[usize::from(!self.genre.has_stars())]
    }

    fn attempting(&self) -> Result<Attempting<'_>> {
        let Self { genre, sides, stars, difficulty, has_distinct_lines } = *self;
        genre.expect_options(stars, has_distinct_lines)?;
        if genre.has_stars() {
            let maker = StarMaker::new(genre, sides, stars, difficulty)?;
            return Ok(Box::new(move |draw, budget| maker.attempt(draw, budget)));
        }
        let maker = GeneralMaker::new(genre, sides, has_distinct_lines)?;
        Ok(Box::new(move |draw, budget| maker.attempt(difficulty, draw, budget)))
    }

    fn none_found(&self, made: usize) -> Error {
        let difficulty = self.difficulty.unwrap_or(Difficulty::Medium).to_string();
        let side = match self.sides {
            [rows, cols] if rows == cols => rows.to_string(),
            [rows, cols] => format!("{rows}x{cols}"),
        };
        let cause = match made {
            0 => message!("no-level-found", difficulty, side, attempts = self.attempts()),
            _ => message!("no-further-level-found", difficulty, side, attempts = self.attempts()),
        };
        let remedy = message!("try-other-level", size = option("size"), difficulty = option("difficulty"));
        Error::new(ErrorKind::Hopeless, cause).with_remedy(remedy)
    }
}
