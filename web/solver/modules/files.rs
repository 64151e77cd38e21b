//! The module for reading files and writing code. It has no engine.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn answer(request: &str, file: &[u8]) -> String {
    gridpick_web::files(request, file)
}
