//! The wasm module for what is packed: a backup's JSON, and `SlidySim`'s links. `www/js/reader.js`
//! runs it.
// JavaScript calls the exports, so nothing runs at the start.
#![no_main]

use huarong::{
    features::{backups::TextReader, slidysim},
    solver::message,
};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

/// How many characters are copied into this module's memory at a time.
const PART: u32 = 1 << 16;

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    slidysim::answer(request)
}

#[wasm_bindgen]
pub struct BackupReader(TextReader);

#[wasm_bindgen]
impl BackupReader {
    #[wasm_bindgen(constructor)]
    pub fn new(text: JsString) -> Self {
        let length = text.length();
        let starts = (0..length).step_by(PART as usize);
        let parts = starts.map(move |start| text.slice(start, start + PART).into());
        Self(TextReader::new(parts, length as usize))
    }

    /// The next piece or an error, for the game's module to decode.
    pub fn read(&mut self) -> Vec<u8> {
        message::encode(&self.0.next_piece())
    }
}
