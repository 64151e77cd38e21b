//! The library as the page's worker calls it: a request and its reply are JSON, whose types are in
//! `web/src/solver/protocol.ts`. Nothing is kept between requests, so the page cancels one by ending its worker.

mod ask;
mod contest;
mod fault;
mod import;
mod lesson;
mod news;
mod painted;
mod picture;
mod puzzle;
mod statement;

use fault::{Fault, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
#[serde(tag = "task", content = "request", rename_all = "camelCase")]
enum Request {
    Catalogue {},
    Ask(ask::Request),
    Import(Box<import::Request>),
    Lap(lesson::LapRequest),
    Snapshot(lesson::SnapshotRequest),
    Contest(contest::Request),
    Puzzle(puzzle::Request),
    Make(puzzle::MakeRequest),
}

fn value(reply: Outcome<impl Serialize>) -> Outcome<Value> {
    Ok(serde_json::to_value(reply?)?)
}

fn reply(request: &str, file: &[u8]) -> Outcome<Value> {
    match serde_json::from_str(request)? {
        Request::Catalogue {} => Ok(json!({ "genres": puzzle::genres(), "contests": contest::all() })),
        Request::Ask(request) => value(request.answer()),
        Request::Import(request) => value(request.read(file)),
        Request::Lap(request) => value(request.run()),
        Request::Snapshot(request) => value(request.take()),
        Request::Contest(request) => value(request.answer()),
        Request::Puzzle(request) => value(request.solve()),
        Request::Make(request) => value(request.make()),
    }
}

/// `file` is what an import reads.
#[wasm_bindgen]
pub fn answer(request: &str, file: &[u8]) -> String {
    let message = reply(request, file)
        .map_or_else(|fault: Fault| json!({ "fault": fault }), |reply| json!({ "reply": reply }));
    message.to_string()
}
