//! One engine's attempt at one question, and the comparing of their answers.

use crate::command::failure::{Exit, Failure, Outcome};
use crate::command::interrupt;
use crate::command::question::Term;
use crate::{ErrorKind, Method, Options};
use serde::{Serialize, Serializer};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::{Duration, Instant};

const TIME_EACH: Duration = Duration::from_secs(5);

/// What one engine says.
pub struct Answer {
    /// In a few words.
    shown: String,
    /// A hash of all that every engine must say alike; `None` if they may differ.
    digest: Option<u64>,
}

impl Answer {
    pub fn new(shown: impl ToString, detail: impl Hash) -> Self {
        let shown = shown.to_string();
        Self { digest: Some(digest((&shown, detail))), shown }
    }

    pub fn comparable_if(self, is_comparable: bool) -> Self {
        Self { digest: self.digest.filter(|_| is_comparable), ..self }
    }
}

pub fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

#[derive(Serialize)]
pub struct Lap {
    /// The running value of a `--size` range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<usize>,
    #[serde(serialize_with = "by_name")]
    pub method: Method,
    pub answer: Option<String>,
    pub stopped: Option<&'static str>,
    pub steps: u64,
    pub seconds: f64,
    #[serde(skip)]
    digest: Option<u64>,
}

fn by_name<S: Serializer>(method: &Method, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(method)
}

impl Lap {
    pub fn time(&self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }
}

/// A lap for each of `methods` that applies, each `shown` as it ends. It fails if their answers differ.
pub fn run_each(
    term: &Term,
    methods: impl Iterator<Item = Method>,
    ask: impl Fn(&Options) -> crate::Result<Answer>,
    mut show: impl FnMut(&Lap) -> std::io::Result<()>,
) -> Outcome<Vec<Lap>> {
    let (limit, mut laps) = (term.args.limits.time_limit.unwrap_or(TIME_EACH), Vec::new());
    for method in methods {
        let (options, started) = (term.resources().method(method).time_limit(limit), Instant::now());
        let (answer, stopped) = match term.watched(|| ask(&options)) {
            Ok(answer) => (Some(answer), None),
            // An engine that can find a choice but not prove it has no answer to compare.
            Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Hopeless) => continue,
            Err(error) if error.kind() == ErrorKind::TimeLimit => (None, Some("time limit")),
            Err(error) if error.kind() == ErrorKind::MemoryLimit => (None, Some("memory limit")),
            Err(error) => return Err(error.into()),
        };
        let lap = Lap {
            n: term.n,
            method,
            seconds: started.elapsed().as_secs_f64(),
            steps: interrupt::control().progress().steps,
            digest: answer.as_ref().and_then(|answer| answer.digest),
            answer: answer.map(|answer| answer.shown),
            stopped,
        };
        show(&lap)?;
        laps.push(lap);
    }
    agree(&Vec::from_iter(laps.iter().filter_map(|lap| Some((lap.method, lap.digest?)))))?;
    Ok(laps)
}

fn agree(digests: &[(Method, u64)]) -> Outcome<()> {
    let Some([(one, _), (other, _)]) = digests.array_windows().find(|[a, b]| a.1 != b.1) else {
        return Ok(());
    };
    let cause = format!("the methods {one} and {other} disagree, which is a bug in gridpick");
    Err(Failure::new(Exit::Disagreed, cause).with_remedy("please report the command and the board"))
}
