//! A photo or text that is pasted on the game.

use std::borrow::Cow;

use huarong::features::pasting::PasteIntent;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::{Session, dom::closest, features::photo};

#[wasm_bindgen]
extern "C" {
    type Paste;
    type Clipboard;
    #[wasm_bindgen(method, getter = clipboardData)]
    fn clipboard(this: &Paste) -> Option<Clipboard>;
    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Clipboard, format: &str) -> String;

    type TextArea;
    #[wasm_bindgen(method, js_name = setRangeText)]
    fn replace_range(this: &TextArea, text: &str, start: u32, end: u32, selection: &str);
    #[wasm_bindgen(method, getter = selectionStart)]
    fn selection_start(this: &TextArea) -> u32;
    #[wasm_bindgen(method, getter = selectionEnd)]
    fn selection_end(this: &TextArea) -> u32;
}

/// With nothing editable in focus, a paste goes to the page's body.
pub fn listen(session: &Session) {
    session.listen(&session.window, "paste", |session, event| _ = paste(session, event));
}

fn paste(session: &Session, event: &Event) -> Option<()> {
    let focused = session.dom.root.active_element()?;
    let text = event.unchecked_ref::<Paste>().clipboard()?.data("text");
    if let Some(area) = closest(&focused, "textarea:not([readonly])")
        && let Cow::Owned(shown) = session.dom.long_texts.shorten(&text)
    {
        event.prevent_default();
        let area: &TextArea = area.unchecked_ref();
        area.replace_range(&shown, area.selection_start(), area.selection_end(), "end");
    }
    // A field wants the text, even of spreadsheet cells that come with a picture of themselves.
    let is_in_field = closest(&focused, "textarea, input:not([type])").is_some();
    if is_in_field || photo::offer(session, event, "clipboardData").is_some() {
        return None;
    }
    // A compact game has no Paste, and no tables to show what came of it.
    if !text.is_empty() && !session.app.borrow().is_compact() {
        event.prevent_default();
        session.send(PasteIntent::OnBoard(text));
    }
    Some(())
}
