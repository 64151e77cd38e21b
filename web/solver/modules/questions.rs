//! The module for Solve and Learn.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn answer(request: &str, _file: &[u8]) -> String {
    gridpick_web::questions(request)
}
