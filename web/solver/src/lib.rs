//! The library as the page's worker calls it: a request and its reply are JSON, whose TypeScript types `Tsify`
//! writes beside the bindings. Nothing is kept between requests, so the page cancels one by ending its worker.

mod ask;
mod contest;
mod fault;
mod grids;
mod import;
mod lesson;
mod news;

mod picture;
mod portable;
mod puzzle;
mod snippets;
mod statement;

use fault::{Fault, Outcome};
use gridpick::catalogue::Genre;
use gridpick::front::{Layout, PuzzleData};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use snippets::Snippets;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize, Tsify)]
#[serde(tag = "task", content = "request", rename_all = "camelCase")]
enum Job {
    Catalogue {},
    Ask(Box<ask::AskRequest>),
    Snippets(Box<ask::AskRequest>),
    Import(Box<import::ImportRequest>),
    Lap(Box<lesson::LapRequest>),
    Snapshot(Box<lesson::SnapshotRequest>),
    Contest(contest::ContestRequest),
    Puzzle(PuzzleData),
    PuzzleSnippets(PuzzleData),
    Make(puzzle::MakeRequest),
}

#[derive(Serialize, Tsify)]
struct Catalogue {
    #[tsify(type = "Genre[]")]
    genres: Vec<Layout>,
    contests: Vec<contest::ListedContest>,
}

fn value(reply: Outcome<impl Serialize>) -> Outcome<Value> {
    Ok(serde_json::to_value(reply?)?)
}

fn reply(request: &str, file: &[u8]) -> Outcome<Value> {
    match serde_json::from_str(request)? {
        Job::Catalogue {} => {
            value(Ok(Catalogue { genres: Genre::all().map(Layout::of).collect(), contests: contest::all() }))
        }
        Job::Ask(request) => value(request.answer()),
        Job::Snippets(request) => value(Snippets::of_question(&request)),
        Job::Import(request) => value(request.read(file)),
        Job::Lap(request) => value(request.run()),
        Job::Snapshot(request) => value(request.take()),
        Job::Contest(request) => value(request.answer()),
        Job::Puzzle(data) => value(puzzle::solve(&data)),
        Job::PuzzleSnippets(data) => value(Snippets::of_puzzle(&data)),
        Job::Make(request) => value(request.make()),
    }
}

/// `file` is what an import reads.
#[wasm_bindgen]
pub fn answer(request: &str, file: &[u8]) -> String {
    let message = reply(request, file)
        .map_or_else(|fault: Fault| json!({ "fault": fault }), |reply| json!({ "reply": reply }));
    message.to_string()
}
