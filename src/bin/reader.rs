//! The wasm module for what is packed: a backup's JSON, and `SlidySim`'s links. `www/js/reader.js`
//! runs it.
// JavaScript calls the exports, so nothing runs at the start.
#![no_main]

use huarong::{
    app::Packer,
    records::{
        archive::PAGE,
        backup::{
            Error,
            file::{File, Piece},
        },
    },
    solver::message,
};
use js_sys::{Array, Object};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// js-sys's would first copy the whole text into this module's memory.
    #[wasm_bindgen(catch, js_namespace = JSON)]
    fn parse(text: &JsValue) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    Packer::answer(request)
}

#[derive(Deserialize)]
struct Unread(#[serde(with = "serde_wasm_bindgen::preserve")] Object);

#[wasm_bindgen]
pub struct BackupReader {
    /// Pairs of key and value.
    entries: Result<Array, Error>,
    done: u32,
}

#[wasm_bindgen]
impl BackupReader {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &JsValue) -> Self {
        Self { entries: entries(json), done: 0 }
    }

    /// The next piece or an error, for the game's module to decode.
    pub fn read(&mut self) -> Vec<u8> {
        message::encode(&self.piece())
    }

    fn piece(&mut self) -> Result<Piece, Error> {
        let entries = self.entries.clone()?;
        let slice = entries.slice(self.done, self.done + PAGE as u32);
        // So that the browser can free what has been read.
        entries.fill(&JsValue::UNDEFINED, self.done, self.done + slice.length());
        self.done += slice.length();
        let slice = serde_wasm_bindgen::from_value(slice.into()).map_err(|_| Error::NotABackup)?;
        Ok(Piece::new(slice, (entries.length() - self.done) as usize))
    }
}

fn entries(json: &JsValue) -> Result<Array, Error> {
    let parsed = parse(json).map_err(|_| Error::NotJson)?;
    let file: File<Unread> =
        serde_wasm_bindgen::from_value(parsed).map_err(|_| Error::NotABackup)?;
    let Unread(entries) = file.entries()?;
    if entries.is_array() { Err(Error::NotABackup) } else { Ok(Object::entries(&entries)) }
}
