//! What the page hears while a request is at work.

use gridpick::front::best_and_bound;
use gridpick::{Control, Options, Progress};
use serde::Serialize;
use std::ops::ControlFlow::Continue;
use std::time::Duration;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

/// A tab that takes much more is often killed.
const MEMORY: usize = 1 << 30;
/// Polls come fifty times a second, and every fifth is passed on.
const POLLS_A_REPORT: u64 = 5;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(message: &str);
}

/// A JSON object with one field.
pub fn field(key: &str, value: &impl Serialize) -> String {
    format!(r#"{{"{key}":{}}}"#, serde_json::to_string(value).expect("it is plain data"))
}

/// Gives as much of the reply as is known.
pub fn draft(reply: &impl Serialize) {
    post(&field("draft", reply));
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "Progress")]
struct Report {
    fraction: f64,
    best: Option<String>,
    bound: Option<String>,
}

fn report(now: Progress) {
    let [best, bound] = best_and_bound(now);
    let progress = Report { fraction: now.fraction, best, bound };
    post(&field("progress", &progress));
}

/// Options that report progress.
pub fn options(milliseconds: Option<u64>) -> Options {
    let mut polls = 0;
    let control = Control::polling(move |now| {
        polls += 1;
        if polls % POLLS_A_REPORT == 0 {
            report(now);
        }
        Continue(())
    });
    let options = Options::new().threads(1).memory_limit(MEMORY).control(control);
    milliseconds.map(Duration::from_millis).into_iter().fold(options, Options::time_limit)
}
