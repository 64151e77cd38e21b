//! The library as the page's worker calls it: a request and its reply are JSON, whose TypeScript types `Tsify`
//! writes beside the bindings. Nothing is kept between requests, so the page cancels one by ending its worker.
//!
//! Each function here is the whole of one WebAssembly module, which holds only the code that it reaches. A job's
//! task is the one key of an object. With the task in a field, serde would compile each request twice.

mod ask;
mod contest;
mod fault;
mod grids;
mod import;
mod kind;
mod lesson;
mod news;
mod picture;
mod play;
mod portable;
mod puzzle;
mod snippets;
mod statement;

use fault::Outcome;
use gridpick::catalogue::Genre;
use gridpick::front::Layout;
use puzzle::LevelText;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use snippets::Snippets;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum QuestionJob {
    Ask(Box<ask::AskRequest>),
    Lap(Box<lesson::LapRequest>),
    Snapshot(Box<lesson::SnapshotRequest>),
    Contests {},
    Contest(contest::ContestRequest),
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum PuzzleJob {
    Genres {},
    Puzzle(puzzle::PuzzleRequest),
    Make(puzzle::MakeRequest),
    Marked(play::AttemptRequest),
    Hint(play::AttemptRequest),
    Explain(LevelText),
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum FileJob {
    Import(Box<import::ImportRequest>),
    Snippets(Box<ask::AskRequest>),
    PuzzleSnippets(LevelText),
}

fn value(reply: Outcome<impl Serialize>) -> Outcome<String> {
    Ok(news::field("reply", &reply?))
}

fn serve<Job: DeserializeOwned>(request: &str, work: impl FnOnce(Job) -> Outcome<String>) -> String {
    let reply = serde_json::from_str(request).map_err(Into::into).and_then(work);
    reply.unwrap_or_else(|fault| news::field("fault", &fault))
}

pub fn questions(request: &str) -> String {
    serve(request, |job| match job {
        QuestionJob::Ask(request) => value(request.answer()),
        QuestionJob::Lap(request) => value(request.run()),
        QuestionJob::Snapshot(request) => value(request.take()),
        QuestionJob::Contests {} => value(Ok(contest::all())),
        QuestionJob::Contest(request) => value(request.answer()),
    })
}

pub fn puzzles(request: &str) -> String {
    serve(request, |job| match job {
        PuzzleJob::Genres {} => value(Ok(Vec::from_iter(Genre::all().map(Layout::of)))),
        PuzzleJob::Puzzle(request) => value(request.solve()),
        PuzzleJob::Make(request) => value(request.make()),
        PuzzleJob::Marked(request) => value(request.draw()),
        PuzzleJob::Hint(request) => value(request.hint()),
        PuzzleJob::Explain(level) => value(play::explain(&level)),
    })
}

/// `file` is what an import reads.
pub fn files(request: &str, file: &[u8]) -> String {
    serve(request, |job| match job {
        FileJob::Import(request) => value(request.read(file)),
        FileJob::Snippets(request) => value(Snippets::of_question(&request)),
        FileJob::PuzzleSnippets(level) => value(Snippets::of_puzzle(&level)),
    })
}
