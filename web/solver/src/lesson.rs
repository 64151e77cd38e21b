//! One engine on a learner's board: how many steps it takes, and what it holds at any one of them.

use crate::fault::Outcome;
use crate::news;
use crate::picture::{Picture, cells, places};
use crate::statement::Statement;
use gridpick::{Cell, Control, Cue, Error, ErrorKind, Options, Problem};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
struct Lesson {
    statement: Statement,
    /// If not, it asks for the most.
    #[serde(rename = "isCount")]
    is_count: bool,
    method: String,
}

#[derive(Serialize, Tsify)]
pub struct Lap {
    /// `None` if it was stopped.
    value: Option<String>,
    steps: u64,
    /// The best placement, if it is proven.
    #[serde(skip)]
    best: Option<Vec<Cell>>,
}

impl Lesson {
    fn lap(&self, problem: &Problem, options: Options) -> Outcome<Lap> {
        let options = options.method(self.method.parse()?);
        let lap = match self.is_count {
            true => problem.count(&options).map(|count| Lap {
                value: Some(count.total.to_string()),
                steps: count.stats.steps,
                best: None,
            }),
            false => problem.max(&options).map(|most| {
                let value = most.is_proven().then(|| most.size().unwrap_or(0).to_string());
                Lap { value, steps: most.stats.steps, best: most.is_proven().then(|| most.cells()) }
            }),
        };
        lap.or_else(|error: Error| match error.kind() {
            ErrorKind::TimeLimit | ErrorKind::Cancelled => {
                Ok(Lap { value: None, steps: error.stats().map_or(0, |stats| stats.steps), best: None })
            }
            _ => Err(error.into()),
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct LapRequest {
    lesson: Lesson,
    milliseconds: u64,
}

impl LapRequest {
    pub fn run(&self) -> Outcome<Lap> {
        self.lesson.lap(&self.lesson.statement.load()?.problem, news::options(Some(self.milliseconds)))
    }
}

#[derive(Deserialize, Tsify)]
pub struct SnapshotRequest {
    lesson: Lesson,
    from: u64,
    until: u64,
}

#[derive(Serialize, Tsify)]
pub struct Snapshot {
    picture: Picture,
    /// `None` if the engine has nothing to do.
    moment: Option<Moment>,
}

#[derive(Serialize, Tsify)]
struct Moment {
    frame: u64,
    steps: u64,
    found: u64,
    #[tsify(
        type = "\"Placed\" | \"Attacked\" | \"Found\" | \"Short\" | \"Broken\" | \"Stuck\" | \"Tried\" | \"Shifted\""
    )]
    event: String,
    chosen: Vec<[usize; 2]>,
    focus: Vec<[usize; 2]>,
}

impl SnapshotRequest {
    pub fn take(&self) -> Outcome<Snapshot> {
        let problem = self.lesson.statement.load()?.problem;
        let control = Control::tracing(Cue { from: self.from, until: self.until });
        let lap = self.lesson.lap(&problem, Options::new().threads(1).control(control.clone()))?;
        let mut snapshot = control.snapshot();
        // A search that has ended holds its last placement, and a learner wants its best.
        if let Some((snapshot, best)) = snapshot.as_mut().filter(|it| it.frame < self.from).zip(lap.best) {
            (snapshot.chosen, snapshot.focus) = (places(&best), Vec::new());
        }
        let chosen = snapshot.as_ref().map_or(Vec::new(), |snapshot| cells(&snapshot.chosen));
        let picture = Picture::of_choice(&problem, &chosen, &[])?;
        let moment = snapshot.map(|snapshot| Moment {
            frame: snapshot.frame,
            steps: snapshot.steps,
            found: snapshot.found,
            event: format!("{:?}", snapshot.event),
            chosen: snapshot.chosen,
            focus: snapshot.focus,
        });
        Ok(Snapshot { picture, moment })
    }
}
