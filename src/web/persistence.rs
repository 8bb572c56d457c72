//! Asking the browser not to clear the game's storage.

use wasm_bindgen::prelude::*;

use super::{Session, delivery::Promise};

#[wasm_bindgen]
extern "C" {
    // It is missing on plain http, and then a call throws.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Firefox alone puts the question to the player, and only its name tells of that beforehand.
pub fn ask(session: &Session, may_prompt: bool) -> Option<()> {
    if may_prompt || !session.window.navigator().user_agent().ok()?.contains("Firefox/") {
        let ignore = session.ignore();
        persist().ok()?.then(&ignore, &ignore);
    }
    Some(())
}
